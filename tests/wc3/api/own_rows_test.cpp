#include "lode/wc3/own_rows.hpp"

#include "support/wc3.hpp"

namespace lode::wc3 {
namespace {

struct Wares {
  Rawcode id;
  std::int32_t gold = -1;
  DefenseType defense{};
  std::vector<Rawcode> upgrades;
  std::string twice;
};

OwnColumns<Wares> wares_columns() {
  return {{"", &Wares::id},
          {"goldcost", &Wares::gold},
          {"defType", &Wares::defense},
          {"upgrades", &Wares::upgrades},
          {"goldcost", [](Wares& row, const Value& value) { row.twice = value.text() + value.text(); }}};
}

TEST(OwnRows, DecodeATableByItsColumns) {
  const File file{"own", "a.slk", test::slk({"id|GoldCost|defType", "aaaa|12|fort", "bbbb|-|hero"})};
  const test::Warnings warnings;
  const OwnRows<Wares> rows(RawTable::parse(file), wares_columns(), warnings.sink());
  ASSERT_THAT(rows.all(), SizeIs(2));
  const Wares& first = *rows.find("aaaa");
  EXPECT_EQ(std::tuple(first.id, first.gold, first.defense, first.twice),
            std::tuple(Rawcode("aaaa"), 12, DefenseType::fort, "1212"));
  EXPECT_EQ(rows.find("bbbb")->gold, -1);
  EXPECT_EQ(rows.find("cccc"), nullptr);
  EXPECT_THAT(warnings.all(), ElementsAre(HasSubstr("no row has the column upgrades")));
}

TEST(OwnRows, DecodeAProfileAndEditedObjects) {
  const OwnRows<Wares> profile(Dictionary::parse({"own", "a.txt", "[aaaa]\r\nupgrades=Rbar,R000\r\n[bbbb]\r\n"}),
                               wares_columns());
  EXPECT_THAT(profile.find("aaaa")->upgrades, ElementsAre(Rawcode("Rbar"), Rawcode("R000")));
  const auto data = test::with_map({{"war3map.w3u", test::object_file({{"hpik", "h000", {{"ugol", 9}}}})}});
  const OwnRows<Wares> units(data, ObjectKind::unit, wares_columns());
  EXPECT_EQ(std::pair(units.find("h000")->gold, units.find("h000")->defense), std::pair(9, DefenseType::large));
}

TEST(OwnRows, KeepTheirDefaultsAndTheirListsPlaces) {
  struct Odd {
    std::vector<std::int32_t> numbers;
    std::string tags = "none";
  };
  const OwnRows<Odd> listed(Dictionary::parse({"own", "a.txt", "[a]\nn=2.5,x,3,-\n"}), {{"n", &Odd::numbers}});
  EXPECT_THAT(listed.find("a")->numbers, ElementsAre(2, 0, 3, 0));
  EXPECT_EQ(OwnRows<Odd>(test::with_mod({}), ObjectKind::unit, {{"uani", &Odd::tags}}).find("hpik")->tags, "none");
}

TEST(TypedRows, CoverUpgradesBuffsDestructablesAndDoodads) {
  const Rows rows(test::with_mod({}));
  const UpgradeData& points = *rows.upgrade("Rbar");
  EXPECT_EQ(std::tuple(points.levels, points.gold_base, points.gold_increment, points.effects[0].effect),
            std::tuple(3, 110, 60, Rawcode("ratd")));
  EXPECT_EQ(points.level(2).name, "Forked Points");
  EXPECT_THAT(points.level(3).requirements, ElementsAre(Rawcode("hqua"), Rawcode("Htid")));
  EXPECT_EQ(rows.buff("Bsoa")->id, Rawcode("Bsoa"));
  const DestructableData& willow = *rows.destructable("STwi");
  EXPECT_EQ(std::tuple(willow.life, willow.pathing_texture, willow.fixed_facing),
            std::tuple(60, "PathTextures\\Willow.tga", 270));
  EXPECT_EQ(rows.doodad("SPre")->variations, 3);
  EXPECT_EQ(rows.doodad("STwi"), nullptr);
}

}  // namespace
}  // namespace lode::wc3
