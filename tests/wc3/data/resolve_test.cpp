#include "core/parallel.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

using namespace wc3;

ObjectData with_units(const std::vector<Obj>& objects, const Options& options = {},
                      const Diagnostics& diagnostics = {}) {
  return with_map({{"war3map.w3u", object_file(objects)}}, options, diagnostics);
}

ObjectData with_wave(std::vector<Mod> mods) {
  return with_map({{"war3map.w3a", level_file({{"Awav", "A000", std::move(mods)}})}});
}

std::vector<std::string> levels(const ObjectData& data, std::string_view id, std::string_view field,
                                std::int32_t count) {
  std::vector<std::string> values;
  for (std::int32_t level = 1; level <= count; ++level) values.push_back(get(data, id, field, level));
  return values;
}

TEST(Resolve, EveryKindHasItsFields) {
  const auto data = sample_data();
  EXPECT_EQ(get(data, "hpik", "ua1c") + ' ' + get(data, "hpik", "umvt") + ' ' + get(data, "nbog", "uabi"),
            "1.25 foot ACwa");
  EXPECT_EQ(get(data, "I000", "igol") + ' ' + get(data, "I000", "iabi"), "500 AIha");
  EXPECT_EQ(get(data, "Bsoa", "ftip"), "Soaked");
  EXPECT_EQ(get(data, "Rbar", "gnam", 2), "Forked Points");
  EXPECT_EQ(get(data, "STwi", "bnam"), "Marsh Willow");
  EXPECT_EQ(get(data, "SPre", "dvr1", 3), "205");
}

TEST(Resolve, ZeroAndEmptyTextAreValues) {
  const auto data = with_units({{"hpik", "h000", {{"umvs", 0}, {"utub", ""}}}, {"hpik", "h001"}});
  EXPECT_EQ(get(data, "h000", "umvs") + get(data, "h000", "utub"), "0");
  EXPECT_EQ(get(data, "h001", "umvs"), "265");
}

TEST(Resolve, AValueKeepsTheTypeThatItWasStoredWith) {
  EXPECT_EQ(get(with_units({{"hpik", "", {{"udef", 1.5F}}}}), "hpik", "udef"), "1.5");
  const auto data =
      with_map({{"Units/UnitBalance.slk",
                 slk({"id|def|HP|spd|goldcost|level|regenHP|defType", "hpik|1.15|0x10|#VALUE!|12abc|'A000'| - |_"})}});
  std::vector<std::string> values;
  for (const char* field : {"udef", "uhpm", "umvs", "ugol", "ulev", "uhpr", "udty"})
    values.push_back(get(data, "hpik", field));
  EXPECT_THAT(values, ElementsAre("1.15", "16", "0", "12", "1093677104", "0", ""));
}

TEST(Resolve, ACopyStartsFromTheTablesUnlessTheRulesSayOtherwise) {
  EXPECT_EQ(get(sample_data(), "h001", "ugol"), "130");
  const auto inherited = sample_data({.rules = Rules::openrealm()});
  EXPECT_EQ(get(inherited, "h001", "ugol"), "120");
  EXPECT_EQ(inherited.rules(), Rules::openrealm());
  EXPECT_EQ(get(inherited, "H000", "uhpm"), "150");
}

TEST(Resolve, ACopyOfACopyInheritsAndACircleIsRefused) {
  const auto data = with_units({{"h000", "h001"}, {"hpik", "h000", {{"ugol", 7}}}, {"hpik", "", {{"ulum", 1}}}});
  EXPECT_EQ(get(data, "h001", "ugol") + ' ' + get(data, "h001", "ulum"), "7 10");
  EXPECT_THAT(error_of([] { with_units({{"h000", "h001"}, {"h001", "h000"}}); }),
              StartsWith("map:war3map.w3u, byte 12: 'h001' is a copy of itself"));
}

TEST(Resolve, CopiesThatSwapStockIdsReadEachOthersRows) {
  const auto data = with_units({{"hpik", "hsli"}, {"hsli", "hpik"}}, {.rules = Rules::openrealm()});
  EXPECT_EQ(get(data, "hsli", "umvs") + ' ' + get(data, "hpik", "umvs"), "265 280");
}

TEST(Resolve, ASkinFileAddsToTheSameObject) {
  const auto data = with_map({{"war3map.w3u", object_file({{"hpik", "h000", {{"uhpm", 612}}}}, 3)},
                              {"war3mapSkin.w3u", object_file({{"hpik", "h000", {{"unam", "Sniper"}}}}, 3)}});
  EXPECT_EQ(get(data, "Sniper", "uhpm"), "612");
}

