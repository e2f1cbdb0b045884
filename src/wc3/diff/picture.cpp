#include "wc3/diff/picture.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/numbers.hpp"
#include "wc3/formats/w3e.hpp"
#include "wc3/store/guard.hpp"

namespace lode::wc3 {
namespace {

constexpr int kSide = 960;
constexpr int kMargin = 16;
constexpr int kBand = 44;  // Above for the title, and below for the legend.
constexpr Colour kPaper{250, 250, 248};
constexpr Colour kInk{30, 30, 34};

enum Sort : std::uint8_t { kAdded, kRemoved, kMoved, kChanged, kGround };
/// They stay apart for people who confuse red and green.
constexpr auto kSorts = std::to_array<std::pair<std::string_view, Colour>>({{"added", {0, 140, 100}},
                                                                            {"removed", {213, 60, 0}},
                                                                            {"moved", {0, 100, 200}},
                                                                            {"changed", {170, 70, 170}},
                                                                            {"tiles", {240, 190, 40}}});

Sort sort_of(const DiffEntry& entry) {
  if (entry.status != DiffStatus::changed) return entry.status == DiffStatus::added ? kAdded : kRemoved;
  return entry.has_moved() ? kMoved : kChanged;
}

std::optional<Terrain> terrain_of(const Map& map) {
  std::optional<Terrain> terrain;
  can_be_read([&] {
    if (const auto file = map.files() ? map.files()->read("war3map.w3e") : std::nullopt) terrain = read_terrain(*file);
    return true;
  });
  return terrain;
}

Area extent_of(const std::optional<Terrain>& terrain, std::span<const DiffEntry> entries) {
  constexpr float kHalf = kTileSide / 2;
  if (terrain) {
    const std::size_t last = terrain->corners.size() - 1;
    return {terrain->west - kHalf, terrain->south - kHalf, terrain->x_of(last) + kHalf, terrain->y_of(last) + kHalf};
  }
  constexpr float kRoom = 512;
  Area area = Area::at(0, 0);
  for (const DiffEntry& entry : entries) area = area.joined(entry.was.value_or(area)).joined(entry.is.value_or(area));
  return {bounded(area.west) - kRoom, bounded(area.south) - kRoom, bounded(area.east) + kRoom,
          bounded(area.north) + kRoom};
}

class ChangePicture {
 public:
  explicit ChangePicture(const Area& extent)
      : extent_(extent),
        scale_(kSide / std::max(extent.east - extent.west, extent.north - extent.south)),
        image_(std::max(1, whole_part((extent.east - extent.west) * scale_)),
               std::max(1, whole_part((extent.north - extent.south) * scale_)), {228, 228, 224}) {}

  /// In pale tones, lit from the north-west, so that the changes stand out.
  void draw_ground(const Terrain& terrain) {
    for (int row = 0; row < terrain.rows; ++row) {
      for (int column = 0; column < terrain.columns; ++column) {
        const Terrain::Corner& corner = terrain.corner(column, row);
        const bool is_water = corner.has_water() && corner.water() > corner.ground();
        const Colour plain =
            is_water ? Colour{188, 206, 222} : blend({226, 226, 220}, {200, 202, 192}, corner.tile * 37 % 100);
        const int slope =
            is_water
                ? 0
                : std::clamp(whole_part((corner.ground() - terrain.corner(column - 1, row + 1).ground()) / 4), -35, 35);
        const Area point = Area::at(terrain.west + kTileSide * static_cast<float>(column),
                                    terrain.south + kTileSide * static_cast<float>(row));
        image_.fill(tile_at(point), slope < 0 ? blend(plain, kInk, -slope) : blend(plain, kPaper, 2 * slope));
      }
    }
  }

