#include <fmt/format.h>

#include <set>

#include "core/files.hpp"
#include "core/text.hpp"
#include "corpus/corpus.hpp"
#include "wc3/formats/doo.hpp"
#include "wc3/formats/game_files.hpp"
#include "wc3/formats/objmod.hpp"
#include "wc3/formats/wts.hpp"
#include "wc3/store/archive.hpp"

namespace lode::test {
namespace {

using namespace wc3;
using nlohmann::json;

std::shared_ptr<const Source> open_container(const std::string& name) {
  const Map map = Map::open(wc3_corpus("maps/" + name));
  return map.files() ? map.files() : map.campaign();
}

ObjectFile read_objects(const File& file) { return read_object_file(file, kind_of_object_file(file.path).value()); }

/// A file's objects in the form of the expected lines.
void describe(const File& file, const std::string& name, const TriggerStrings* strings, std::vector<json>& lines) {
  const ObjectFile content = read_objects(file);
  const bool with_levels = stores_levels(kind_of_object_file(file.path).value(), content.version);
  for (const auto* table : {&content.original, &content.custom}) {
    for (const ObjectEdit& object : *table) {
      json mods = json::array();
      for (const FieldEdit& edit : object.fields) {
        json mod{to_string(edit.field), static_cast<int>(edit.type), with_levels ? json(edit.level) : json(),
                 with_levels ? json(edit.data_pointer) : json()};
        std::visit([&](const auto& value) { mod.push_back(value); }, edit.value);
        const auto number = mod[4].is_string() ? trigger_string_number(mod[4].get<std::string>()) : std::nullopt;
        if (const auto* entry = number && strings != nullptr ? strings->find(*number) : nullptr)
          mod.push_back(entry->text);
        mods.push_back(std::move(mod));
      }
      lines.push_back({{"file", name},
                       {"table", table == &content.custom ? "custom" : "original"},
                       {"base", to_string(object.base)},
                       {"id", to_string(object.id())},
                       {"mods", std::move(mods)}});
    }
  }
}

/// Returns the number of modifications.
std::size_t compare(std::vector<json> found, std::vector<json> expected, const std::string& name) {
  std::size_t mods = 0;
  for (auto* lines : {&found, &expected}) {
    for (json& line : *lines) {
      for (json& mod : line["mods"]) {
        if (mod.size() == 6) mod[5] = trim(replace_all(mod[5].get<std::string>(), "\r", ""));
      }
    }
  }
  EXPECT_EQ(found.size(), expected.size()) << name;
  for (std::size_t i = 0; i < std::min(found.size(), expected.size()); ++i) {
    mods += expected[i]["mods"].size();
    if (found[i] == expected[i]) continue;
    ADD_FAILURE() << name << ": "
                  << json::diff(expected[i], found[i]).dump(-1, ' ', false, json::error_handler_t::replace);
    break;
  }
  return mods;
}

TEST_F(Corpus, EveryModificationOfEveryMapIsRead) {
  std::size_t mods = 0;
  for (const std::string& entry : folder_entries(wc3_corpus("expected/mods"))) {
    const std::string name = entry.substr(0, entry.find(".jsonl"));
    const auto expected = read_json_lines(wc3_corpus("expected/mods/" + entry));
    const auto container = open_container(name);
    const auto wts = container->read(name.ends_with(".w3n") ? "war3campaign.wts" : "war3map.wts");
    const auto strings = wts ? std::make_unique<TriggerStrings>(*wts, Diagnostics()) : nullptr;
    std::vector<json> found;
    std::set<std::string> done;
    for (const json& line : expected) {
      const std::string file = line["file"];
      if (done.insert(file).second) describe(container->read(file).value(), file, strings.get(), found);
    }
    mods += compare(found, expected, name);
  }
  EXPECT_EQ(mods, 187'122U);
}

TEST_F(Corpus, EveryModificationOfEveryLooseFileIsRead) {
  std::size_t mods = 0;
  for (const std::string& name : folder_entries(wc3_corpus("objmods"))) {
    const auto path = wc3_corpus("expected/objmods/" + name + ".jsonl.gz");
    const auto expected = is_file(path) ? read_json_lines(path) : std::vector<json>{};
    std::vector<json> found;
    describe(read_file(wc3_corpus("objmods/" + name)), expected.empty() ? "" : expected[0]["file"].get<std::string>(),
             nullptr, found);
    mods += compare(found, expected, name);
  }
  EXPECT_EQ(mods, 44'669U);
}

template <class T>
json or_null(const std::optional<T>& value) {
  return value ? json(*value) : json();
}

json describe(const Map& map) {
  const MapInfo& info = map.info().value();
  return {{"version", info.version},
          {"editorVersion", or_null(info.editor_version)},
          {"gameVersion", or_null(info.game_version)},
          {"name", info.name},
          {"flags", info.flags},
          {"melee", info.is_melee()},
          {"gameDataSet", or_null(info.game_data_set)},
          {"scriptLanguage", or_null(info.script)},
          {"gameDataVersion", or_null(info.game_data_version)},
          {"players", or_null(info.players)},
          {"dataSet", to_string(choose_data_set(map, {}).data_set)}};
}

json describe(const Placements& file) {
  std::set<Rawcode> types;
  for (const PlacedObject& object : file.objects) types.insert(object.type);
  return {{"version", file.version},
          {"subversion", file.subversion},
          {"count", file.objects.size()},
          {"skinIds", file.objects.empty() ? json() : json(file.objects[0].skin.has_value())},
          {"distinctTypes", types.size()},
          {"trailing", file.trailing_bytes}};
}

json describe_object_files(const Source& container) {
  json files = json::object();
  for (const Member& member : container.list()) {
    if (!kind_of_object_file(member.path) || !lower(member.path).starts_with("war3")) continue;
    const ObjectFile content = read_objects(container.read(member.path).value());
    std::size_t mods = 0;
    for (const auto* table : {&content.original, &content.custom}) {
      for (const ObjectEdit& object : *table) mods += object.fields.size();
    }
    files[lower(member.path)] = {
        {"version", content.version}, {"objects", content.original.size() + content.custom.size()}, {"mods", mods}};
  }
  return files;
}

TEST_F(Corpus, EveryMapHasItsExpectedFacts) {
  auto lines = read_json_lines(wc3_corpus("expected/maps.jsonl"));
  EXPECT_EQ(lines.size(), 33U);
  for (json& expected : lines) {
    const std::string name = expected["map"];
    SCOPED_TRACE(name);
    const auto container = open_container(name);
    const auto* archive = store_of(container)->archive();
    EXPECT_EQ(archive == nullptr, name.ends_with(".dir"));
    if (archive != nullptr) {
      EXPECT_EQ(archive->prefix().starts_with("HM3W"), expected["hm3w"]);
      EXPECT_EQ(archive->header().offset, expected["mpqOffset"]);
      EXPECT_EQ(archive->contains("(listfile)"), expected["listfile"]);
    }
    if (expected.contains("w3i")) {
      expected["w3i"].erase("secondParserAgrees");
      EXPECT_EQ(describe(Map(container)), expected["w3i"]);
    }
    json object_files = json::object();
    for (const auto& [file, facts] : expected["objectFiles"].items())
      (object_files[lower(file)] = facts).erase("parser");
    EXPECT_EQ(describe_object_files(*container), object_files);

    std::set<std::string> tables;
    for (const ObjectKind kind : kObjectKinds) {
      for (const TableFile& table : files_of(kind).tables) {
        if (container->contains(table.path)) tables.insert(replace_all(table.path, "/", "\\"));
      }
    }
    EXPECT_EQ(tables, expected["tablesInMap"].get<std::set<std::string>>());

    const auto doodads = container->read("war3map.doo");
    const auto units = container->read("war3mapUnits.doo");
    EXPECT_EQ(doodads ? describe(read_placed_doodads(*doodads)) : json(), expected["war3map.doo"]);
    EXPECT_EQ(units ? describe(read_placed_units(*units)) : json(), expected["war3mapUnits.doo"]);
  }
}

TEST_F(Corpus, AnArchiveWithoutAListfileListsWhatItsTwinDoes) {
  const auto names = [](const std::string& map) {
    std::set<std::string> found;
    for (const Member& member : open_container(map)->list()) {
      if (!member.path.starts_with('(')) found.insert(member.named ? lower(member.path) : "unnamed");
    }
    return found;
  };
  EXPECT_THAT(names("v25-small-nolistfile.w3x"), ::testing::IsSupersetOf({"war3map.w3u", "war3map.w3i", "war3map.j"}));
  EXPECT_EQ(open_container("v25-small-spazzled.w3x")->read("war3map.w3u").value().bytes,
            open_container("v25-small-nolistfile.w3x")->read("war3map.w3u").value().bytes);
}

}  // namespace
}  // namespace lode::test
