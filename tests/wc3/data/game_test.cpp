#include "core/files.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

using namespace wc3;

std::string pikeman_costs(int gold) { return slk({"unitBalanceID|goldcost", "hpik|" + std::to_string(gold)}); }

Files under(const std::string& folder, Files files) {
  for (auto& file : files) file.first.insert(0, folder);
  return files;
}

TEST(DataSet, IsChosenByTheMapInformation) {
  const auto chosen = [](std::int32_t stated, bool melee, Rules rules = {}) {
    return choose_data_set(Map(memory_source("m", {{"war3map.w3i", map_info(stated, melee)}})), {.rules = rules})
        .data_set;
  };
  EXPECT_EQ(chosen(1, true), DataSet::custom);
  EXPECT_EQ(chosen(2, false), DataSet::melee);
  EXPECT_EQ(chosen(0, true), DataSet::melee);
  EXPECT_EQ(chosen(0, false), DataSet::custom);
  EXPECT_EQ(chosen(-1, false), DataSet::custom);
  EXPECT_EQ(chosen(-1, false, Rules::openrealm()), DataSet::melee);
  EXPECT_EQ(chosen(0, false, Rules::openrealm()), DataSet::custom);
  EXPECT_EQ(chosen(1, true, Rules::openrealm()), DataSet::custom);
  EXPECT_EQ(choose_data_set({}, {}).data_set, DataSet::melee);
}

TEST(DataSet, EachOverlayAppliesAndFallsBackToTheRoot) {
  const auto cost = [](Edition edition, DataSet set) {
    const auto data = ObjectData::resolve(sample_game(), {}, {edition, set});
    return get(data, "hpik", "ugol") + ' ' + get(data, "hpik", "ua1b");
  };
  EXPECT_EQ(cost(Edition::roc, DataSet::custom), "155 12");
  EXPECT_EQ(cost(Edition::roc, DataSet::melee), "165 12");
  EXPECT_EQ(cost(Edition::tft, DataSet::custom), "130 12");
  EXPECT_EQ(cost(Edition::tft, DataSet::melee), "145 12");
}

TEST(DataSet, AMapsTableHidesTheGamesWhole) {
  const auto data = with_map({{"units\\unitbalance.slk", pikeman_costs(1)}});
  EXPECT_EQ(get(data, "hpik", "ugol"), "1");
  EXPECT_EQ(get(data, "hpik", "uhpm"), "0");
}

TEST(DataSet, ItsOlderMetadataLosesToTheRoots) {
  const auto data =
      with_mod({{"Melee_V1/Units/AbilityMetaData.slk", slk({"ID|field|slk|type", "alev|levels|AbilityData|int"})}});
  EXPECT_EQ(get(data, "Awav", "Wav1"), "70");
}

class Install : public ::testing::Test {
 protected:
  std::filesystem::path path(const std::string& name = "") const { return folder_.path() / name; }
  std::string read(const std::string& field, const Options& options = {}) const {
    return get(ObjectData::resolve(Game(path()), {}, options), "hpik", field);
  }

 private:
  TemporaryFolder folder_;
};

TEST_F(Install, ClassicArchivesStackAndReignOfChaosHidesTheExpansions) {
  pack(path("war3.mpq"), {{"Units/UnitBalance.slk", pikeman_costs(1)}}, {.listfile = false});
  pack(path("War3x.MPQ"),
       {{"Units/UnitBalance.slk", pikeman_costs(2)}, {"Custom_V1/Units/UnitBalance.slk", pikeman_costs(3)}});
  EXPECT_EQ(read("goldcost"), "2");
  EXPECT_EQ(read("goldcost", {.edition = Edition::roc}), "1");
  pack(path("War3Patch.mpq"), {{"Units/UnitBalance.slk", pikeman_costs(4)}});
  EXPECT_EQ(read("goldcost"), "4");
  EXPECT_EQ(read("goldcost", {.edition = Edition::roc}), "4");
  EXPECT_EQ(read("goldcost", {.data_set = DataSet::custom}), "3");
}

