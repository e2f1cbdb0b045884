#include "ta/report/picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "core/files.hpp"
#include "core/image.hpp"
#include "ta/report/ground.hpp"
#include "ta/report/marks.hpp"
#include "ta/report/summary.hpp"

namespace lode::ta {
namespace {

constexpr int kLongestSide = 2100;  // Of a picture whose scale is not given.
constexpr int kUsualRadius = 12;
constexpr int kLargestUsualScale = 32;
constexpr int kSmallestScaleWithNames = 24;
constexpr std::size_t kMostLayersOfPaint = 8;
constexpr int kBadgeSpacing = 12;
constexpr int kMargin = 16;
constexpr int kRulerWidth = 60;
constexpr int kRulerHeight = 36;
constexpr int kLegendWidth = 340;
constexpr int kLineHeight = 30;
constexpr int kLegendLines = 17;
constexpr Colour kFaintInk{160, 165, 175};

class Painter {
 public:
  Painter(const Layout& layout, const PictureOptions& options)
      : layout_(layout), options_(options), uses_tiles_(options.palette && layout.map->tnt), view_(choose_view()) {}

  Image paint() const {
    Image page(kRulerWidth + view_.width() + 2 * kMargin + kLegendWidth,
               kRulerHeight + std::max(view_.height(), kLegendLines * kLineHeight) + kMargin, kPaper);
    page.paste(paint_map(), {kRulerWidth, kRulerHeight});
    paint_rulers(page);
    paint_legend(page, {kRulerWidth + view_.width() + 2 * kMargin, kRulerHeight});
    return page;
  }

 private:
  /// In the tile art's own pixels.
  int lift(Position cell) const { return uses_tiles_ ? lift_at(*layout_.map->tnt, cell) : 0; }

  /// An entry far outside the map is drawn just beyond the edge.
  Position near_map(Position anchor) const {
    return {std::min(anchor.x, layout_.grid.width), std::min(anchor.z, layout_.grid.height)};
  }

  /// The map, and whatever hangs over its edges. Without a TNT, only as far as there are features.
  View whole_map() const {
    View view{{0, 0}, layout_.map->tnt ? Position{layout_.grid.width - 1, layout_.grid.height - 1} : Position{15, 15}};
    for (std::size_t i = 0; i < layout_.features.size(); ++i) {
      const Position anchor = near_map(layout_.placement.anchors[i]);
      const Position size = layout_.features[i].size();
      const int top = anchor.z - (lift(anchor) + kCellPixels - 1) / kCellPixels;
      view.first = {std::min(view.first.x, anchor.x), std::min(view.first.z, top)};
      view.last = {std::max(view.last.x, anchor.x + size.x - 1), std::max(view.last.z, anchor.z + size.z - 1)};
    }
    return view;
  }

  View choose_view() const {
    View view = whole_map();
    if (const auto around = options_.around ? std::optional(near_map(*options_.around)) : std::nullopt) {
      const int radius = options_.radius.value_or(kUsualRadius);
      const int row = std::max(around->z - lift(*around) / kCellPixels, view.first.z);
      view.first = {std::max(around->x - radius, view.first.x), std::max(row - radius, view.first.z)};
      view.last = {std::min(around->x + radius, std::max(view.last.x, around->x)),
                   std::min(row + radius, std::max(view.last.z, row))};
    }
    view.scale = options_.scale.value_or(
        std::clamp(kLongestSide / std::max(view.width(), view.height()), 1, kLargestUsualScale));
    return view;
  }

  Box box_at(Position anchor, Position size) const {
    Box box = view_.box_of(anchor, size.x, size.z);
    box.y -= lift(anchor) * view_.scale / kCellPixels;
    return box;
  }
  Box box_of(std::size_t candidate) const {
    return box_at(near_map(layout_.placement.anchors[candidate]), layout_.features[candidate].size());
  }

  Image paint_map() const {
    Image image(view_.width(), view_.height(), kPaper);
    if (uses_tiles_) {
      draw_tiles(image, view_, *layout_.map->tnt, *options_.palette);
    } else if (layout_.map->tnt) {
      draw_heights(image, view_, *layout_.map->tnt);
    } else {
      image.fill(view_.box_of({0, 0}, layout_.grid.width, layout_.grid.height), {70, 76, 70});
    }
    if (layout_.map->tnt) paint_overhang(image);
    for (const Position cell : layout_.grid.voids) draw_void_cell(image, box_at(cell, {1, 1}));
    for (const std::size_t kept : layout_.placement.kept) draw_kept(image, box_of(kept), layout_.features[kept].role());

    if (options_.around) paint_sight(image, box_at(near_map(*options_.around), {1, 1}).grown(3));
    paint_losers(image);
    for (const StartPosition& start : starts()) {
      const Position cell = near_map({start.x / kCellPixels, start.z / kCellPixels});
      draw_start(image, box_at(cell, {1, 1}).centre(), std::to_string(start.player));
    }
    return image;
  }

