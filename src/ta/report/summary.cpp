#include "ta/report/summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "core/ranges.hpp"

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

std::string_view why_incomplete(const Layout& layout) {
  if (!layout.undefined.empty()) return "a feature with no definition claims no cell here";
  if (!layout.has_all_definitions) return "an archive could not be read";
  if (!layout.map->tnt) return "the map's TNT is missing";
  return layout.map->ota ? "" : "the map's OTA is missing";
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
  const auto is_vent = [&](std::size_t kept) { return layout.features[kept].type->geothermal; };
  Summary summary{name_of(layout), layout.grid.width, layout.grid.height};
  summary.from_tnt = layout.map->tnt ? layout.map->tnt->features.size() : 0;
  summary.from_ota = layout.features.size() - summary.from_tnt;
  summary.kept = layout.placement.kept.size();
  summary.deposits = count_deposits(layout);
  summary.vents = static_cast<std::size_t>(std::ranges::count_if(layout.placement.kept, is_vent));
  summary.complete = layout.complete();
  summary.undefined = layout.undefined;
  summary.removed.reserve(layout.placement.lost.size());
  for (const Loss& loss : layout.placement.lost) summary.removed.push_back(removal(layout, loss));
  return summary;
}

PlaceReport place_map(const PlaceRequest& request, const Workspace& workspace) {
  const OpenMap open(request, workspace);
  const Layout layout = open.lay_out(request.schema, workspace.diagnostics());
  PlaceReport report{open.setup.rules_name, summarise(layout), why_incomplete(layout)};
  if (request.lists_kept)
    report.kept = collect(layout.placement.kept, [&](std::size_t kept) {
      return Survivor{mention(layout, kept), layout.features[kept].role()};
    });
  return report;
}

std::string to_string(Position cell) { return fmt::format("{},{}", cell.x, cell.z); }

void write_members(Json& json, const Mention& feature) {
  json.members({{"name", feature.name},
                {"x", feature.anchor.x},
                {"z", feature.anchor.z},
                {"index", feature.index},
                {"listed_in", feature.listed_in}});
}

void write_cause(Json& json, const Removal& removal) {
  json.members({{"reason", removal.reason}, {"other", removal.other, removal.other.has_value()}});
  if (removal.cell) json.key("cell").object([&] { json.members({{"x", removal.cell->x}, {"z", removal.cell->z}}); });
}

void write_members(Json& json, const Removal& removal) {
  write_members(json, removal.feature);
  json.members({{"role", removal.role}});
  write_cause(json, removal);
}

void write_members(Json& json, const Summary& summary) {
  json.members({{"schema", summary.schema},
                {"type", summary.type},
                {"width", summary.width},
                {"height", summary.height},
                {"candidates", summary.candidates()},
                {"from_tnt", summary.from_tnt},
                {"from_ota", summary.from_ota},
                {"kept", summary.kept},
                {"deposits", summary.deposits},
                {"vents", summary.vents},
                {"complete", summary.complete}});
  json.key("undefined").objects(summary.undefined, [&](const UndefinedName& each) {
    json.members({{"name", each.name}, {"uses", each.uses}});
  });
}

void write_members(Json& json, const PlaceReport& report) {
  json.members({{"map", report.summary.map}, {"rules", report.rules}});
  write_members(json, report.summary);
  json.members({{"removed", report.summary.removed}});
  if (!report.kept) return;
  json.key("survivors").objects(*report.kept, [&](const Survivor& each) {
    write_members(json, each.feature);
    json.members({{"role", each.role}});
  });
}

}  // namespace lode::ta
