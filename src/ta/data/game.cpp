#include "lode/ta/game.hpp"

#include <fmt/format.h>

#include <map>
#include <mutex>

#include "core/files.hpp"
#include "core/ranges.hpp"
#include "core/suggest.hpp"
#include "ta/data/layout.hpp"
#include "ta/formats/tdf.hpp"

namespace lode::ta {
namespace {

Install install_of(const std::vector<std::filesystem::path>& folders, std::vector<std::string> patches,
                   const Diagnostics& diagnostics) {
  patches.emplace_back(kStockPatch);
  Install install;
  for (const std::filesystem::path& folder : folders) install.add(folder, patches, diagnostics);
  for (const Error& error : install.damaged()) diagnostics.warn({}, error.what());
  return install;
}

}  // namespace

struct Game::State {
  State(Install opened, const Diagnostics& diagnostics)
      : install(std::move(opened)),
        layers(install.layers()),
        features(install, 0, diagnostics),
        maps(maps_in(install.parts(), install)) {
    if (!features.errors().empty()) throw Error(features.errors().front());
    if (maps.empty() && features.types().empty())
      throw Error("found no map and no feature of Total Annihilation", "name the folder that has totala1.hpi");
  }

  const MapEntry& map(std::string_view name) const {
    Suggestions nearest(name);
    for (const MapEntry& entry : maps) {
      if (equal_ignoring_case(entry.name, name)) return entry;
      nearest.consider(entry.name);
    }
    throw Error(fmt::format("the game has no map '{}'", name), nearest.hint());
  }

  File file_of(std::string_view name, const char* extension) const {
    const MapEntry& entry = map(name);
    std::optional<File> file = entry.folders.read(entry.name + extension);
    if (!file) throw Error(fmt::format("the map '{}' has no {}", entry.name, extension));
    return *std::move(file);
  }

  Install install;
  Layers layers;
  Features features;
  std::vector<MapEntry> maps;
  mutable std::mutex reading;
  mutable std::map<std::string, Section> feature_files;  ///< Those that have been asked for.
};

Game::Game(const std::vector<std::filesystem::path>& folders, const std::vector<std::string>& patches,
           const Diagnostics& diagnostics)
    : state_(std::make_shared<const State>(install_of(folders, patches, diagnostics), diagnostics)) {}

Game::Game(const std::filesystem::path& folder, const Diagnostics& diagnostics)
    : Game(std::vector{folder}, {}, diagnostics) {}

const Layers& Game::files() const { return state_->layers; }
std::vector<std::string> Game::maps() const { return collect(state_->maps, &MapEntry::name); }

const Section* Game::feature(std::string_view name) const {
  const auto index = state_->features.find(name);
  if (!index) return nullptr;
  const FeatureType& type = state_->features.types()[*index];
  const std::string& path = type.location.file;
  const std::scoped_lock lock(state_->reading);
  auto& files = state_->feature_files;
  if (!files.contains(path)) files.emplace(path, read_sections(state_->layers.read(path).value()));
  return files.at(path).section(type.name);
}

PlacedMap Game::place(std::string_view map, std::size_t schema, const Rules& rules,
                      const Diagnostics& diagnostics) const {
  const Map read = read_map(state_->map(map), diagnostics);
  const Layout layout = lay_out(read, schema, state_->features, rules, diagnostics);
  PlacedMap placed{read.name, layout.grid};
  placed.is_complete = layout.complete();
  if (read.schema(schema) != nullptr) placed.starts = read.schema(schema)->starts;
  placed.features.reserve(layout.features.size());
  for (const auto& [name, type, listed] : layout.features) {
    PlacedFeature feature{std::string(name),
                          {},
                          layout.placement.anchors[placed.features.size()],
                          listed != nullptr ? ListedIn::ota : ListedIn::tnt};
    if (type != nullptr)
      feature = {feature.name, type->definition, feature.anchor, feature.listed_in,
                 type->metal,  type->energy,     type->blocking, type->geothermal};
    placed.features.push_back(std::move(feature));
  }
  for (const Loss& loss : layout.placement.lost) placed.features[loss.candidate].loss = loss;
  return placed;
}

Terrain Game::terrain(std::string_view map, const Diagnostics& diagnostics) const {
  return read_terrain(state_->file_of(map, ".tnt"), diagnostics);
}

MapDescription Game::description(std::string_view map, const Diagnostics& diagnostics) const {
  return read_description(state_->file_of(map, ".ota"), diagnostics);
}

}  // namespace lode::ta
