#include <set>

#include "support/ta.hpp"
#include "ta/report/ground.hpp"
#include "ta/report/marks.hpp"
#include "ta/report/picture.hpp"

namespace lode::test {
namespace {

TEST(TaPicture, MarksEachLoserOnTheTilesOfTheMap) {
  const TaWorld world(
      {{"features/all.tdf", usual_features()}, {"maps/m.tnt", tnt_of(16, 20, {{"Metal", 4, 4}, {"Tree", 6, 5}})}});
  ta::Palette palette{};
  palette[7] = {1, 2, 3};
  const Image image = draw_layout(world.lay_out(), {.palette = palette, .scale = 32});
  const auto ground = std::ranges::find(image.pixels(), palette[7]) - image.pixels().begin();
  const Pixel corner{static_cast<int>(ground % image.width()), static_cast<int>(ground / image.width())};
  EXPECT_EQ(image.at({corner.x + 6 * 32 + 16, corner.y + 5 * 32 + 16}), colour_of(ta::Reason::blocked));
  // The game never shows the last two columns and eight rows.
  EXPECT_EQ(image.at({corner.x + 14 * 32 - 1, corner.y + 12 * 32 - 1}), palette[7]);
  EXPECT_NE(image.at({corner.x + 14 * 32, corner.y + 11 * 32}), palette[7]);
  EXPECT_EQ(image.at({corner.x + 14 * 32, corner.y + 11 * 32}), image.at({corner.x + 13 * 32, corner.y + 12 * 32}));
  EXPECT_EQ(image.at({corner.x + 16 * 32, corner.y}), ta::kPaper);
}

TEST(TaPicture, LiftsByHalfTheMeanHeightOfTheCorners) {
  std::string bytes = tnt_of(2, 2, {});
  bytes[66] = 100;
  bytes[70] = 60;
  EXPECT_EQ(lift_at(ta::read_tnt({{}, "m.tnt", bytes}, {}), {0, 0}), 20);
}

TEST(TaPicture, EachReasonHasItsOwnShape) {
  std::set<std::string> shapes;
  for (int reason = 0; reason < 5; ++reason) {
    Image image(30, 30);
    draw_badge(image, {15, 15}, static_cast<ta::Reason>(reason));
    std::string shape;
    for (const Colour pixel : image.pixels()) shape += pixel == Colour{} ? ' ' : '#';
    shapes.insert(shape);
  }
  EXPECT_THAT(shapes, SizeIs(5));
}

}  // namespace
}  // namespace lode::test
