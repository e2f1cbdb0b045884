#include "ta/report/summary.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <tuple>

namespace lode::ta {
namespace {

/// Some maps build one metal spot from nine deposits of a cell each.
std::size_t count_deposits(const Layout& layout) {
  using Piece = std::tuple<std::uint16_t, std::int32_t, std::int32_t>;
  std::size_t deposits = 0;
  std::set<Piece> pieces;
  for (const std::size_t kept : layout.placement.kept) {
    const FeatureType& type = *layout.features[kept].type;
    if (type.role() != Role::deposit) continue;
    if (type.definition.footprint_x == 1 && type.definition.footprint_z == 1) {
      pieces.emplace(type.metal, layout.placement.anchors[kept].x, layout.placement.anchors[kept].z);
    } else {
      ++deposits;
    }
  }
  for (; !pieces.empty(); ++deposits) {
    for (std::vector pending{*pieces.begin()}; !pending.empty();) {
      const auto [metal, x, z] = pending.back();
      pending.pop_back();
      if (pieces.erase({metal, x, z}) > 0)
        pending.insert(pending.end(), {{metal, x - 1, z}, {metal, x + 1, z}, {metal, x, z - 1}, {metal, x, z + 1}});
    }
  }
  return deposits;
}

}  // namespace

Mention mention(const Layout& layout, std::size_t candidate) {
  const Feature& feature = layout.features[candidate];
  return {candidate, std::string(feature.name), layout.placement.anchors[candidate],
          feature.listed != nullptr ? feature.listed->section : "tnt"};
}

Removal removal(const Layout& layout, const Loss& loss) {
  return {mention(layout, loss.candidate), layout.features[loss.candidate].role(), loss.reason,
          loss.other ? std::optional(mention(layout, *loss.other)) : std::nullopt, loss.cell};
}

std::string circumstances(const Removal& removal) {
  if (removal.other) {
    return fmt::format("by {} at {}, in cell {}", removal.other->name, to_string(removal.other->anchor),
                       to_string(*removal.cell));
  }
  if (removal.cell) return fmt::format("in cell {}", to_string(*removal.cell));
  return removal.reason == Reason::off_map ? "its footprint goes beyond the edge" : "no feature file has this name";
}

std::size_t Summary::count(Reason reason) const {
  return static_cast<std::size_t>(std::ranges::count(removed, reason, &Removal::reason));
}

Summary summarise(const Layout& layout) {
  const std::size_t from_tnt = layout.map->tnt ? layout.map->tnt->features.size() : 0;
  const auto is_vent = [&](std::size_t kept) { return layout.features[kept].type->geothermal; };
  Summary summary{.schema = layout.schema,
                  .type = layout.type(),
                  .width = layout.grid.width,
                  .height = layout.grid.height,
                  .from_tnt = from_tnt,
                  .from_ota = layout.features.size() - from_tnt,
                  .kept = layout.placement.kept.size(),
                  .deposits = count_deposits(layout),
                  .vents = static_cast<std::size_t>(std::ranges::count_if(layout.placement.kept, is_vent)),
                  .complete = layout.complete(),
                  .undefined = layout.undefined};
  summary.removed.reserve(layout.placement.lost.size());
  for (const Loss& loss : layout.placement.lost) summary.removed.push_back(removal(layout, loss));
  return summary;
}

std::vector<std::size_t> candidates_at(const Layout& layout, Position cell) {
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < layout.features.size(); ++i) {
    const Definition size = layout.features[i].type != nullptr ? layout.features[i].type->definition : Definition{};
    const auto [x, z] = layout.placement.anchors[i];
    if (x <= cell.x && z <= cell.z && std::int64_t{cell.x} - x < std::max(size.footprint_x, 1) &&
        std::int64_t{cell.z} - z < std::max(size.footprint_z, 1)) {
      found.push_back(i);
    }
  }
  return found;
}

std::string to_string(Position cell) { return fmt::format("{},{}", cell.x, cell.z); }

}  // namespace lode::ta
