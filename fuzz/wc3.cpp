#include "archive/mpq/writer.hpp"
#include "core/files.hpp"
#include "core/gettext.hpp"
#include "core/source.hpp"
#include "core/text.hpp"
#include "fuzz/targets.hpp"
#include "fuzz/xlsx.hpp"
#include "lode/wc3/editor.hpp"
#include "output/xlsx_reader.hpp"
#include "site/blp.hpp"
#include "wc3/balance/playback.hpp"
#include "wc3/data/lni_guide.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/edit/import.hpp"
#include "wc3/edit/translation_check.hpp"
#include "wc3/formats/doo.hpp"
#include "wc3/formats/lni_tables.hpp"
#include "wc3/formats/objmod.hpp"
#include "wc3/formats/profile.hpp"
#include "wc3/formats/script_texts.hpp"
#include "wc3/formats/slk.hpp"
#include "wc3/formats/tga.hpp"
#include "wc3/formats/w3f.hpp"
#include "wc3/formats/w3i.hpp"
#include "wc3/formats/wts.hpp"
#include "wc3/lint/lint.hpp"
#include "wc3/path/moving_ai.hpp"
#include "wc3/script/compile.hpp"
#include "wc3/script/jass/compiler.hpp"
#include "wc3/script/lua/source_map.hpp"
#include "wc3/store/archive.hpp"
#include "wc3/unpacked/folder.hpp"
#include "wc3/uses/script_ids.hpp"