  void draw(const DiffEntry& entry) {
    for (const Area& tile : entry.tiles) image_.fill(tile_at(tile), kSorts[kGround].second, 75);
    counts_[kGround] += entry.tiles.size();
    const auto& place = entry.is ? entry.is : entry.was;
    if (!place || entry.kind == "terrain") return;
    const Colour colour = kSorts.at(sort_of(entry)).second;
    ++counts_.at(sort_of(entry));
    if (entry.was && entry.has_moved()) {
      image_.line(box_of(*entry.was).centre(), box_of(*place).centre(), colour);
      image_.outline(box_of(*entry.was).grown(2), colour, 1, 60);
    }
    const Box box = box_of(*place);
    if (entry.kind == "region") {
      image_.outline(box.grown(2), colour, 2);
    } else {
      const int radius = entry.kind == "placed_doodad" ? 2 : 4;
      image_.fill(box.grown(radius + 1), kPaper);
      image_.fill(box.grown(radius), colour);
    }
  }

  void label(const DiffEntry& entry) {
    const auto& place = entry.is ? entry.is : entry.was;
    if (place && entry.kind != "terrain" && !entry.kind.starts_with("placed_"))
      label(box_of(*place), entry.kind == "region" ? entry.key : entry.kind + ' ' + entry.key,
            kSorts.at(sort_of(entry)).second);
  }

  Image finish(const std::string& title) const {
    Image page(kSide + 2 * kMargin, image_.height() + 2 * kBand, kPaper);
    page.paste(image_, {kMargin + (kSide - image_.width()) / 2, kBand});
    draw_text(page, {kMargin, kMargin}, title, kInk, 2);
    Pixel at{kMargin, kBand + image_.height() + kMargin};
    for (std::size_t sort = 0; sort < kSorts.size(); ++sort) {
      const std::string text = fmt::format("{} {}", counts_.at(sort), kSorts.at(sort).first);
      page.fill({at.x, at.y, 14, 14}, kSorts.at(sort).second);
      draw_text(page, {at.x + 20, at.y}, text, kInk, 2);
      at.x += text_width(text, 2) + 40;
    }
    return page;
  }

 private:
  /// What lies outside is drawn at the edge.
  Box box_of(const Area& area) const {
    const auto across = [&](float x) {
      return std::clamp(whole_part(std::round((x - extent_.west) * scale_)), 0, image_.width());
    };
    const auto down = [&](float y) {
      return std::clamp(whole_part(std::round((extent_.north - y) * scale_)), 0, image_.height());
    };
    return {across(area.west), down(area.north), across(area.east) - across(area.west),
            down(area.south) - down(area.north)};
  }

  Box tile_at(const Area& point) const {
    constexpr float kHalf = kTileSide / 2;
    return box_of({point.west - kHalf, point.south - kHalf, point.east + kHalf, point.north + kHalf});
  }

  void label(const Box& of, const std::string& text, Colour colour) {
    const int width = text_width(text, 1);
    const Box box{std::max(1, std::min(of.x, image_.width() - width)), std::max(1, of.y - kGlyphHeight - 6), width,
                  kGlyphHeight};
    if (std::ranges::any_of(labels_, [&](const Box& other) { return other.meets(box); })) return;
    image_.fill(labels_.emplace_back(box.grown(1)), kPaper, 80);
    draw_text(image_, {box.x, box.y}, text, colour, 1);
  }

  Area extent_;
  float scale_;
  Image image_;
  std::array<std::size_t, kSorts.size()> counts_{};
  std::vector<Box> labels_;
};

}  // namespace

Image draw_changes(std::span<const DiffEntry> entries, const Map& map, const std::string& title) {
  const std::optional<Terrain> terrain = terrain_of(map);
  ChangePicture picture(extent_of(terrain, entries));
  if (terrain) picture.draw_ground(*terrain);
  // The smaller things go on top.
  const auto layer_of = [](const DiffEntry& entry) {
    return entry.kind == "terrain" ? 0 : entry.kind == "placed_doodad" ? 1 : 2;
  };
  for (const int layer : {0, 1, 2}) {
    for (const DiffEntry& entry : entries) {
      if (layer_of(entry) == layer) picture.draw(entry);
    }
  }
  for (const DiffEntry& entry : entries) picture.label(entry);
  return picture.finish(title);
}

}  // namespace lode::wc3