TEST(Resolve, VersionOneKeepsItemsAmongUnitsAndVariationsInCodes) {
  const auto data = with_map({{"war3map.w3u", object_file({{"harp", "I000", {{"unam", "Old"}}}, {"hpik", "h000"}}, 1)},
                              {"war3map.w3d", object_file({{"SPre", "", {{"dvr1", 1}, {"dvr3", 3}}}}, 1)}});
  EXPECT_EQ(data.object("Old").kind(), ObjectKind::item);
  EXPECT_EQ(data.object("h000").kind(), ObjectKind::unit);
  EXPECT_THAT(levels(data, "SPre", "dvr1", 3), ElementsAre("1", "230", "3"));
}

TEST(Resolve, UnknownCodesAndBasesAreKeptAndReported) {
  Warnings warnings;
  const auto data = with_units({{"hpik", "", {{"zzzz", 42}}}, {"harw", "h000", {{"uhpm", 5}}}}, {}, warnings.sink());
  EXPECT_EQ(get(data, "hpik", "zzzz") + get(data, "h000", "HP"), "425");
  EXPECT_THAT(warnings.all(), ElementsAre(AllOf(HasSubstr("byte 20"), HasSubstr("zzzz")), HasSubstr("h000")));
  EXPECT_THAT(error_of([&] { get(data, "h000", "ugol"); }), HasSubstr("no table has 'harw'"));
}

TEST(Resolve, WithNoGameTheMapsOwnEditsAreThere) {
  Warnings warnings;
  const auto data = ObjectData::resolve({}, Map::open(sample_folder() / "map"), {}, warnings.sink());
  EXPECT_EQ(get(data, "Captain Maren", "uhpm"), "150");
  EXPECT_EQ(data.object("A000").levels(), 4);
  EXPECT_EQ(get(data, "A000", "Wav1", 4), "300");
  EXPECT_THAT(warnings.all(), ElementsAre(HasSubstr("no game data")));
}

TEST(Levels, ATableRepeatsItsOwnLastColumn) {
  EXPECT_THAT(levels(with_wave({{"Wav1", 1.0F, 4, 1}, {"Wav1", 2.0F, 6, 1}}), "A000", "Wav1", 7),
              ElementsAre("70", "130", "190", "1", "190", "2", "190"));
}

TEST(Levels, AListRepeatsItsLastValueButLeavesAGapEmpty) {
  EXPECT_EQ(get(with_wave({}), "A000", "atp1", 9), "Breaking Wave III");
  EXPECT_EQ(get(with_wave({{"atp1", "Third", 3}}), "A000", "atp1", 9), "Third");
  EXPECT_THAT(levels(with_wave({{"atp1", "Fifth", 5}}), "A000", "atp1", 6),
              ElementsAre("Breaking Wave I", "Breaking Wave II", "Breaking Wave III", "", "Fifth", "Fifth"));
}

TEST(Levels, NumberedKeysRepeatOnlyWhileUnedited) {
  EXPECT_THAT(levels(sample_data(), "Rbar", "greq", 4), ElementsAre("", "hqua", "hqua,Htid", "hqua,Htid"));
  const auto edited = with_map({{"war3map.w3q", level_file({{"Rbar", "", {{"greq", "hcar", 1}}}})}});
  EXPECT_THAT(levels(edited, "Rbar", "greq", 4), ElementsAre("hcar", "hqua", "hqua,Htid", ""));
}

TEST(Levels, AHugeCountCostsNothing) {
  const auto data = with_wave({{"alev", INT32_MAX}, {"amcs", 3, INT32_MAX}});
  EXPECT_EQ(data.object("A000").levels(), INT32_MAX);
  EXPECT_EQ(get(data, "A000", "amcs", INT32_MAX) + get(data, "A000", "atp1", INT32_MAX), "3Breaking Wave III");
  EXPECT_EQ(with_wave({{"alev", -5}}).object("A000").levels(), 1);
}

TEST(Abilities, AnAliasHasItsCodesFieldsAndNoOthers) {
  const auto data = sample_data();
  EXPECT_EQ(get(data, "ACwa", "Wav1"), "45");
  EXPECT_EQ(data.object("ACwa").find_field("Cal1"), nullptr);
  EXPECT_EQ(data.object("Acal").field("DataA").code, Rawcode("Cal1"));
}

TEST(Abilities, AnotherAbilitysCodeSetsTheSameColumn) {
  EXPECT_EQ(get(with_wave({{"Cal1", 5.0F, 2, 1}}), "A000", "Wav1", 2), "5");
}

TEST(Abilities, ReignOfChaosColumnsFillTheSamePlaces) {
  const auto data =
      with_mod({{"Units/AbilityData.slk",
                 slk({"alias|code|targs|Data11|Data12|Data21|Data22|Data31", "Awav|Awav|air|6|30|8|40|10"})}});
  EXPECT_THAT(levels(data, "Awav", "Wav1", 4), ElementsAre("6", "8", "10", "10"));
  EXPECT_EQ(get(data, "Awav", "Wav2", 2) + get(data, "Awav", "atar", 3), "40air");
}

