#include "lode/wc3/rows.hpp"

#include "support/wc3.hpp"

namespace lode::test {
namespace {

using namespace wc3;

TEST(Rows, AUnitHasItsEditsEnumsAndComputedValues) {
  const Rows rows(sample_data());
  const UnitRows& hero = *rows.unit("H000");
  EXPECT_EQ(std::tuple(hero.base, hero.is_hero, hero.profile.name), std::tuple(Rawcode("Htid"), true, "Captain Maren"));
  EXPECT_EQ(std::tuple(hero.balance.base_life, hero.balance.max_life, hero.balance.max_mana, hero.balance.armor),
            std::tuple(150, 870, 240, 3.5F));
  EXPECT_EQ(std::tuple(hero.balance.defense_type, hero.balance.regen_type, hero.balance.primary),
            std::tuple(DefenseType::hero, RegenType::always, Attribute::strength));
  EXPECT_THAT(hero.abilities.hero, ElementsAre(Rawcode("A000"), Rawcode("Acal")));
  EXPECT_EQ(rows.unit("hpik")->weapons.weapons[0].cooldown, 1.25F);
  EXPECT_EQ(rows.unit("none"), nullptr);
}

TEST(Rows, BothWeaponsAndTheirMissilesAreRead) {
  const Rows rows(sample_data());
  const UnitRows& lurker = *rows.unit("nbog");
  const Weapon& second = lurker.weapons.weapons[1];
  EXPECT_EQ(std::tuple(second.attack_type, second.weapon_type, second.range),
            std::tuple(AttackType::pierce, WeaponType::missile, 400));
  EXPECT_THAT(second.targets, ElementsAre("air"));
  EXPECT_EQ(std::tuple(lurker.profile.missiles[0].speed, lurker.profile.missiles[1].speed), std::tuple(0, 700));
  EXPECT_EQ(lurker.data.move_type, MoveType::amph);
  EXPECT_THAT(lurker.profile.animation_tags, ElementsAre("swim", "alternate"));
}

TEST(Rows, AnUnderscoreIsAnEmptyList) {
  const Rows rows(with_map({{"war3map.w3u", object_file({{"nbog", "", {{"uabi", "_"}, {"umvt", "_"}}}})}}));
  EXPECT_THAT(rows.unit("nbog")->abilities.normal, IsEmpty());
  EXPECT_EQ(rows.unit("nbog")->data.move_type, MoveType::none);
}

TEST(Rows, ItemsAndAbilities) {
  const Rows rows(sample_data());
  EXPECT_EQ(std::tuple(rows.item("I000")->gold_cost, rows.item("brot")->charges, rows.item("brot")->usable),
            std::tuple(500, 2, true));
  const AbilityData& lash = *rows.ability("A000");
  EXPECT_EQ(std::tuple(lash.code, lash.levels, lash.level(4).mana_cost, lash.level(9).mana_cost),
            std::tuple(Rawcode("Awav"), 4, 110, 90));
  EXPECT_EQ(std::tuple(lash.data(2, 1), lash.data(2, 2), lash.data(2, 9), lash.data(2, 99)),
            std::tuple(150, 0.3F, 0, 0));
  EXPECT_THROW(lash.level(0), Error);
}

TEST(Rows, AFarLevelCostsOneEntry) {
  const Rows rows(
      with_map({{"war3map.w3a", level_file({{"Awav", "A000", {{"alev", 999'999}, {"Wav1", 77.0F, 5000, 1}}}})}}));
  const AbilityData& ability = *rows.ability("A000");
  EXPECT_EQ(std::tuple(ability.data(4999, 1), ability.data(5000, 1), ability.data(5001, 1)), std::tuple(190, 77, 190));
  EXPECT_LT(ability.from_level.size(), 10U);
}

TEST(Accessors, GiveWhatARunningGameWants) {
  const Rows rows(sample_data());
  EXPECT_EQ(std::tuple(rows.unit_integer("H000", "uhpm"), rows.unit_integer("H000", "umpm")), std::tuple(870, 240));
  EXPECT_EQ(std::tuple(rows.unit_real("H000", "udfc"), rows.unit_real("H000", "udef")), std::tuple(3.5F, 1));
  EXPECT_EQ(std::tuple(rows.unit_string("hpik", "udty"), rows.unit_integer("hpik", "udty")), std::tuple("large", 2));
  EXPECT_EQ(rows.unit_string("H000", "uhab"), "A000,Acal");
  EXPECT_EQ(rows.unit_integer("nbog", "ua2r"), 400);
  EXPECT_TRUE(rows.unit_boolean("hqua", "ubdg"));
  EXPECT_EQ(rows.unit_integer("none", "uhpm"), 0);
}

TEST(Accessors, EachUnknownCodeWarnsOnce) {
  Warnings warnings;
  const Rows rows(sample_data(), warnings.sink());
  EXPECT_EQ(rows.unit_integer("H000", "umpc") + rows.unit_integer("hpik", "umpc"), 0);
  EXPECT_EQ(rows.unit_string("H000", "ustc"), "");
  EXPECT_THAT(warnings.all(), ElementsAre(HasSubstr("'umpc'"), HasSubstr("'ustc'")));
}

TEST(ModelFile, AddsAnExtensionOnlyWhereThereIsNone) {
  EXPECT_EQ(model_file("Units\\Pikeman"), "Units\\Pikeman.mdx");
  EXPECT_EQ(model_file("Units\\v1.2\\Pikeman"), "Units\\v1.2\\Pikeman.mdx");
  EXPECT_EQ(model_file("war3mapImported/Maren.mdl"), "war3mapImported/Maren.mdl");
  EXPECT_EQ(model_file(""), "");
}

TEST(RawTable, ReadsAnyTableThroughTheLayers) {
  const auto data = test::with_map({{"UI/Sounds.slk", test::slk({"name|Volume", "Click|1", "Horn|20", "Click|3"})}});
  const auto table = data.table("ui\\sounds.slk").value();
  EXPECT_THAT(table.keys(), ElementsAre("Click", "Horn"));
  EXPECT_EQ(table.find("Click", "volume").value().integer(), 3);
  EXPECT_EQ(table.find("Horn", "Volume").value().origin.location().value().line, 7U);
  EXPECT_FALSE(table.find("click", "Volume") || table.find("Horn", "Pitch") || data.table("UI/None.slk"));
}

}  // namespace
}  // namespace lode::test
