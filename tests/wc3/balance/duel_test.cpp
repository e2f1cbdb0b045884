#include <cmath>
#include <limits>

#include "support/arena.hpp"
#include "wc3/balance/duel.hpp"

namespace lode::wc3 {
namespace {

using test::edited_sample;

DuelResult duel_of(const ObjectData& data, std::string_view a, std::string_view b, std::int32_t runs = 2) {
  const Catalogue catalogue(data);
  return run_duel(catalogue, {{parse_army(catalogue, a), parse_army(catalogue, b)}}, {runs});
}

TEST(Duel, LastsAsLongAsTheArithmeticSays) {
  // 100 a hit and no regeneration: the third hit kills, 0.45 + 2 * 1.4 s after a reaction of up to 0.28 s.
  const DuelResult result = duel_of(edited_sample({{"hpik", "", {{"ua1t", "chaos"}, {"ua1b", 100}, {"ua1d", 0}}},
                                                   {"hcar", "", {{"uaen", 0}, {"umvs", 0}}}},
                                                  "ReactionDelay=0"),
                                    "hpik", "hcar", 20);
  EXPECT_EQ(result.sides[0].wins, 20);
  EXPECT_THAT(result.mean_seconds, AllOf(testing::Ge(3.25), testing::Le(3.25 + 0.56)));
  EXPECT_EQ(result.sides[0].mean_life, 410);
}

TEST(Duel, NeitherSideHasTheAdvantage) {
  EXPECT_NEAR(duel_of(edited_sample({}), "hpik", "hpik", 400).sides[0].wins, 200, 35);
}

TEST(Duel, AFightThatCannotEndIsADraw) {
  const auto data = edited_sample({{"nher", "", {{"uaen", 0}}}, {"hcar", "", {{"uhpr", 500.F}}}});
  EXPECT_EQ(duel_of(data, "hpik", "nher").draws, 2);
  EXPECT_EQ(duel_of(data, "hqua", "hqua").draws, 2);
  EXPECT_EQ(duel_of(data, "hcar", "hcar").draws, 2);
  EXPECT_EQ(duel_of(data, "hpik+hsli", "nher+hpik", 10).sides[0].wins, 10);
}

TEST(Duel, EndsWhateverTheNumbers) {
  constexpr float kNan = std::numeric_limits<float>::quiet_NaN();
  for (const float number : {0.F, -5.F, 1e-30F, 3e38F, kNan}) {
    for (const char* field : {"ua1c", "udp1", "ubs1", "ua1r", "ua1d", "ua1s", "ua1b", "ua1z", "umvs", "umvr", "uacq",
                              "ucol", "uhpm", "uhpr", "udef", "ustp", "uagi"}) {
      const Catalogue catalogue(
          edited_sample({{"Htid", "", {{"ua1w", "mbounce"}, {"umh1", 1}, {"utc1", INT32_MAX}, {field, number}}}}));
      const Fight result = fight(catalogue,
                                 {.armies = {parse_army(catalogue, "Htid@9"), parse_army(catalogue, "2xHtid")},
                                  .limit = std::chrono::seconds(20)},
                                 1);
      EXPECT_TRUE(std::isfinite(result.life[0] + result.life[1])) << field << number;
    }
  }
}

TEST(Duel, HasWilsonsInterval) {
  const auto [low, high] = confidence_interval(81, 263);  // Newcombe 1998, table II.
  EXPECT_NEAR(low, 0.2553, 5e-5);
  EXPECT_NEAR(high, 0.3662, 5e-5);
}

}  // namespace
}  // namespace lode::wc3