TEST(Profiles, ARepeatedKeyLengthensAListAndLosesOtherwise) {
  const auto data =
      with_mod({{"Units/CampaignUnitFunc.txt", "[HQUA]\nButtonpos=3\nTrains=nbog\n[hsli]\nTip=Sling, then run"}});
  EXPECT_EQ(get(data, "hqua", "ubpx") + get(data, "hqua", "ubpy"), "30");
  EXPECT_EQ(get(data, "hqua", "utra"), "nbog,hcar,hpik,hsli,Htid");
  EXPECT_EQ(get(data, "nbog", "ua2z") + get(data, "hsli", "ua2z"), "7000");
}

TEST(Profiles, TheMostExactSuffixWins) {
  const auto name = [](const Options& options) {
    return get(
        with_mod({{"Units/UnitSkin.txt", "[hpik]\nName:hd:custom,V0=both\nName:hd=hd\nName:sd=sd\nName:custom,V0=old"}},
                 options),
        "hpik", "unam");
  };
  EXPECT_EQ(name({}), "sd");
  EXPECT_EQ(name({.hd = true}), "hd");
  EXPECT_EQ(name({Edition::roc, DataSet::custom}), "old");
  EXPECT_EQ(name({.edition = Edition::roc, .data_set = DataSet::custom, .hd = true}), "both");
  EXPECT_EQ(name({.hd = true, .plain_keys = true}), "Pikeman");
}

TEST(Profiles, AMovedColumnCountsOnlyInAMapsOwnTable) {
  Game game = sample_game();
  game.add(memory_source("patch",
                         {{"Units/UnitMetaData.slk", slk({"ID|field|slk|index|type", "umdl|file|Profile|0|model"})}}));
  EXPECT_EQ(get(ObjectData::resolve(game), "hpik", "umdl"), "");
  EXPECT_EQ(
      get(ObjectData::resolve(game, Map(memory_source("map", {{"Units/UnitUI.slk", slk({"id|file", "hpik|Mine"})}}))),
          "hpik", "umdl"),
      "Mine");
}

TEST(Constants, TheMapWinsKeyByKey) {
  const auto data = with_map({{"war3mapMisc.txt", "[Misc]\nNeedHeroXP=1,2\nFoodCeiling=300"}});
  EXPECT_EQ(get(data, "Misc", "NeedHeroXP"), "1,2");
  EXPECT_EQ(get(data, "Misc", "mhel") + ' ' + get(data, "Misc", "foodceiling"), "10 300");
}

TEST(Constants, AUtf16FileIsReadWithAWarning) {
  std::string bytes = "\xFF\xFE";
  for (const char c : std::string("[Misc]\r\nMaxHeroLevel=7")) bytes += std::string{c, '\0'};
  Warnings warnings;
  EXPECT_EQ(get(with_map({{"war3mapMisc.txt", bytes}}, {}, warnings.sink()), "Misc", "MaxHeroLevel"), "7");
  EXPECT_THAT(warnings.all(), ElementsAre(HasSubstr("UTF-16")));
}

TEST(Computed, FollowsEditsAndConstants) {
  const auto data = sample_data();
  EXPECT_EQ(get(data, "H000", "realHP"), std::to_string(150 + 30 * 24));
  EXPECT_EQ(get(data, "H000", "realM"), std::to_string(15 * 16));
  EXPECT_EQ(get(data, "H000", "realdef"), "3.5");
  EXPECT_EQ(get(data, "h001", "realHP"), "560");
}

TEST(Computed, OnlyACapitalIdIsAHero) {
  const auto data = with_units({{"Htid", "h000"}, {"hpik", "H000", {{"ustr", 2}}}});
  EXPECT_EQ(get(data, "h000", "realHP") + ' ' + get(data, "H000", "realHP"), "100 460");
}

TEST(Computed, MissingConstantsHaveTheUsualValues) {
  EXPECT_EQ(get(with_mod({{"Units/MiscGame.txt", ""}}), "Htid", "realHP"), "600");
}

TEST(Text, ReferencesAreLookedUpUnlessRawIsAskedFor) {
  const auto data = sample_data();
  const Object& hero = data.object("H000");
  EXPECT_EQ(hero.raw_value(hero.field("unam")).text(), "TRIGSTR_004");
  EXPECT_EQ(data.text("TRIGSTR_001") + ", " + data.text("westring_dood_reeds"), "The Siege of Saltmarsh, Reeds");
  EXPECT_EQ(data.text("TRIGSTR_999"), "TRIGSTR_999");
}