TEST_F(Install, ACascExtractionHasLocalesBalanceAndGraphics) {
  write_files(path(),
              under("war3.w3mod/", {{"units/unitbalance.slk", pikeman_costs(1)},
                                    {"_balance/custom_v1.w3mod/units/unitbalance.slk", pikeman_costs(2)},
                                    {"_hd.w3mod/units/unitbalance.slk", pikeman_costs(3)},
                                    {"_locales/dede.w3mod/units/humanunitstrings.txt", "[hpik]\nName=Pikenier"},
                                    {"_locales/enus.w3mod/units/humanunitstrings.txt", "[hpik]\nName=Pikeman"}}));
  EXPECT_EQ(read("goldcost"), "1");
  EXPECT_EQ(read("goldcost", {.data_set = DataSet::custom}), "2");
  EXPECT_EQ(read("goldcost", {.hd = true}), "3");
  EXPECT_EQ(read("Name"), "Pikeman");
  EXPECT_EQ(read("Name", {.locale = "deDE"}), "Pikenier");
  EXPECT_EQ(error_of([&] { read("Name", {.locale = "frFR"}); }),
            "the game data has no locale 'frFR'\nit has dede, enus");
  EXPECT_EQ(get(ObjectData::resolve(Game(path("war3.w3mod"))), "hpik", "Name"), "Pikeman");
}

TEST_F(Install, AnExtractionOfTheFirstCascPatchHasFoldersForArchives) {
  write_files(path(), {{"War3.mpq/Units/UnitBalance.slk", pikeman_costs(1)},
                       {"enUS-War3Local.mpq/Units/HumanUnitStrings.txt", "[hpik]\nName=Pikeman"}});
  EXPECT_EQ(read("goldcost") + read("Name"), "1Pikeman");
}

TEST_F(Install, WhatIsNoGameDataGetsAdvice) {
  EXPECT_THAT(error_of([&] { Game{path()}; }), HasSubstr("expected War3.mpq"));
  write_files(path(), {{".build.info", ""}, {"Data/data/data.000", ""}});
  EXPECT_THAT(error_of([&] { Game{path()}; }),
              AllOf(HasSubstr(".build.info: choosing the build"), HasSubstr("finish installing")));
}

TEST_F(Install, AnExtractionThatLacksAPartDrawsAWarning) {
  write_files(path(),
              under("war3.w3mod/", {{"units/unitbalance.slk", pikeman_costs(1)}, {"units/humanunitfunc.txt", ""}}));
  Warnings warnings;
  Game(path()).layers(DataSet::custom, {}, warnings.sink());
  EXPECT_THAT(warnings.all(),
              ElementsAre(HasSubstr("gets the melee values"), HasSubstr("names and tooltips are empty")));
}

TEST_F(Install, ALanguageLiesAboveTheDataSet) {
  write_files(path(),
              under("war3.w3mod/", {{"units/unitbalance.slk", pikeman_costs(1)},
                                    {"_balance/custom_v1.w3mod/units/humanunitstrings.txt", "[hpik]\nName=Pikeman"},
                                    {"_locales/dede.w3mod/units/humanunitstrings.txt", "[hpik]\nName=Pikenier"}}));
  EXPECT_EQ(read("Name", {.data_set = DataSet::custom}), "Pikenier");
}

TEST_F(Install, EachSetOfGraphicsHasItsFilesAndKeys) {
  write_files(path(), under("war3.w3mod/", {{"units/unitbalance.slk", pikeman_costs(1)},
                                            {"_de.w3mod/units/unitbalance.slk", pikeman_costs(2)},
                                            {"units/humanunitstrings.txt",
                                             "[hpik]\nName:sd=Old\nName:hd=New\nName:custom,hd,V0=Early"}}));
  EXPECT_EQ(read("goldcost", {.hd = true}) + read("goldcost", {.de = true}), "12");
  EXPECT_EQ(read("Name", {.de = true}), "Old");
  EXPECT_EQ(read("Name", {.edition = Edition::roc, .data_set = DataSet::custom, .hd = true}), "Early");
  EXPECT_EQ(read("Name", {.edition = Edition::roc, .data_set = DataSet::custom}), "Old");
  write_file(path("war3.w3mod/units/humanunitstrings.txt"), "[hpik]\nName:sd=Old\nName=Plain\nName:de=Last");
  EXPECT_EQ(read("Name", {.de = true}) + read("Name", {.hd = true}), "LastPlain");
}

TEST_F(Install, ALaterGameGoesOnTop) {
  EXPECT_EQ(get(with_mod({{"Units/UnitBalance.slk", pikeman_costs(9)}}), "hpik", "ugol"), "9");
}

