#include "wc3/path/footprints.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/numbers.hpp"

namespace lode::wc3 {
namespace {

constexpr PathingBits kSolid = blocks::kWalking | blocks::kBuilding | blocks::kFloating | blocks::kAmphibious;

PathingMap block_around(int width, int height, PathingBits bits, const CellBox& core) {
  PathingMap map{width, height, {}};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) map.cells.push_back(core.holds({x, y}) ? kSolid : bits);
  }
  return map;
}

/// A rectangular footprint, whose solid core is `inset` cells in from each side.
PathingMap block_of(int width, int height, PathingBits bits, int inset = INT16_MAX) {
  return block_around(width, height, bits, {{inset, inset}, {width - 1 - inset, height - 1 - inset}});
}

PathingMap with_free_rim(const PathingMap& inner) {
  PathingMap map = block_of(inner.width + 2, inner.height + 2, 0);
  for (std::ptrdiff_t y = 0; y < inner.height; ++y)
    std::copy_n(inner.cells.begin() + y * inner.width, inner.width, map.cells.begin() + (y + 1) * map.width + 1);
  return map;
}

/// Reads the number that `text` starts with, and removes it from `text`.
std::optional<int> take_side(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  const auto side = parse_integer<int>(digits);
  return side && *side >= 1 && *side <= kLongestFootprintSide ? side : std::nullopt;
}

std::string texture_name(std::string_view path) {
  const std::string_view name = path.substr(path.find_last_of("/\\") + 1);
  return std::string(name.substr(0, name.rfind('.')));
}

int quarter_turns_of(float facing) {
  // The editor stores radians, so a right angle is only nearly one.
  const double quarters = bounded(facing) / 90.0;
  const int nearest = Lattice::round_down(quarters + 0.5);
  return std::abs(quarters - nearest) < 1e-3 ? (nearest + 1) & 3 : 0;
}

float snapped(float coordinate, int cells) {
  const float whole = 2 * kCellSize * static_cast<float>(whole_part(coordinate / (2 * kCellSize)));
  return cells / 2 % 2 == 0 ? whole : whole + (coordinate < 0 ? -kCellSize : kCellSize);
}

}  // namespace

std::optional<PathingMap> guess_footprint(std::string_view path) {
  const std::string name = lower(texture_name(path));
  if (name == "undeadnecropolis") return block_around(16, 16, blocks::kBuilding, {{4, 4}, {11, 13}});
  if (name == "16x16goldmine") return block_of(16, 16, blocks::kBuilding, 4);
  if (name == "24x24unflyable") return block_of(29, 24, blocks::kFlying | blocks::kBuilding);
  std::string_view shape = name;
  const auto width = take_side(shape);
  if (!width || !shape.starts_with('x')) return std::nullopt;
  shape.remove_prefix(1);
  const auto height = take_side(shape);
  if (!height) return std::nullopt;
  if (shape == "simple" || shape == "treeoflife" || shape == "goldmine")
    return block_of(*width, *height, blocks::kBuilding, 2);
  if (shape == "simple1cell") return with_free_rim(block_of(*width, *height, blocks::kBuilding, 1));
  if (shape == "unbuildable") return block_of(*width, *height, blocks::kBuilding);
  if (shape == "cyan") return block_of(*width, *height, blocks::kFlying | blocks::kBuilding);
  return block_of(*width, *height, shape == "unflyable" ? kSolid | blocks::kFlying : kSolid);
}

Footprints::Entry Footprints::load(const std::string& path) const {
  std::optional<Warning> damage;
  try {
    if (const auto file = layers_.read(path)) return {read_pathing_texture(*file, kLongestFootprintSide)};
  } catch (const Error& error) {
    damage = {{}, fmt::format("{}; its footprint is guessed", error.what())};
  }
  return {guess_footprint(path), true, damage};
}

const PathingMap* Footprints::find(std::string_view path, bool is_walked_on) const {
  static const PathingMap unknown = block_of(4, 4, kSolid);
  path = trim(path);
  if (path.empty() || path == "_" || equal_ignoring_case(path, "none")) return nullptr;
  const std::scoped_lock lock(mutex_);
  auto entry = entries_.find(path);
  if (entry == entries_.end()) entry = entries_.emplace(path, load(std::string(path))).first;
  if (entry->second.texture) return &*entry->second.texture;
  return is_walked_on ? nullptr : &unknown;
}

void Footprints::warn(const Diagnostics& diagnostics) const {
  const std::scoped_lock lock(mutex_);
  std::vector<std::string> sized;
  std::vector<std::string> unsized;
  std::vector<std::string> damaged;
  for (const auto& [path, entry] : entries_) {
    if (entry.damage) damaged.push_back(entry.damage->problem);
    if (entry.is_guessed && !entry.damage) (entry.texture ? sized : unsized).push_back(texture_name(path));
  }
  for (auto* names : {&sized, &unsized, &damaged}) std::ranges::sort(*names);
  for (const std::string& problem : damaged) diagnostics.warn({}, problem);
  constexpr std::string_view kMissing = "neither the map nor the game has the pathing textures";
  if (!sized.empty())
    diagnostics.warn({}, fmt::format("{} {}; their footprints are taken from their names", kMissing, some_of(sized)));
  if (!unsized.empty())
    diagnostics.warn(
        {}, fmt::format("{} {}; each blocks 4 x 4 cells, or none if it is walked on, so routes there may be wrong",
                        kMissing, some_of(unsized)));
}

Stamp::Stamp(const PathingMap* footprint, const Lattice& lattice, Point position, float facing)
    : footprint_(footprint), quarter_turns_(quarter_turns_of(facing)), centre_(position) {
  if (footprint == nullptr) return;
  const int width = quarter_turns_ % 2 == 0 ? footprint->width : footprint->height;
  const int height = quarter_turns_ % 2 == 0 ? footprint->height : footprint->width;
  centre_ = {snapped(position.x, width), snapped(position.y, height)};
  const GridCell middle = lattice.cell_at(centre_);
  box_.low = {middle.x - width / 2, middle.y - height / 2};
  box_.high = {box_.low.x + width - 1, box_.low.y + height - 1};
  for (int y = box_.low.y; y <= box_.high.y; ++y) {
    for (int x = box_.low.x; x <= box_.high.x; ++x) {
      if ((at({x, y}) & blocks::kWalking) != 0) core_ = core_.with({x, y});
    }
  }
}

PathingBits Stamp::at(GridCell cell) const {
  const GridCell from_low{cell.x - box_.low.x, cell.y - box_.low.y};
  const GridCell from_high{box_.high.x - cell.x, box_.high.y - cell.y};
  const std::array<GridCell, 4> unturned{{from_low, {from_low.y, from_high.x}, from_high, {from_high.y, from_low.x}}};
  const GridCell source = unturned[static_cast<std::size_t>(quarter_turns_)];
  const int index = source.y * footprint_->width + source.x;
  return footprint_->cells[static_cast<std::size_t>(index)];
}

}  // namespace lode::wc3