TEST(Text, EditorStringsChainButNotForever) {
  const auto data =
      with_mod({{"UI/WorldEditGameStrings.txt",
                 "[WorldEditStrings]\nWESTRING_A=WESTRING_B\nWESTRING_B=x, y // z\nWESTRING_C=WESTRING_C"}});
  EXPECT_EQ(data.text("WESTRING_A") + '|' + data.text("WESTRING_C"), "x, y // z|WESTRING_C");
}

TEST(Text, TooltipsQuoteResolvedNumbers) {
  const auto data = with_map({{"war3map.w3a", level_file({{"Awav", "", {{"Wav2", 0.07F, 1, 2}}}})},
                              {"war3map.w3u", object_file({{"hpik", "", {{"ua1d", 2}}}})}});
  EXPECT_EQ(data.expand_tooltip("<Awav,datab1,%>% <Acal,DataA2> <Acal,DataA2,.> <brot,uses> <Htid,realHP>"),
            "7% 2 2.5 2 600");
  EXPECT_EQ(data.expand_tooltip("<hpik,mindmg1>-<hpik,maxdmg1> <Awav,Data21>"), "14-18 130");
  EXPECT_EQ(data.expand_tooltip("<hpik:hsli,HP>"), "410");
  EXPECT_EQ(data.expand_tooltip("a < b <none,HP> <hpik,Nope> <<hpik,HP>"), "a < b <none,HP> <hpik,Nope> <410");
}

TEST(Lookup, ObjectsByIdOrUniqueName) {
  const auto data =
      with_map({{"war3map.w3u", object_file({{"hpik", "X000", {{"unam", "|cffff0000Red|r One"}}}, {"hsli", "h000"}})},
                {"war3map.w3t", object_file({{"harp", "X000"}})}});
  EXPECT_EQ(data.object("red one").id(), Rawcode("X000"));
  EXPECT_EQ(data.object("X000", ObjectKind::item).base(), Rawcode("harp"));
  EXPECT_THAT(error_of([&] { data.object("X000"); }), AllOf(HasSubstr("fits 2 objects"), HasSubstr("or the kind")));
  EXPECT_THAT(error_of([&] { data.object("Slinger"); }), AllOf(HasSubstr("unit hsli"), HasSubstr("unit h000")));
  EXPECT_EQ(error_of([&] { data.object("HPIK"); }),
            "no object has the id or name 'HPIK'\ndid you mean hpik (Pikeman)?");
}

TEST(Lookup, FieldsByCodeColumnOrLabel) {
  const auto data = sample_data();
  const Object& unit = data.object("hpik");
  for (const char* name : {"uhpm", "HP", "hp", "base life", "Stats - Base Life"})
    EXPECT_EQ(unit.field(name).code, Rawcode("uhpm")) << name;
  EXPECT_THAT(error_of([&] { unit.field("Base Lief"); }), HasSubstr("did you mean uhpm (Base Life)"));
  EXPECT_THAT(error_of([&] { unit.field("udfc"); }), HasSubstr("realdef"));
  EXPECT_EQ(get(data, "A000", "code"), "Awav");
  EXPECT_THROW(data.object("A000").value(unit.field("uhpm")), std::invalid_argument);
}

TEST(Dictionary, ReadsAnyIniThroughTheLayers) {
  const auto data =
      with_map({{"war3mapSkin.txt", "[Human]\nCursor=TRIGSTR_001"}, {"war3map.wts", "STRING 1\n{\nMine\n}"}});
  EXPECT_EQ(data.dictionary({"ui\\war3skins.txt"}).find("human", "cursor").value().text(), "UI\\Saltmarsh\\Anchor.mdl");
  const Dictionary both = data.dictionary({"war3mapSkin.txt", "absent.txt", "UI/war3skins.txt"});
  EXPECT_EQ(both.find("Human", "Cursor").value().text(), "Mine");
  EXPECT_EQ(both.find("Default", "Cursor").value().origin.location().value().line, 2U);
  EXPECT_FALSE(both.find("Orc", "Cursor"));
}

TEST(ObjectData, ThreadsShareIt) {
  const auto data = sample_data();
  std::vector<std::string> names(32);
  parallel_for(names.size(), 4, {}, [&](std::size_t i, const Diagnostics&) { names[i] = get(data, "hsli", "unam"); });
  EXPECT_THAT(names, ::testing::Each("Slinger"));
}

TEST(Resolve, OnlyTheKindsThatAreAskedFor) {
  const auto data = sample_data({.kinds = {ObjectKind::unit}});
  EXPECT_EQ(get(data, "H000", "realHP"), "870");
  EXPECT_THAT(data.objects(ObjectKind::ability), IsEmpty());
}

}  // namespace
}  // namespace lode::test