TEST_F(Install, AMissingEditionDrawsAWarning) {
  write_files(path(), {{"Units/UnitBalance.slk", pikeman_costs(1)}, {"Units/AbilityMetaData.slk", slk({"ID"})}});
  Warnings warnings;
  Game(path()).layers(DataSet::melee, {.edition = Edition::roc}, warnings.sink());
  sample_game().layers(DataSet::melee, {.edition = Edition::roc}, warnings.sink());
  EXPECT_THAT(warnings.all(), ElementsAre(HasSubstr("has no Melee_V0")));
}

TEST_F(Install, ACampaignsEditsLieBeneathEachMaps) {
  const auto wts = [](const std::string& words) { return "STRING 1\n{\n" + words + "\n}\n"; };
  pack(path("one.w3x"), {{"war3map.w3i", map_info(1)},
                         {"war3map.wts", wts("From the map")},
                         {"war3map.w3u", object_file({{"hpik", "", {{"ugol", 2}, {"utip", "TRIGSTR_001"}}}})}});
  pack(path("Tides.w3n"),
       {{"Chapter1.w3x", read_file(path("one.w3x")).bytes},
        {"war3campaign.wts", wts("From the campaign")},
        {"war3campaign.w3u", object_file({{"hpik", "", {{"ugol", 1}, {"ulum", 1}, {"unam", "TRIGSTR_001"}}}})}});
  const auto chapter = ObjectData::resolve(sample_game(), Map::open(path("Tides.w3n/chapter1.w3x")));
  EXPECT_EQ(get(chapter, "hpik", "ugol") + get(chapter, "hpik", "ulum"), "21");
  EXPECT_EQ(get(chapter, "hpik", "unam"), "From the campaign");
  EXPECT_EQ(get(chapter, "hpik", "utip"), "From the map");
  EXPECT_EQ(get(ObjectData::resolve(sample_game(), Map::open(path("Tides.w3n"))), "hpik", "ugol"), "1");
  EXPECT_THAT(error_of([&] { Map::open(path("Tides.w3n/Chapter2.w3x")); }), HasSubstr("its maps are Chapter1.w3x"));
}

TEST_F(Install, ACampaignHasAFileForEachKind) {
  pack(path("Tides.w3n"), {{"war3campaign.w3u", object_file({{"hpik", "", {{"unam", "u"}}}})},
                           {"war3campaign.w3t", object_file({{"harp", "", {{"unam", "t"}}}})},
                           {"war3campaign.w3b", object_file({{"STwi", "", {{"bnam", "b"}}}})},
                           {"war3campaign.w3h", object_file({{"Bsoa", "", {{"ftip", "h"}}}})},
                           {"war3campaign.w3a", level_file({{"Awav", "", {{"anam", "a"}}}})},
                           {"war3campaign.w3d", level_file({{"SPre", "", {{"dnam", "d"}}}})},
                           {"war3campaign.w3q", level_file({{"Rbar", "", {{"gnam", "q", 1}}}})}});
  const auto data = ObjectData::resolve(sample_game(), Map::open(path("Tides.w3n")));
  std::string names;
  for (const char* id : {"hpik", "harp", "STwi", "Bsoa", "Awav", "SPre", "Rbar"}) names += data.object(id).name();
  EXPECT_EQ(names, "utbhadq");
}

TEST_F(Install, ALooseObjectFileIsAMap) {
  write_files(path(), {{"mine.W3U", object_file({{"hpik", "", {{"ugol", 5}}}})}});
  EXPECT_EQ(get(ObjectData::resolve(sample_game(), Map::open(path("mine.W3U"))), "hpik", "ugol"), "5");
}

TEST_F(Install, WhatIsNoMapIsNamed) {
  write_files(path(), {{"Siege.w3x", "not an archive"}});
  EXPECT_THAT(error_of([&] { Map::open(path("Siege.w3x")); }), HasSubstr("Siege.w3x: expected an MPQ archive"));
  EXPECT_THAT(error_of([&] { Map::open(path("Seige.w3x")); }), HasSubstr("did you mean Siege.w3x?"));
  make_folder(path("empty"));
  EXPECT_THAT(error_of([&] { Map::open(path("empty")); }), HasSubstr("found no war3map.w3i"));
}

}  // namespace
}  // namespace lode::test