  std::span<const StartPosition> starts() const {
    const Schema* schema = layout_.map->schema(layout_.schema);
    return schema != nullptr ? schema->starts : std::span<const StartPosition>();
  }

  /// The game's edge is straight in the tile art. Seen from above it follows the ground, which that art shows higher
  /// up.
  bool is_playable(Position cell) const {
    const int row = cell.z * kCellPixels - (uses_tiles_ ? 0 : lift_at(*layout_.map->tnt, cell));
    return cell.x >= 0 && cell.x < layout_.grid.width - kOverhang.x && cell.z >= 0 && cell.z < layout_.grid.height &&
           row >= 0 && row < (layout_.grid.height - kOverhang.z) * kCellPixels;
  }

  void paint_overhang(Image& image) const {
    for (int z = std::max(view_.first.z, 0); z <= std::min(view_.last.z, layout_.grid.height - 1); ++z) {
      for (int x = std::max(view_.first.x, 0); x <= std::min(view_.last.x, layout_.grid.width - 1); ++x) {
        if (is_playable({x, z})) continue;
        draw_overhang(
            image, view_.box_of({x, z}),
            {is_playable({x - 1, z}), is_playable({x, z - 1}), is_playable({x + 1, z}), is_playable({x, z + 1})});
      }
    }
  }

  void paint_losers(Image& image) const {
    // Thousands of lost features can overlap. After a few layers, more paint shows nothing new.
    auto paint_left = static_cast<std::int64_t>(kMostLayersOfPaint * image.pixels().size());
    std::set<std::tuple<int, int, Reason>> marked;
    std::vector<const Loss*> badged;
    for (const Loss& loss : layout_.placement.lost) {
      const Box box = box_of(loss.candidate);
      if (!box.meets(image.bounds())) continue;
      if (paint_left > 0) draw_lost_footprint(image, box, loss.reason);
      paint_left -= std::int64_t{std::min(box.width, image.width())} * std::min(box.height, image.height());
      if (marked.emplace(box.centre().x / kBadgeSpacing, box.centre().y / kBadgeSpacing, loss.reason).second)
        badged.push_back(&loss);
    }
    for (const Loss* loss : badged) draw_badge(image, box_of(loss->candidate).centre(), loss->reason);
    if (view_.scale < kSmallestScaleWithNames) return;
    for (const Loss* loss : badged) paint_name(image, *loss);
  }

  void paint_name(Image& image, const Loss& loss) const {
    const std::string_view name = layout_.features[loss.candidate].name.substr(0, 40);
    const Box box = box_of(loss.candidate);
    const int width = text_width(name, 1);
    const int below = box.y + box.height + 3;
    const Box label{std::max(2, std::min(box.x + 2, image.width() - width - 2)),
                    below + kGlyphHeight < image.height() ? below : box.y - kGlyphHeight - 3, width, kGlyphHeight};
    image.fill(label.grown(2), kPaper, 85);
    draw_text(image, {label.x, label.y}, name, colour_of(loss.reason), 1);
  }

  /// Four ticks that point at `box`.
  static void paint_sight(Image& image, const Box& box) {
    constexpr int kLength = 10;
    const auto [x, y] = box.centre();
    image.line({x, box.y - kLength}, {x, box.y}, kInk, 2);
    image.line({x, box.y + box.height}, {x, box.y + box.height + kLength}, kInk, 2);
    image.line({box.x - kLength, y}, {box.x, y}, kInk, 2);
    image.line({box.x + box.width, y}, {box.x + box.width + kLength, y}, kInk, 2);
  }

