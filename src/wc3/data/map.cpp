#include "lode/wc3/map.hpp"

#include "wc3/data/open.hpp"
#include "wc3/formats/map_files.hpp"
#include "wc3/formats/w3i.hpp"
#include "wc3/store/store.hpp"

namespace lode::wc3 {

Map::Map(std::shared_ptr<const Source> files, std::shared_ptr<const Source> campaign, const Diagnostics& diagnostics)
    : files_(std::move(files)), campaign_(std::move(campaign)) {
  if (!files_) return;
  if (const auto file = files_->read("war3map.w3i")) info_ = read_map_info(*file, diagnostics);
}

Map Map::open(const std::filesystem::path& path, const Diagnostics& diagnostics) {
  return map_in(open_store(path, {}, diagnostics), diagnostics);
}

Map map_in(const std::shared_ptr<const MapStore>& store, const Diagnostics& diagnostics) {
  if (holds_campaign(*store)) return Map(nullptr, store);
  // Objects alone are a whole map only in the forms that are made for them.
  const bool may_be_objects = store->is(kLooseFileForm) || store->is(kTextForm);
  const Location where{.source = store->name()};
  if (!may_be_objects && !holds_map(*store))
    throw Error(where, "expected a map or a campaign, but found no war3map.w3i and no object files");
  if (!may_be_objects && !store->contains("war3map.w3i"))
    diagnostics.warn(where, "there is no war3map.w3i, so the map cannot choose its data set");
  return Map(store, store->campaign(), diagnostics);
}

}  // namespace lode::wc3
