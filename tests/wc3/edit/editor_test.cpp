#include "lode/wc3/editor.hpp"

#include "support/wc3.hpp"

namespace lode::test {
namespace {

using namespace wc3;

std::string member(const Editor& editor, const std::string& name) {
  return editor.map().files()->read(name).value_or(File{"", "", "none"}).bytes;
}

TEST(Editor, BuildsAnAbilityByNameCodeAndTypedField) {
  const auto data = with_map({});
  Editor editor(data);
  editor.create(data.object("Awav"))
      .set("Name", "Hail")
      .set("Damage", 45, 2)
      .set("amcs", "7")
      .set(ability_art::kTargetEffect, {"a.mdl", "b.mdl"})
      .set(ability_art::kMissileArc, 0.25)
      .set(ability_art::kMissileHoming, true)
      .set(ability_art::kIcon, "i.blp");
  EXPECT_EQ(member(editor, "war3map.w3a"), level_file({{"Awav",
                                                        "A000",
                                                        {{"anam", "Hail"},
                                                         {"Wav1", 45.0F, 2, 1},
                                                         {"amcs", 7, 1},
                                                         {"amcs", 7, 2},
                                                         {"amcs", 7, 3},
                                                         {"atat", "a.mdl,b.mdl"},
                                                         {"amac", 0.25F},
                                                         {"amho", 1},
                                                         {"aart", "i.blp"}}}}));
}

TEST(Editor, ChecksTypesAndWarnsOfRanges) {
  const auto data = sample_data();
  Warnings warnings;
  Editor editor(data, warnings.sink());
  Draft unit = editor.edit(data.object("hpik"));
  EXPECT_EQ(error_of([&] { unit.set("uhpm", 1.5); }), "uhpm takes a whole number, not '1.5'");
  EXPECT_EQ(error_of([&] { unit.set("ua1c", "fast"); }), "ua1c takes a number, not 'fast'");
  EXPECT_THAT(error_of([&] { unit.set("udty", "heavy"); }), HasSubstr("one of small, medium"));
  EXPECT_THAT(error_of([&] { unit.set("realHP", 1); }), HasSubstr("set HP"));
  unit.set("umvs", 600);
  EXPECT_THAT(warnings.all(), ElementsAre("hpik umvs: 600 is above the editor's most, 522"));
}

TEST(Editor, AnEditIsReplacedWhereItStands) {
  const auto data =
      with_map({{"war3map.w3a", level_file({{"Awav", "", {{"Cal1", 1.0F, 1, 1}, {"alev", 2}}}}) + "tail"}});
  Editor editor(data);
  editor.edit(data.object("Awav")).set("Wav1", 5, 1);
  EXPECT_EQ(member(editor, "war3map.w3a"), level_file({{"Awav", "", {{"Cal1", 5.0F, 1, 1}, {"alev", 2}}}}) + "tail");
}

TEST(Editor, InVersionThreeASkinFieldGoesToTheSkinFile) {
  const auto data = with_map({{"war3map.w3u", object_file({}, 3)}});
  Editor editor(data);
  editor.edit(data.object("hpik")).set("unam", "Spear").set("uhpm", 5);
  EXPECT_EQ(member(editor, "war3map.w3u"), object_file({{"hpik", "", {{"uhpm", 5}}}}, 3));
  EXPECT_EQ(member(editor, "war3mapSkin.w3u"), object_file({{"hpik", "", {{"unam", "Spear"}}}}, 3));
}

TEST(Editor, VersionOneKeepsItsHabits) {
  const auto data =
      with_map({{"war3map.w3u", object_file({{"harp", "I000"}}, 1)}, {"war3map.w3d", object_file({}, 1)}});
  Editor editor(data);
  editor.edit(data.object("I000")).set("igol", 1);
  editor.edit(data.object("SPre")).set("dvr1", 9, 3);
  EXPECT_EQ(member(editor, "war3map.w3u"), object_file({{"harp", "I000", {{"igol", 1}}}}, 1));
  EXPECT_EQ(member(editor, "war3map.w3d"), object_file({{"SPre", "", {{"dvr3", 9}}}}, 1));
}

TEST(Editor, LongTextGoesInTheStrings) {
  const auto data = with_map({{"war3map.wts", "STRING 4\n{\na\n}"}});
  Editor editor(data);
  editor.edit(data.object("hpik")).set("utub", std::string(2000, 'x'));
  EXPECT_EQ(member(editor, "war3map.w3u"), object_file({{"hpik", "", {{"utub", "TRIGSTR_005"}}}}));
  EXPECT_EQ(member(editor, "war3map.wts"), "STRING 4\n{\na\n}\nSTRING 5\n{\n" + std::string(2000, 'x') + "\n}\n\n");
}

TEST(Editor, ConstantsAreChangedLineByLine) {
  const auto data =
      with_map({{"war3mapMisc.txt", "// mine\n[misc]\nmaxherolevel=3\nDefenseArmor=0.1\n\n[Other]\nx=1\n"}});
  Editor editor(data);
  editor.edit(data.constants()).set("MaxHeroLevel", 20).set("NeedHeroXP", "1,2").reset("DefenseArmor");
  EXPECT_EQ(member(editor, "war3mapMisc.txt"), "// mine\n[misc]\nMaxHeroLevel=20\nNeedHeroXP=1,2\n\n[Other]\nx=1\n");
}

TEST(Editor, CopiesResetsAndRemoves) {
  const auto data = sample_data();
  Editor editor(data);
  EXPECT_EQ(editor.create(data.object("H000")).id(), Rawcode("H001"));
  editor.remove(data.object("H000"));
  editor.edit(data.object("hpik")).reset();
  editor.edit(data.object("A000")).reset("Wav1", 2);
  EXPECT_THAT(error_of([&] { editor.remove(data.object("hsli")); }), HasSubstr("not a custom object"));
  EXPECT_THAT(error_of([&] { editor.create(data.object("hpik"), "I000"); }), HasSubstr("is taken"));
  const auto after = ObjectData::resolve(sample_game(), editor.map());
  EXPECT_EQ(std::pair(after.object("Captain Maren").id(), after.object("H001").base()),
            std::pair(Rawcode("H001"), Rawcode("Htid")));
  EXPECT_EQ(get(after, "hpik", "ugol") + ' ' + get(after, "A000", "Wav1", 2) + ' ' + get(after, "A000", "Wav1", 3),
            "130 130 210");
}

}  // namespace
}  // namespace lode::test
