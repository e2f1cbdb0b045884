#include "wc3/merge/removals.hpp"

namespace lode::wc3 {

std::vector<Removal> removals_of(ThingMerge& things, std::string_view member) {
  std::vector<Removal> removals;
  for (const ThingRow& row : things.rows()) {
    const Thing* kept = row.sides.ours != nullptr ? row.sides.ours : row.sides.theirs;
    if (row.result != nullptr || kept == nullptr) continue;
    const Thing thing = things.numbered(*kept, row);
    removals.push_back({things.conflict_at(row, member), script_names(ThingView(things.kind(), thing)), row.serial,
                        row.sides.ours == nullptr});
  }
  return removals;
}

std::vector<Removal> renamings_of(ThingMerge& things, std::string_view member) {
  std::vector<Removal> renamings;
  for (const ThingRow& row : things.rows()) {
    if (row.result == nullptr || row.sides.ours == nullptr || row.sides.theirs == nullptr) continue;
    const auto names_of = [&](const Thing* thing) { return script_names(ThingView(things.kind(), *thing)); };
    for (const Thing* stale : {row.sides.ours, row.sides.theirs}) {
      if (names_of(stale) != names_of(row.result))
        renamings.push_back(
            {things.conflict_at(row, member), names_of(stale), row.serial, stale == row.sides.theirs, true});
    }
  }
  return renamings;
}

}  // namespace lode::wc3
