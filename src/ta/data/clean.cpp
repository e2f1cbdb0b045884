#include "ta/data/clean.hpp"

#include <set>

namespace lode::ta {
namespace {

/// A schema's losers, less those that must stay because they remove a TNT feature that stays.
std::vector<const OtaFeature*> cuttable_entries(const Layout& layout, const std::vector<bool>& cut_from_tnt,
                                                std::size_t& left) {
  std::vector<bool> needed(layout.features.size());
  std::vector<const OtaFeature*> entries;
  // A feature is only ever replaced by a later one, so one pass in order follows every chain.
  for (const Loss& loss : layout.placement.lost) {
    if (loss.reason == Reason::undefined) continue;
    const OtaFeature* listed = layout.features[loss.candidate].listed;
    if (listed == nullptr ? !cut_from_tnt[loss.candidate] : needed[loss.candidate]) {
      if (loss.reason == Reason::replaced) needed[*loss.other] = true;
      if (listed != nullptr) ++left;
    } else if (listed != nullptr) {
      entries.push_back(listed);
    }
  }
  return entries;
}

}  // namespace

CleanMap clean(const Map& map, const Features& features, const Rules& rules, const Diagnostics& diagnostics) {
  CleanMap result;
  // The TNT's features come first in every schema, so an index means the same one in all of them.
  std::vector<std::size_t> schemas_lost(map.tnt ? map.tnt->features.size() : 0);
  std::set<std::string> undefined;
  for (std::size_t schema = 0; schema < map.schema_count(); ++schema) {
    const Layout layout = lay_out(map, schema, features, rules, diagnostics);
    for (const UndefinedName& each : layout.undefined) undefined.insert(each.name);
    for (const Loss& loss : layout.placement.lost) {
      if (loss.candidate < schemas_lost.size() && loss.reason != Reason::undefined) ++schemas_lost[loss.candidate];
    }
  }
  result.undefined.assign(undefined.begin(), undefined.end());

  std::vector<bool> cut_from_tnt(schemas_lost.size());
  std::vector<Position> cells;
  for (std::size_t i = 0; i < schemas_lost.size(); ++i) {
    cut_from_tnt[i] = schemas_lost[i] == map.schema_count();
    if (cut_from_tnt[i]) cells.push_back(map.tnt->features[i].anchor);
    if (!cut_from_tnt[i] && schemas_lost[i] > 0) ++result.left;
  }
  std::vector<const OtaFeature*> entries;
  for (std::size_t schema = 0; schema < map.schema_count(); ++schema) {
    const auto more = cuttable_entries(lay_out(map, schema, features, rules, {}), cut_from_tnt, result.left);
    entries.insert(entries.end(), more.begin(), more.end());
  }

  result.cut_from_tnt = cells.size();
  result.cut_from_ota = entries.size();
  if (map.ota) result.files.push_back({{}, "maps/" + map.name + ".ota", without_features(*map.ota, entries)});
  if (map.tnt) result.files.push_back({{}, "maps/" + map.name + ".tnt", without_features(*map.tnt, cells)});
  return result;
}

}  // namespace lode::ta
