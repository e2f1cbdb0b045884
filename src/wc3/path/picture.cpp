#include "wc3/path/picture.hpp"

#include <array>

#include "core/image.hpp"
#include "core/numbers.hpp"

namespace lode::wc3 {
namespace {

constexpr Colour kPaper{24, 27, 33};
constexpr Colour kInk{236, 238, 242};
constexpr Colour kFaint{158, 166, 180};
constexpr Colour kBlack{0, 0, 0};
constexpr Colour kWhite{255, 255, 255};
constexpr Colour kStartColour{64, 156, 255};
constexpr Colour kShallows{98, 166, 204};
constexpr Colour kDeepWater{36, 84, 148};
constexpr Colour kCliff{66, 58, 54};
constexpr Colour kBlighted{104, 84, 108};
constexpr Colour kTrees{28, 84, 44};
constexpr Colour kObstacle{196, 112, 52};
constexpr Colour kBuilding{214, 72, 150};
constexpr Colour kGold{255, 204, 32};

constexpr int kWantedPixels = 1100;
constexpr int kNarrowestPicture = 760;
constexpr int kEdge = 20;
constexpr int kLetters = 2;
constexpr int kLegendRow = kGlyphHeight * kLetters + 10;
constexpr PathingBits kOutside = blocks::kWalking | blocks::kFlying;

/// Guesses a colour from a tile's id, whose last three letters hint at what it shows. lode has none of the game's art.
Colour tile_colour(Rawcode tile) {
  constexpr Colour kGrass{112, 150, 78};
  constexpr Colour kSnow{222, 230, 236};
  constexpr Colour kStone{150, 146, 138};
  constexpr auto kHints = std::to_array<std::pair<std::string_view, Colour>>({
      {"gr", kGrass},          {"gs", kGrass},           {"lv", {92, 132, 72}},
      {"vin", {84, 124, 76}},  {"hdg", kGrass},          {"crp", {156, 152, 76}},
      {"sn", kSnow},           {"ic", {176, 208, 224}},  {"bki", {140, 172, 196}},
      {"ds", {206, 180, 122}}, {"san", {214, 196, 144}}, {"ro", kStone},
      {"rck", kStone},         {"rb", kStone},           {"br", kStone},
      {"bt", kStone},          {"sq", kStone},           {"tb", kStone},
      {"rt", kStone},          {"cb", kStone},           {"stp", kStone},
      {"mb", {170, 168, 170}}, {"lav", {150, 84, 60}},
  });
  const std::string hint = tile.bytes().substr(1);
  for (const auto& [start, colour] : kHints) {
    if (hint.starts_with(start)) return colour;
  }
  const bool is_cold = std::string_view("WNI").find(tile.bytes()[0]) != std::string_view::npos;
  return is_cold ? Colour{142, 146, 150} : Colour{164, 136, 96};
}

/// Blended between the tiles' corners, and lit from the north-west.
Colour ground_colour(const Landscape& landscape, std::span<const Colour> tiles, GridCell cell) {
  if (!landscape.terrain() || tiles.empty()) return tile_colour({});
  const auto at = [&](int column, int row) {
    return tiles[landscape.terrain()->corner(cell.x / 4 + column, cell.y / 4 + row).tile % tiles.size()];
  };
  const auto along = [&](int row) { return blend(at(0, row), at(1, row), cell.x % 4 * 25 + 12); };
  const Colour flat = blend(along(0), along(1), cell.y % 4 * 25 + 12);
  const Point centre = landscape.grid().lattice().centre_of(cell);
  const float height = landscape.ground_height(centre);
  const int light = std::clamp(whole_part((landscape.ground_height(centre + Point{24, -24}) -
                                           landscape.ground_height(centre + Point{-24, 24})) *
                                          0.6F),
                               -30, 25) +
                    std::clamp(whole_part(height / 32), -10, 14);
  return blend(flat, light > 0 ? kWhite : kBlack, std::abs(light));
}

/// The playable area, with a rim.
CellBox shown_cells(const PathingGrid& grid) {
  CellBox box;
  for (int y = 0; y <= grid.bounds().high.y; ++y) {
    for (int x = 0; x <= grid.bounds().high.x; ++x) {
      if ((grid.at({x, y}) & kOutside) != kOutside) box = box.with({x, y});
    }
  }
  return box.is_empty() ? grid.bounds() : box.grown(4, 4).within(grid.bounds());
}

int longer_side(const CellBox& box) { return std::max(box.high.x - box.low.x, box.high.y - box.low.y) + 1; }

void draw_disc(Image& image, Pixel centre, int radius, Colour colour) {
  for (int y = -radius; y <= radius; ++y) {
    for (int x = -radius; x <= radius; ++x) {
      if (x * x + y * y <= radius * radius + radius) image.set({centre.x + x, centre.y + y}, colour);
    }
  }
}

}  // namespace

MapPicture::MapPicture(const Survey& survey)
    : survey_(survey),
      shown_(shown_cells(survey.ground.landscape().grid())),
      scale_(std::clamp((kWantedPixels + longer_side(shown_) / 2) / longer_side(shown_), 1, 10)),
      image_((shown_.high.x - shown_.low.x + 1) * scale_, (shown_.high.y - shown_.low.y + 1) * scale_, kPaper) {
  draw_ground();
  for (const Destructable& each : survey.ground.destructables())
    each.type->is_tree ? draw_stamp(each.stamp, kTrees, "trees")
                       : draw_stamp(each.stamp, kObstacle, "gates, rocks, blockers");
  for (const Survey::Building& each : survey.buildings())
    each.type->abilities.is_gold_source ? draw_stamp(each.stamp, kGold, "gold mine")
                                        : draw_stamp(each.stamp, kBuilding, "building");
}

Pixel MapPicture::pixel_at(Point point) const {
  const Lattice& lattice = survey_.ground.navigator.lattice();
  return {whole_part((lattice.across(point) - shown_.low.x) * scale_),
          whole_part((shown_.high.y + 1 - lattice.up(point)) * scale_)};
}

Box MapPicture::box_of(GridCell cell) const {
  return {(cell.x - shown_.low.x) * scale_, (shown_.high.y - cell.y) * scale_, scale_, scale_};
}

void MapPicture::draw_ground() {
  const Landscape& landscape = survey_.ground.landscape();
  std::vector<Colour> tiles;
  if (landscape.terrain()) std::ranges::transform(landscape.terrain()->tiles, std::back_inserter(tiles), tile_colour);
  for (int y = shown_.low.y; y <= shown_.high.y; ++y) {
    for (int x = shown_.low.x; x <= shown_.high.x; ++x) {
      const PathingBits bits = landscape.grid().at({x, y});
      const Colour ground = ground_colour(landscape, tiles, {x, y});
      const auto paint = [&](std::string_view label, Colour colour, int percent) {
        image_.fill(box_of({x, y}), blend(ground, colour, percent));
        if (!label.empty() && std::ranges::count(legend_, colour, &decltype(legend_)::value_type::second) == 0)
          add_to_legend(std::string(label), colour);
      };
      const bool is_blocked = (bits & blocks::kWalking) != 0;
      if ((bits & kOutside) == kOutside) {
        paint("", kPaper, 88);
      } else if ((bits & blocks::kFloating) == 0 && bits != 0) {
        is_blocked ? paint("deep water", kDeepWater, 92) : paint("shallows", kShallows, 72);
      } else if (is_blocked) {
        paint("cliffs, doodads", kCliff, 84);
      } else {
        (bits & kBlight) != 0 ? paint("blight", kBlighted, 70) : paint("", ground, 0);
      }
    }
  }
}

void MapPicture::draw_stamp(const Stamp& stamp, Colour colour, std::string_view label) {
  const CellBox box = stamp.box().within(shown_);
  const auto is_solid = [&](GridCell cell) {
    return stamp.box().holds(cell) && (stamp.at(cell) & blocks::kWalking) != 0;
  };
  for (int y = box.low.y; y <= box.high.y; ++y) {
    for (int x = box.low.x; x <= box.high.x; ++x) {
      if (!is_solid({x, y})) continue;
      const Box cell = box_of({x, y});
      image_.fill(cell, colour);
      // Lit and shaded edges tell neighbours apart.
      if (!is_solid({x, y + 1})) image_.fill({cell.x, cell.y, scale_, 1}, kWhite, 18);
      if (!is_solid({x, y - 1})) image_.fill({cell.x, cell.y + scale_ - 1, scale_, 1}, kBlack, 35);
      if (!is_solid({x + 1, y})) image_.fill({cell.x + scale_ - 1, cell.y, 1, scale_}, kBlack, 35);
    }
  }
  if (!stamp.core().within(shown_).is_empty()) add_to_legend(std::string(label), colour);
}

void MapPicture::tint(const Mover& mover, const std::function<std::optional<Colour>(GridCell)>& colour) {
  const auto covering = [&](GridCell cell) {
    std::optional<Colour> chosen = colour(cell);
    if ((survey_.ground.navigator.grid().at(cell) & mover.mask) != 0) return chosen;
    const CellBox near = CellBox{cell, cell}.grown(std::min(mover.above(), 2), std::min(mover.below(), 2));
    for (int y = near.low.y; !chosen && y <= near.high.y; ++y) {
      for (int x = near.low.x; !chosen && x <= near.high.x; ++x) chosen = colour({x, y});
    }
    return chosen;
  };
  for (int y = shown_.low.y; y <= shown_.high.y; ++y) {
    for (int x = shown_.low.x; x <= shown_.high.x; ++x) {
      if (const auto chosen = covering({x, y})) image_.fill(box_of({x, y}), *chosen, 68);
    }
  }
}

void MapPicture::draw_route(std::span<const Point> route, Colour colour) {
  for (const auto& [ink, thickness] : {std::pair(kBlack, 5), {colour, 3}}) {
    for (std::size_t i = 1; i < route.size(); ++i)
      image_.line(pixel_at(route[i - 1]), pixel_at(route[i]), ink, thickness);
  }
}

void MapPicture::mark(Point point, const std::string& label, Colour colour) {
  marks_.push_back({pixel_at(point), label, colour});
}

void MapPicture::add_to_legend(std::string label, Colour colour) {
  if (std::ranges::count(legend_, label, &decltype(legend_)::value_type::first) == 0)
    legend_.emplace_back(std::move(label), colour);
}

void MapPicture::draw_marks() {
  const std::vector<Point>& starts = survey_.ground.landscape().starts();
  std::vector<Mark> all;
  all.reserve(starts.size() + marks_.size());
  for (std::size_t i = 0; i < starts.size(); ++i) all.push_back({pixel_at(starts[i]), std::to_string(i), kStartColour});
  if (!starts.empty()) add_to_legend("start:N", kStartColour);
  all.insert(all.end(), marks_.begin(), marks_.end());
  for (const Mark& mark : all) {
    draw_disc(image_, mark.at, 15, kBlack);
    draw_disc(image_, mark.at, 13, mark.colour);
    draw_text(image_, {mark.at.x - text_width(mark.label, kLetters) / 2 + 1, mark.at.y - 6}, mark.label, kBlack,
              kLetters);
  }
}

void MapPicture::draw_scale(Image& page, Pixel right_end) const {
  int units = 500;
  const auto pixels = [&] { return units * scale_ / static_cast<int>(kCellSize); };
  while (pixels() < 90) units *= 2;
  page.fill({right_end.x - pixels(), right_end.y, pixels(), 3}, kFaint);
  draw_text(page, {right_end.x - text_width(std::to_string(units), kLetters), right_end.y - 20}, std::to_string(units),
            kFaint, kLetters);
}

Image MapPicture::finish(const std::string& title, const std::string& subtitle) && {
  draw_marks();
  const int width =
      std::max({image_.width(), kNarrowestPicture, std::min(text_width(subtitle, kLetters), 2 * kWantedPixels)}) +
      2 * kEdge;
  std::vector<Pixel> places;
  Pixel next{kEdge, 0};
  for (const auto& [label, colour] : legend_) {
    const int needed = 26 + text_width(label, kLetters);
    if (next.x + needed > width - kEdge) next = {kEdge, next.y + kLegendRow};
    places.push_back(next);
    next.x += needed + 26;
  }
  constexpr int kTop = 84;
  const int legend_top = kTop + image_.height() + kEdge;
  Image page(width, legend_top + next.y + kLegendRow + kEdge / 2, kPaper);
  // The title stops short of the scale.
  draw_text(page, {kEdge, 18}, title.substr(0, static_cast<std::size_t>((width - 240) / (3 * kGlyphWidth))), kInk, 3);
  draw_scale(page, {width - kEdge, 38});
  draw_text(page, {kEdge, 54}, subtitle, kFaint, kLetters);
  page.paste(image_, {(width - image_.width()) / 2, kTop});
  for (std::size_t i = 0; i < legend_.size(); ++i) {
    const Box swatch{places[i].x, legend_top + places[i].y - 2, 18, 18};
    page.fill(swatch, legend_[i].second);
    page.outline(swatch, kFaint, 1, 50);
    draw_text(page, {swatch.x + 26, swatch.y + 2}, legend_[i].first, kInk, kLetters);
  }
  return page;
}

Colour distance_colour(double share) {
  constexpr std::array<Colour, 5> kRamp{
      {{255, 250, 190}, {254, 176, 92}, {232, 88, 96}, {150, 44, 140}, {56, 24, 112}}};
  const int position = std::clamp(whole_part(share * 400), 0, 399);
  const auto band = static_cast<std::size_t>(position / 100);
  return blend(kRamp[band], kRamp[band + 1], position % 100);
}

}  // namespace lode::wc3