namespace lode::fuzz {
namespace {

using wc3::ObjectKind;

/// The sample map with one member replaced.
wc3::ObjectData demo_with(const FileChanges& changes) {
  static const wc3::Game game(sample("wc3/game"));
  static const auto map = open_folder(sample("wc3/map"));
  return wc3::ObjectData::resolve(game, wc3::Map(with_changes(map, changes)), {.threads = 1});
}

const wc3::Catalogue& demo() {
  static const wc3::Catalogue catalogue(demo_with({}));
  return catalogue;
}

auto texts(std::vector<std::string> seeds) {
  return [seeds = std::move(seeds)] { return seeds; };
}

void slk(const File& input) {
  const wc3::Slk table(input, {});
  for (const auto& row : table.rows().first(std::min<std::size_t>(table.rows().size(), 50))) {
    for (const auto& column : table.columns()) table.cell(row, table.column(column.name));
  }
}

void profile(const File& input) {
  std::vector<std::unique_ptr<const wc3::ProfileFile>> files;
  files.push_back(std::make_unique<const wc3::ProfileFile>(input));
  const wc3::Profile dictionary(std::move(files));
  for (const auto& part : dictionary.files()[0]->parts()) {
    const auto* section = dictionary.section(part.name);
    for (const auto& entry : section != nullptr ? section->entries() : wc3::Profile::Entries()) entry.suffix();
  }
  wc3::with_profile_key(input.bytes, "Misc", "MaxHeroLevel", "3");
}

void wts(const File& input) {
  const wc3::TriggerStrings strings(input, {});
  require(write_trigger_strings(strings, {}, "\n") == strings.file().bytes, "strings come back unchanged");
  write_trigger_strings(strings, {{1, std::nullopt}, {strings.next_number(), wc3::NewString{"new"}}}, "\n");
}

template <ObjectKind kKind>
void objects(const File& input) {
  require(write_object_file(read_object_file(input, kKind), kKind) == input.bytes, "edits come back unchanged");
  const wc3::ObjectData data = demo_with({{object_file_name(kKind, false, false), input.bytes}});
  wc3::lint::inspect(data);
  const wc3::Catalogue catalogue(data);
}

void info(const File& input) {
  wc3::read_player_starts(input);
  wc3::read_map_info(input, {});
}

void archive(const File& input) {
  const auto archive = wc3::open_archive(input, {});
  mpq::rewrite(*archive, {{"war3map.w3u", "edited"}, {"war3map.j", std::nullopt}}, archive->prefix());
  for (const Member& member : archive->list()) archive->read(member.path);
}

std::vector<std::string> archive_seeds() {
  return {mpq::create(*with_changes(open_folder(sample("wc3/map")), {{"war3map.wpm", {}}, {"war3map.w3e", {}}}), {})};
}

void jass(const File& input) {
  static const File library = read_file(sample("wc3/game/Scripts/common.j"));
  wc3::script::jass::compile({{library, wc3::script::Script::Role::library}, {input, wc3::script::Script::Role::map}});
}

void lua_script(const File& input) {
  using namespace wc3::script;
  static const File library = read_file(sample("wc3/game/Scripts/common.j"));
  const Compilation compilation =
      compile({{library, Script::Role::library}, {{"", "war3map.lua", input.bytes}, Script::Role::map}},
              wc3::ScriptLanguage::lua);
  if (compilation.mistakes.empty()) warn_of_likely_mistakes(*compilation.program, wc3::script::Script::Role::map, {});
}

/// The input is tried as a source map's file, and as a script that holds a table.
void source_map(const File& input) {
  const auto map = wc3::script::lua::find_source_map(input, &input, {});
  if (!map) return;
  for (const auto& origin : map->origins) map->original_of(map->lines_before + origin.generated_line);
}

std::vector<std::string> object_texts() {
  std::vector<std::string> seeds;
  for (const auto& [path, bytes] : wc3::unpack(*demo().data().map().files(), {})) {
    if (path.starts_with("objects/ability/")) seeds.push_back(bytes.value());
  }
  return seeds;
}

void object_text(const File& input) {
  const wc3::FieldGuide guide = [](ObjectKind, wc3::Rawcode) { return std::nullopt; };
  write_object_text(read_object_text(input, ObjectKind::ability, true, guide), ObjectKind::ability, "", guide);
}

void lni(const File& input) {
  static const wc3::LniGuide guide = lni_guide(demo().data());
  const wc3::LniFile table = wc3::read_lni(input);
  if (!table.sections.empty() && table.sections.front().name == "map") {
    wc3::read_map_info({"", "", read_lni_info(table)}, {});
    require(write_lni_info(table, read_lni_info(table)) == input.bytes, "the information comes back");
    return;
  }
  write_lni_constants(table, "[Misc]\nMaxHeroLevel=3\n", guide);
  wc3::ObjectFile objects = read_lni_objects(table, ObjectKind::ability, guide, {});
  objects.original.clear();
  for (wc3::ObjectEdit& object : objects.custom) {
    if (!object.fields.empty()) object.fields.erase(object.fields.begin());
    object.fields.push_back({.field = "amcs", .level = 5, .value = 1});
  }
  write_lni_objects(table, ObjectKind::ability, objects, guide);
}

void scenario(const File& input) {
  const wc3::Scenario read = read_scenario(demo(), input);
  const bool is_small = std::ranges::all_of(read.groups, [](const auto& group) { return group.troop.count <= 10; });
  if (is_small && read.length <= wc3::to_time(120)) play(demo(), read);
}

void sheet(const File& input) {
  wc3::Editor editor(demo().data());
  import_sheet(demo().data(), wc3::read_sheet_file(input, output::read_xlsx), {}, true, editor, {});
}

/// The XML of a sheet, its strings and its styles, with a form feed after each.
constexpr const char* kWorkbookParts =
    R"(<sheetData><row r="2"><c t="s"><v>0</v></c><c t="inlineStr"><is><t>ugol</t></is></c></row>)"
    R"(<row><c t="str"><v>unit:hpik</v></c><c r="B3" s="1"><f>1</f><v>0.5</v></c></row></sheetData>)"
    "\f<si><r><t>k_x0065_y</t></r></si>\f"
    R"(<numFmts><numFmt numFmtId="164" formatCode="[Red]0%"/></numFmts><cellXfs><xf/><xf numFmtId="164"/></cellXfs>)";

/// A zip's checksums would stop nearly every change that the fuzzer makes to its XML.
std::string workbook_around(std::string_view xml) {
  std::vector<std::string_view> parts = split(xml, "\f");
  parts.resize(3);
  return MadeWorkbook{{{"unit", std::string(parts[0])}}, std::string(parts[1]), std::string(parts[2])}.bytes();
}

void po(const File& input) {
  const PoFile read = read_po(input);
  for (const PoEntry& entry : read.entries) wc3::translation_problem(entry.text, entry.translation, true);
  require(read_po({"", "", write_po(read)}).entries.size() == read.entries.size(), "every entry comes back");
  merge_po({{}, {{"unit", "Pike"}}}, read);
}

/// What people type: a tooltip, an id, a field or an army.
void words(const File& input) {
  wc3::render_markup(demo().data().expand_tooltip(input.bytes));
  wc3::Rawcode::parse(input.bytes);
  demo().data().object("A000").find_field(input.bytes);
  parse_army(demo(), input.bytes);
}

void moving_ai(const File& input) {
  const std::size_t end = std::min(input.bytes.find("version"), input.bytes.size());
  const auto grid = wc3::read_benchmark_grid({"", "map", input.bytes.substr(0, end)});
  wc3::read_benchmark_queries({"", "scen", input.bytes.substr(end)}, grid.rows);
}

}  // namespace

std::vector<Target> wc3_targets() {
  using namespace std::string_literals;
  return {
      {"slk", samples(".slk"), slk},
      {"profile", samples(".txt"), profile},
      {"wts", samples(".wts"), wts},
      {"w3u", samples(".w3u"), objects<ObjectKind::unit>},
      {"w3a", samples(".w3a"), objects<ObjectKind::ability>},
      {"w3i", samples(".w3i"), info},
      {"w3f", texts({"\1"s + std::string(69, '\0')}), [](const File& input) { wc3::read_campaign_info(input); }},
      {"w3e", samples(".w3e"),
       [](const File& input) {
         require(write_terrain(wc3::read_terrain(input)) == input.bytes, "terrain comes back");
       }},
      {"wpm", samples(".wpm"),
       [](const File& input) {
         require(write_pathing_map(wc3::read_pathing_map(input)) == input.bytes, "pathing comes back");
       }},
      {"doodads", samples("map.doo"), [](const File& input) { wc3::read_placed_doodads(input); }},
      {"units", samples("Units.doo"), [](const File& input) { wc3::read_placed_units(input); }},
      {"tga", samples(".tga"), [](const File& input) { wc3::read_pathing_texture(input, 256, true); }},
      {"blp", samples(".blp"), [](const File& input) { site::read_blp(input); }},
      {"mpq", archive_seeds, archive},
      {"jass", samples("war3map.j"), jass},
      {"lua",
       texts({"local t = {f = function() end}\nfunction t.a:b(...) return Missing(x or 1) end\nfunction main() end"}),
       lua_script},
      {"source_map",
       texts({R"({"version":3,"sourceRoot":"src","sources":["a.ts","../b.ts"],"mappings":"AAAA,CAEA;;A,CCgBA;ADDAA"})",
              "\nlocal ____modules = {}\n__TS__SourceMapTraceBack(name, {[\"2\"] = {line = 1, file = \"a.ts\"},[\"3\"] "
              "= 8})"}),
       source_map},
      {"script_ids", samples(".j"),
       [](const File& input) {
         using enum wc3::Syntax;
         for (const wc3::Syntax syntax : {jass, lua, braces, outline}) wc3::script_ids(input.bytes, syntax);
       }},
      {"object_text", object_texts, object_text},
      {"lni",
       texts(
           {"[Awav]\nName = 'a\\10'\n\n[A001]\n_parent = \"Awav\"\n-- b\nCost = {1, nil}\nTip = {\n2 = [=[\nc]=],\n}\n",
            "[Misc]\nMaxHeroLevel = 2\n", "[map]\nfile_version = 31\n[player]\nplayer_count = 1\n"}),
       lni},
      {"wc3_scenario", samples("wc3/ambush.toml"), scenario},
      {"sheet", texts({"key,ugol,Name\nunit:hpik,7,\"a,b\"\n", "key;level;DataA\nability:A000;1;1,5\n"}), sheet},
      {"xlsx", texts({workbook_around(kWorkbookParts)}), sheet},
      {"xlsx_parts", texts({kWorkbookParts}), [](const File& input) { sheet({"", "", workbook_around(input.bytes)}); }},
      {"po",
       texts({"# a\n#, fuzzy\n#| msgid \"b\"\nmsgctxt \"unit\"\nmsgid \"|cffffcc00c|r <hpik,HP>\"\nmsgstr "
              "\"\"\n\"d\\n\"\n"
              "#~ msgid \"e\"\n#~ msgid_plural \"f\"\n#~ msgstr[0] \"\\x41\"\n"}),
       po},
      {"script_texts", samples(".j"),
       [](const File& input) {
         wc3::script_texts(input.bytes, wc3::ScriptLanguage::jass);
         wc3::script_texts(input.bytes, wc3::ScriptLanguage::lua);
       }},
      {"words", texts({"3xhpik+H000@4", "Pikeman"}), words},
      {"moving_ai", texts({"type octile\nheight 2\nwidth 2\nmap\n..\n@.\nversion 1\n0\tm\t2\t2\t0\t0\t1\t1\t2\n"}),
       moving_ai},
  };
}

}  // namespace lode::fuzz
