#include "large_map.hpp"

#include "archive/mpq/writer.hpp"
#include "wc3/data/store.hpp"
#include "wc3/store/archive.hpp"

namespace lode::bench {

void write_multiplied_map(const std::filesystem::path& target, int times) {
  const auto data = wc3::ObjectData::resolve(wc3::Game(to_path(modern_game())), wc3::Map::open(to_path(legendary())));
  FileChanges changes;
  for (const wc3::ObjectKind kind : wc3::kObjectKinds) {
    const std::string name = wc3::object_file_name(kind, false, false);
    const auto file = data.map().files()->read(name);
    wc3::ObjectFile content = file ? wc3::read_object_file(*file, kind) : wc3::ObjectFile{};
    std::uint32_t serial = 0;
    for (int copy = 1; copy < times; ++copy) {
      for (const wc3::Object& object : data.objects(kind)) {
        // The first letter is kept, since it tells a hero.
        auto& added = content.custom.emplace_back(
            wc3::ObjectEdit{object.base(), wc3::Rawcode((object.id().number() & 0xFF000000) | 0x800000 | serial++)});
        for (const wc3::detail::Edit& edit : object.record().edits) added.fields.push_back(*edit.stored);
      }
    }
    changes[name] = wc3::write_object_file(content, kind);
  }
  const auto archive = wc3::open_archive(to_path(legendary()), {});
  write_scratch_file(target, mpq::rewrite(*archive, changes, archive->prefix()));
}

}  // namespace lode::bench
