#include "wc3/refactor/rename.hpp"

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "support/editor_map.hpp"

namespace lode::test {
namespace {

using wc3::ObjectKind;

struct Renames {
  explicit Renames(const Files& files, const char* from, wc3::Rawcode to, std::optional<ObjectKind> kind = {})
      : before(files), data(with_map(files)), result(wc3::rename(data, {}, data.object(from, kind), to, false)) {}

  std::string member(const std::string& path) const {
    return with_changes(data.map().files(), result.changes)->read(path).value_or(File{}).bytes;
  }
  std::vector<std::string> unsure() const { return collect(result.unsure, &wc3::Unsure::text); }

  Files before;
  wc3::ObjectData data;
  wc3::Renamed result;
};

Files with_pikeman(const std::string& id, Files others = {}) {
  others.emplace_back("war3map.w3u", object_file({{"hpik", id}}));
  return others;
}

/// One map, written for any id.
Files map_that_uses(const std::string& id, const std::string& number) {
  EditorMap map;
  map.has_skins = true;
  map.units = {{id, 0, 0, 7}, {"hpik", 64, 0, 8}};
  map.triggers = {{"Kill", 1, {"gg_unit_" + id + "_0007"}},
                  {"Make", 2, {}, "call CreateUnit(p, " + number + ", 0, 0, 0)"}};
  map.strings = {{1, "Has <" + id + ",HP> or <" + id + ":hpik,HP> life."}, {2, "hpik," + id}};
  map.others = {{"war3map.w3u", object_file({{"hqua", "", {{"utra", "hsli," + id}, {"ureq", "TRIGSTR_002"}}},
                                             {"hpik", id, {{"utub", "TRIGSTR_001"}, {"utip", "<" + id + ",goldcost>"}}},
                                             {id, "h00Z"}})},
                {"war3mapMisc.txt", "[HERO]\r\nDependencyOr=Htid," + id + "\r\n"},
                {"_Locales/deDE.w3mod/war3map.wts", "STRING 1\r\n{\r\nHat <" + id + ",HP>.\r\n}\r\n"},
                {"melee.ai", "call SetBuildUnit(2, '" + id + "')"}};
  return map.files();
}

TEST(Rename, GivesTheMapThatWouldHaveBeenMadeWithTheNewId) {
  // The numbers are int.from_bytes(id, "big"). The second has a digit fewer, so a trigger's text gets shorter.
  const Renames renames(map_that_uses("h000", "1747988528"), "h000", "0abc");
  for (const auto& [path, bytes] : map_that_uses("0abc", "811688547")) EXPECT_EQ(renames.member(path), bytes) << path;
  EXPECT_THAT(renames.unsure(), IsEmpty());
}

TEST(Rename, KeepsEachSpellingOfAScript) {
  const auto renamed = [](const std::string& path, const std::string& code) {
    return Renames(with_pikeman("h000", {{path, code}}), "h000", "hZ00").member(path);
  };
  EXPECT_EQ(renamed("war3map.j", "f('h000', $68303030, 0x68303030, S2A(\"h000\"), \"<h000,HP>\") // g('h000')"),
            "f('hZ00', $685A3030, 0x685A3030, S2A(\"hZ00\"), \"<hZ00,HP>\") // g('hZ00')");
  EXPECT_EQ(renamed("war3map.j", "f(\"hpik:h000\")"), "f(\"hpik:hZ00\")");
  EXPECT_EQ(renamed("war3map.j", "f(\"custom_h000\")"), "f(\"custom_hZ00\")");
  EXPECT_EQ(renamed("a.ts", "// ---\nf(`h000`, 1747988528n, 0x6830_3030, /\"/, \"h000\")"),
            "// ---\nf(`hZ00`, 1750741040n, 0x685A3030, /\"/, \"hZ00\")");
  EXPECT_EQ(renamed("war3map.lua", "-- heroes --\nFourCC('h000')"), "-- heroes --\nFourCC('hZ00')");
  EXPECT_EQ(renamed("war3map.lua", "f(FourCC'h000', 0x68303030, 0x6870696b) --[[ h0001 ]]"),
            "f(FourCC'hZ00', 0x685a3030, 0x6870696b) --[[ h0001 ]]");
}

TEST(Rename, ListsAndLeavesWhatItCannotBeSureOf) {
  const std::string code = "set a = 'h002' + i\nset b = 'h000' + i\nif id >= 'h001' then\nset c = \"was h002\"\n";
  const Renames renames(with_pikeman("h002", {{"war3map.j", code}, {"x.wai", "..h002.."}}), "h002", "hZ00");
  EXPECT_EQ(renames.member("war3map.j"), code);
  EXPECT_THAT(renames.unsure(), ElementsAre("set a = 'h002' + i", "set b = 'h000' + i", "if id >= 'h001' then",
                                            "set c = \"was h002\"", "..h002.."));
}

TEST(Rename, TakesAWordForAnIdOnlyWhereItIsUsedAsOne) {
  const Renames renames(with_pikeman("gold", {{"war3map.lua", "f(FourCC('gold'))\nprint('gold')\n"},
                                              {"war3map.wts", "STRING 1\n{\nCosts gold\n}\n"}}),
                        "gold", "h000");
  EXPECT_EQ(renames.member("war3map.lua"), "f(FourCC('h000'))\nprint('gold')\n");
  EXPECT_THAT(renames.unsure(), ElementsAre("print('gold')"));
}

TEST(Rename, TellsABuffFromADestructableOfTheSameId) {
  const auto map_with = [](const std::string& buff, const std::string& tree) {
    EditorMap map;
    map.doodads = {{tree, 0, 0, 1}};
    const auto argument = [](const std::string& call, const std::string& id) {
      return text(call) + i32(1) + i32(3) + text(id) + std::string(200, '\0');
    };
    map.others = {{"war3map.w3h", object_file({{"Bsoa", buff}})},
                  {"war3map.w3b", object_file({{"STwi", tree}})},
                  {"war3map.w3a", level_file({{"Awav", "", {{"abuf", buff, 1}}}})},
                  {"war3map.wtg", argument("UnitHasBuffBJ", buff) + argument("CreateDestructableLoc", tree)},
                  {"war3map.j", "call UnitRemoveBuffBJ('" + buff + "', u)\nif GetDestructableTypeId(d) == '" + tree +
                                    "' then\nset x = 'B000'"}};
    return map.files();
  };
  const Renames buff(map_with("B000", "B000"), "B000", "Bwet", ObjectKind::buff);
  for (const auto& [path, bytes] : map_with("Bwet", "B000")) EXPECT_EQ(buff.member(path), bytes) << path;
  EXPECT_THAT(buff.unsure(), ElementsAre("set x = 'B000'"));
  const Renames tree(map_with("B000", "B000"), "B000", "Boak", ObjectKind::destructable);
  for (const auto& [path, bytes] : map_with("B000", "Boak")) EXPECT_EQ(tree.member(path), bytes) << path;
}

TEST(Rename, FollowsTheTablesOfAnOptimisedMap) {
  const auto tables = [](const std::string& id) {
    return Files{{"Units/AbilityData.slk", slk({"alias|code|levels", id + "|Awav|1"})},
                 {"Units/UnitAbilities.slk", slk({"unitAbilID|abilList", "hpik|Acal," + id})},
                 {"Units/HumanAbilityStrings.txt", "[" + id + "]\nName=Doom\nUbertip=\"<" + id + ",DataA1>\"\n"}};
  };
  const Renames renames(tables("Doom"), "Doom", "A000");
  for (const auto& [path, bytes] : tables("A000")) EXPECT_EQ(renames.member(path), bytes) << path;
}

TEST(Rename, RefusesAnIdThatWouldChangeHowTheMapPlays) {
  const auto error = [](const char* from, wc3::Rawcode to) {
    return error_of([&] { Renames(with_pikeman("h000", {{"war3map.j", "set x = 'h00G'"}}), from, to); });
  };
  EXPECT_THAT(error("h000", "hsli"), HasSubstr("taken, by the unit hsli"));
  EXPECT_THAT(error("h000", "harp"), HasSubstr("taken, by the item harp"));
  EXPECT_THAT(error("h000", "H000"), HasSubstr("would become one"));
  EXPECT_THAT(error("h000", "h,00"), HasSubstr("four letters, digits or plain signs"));
  EXPECT_THAT(error("h000", "h00G"), HasSubstr("h00G is already used, in map:war3map.j"));
  EXPECT_THAT(error("hpik", "h001"), HasSubstr("is the game's own"));
}

}  // namespace
}  // namespace lode::test
