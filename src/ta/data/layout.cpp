#include "ta/data/layout.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lode::ta {
namespace {

/// Gathers the candidates in the game's order, and looks at each definition the first time that one is used.
class Gatherer {
 public:
  Gatherer(Layout& layout, const Features& features, const Diagnostics& diagnostics)
      : layout_(layout), features_(features), diagnostics_(diagnostics), checked_(features.types().size()) {}

  void add_terrain(const Tnt& tnt) {
    std::vector<std::optional<std::size_t>> definitions;
    definitions.reserve(tnt.names.size());
    for (const std::string& name : tnt.names) {
      if (!definitions.emplace_back(features_.find(name))) undefined(name);
    }
    candidates_.reserve(tnt.features.size());
    layout_.features.reserve(tnt.features.size());
    for (const auto [anchor, name] : tnt.features)
      add({definitions[name], anchor, ListedIn::tnt}, tnt.names[name], nullptr);
  }

  void add_schema(const Schema& schema, const Rules& rules) {
    std::vector<const OtaFeature*> order = by_number(schema);
    if (rules.file_order) std::ranges::sort(order, {}, &OtaFeature::begin);
    for (const OtaFeature* each : order) {
      if (each->position) add({features_.find(each->name), *each->position, ListedIn::ota}, each->name, each);
    }
  }

  std::span<const Candidate> candidates() const { return candidates_; }

 private:
  void add(const Candidate& candidate, std::string_view name, const OtaFeature* listed) {
    const FeatureType* type = candidate.definition ? &features_.types()[*candidate.definition] : nullptr;
    if (type == nullptr) {
      ++undefined(name).uses;
    } else if (!checked_[*candidate.definition]) {
      checked_[*candidate.definition] = true;
      check(*type);
    }
    candidates_.push_back(candidate);
    layout_.features.push_back({name, type, listed});
  }

  void check(const FeatureType& type) const {
    const Definition& size = type.definition;
    if (std::max(size.footprint_x, size.footprint_z) > kMaxFootprint) {
      throw Error(type.location, fmt::format("the footprint of [{}] is {} x {} cells, over the limit of {} a side",
                                             type.name, size.footprint_x, size.footprint_z, kMaxFootprint));
    }
    for (const Warning& warning : type.warnings) diagnostics_.warn(warning.location, warning.problem);
  }

  UndefinedName& undefined(std::string_view name) {
    const auto [found, is_new] = undefined_.try_emplace(name, layout_.undefined.size());
    if (is_new) layout_.undefined.push_back({std::string(name)});
    return layout_.undefined[found->second];
  }

  Layout& layout_;
  const Features& features_;
  const Diagnostics& diagnostics_;
  std::vector<bool> checked_;
  std::vector<Candidate> candidates_;
  NameMap<std::size_t, std::string_view> undefined_;
};

[[noreturn]] void fail_no_schema(const Map& map, std::size_t schema) {
  std::vector<std::string> names;
  for (std::size_t i = 0; map.schema(i) != nullptr; ++i)
    names.push_back(fmt::format("{} ({})", i, map.schema(i)->type));
  throw Error(map.ota ? map.ota->file.location() : map.location(), fmt::format("has no schema {}", schema),
              names.empty() ? "" : "it has " + join(names, ", "));
}

}  // namespace

const Loss* Layout::loss_of(std::size_t candidate) const {
  const auto found = std::ranges::lower_bound(placement.lost, candidate, {}, &Loss::candidate);
  return found != placement.lost.end() && found->candidate == candidate ? &*found : nullptr;
}

Location Layout::origin_of(std::size_t candidate) const {
  if (const OtaFeature* listed = features[candidate].listed)
    return {map->ota->file.source, map->ota->file.path, listed->line};
  return map->tnt->file.byte_at(map->tnt->feature_word_offset(placement.anchors[candidate]));
}

Layout lay_out(const Map& map, std::size_t schema, const Features& features, const Rules& rules,
               const Diagnostics& diagnostics) {
  if (schema >= map.schema_count()) fail_no_schema(map, schema);
  Layout layout{&map, schema, map.tnt ? map.tnt->grid : Grid{kSideWithoutTerrain, kSideWithoutTerrain}};
  layout.has_all_definitions = features.is_whole();
  Gatherer gatherer(layout, features, diagnostics);
  if (map.tnt) gatherer.add_terrain(*map.tnt);
  if (const Schema* listed = map.schema(schema)) gatherer.add_schema(*listed, rules);
  try {
    layout.placement = place(layout.grid, gatherer.candidates(), features.definitions(), rules);
  } catch (const Error& error) {
    throw Error(map.location(), error.what());
  }
  const auto is_model = [&](std::size_t kept) { return layout.features[kept].type->definition.model; };
  if (const auto models = static_cast<std::size_t>(std::ranges::count_if(layout.placement.kept, is_model));
      models > kModelsInGame) {
    diagnostics.warn(map.location(),
                     fmt::format("schema {} keeps {} models, but the game has room for {} and drops the rest", schema,
                                 models, kModelsInGame));
  }
  return layout;
}

}  // namespace lode::ta
