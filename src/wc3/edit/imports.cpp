#include "wc3/edit/imports.hpp"

#include <array>
#include <set>

#include "core/text.hpp"
#include "wc3/edit/edited_files.hpp"
#include "wc3/formats/thing_formats.hpp"
#include "wc3/store/guard.hpp"
#include "wc3/store/store.hpp"

namespace lode::wc3 {

FileChanges with_import_list(const Map& map, FileChanges files) {
  const auto source = edited_source(map);
  // w3x2lni makes the list as it builds the map.
  if (files.empty() || !source || store_of(source)->is(kLniForm)) return files;
  const ThingFormat& format = map.files() ? imports_format() : campaign_imports_format();
  ThingFile list = empty_things(format, {.version = 1});
  // A protector breaks the list, and the game does not read it.
  if (!can_be_read([&] {
        if (const auto file = source->read(format.member)) list = read_things(*file, format);
        return true;
      }))
    return files;

  const std::string usual_folder = map.files() ? "war3mapimported/" : "war3campimported/";
  std::set<std::string> lost;
  for (const auto& [path, bytes] : files) {
    if (!bytes) lost.insert(path_key(path));
  }
  ThingList& imports = list.lists.front();
  std::set<std::string> listed;
  std::erase_if(imports.things, [&](const Thing& each) {
    // Older editors leave their own folder out of the path.
    const std::string key = path_key(ThingView(imports.kind, each).text("path"));
    const std::string member = source->contains(usual_folder + key) ? usual_folder + key : key;
    listed.insert(member);
    return lost.contains(member);
  });
  for (const auto& [path, bytes] : files) {
    if (!bytes || listed.contains(path_key(path))) continue;
    const std::array values{std::pair(std::string_view("path"), stored_text(replace_all(path, "/", "\\")))};
    imports.things.push_back(imports.kind.make(values));
  }
  files[std::string(format.member)] = write_things(list);
  return files;
}

}  // namespace lode::wc3
