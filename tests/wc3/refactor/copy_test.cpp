#include "wc3/refactor/copy.hpp"

#include "core/text.hpp"
#include "support/wc3.hpp"
#include "wc3/data/changes.hpp"
#include "wc3/edit/save.hpp"

namespace lode::test {
namespace {

struct Copies {
  Copies(const Files& source, const std::string& id, const wc3::ObjectData& into)
      : from(with_map(source)),
        result(wc3::copy(from, std::array{&from.object(id)}, into, warnings.sink())),
        data(wc3::resolve_like(into, wc3::changed_map(into.map(), result.changes))) {}

  std::vector<std::string> outcomes() const {
    std::vector<std::string> lines;
    lines.reserve(result.objects.size());
    for (const wc3::CopiedObject& each : result.objects)
      lines.push_back(to_string(each.object->id()) + ' ' + std::string(to_string(each.outcome)) + ' ' +
                      to_string(each.new_id));
    return lines;
  }
  std::string member(const std::string& path) const { return data.map().files()->read(path).value_or(File{}).bytes; }

  Warnings warnings;
  wc3::ObjectData from;
  wc3::Copied result;
  wc3::ObjectData data;
};

Files hero_map() {
  return {
      {"war3map.w3u", object_file({{"Htid", "H000", {{"unam", "TRIGSTR_001"}, {"uhab", "A000,Acal"}, {"upgr", "R000"}}},
                                   {"hpik", "h009"}})},
      {"war3map.w3a",
       level_file(
           {{"Awav", "A000", {{"Wav1", 77.F, 2, 1}, {"abuf", "B000", 1}, {"aub1", "<A000,DataA2> damage", 1}}}})},
      {"war3map.w3h", object_file({{"Bsoa", "B000", {{"ftip", "Wet"}}}})},
      {"war3map.w3q", level_file({{"Rbar", "R000"}})},
      {"war3map.wts", "STRING 1\n{\nMaren\n}\n"}};
}

TEST(Copy, BringsWhatAHeroNeedsUnderItsOwnIds) {
  const Copies copies(hero_map(), "H000", with_map({{"war3map.wts", "STRING 1\n{\nAnother text\n}\n"}}));
  EXPECT_THAT(copies.outcomes(), ::testing::UnorderedElementsAre("H000 added H000", "A000 added A000",
                                                                 "R000 added R000", "B000 added B000"));
  EXPECT_EQ(get(copies.data, "H000", "unam"), "Maren");
  EXPECT_EQ(get(copies.data, "A000", "Wav1", 2), "77");
  EXPECT_EQ(get(copies.data, "B000", "ftip"), "Wet");
}

TEST(Copy, RenumbersWhatCollidesReusesWhatIsEqualAndAddsNothingTheSecondTime) {
  const Copies first(hero_map(), "H000",
                     with_map({{"war3map.w3a", level_file({{"Acal", "A000"}})},
                               {"war3map.w3h", object_file({{"Bsoa", "B000", {{"ftip", "Wet"}}}})},
                               {"war3map.j", "call f('A001', 'R000')"}}));
  EXPECT_THAT(first.outcomes(), ::testing::UnorderedElementsAre("H000 added H000", "A000 renumbered A002",
                                                                "R000 renumbered R001", "B000 reused B000"));
  EXPECT_EQ(get(first.data, "H000", "uhab"), "A002,Acal");
  EXPECT_EQ(get(first.data, "A002", "aub1"), "<A002,DataA2> damage");
  EXPECT_EQ(first.data.object("A000").base(), wc3::Rawcode("Acal"));
  EXPECT_THAT(Copies(hero_map(), "H000", first.data).result.changes, IsEmpty());
}

TEST(Copy, StandsInForAnAbilityOfTheGamesThatEitherMapHasChanged) {
  const Files changed{{"war3map.w3a", level_file({{"Acal", "", {{"amcs", 1, 1}}}})}};
  const Files hero{{"war3map.w3u", object_file({{"Htid", "H000", {{"uhab", "Acal"}}}})}};
  const std::string stock_cost = get(with_map({}), "Acal", "amcs");
  const Copies changed_there({hero[0], changed[0]}, "H000", with_map({}));
  EXPECT_EQ(get(changed_there.data, "H000", "uhab"), "A000");
  EXPECT_EQ(get(changed_there.data, "A000", "amcs"), "1");
  EXPECT_EQ(get(changed_there.data, "Acal", "amcs"), stock_cost);
  const Copies changed_here(hero, "H000", with_map(changed));
  EXPECT_EQ(get(changed_here.data, get(changed_here.data, "H000", "uhab"), "amcs"), stock_cost);
  EXPECT_EQ(get(changed_here.data, "Acal", "amcs"), "1");
}

TEST(Copy, EditsAnObjectOfTheGamesThatIsAskedForUnlessTheMapHasEditedIt) {
  const auto pikeman = [](int life) { return Files{{"war3map.w3u", object_file({{"hpik", "", {{"uhpm", life}}}})}}; };
  const Copies untouched(pikeman(7), "hpik", with_map({}));
  EXPECT_THAT(untouched.outcomes(), ElementsAre("hpik edited hpik"));
  EXPECT_EQ(get(untouched.data, "hpik", "uhpm"), "7");
  const Copies edited(pikeman(7), "hpik", with_map(pikeman(8)));
  EXPECT_EQ(get(edited.data, "hpik", "uhpm") + get(edited.data, "h000", "uhpm"), "87");
}

TEST(Copy, KeepsAValueThatTheOtherMapsTablesWouldChange) {
  const Copies copies({{"Units/UnitBalance.slk", slk({"unitBalanceID|HP", "hpik|33"})},
                       {"war3map.w3u", object_file({{"hpik", "h000"}})}},
                      "h000", with_map({}));
  EXPECT_EQ(get(copies.data, "h000", "uhpm"), "33");
}

TEST(Copy, GivesAnOptimisedMapTheAbilityThatItsTableHasLost) {
  const std::string table =
      "ID;P\r\nB;X2;Y2\r\nC;X1;Y1;K\"alias\"\r\nC;X2;K\"code\"\r\nC;X1;Y2;K\"Acal\"\r\nC;X2;K\"Acal\"\r\n";
  const Copies copies(hero_map(), "A000", with_map({{"Units/AbilityData.slk", table + "E\r\n"}}));
  EXPECT_EQ(copies.member("Units/AbilityData.slk"),
            replace_all(table, "B;X2;Y2", "B;X2;Y3") + "C;X1;Y3;K\"Awav\"\r\nC;X2;Y3;K\"Awav\"\r\nE\r\n");
  EXPECT_EQ(get(copies.data, "A000", "amcs", 3), get(copies.from, "A000", "amcs", 3));
}

TEST(Copy, FindsItsEarlierCopiesOfTwinsAndOfACircle) {
  const Files source{{"war3map.w3u", object_file({{"hpik", "h000", {{"utra", "h001,h002,h003"}}},
                                                  {"hpik", "h001", {{"utra", "h000"}}},
                                                  {"hpik", "h002"},
                                                  {"hpik", "h003"}})}};
  const Copies first(
      source, "h000",
      with_map(
          {{"war3map.w3u", object_file({{"hsli", "h000"}, {"hsli", "h001"}, {"hsli", "h002"}, {"hsli", "h003"}})}}));
  EXPECT_EQ(get(first.data, "h004", "utra"), "h005,h006,h007");
  EXPECT_THAT(Copies(source, "h000", first.data).result.changes, IsEmpty());
}

TEST(Copy, DropsAnIdThatNamesNothingInTheSourceAndSomethingInTheMap) {
  const Copies copies({{"war3map.w3u", object_file({{"Htid", "H000", {{"uhab", "A001,Acal,A002"}}}})}}, "H000",
                      with_map({{"war3map.w3a", level_file({{"Awav", "A001"}})}}));
  EXPECT_EQ(get(copies.data, "H000", "uhab"), "_,Acal,A002");
}

TEST(Copy, NamesWhatItLeavesAsTheMapHasIt) {
  const Copies copies(
      {{"war3map.w3u", object_file({{"hqua", "", {{"uhpm", 5}}}, {"hpik", "h000", {{"ureq", "hqua"}}}})}}, "h000",
      with_map({}));
  EXPECT_EQ(get(copies.data, "h000", "ureq"), "hqua");
  EXPECT_THAT(copies.warnings.all(),
              ElementsAre(HasSubstr("hqua (Quay), whose changes in the source were not copied")));
}

Files map_with_art() {
  return {{"war3map.w3u", object_file({{"hpik", "h000", {{"umdl", "art\\Knight.mdl"}, {"uabi", "A000"}}}})},
          {"war3map.w3a", level_file({{"Awav", "A000", {{"aart", "BTNAxe.blp"}}}})},
          {"art/Knight.mdx", model_with({"Skin.blp", "Textures\\Footman.blp"})},
          {"art/Knight_portrait.mdx", model_with({"Skin.blp"})},
          {"Skin.blp", "red"},
          {"BTNAxe.blp", "axe"},
          {"ReplaceableTextures/CommandButtonsDisabled/DISBTNAxe.blp", "dark axe"},
          {"Other.blp", "other"}};
}

TEST(Copy, BringsModelsTexturesAndIconsAndListsThemAsImports) {
  const Copies copies(map_with_art(), "h000", with_map({}));
  for (const auto& [path, bytes] : map_with_art()) {
    if (path.starts_with("war3map")) continue;
    EXPECT_EQ(copies.member(path), path == "Other.blp" ? "" : bytes) << path;
  }
  EXPECT_THAT(copies.member("war3map.imp"), AllOf(StartsWith(i32(1) + i32(5)), HasSubstr("\15art\\Knight.mdx")));
}

TEST(Copy, LeavesTheGamesArtAsItIsAndNamesWhatItCouldNotBring) {
  const Copies copies({{"war3map.w3u", object_file({{"hpik", "h000", {{"umdl", "Lost.mdx"}, {"uabi", "A000"}}}})},
                       {"war3map.w3a", level_file({{"Awav", "A000", {{"aart", "Icons\\Saltmarsh\\Calm.tga"}}}})},
                       {"Icons/Saltmarsh/Calm.tga", "another look"}},
                      "h000", with_map({}));
  EXPECT_EQ(copies.member("Icons/Saltmarsh/Calm.tga") + copies.member("Icons/Saltmarsh/Calm_2.tga"), "another look");
  EXPECT_EQ(get(copies.data, "A000", "aart"), "Icons\\Saltmarsh\\Calm_2.tga");
  EXPECT_THAT(copies.warnings.all(), ElementsAre(HasSubstr("the source does not have: Lost.mdx")));
}

TEST(Copy, GivesAFileAnotherPathRatherThanReplaceOne) {
  const Copies copies(map_with_art(), "h000", with_map({{"skin.blp", "blue"}, {"BTNAxe.blp", "another axe"}}));
  EXPECT_EQ(copies.member("Skin.blp") + copies.member("Skin_2.blp"), "bluered");
  EXPECT_EQ(copies.member("art/Knight.mdx"), model_with({"Skin_2.blp", "Textures\\Footman.blp"}));
  EXPECT_EQ(get(copies.data, "A000", "aart"), "BTNAxe_2.blp");
  EXPECT_EQ(copies.member("ReplaceableTextures/CommandButtonsDisabled/DISBTNAxe_2.blp"), "dark axe");
  EXPECT_THAT(Copies(map_with_art(), "h000", copies.data).result.changes, IsEmpty());
}

}  // namespace
}  // namespace lode::test