  void paint_rulers(Image& page) const {
    constexpr std::array kSteps{1, 2, 5, 10, 20, 50, 100};
    const int step = *std::ranges::find_if(kSteps, [&](int cells) { return cells * view_.scale >= 60; });
    // Around a cell, the row numbers shift by that cell's height, as the tile art does.
    const int shift = options_.around ? lift(*options_.around) * view_.scale / kCellPixels : 0;
    for (int cell = 0; cell <= std::max(view_.last.x, view_.last.z + kCellPixels); cell += step) {
      const std::string number = std::to_string(cell);
      const Pixel middle = view_.box_of({cell, cell}).centre();
      if (middle.x >= 0 && middle.x < view_.width()) {
        page.fill({kRulerWidth + middle.x, kRulerHeight - 6, 1, 6}, kFaintInk);
        draw_text(page, {kRulerWidth + middle.x - text_width(number, 2) / 2 + 1, kRulerHeight - 24}, number, kFaintInk,
                  2);
      }
      if (const int y = middle.y - shift; y >= 0 && y < view_.height() && cell < layout_.grid.height) {
        page.fill({kRulerWidth - 6, kRulerHeight + y, 6, 1}, kFaintInk);
        draw_text(page, {kRulerWidth - 8 - text_width(number, 2), kRulerHeight + y - 7}, number, kFaintInk, 2);
      }
    }
  }

  void paint_legend(Image& page, Pixel at) const {
    const auto write = [&](const std::string& text, Colour colour, int indent) {
      const int size = indent + text_width(text, 2) <= kLegendWidth ? 2 : 1;
      draw_text(page, {at.x + indent, at.y + 4}, text, colour, size);
      at.y += kLineHeight;
    };
    const auto symbol = [&] { return Box{at.x, at.y, 22, 22}; };
    const auto entry = [&](std::string_view meaning, std::size_t count) {
      write(fmt::format("{:<15}{:>8}", meaning, count), count > 0 ? kInk : kFaintInk, 36);
    };
    const Summary summary = summarise(layout_);
    write(layout_.map->name, kInk, 0);
    write(fmt::format("schema {} {}", summary.schema, summary.type), kFaintInk, 0);
    write(options_.around ? "around " + to_string(*options_.around) : "", kFaintInk, 0);
    for (const auto& [role, meaning, count] : {std::tuple(Role::scenery, "kept", summary.kept),
                                               std::tuple(Role::deposit, " metal deposits", summary.deposits),
                                               std::tuple(Role::vent, " vents", summary.vents)}) {
      draw_kept(page, symbol(), role);
      entry(meaning, count);
    }
    for (const Reason reason : kReasons) {
      draw_badge(page, symbol().centre(), reason);
      entry(reason == Reason::void_cell ? "lost to void" : to_string(reason), summary.count(reason));
    }
    draw_void_cell(page, symbol());
    entry("void cells", layout_.grid.voids.size());
    draw_start(page, symbol().centre(), "1");
    entry("starts", starts().size());
    page.fill(symbol(), kFaintInk);
    draw_overhang(page, symbol(), {true, false, false, false});
    write("past the playable edge", kInk, 36);
    write(options_.around ? "Counts are of the whole map." : "", kFaintInk, 0);
    if (!summary.complete) write("The result is incomplete.", colour_of(Reason::undefined), 0);
  }

  const Layout& layout_;
  const PictureOptions& options_;
  bool uses_tiles_;
  View view_;
};

std::optional<Palette> choose_palette(const RenderRequest& request, const OpenMap& open, const Workspace& workspace) {
  if (request.heights || !open.map.tnt) return std::nullopt;
  if (!request.palette.empty()) return read_palette(read_file(to_path(request.palette)));
  if (const auto file = open.input.install.layers().read(kPalettePath)) return read_palette(*file);
  workspace.note(fmt::format("the game has no {}, so the ground is shaded by height", kPalettePath));
  return std::nullopt;
}

void check_range(std::string_view what, std::optional<std::int32_t> value, std::int32_t most) {
  if (value && (*value < 1 || *value > most)) throw Error(fmt::format("the {} must be 1 to {}", what, most));
}

}  // namespace

Image draw_layout(const Layout& layout, const PictureOptions& options) { return Painter(layout, options).paint(); }

Image render_map(const RenderRequest& request, const Workspace& workspace) {
  PictureOptions options = request.picture;
  check_range("scale", options.scale, kMaxScale);
  check_range("radius", options.radius, kMaxGridSide);
  if (options.radius && !options.around)
    throw OptionError({}, "a radius needs a cell at its centre", "name one", "around");
  const OpenMap open(request, workspace);
  const Layout layout = open.lay_out(request.schema, workspace.diagnostics());
  if (options.around) check_cell(layout, *options.around);
  options.palette = choose_palette(request, open, workspace);
  return draw_layout(layout, options);
}

}  // namespace lode::ta
