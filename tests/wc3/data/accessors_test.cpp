#include "support/accessors.hpp"
#include "lode/wc3/rows.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

TEST(Accessors, AgreeWithEveryFieldsType) { EXPECT_GT(check_accessors(sample_data()), 500U); }

// The numbers are those of common.j.
TEST(Accessors, GiveNumbersForChoicesAndFlags) {
  const wc3::Rows rows(with_map({{"war3map.w3u", object_file({{"hpik",
                                                               "",
                                                               {{"uarm", "Metal"},
                                                                {"urac", "nightelf"},
                                                                {"utyp", "Mechanical,TownHall"},
                                                                {"ua1g", "ground,enemies,structure"}}}})}}));
  EXPECT_EQ(rows.unit_integer("hpik", "uarm"), 2);
  EXPECT_EQ(rows.unit_string("hpik", "uarm"), "Metal");
  EXPECT_EQ(rows.unit_real("hpik", "urac"), 4);
  EXPECT_EQ(rows.unit_integer("hpik", "utyp"), 8 + 64);
  EXPECT_EQ(rows.unit_integer("hpik", "ua1g"), 2 + 8);
}

}  // namespace
}  // namespace lode::test
