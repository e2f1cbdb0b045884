#include "ta/report/story.hpp"

#include <algorithm>

namespace lode::ta {
namespace {

bool covers(const Layout& layout, std::size_t candidate, Position cell) {
  const Position size = layout.features[candidate].size();
  const auto [x, z] = layout.placement.anchors[candidate];
  return x <= cell.x && z <= cell.z && std::int64_t{cell.x} - x < size.x && std::int64_t{cell.z} - z < size.z;
}

Claim claim_of(const Layout& layout, std::size_t candidate) {
  const Feature& feature = layout.features[candidate];
  Claim claim{mention(layout, candidate), layout.origin_of(candidate)};
  if (feature.listed != nullptr && feature.listed->position != claim.feature.anchor)
    claim.centred_on = feature.listed->position;
  if (feature.type != nullptr) claim.type = *feature.type;
  if (const Loss* loss = layout.loss_of(candidate)) claim.removal = removal(layout, *loss);
  return claim;
}

bool holds_its_cells(const Claim& claim) {
  return !claim.removal && std::min(claim.type->definition.footprint_x, claim.type->definition.footprint_z) > 0;
}

void write_definition(Json& json, const FeatureType& type) {
  json.members({{"name", type.name},
                {"description", type.description},
                {"footprint_x", type.definition.footprint_x},
                {"footprint_z", type.definition.footprint_z},
                {"indestructible", type.definition.indestructible},
                {"model", type.definition.model},
                {"blocking", type.blocking},
                {"geothermal", type.geothermal},
                {"metal", type.metal},
                {"energy", type.energy}});
  write_members(json, type.location);
  json.members({{"shadows", type.shadowed}});
}

}  // namespace

CellStory explain_cell(const MapChoice& choice, Position cell, const Workspace& workspace) {
  const OpenMap open(choice, workspace);
  const Layout layout = open.lay_out(choice.schema, workspace.diagnostics());
  check_cell(layout, cell);
  CellStory story{name_of(layout), cell, std::ranges::count(layout.grid.voids, cell) > 0, layout.complete()};
  for (std::size_t candidate = 0; candidate < layout.features.size(); ++candidate) {
    if (covers(layout, candidate, cell)) story.claims.push_back(claim_of(layout, candidate));
  }
  for (const Loss& loss : layout.placement.lost) {
    if (loss.reason != Reason::replaced || !covers(layout, *loss.other, cell)) continue;
    const auto index_of = [](const Claim& claim) { return claim.feature.index; };
    std::ranges::lower_bound(story.claims, *loss.other, {}, index_of)
        ->removes.push_back(mention(layout, loss.candidate));
  }
  if (const auto owner = std::ranges::find_if(story.claims, holds_its_cells); owner != story.claims.end())
    story.owner = owner->feature;
  return story;
}

void write_members(Json& json, const Claim& claim) {
  write_members(json, claim.feature);
  write_members(json, claim.origin);
  if (claim.type) json.key("definition").object([&] { write_definition(json, *claim.type); });
  json.members({{"removes", claim.removes}, {"kept", !claim.removal}});
  if (claim.removal) write_cause(json, *claim.removal);
}

void write_members(Json& json, const CellStory& story) {
  json.members({{"map", story.map},
                {"schema", story.schema},
                {"x", story.cell.x},
                {"z", story.cell.z},
                {"void", story.is_void},
                {"complete", story.complete},
                {"holds", story.owner ? Cell(story.owner->name) : Cell()}});
  json.key("features")
      .objects(story.claims, [&](const Claim& claim) { write_members(json, claim); }, JsonLayout::indented);
}

}  // namespace lode::ta
