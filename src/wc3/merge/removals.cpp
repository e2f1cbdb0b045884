#include "wc3/merge/removals.hpp"

#include "wc3/formats/thing_formats.hpp"
#include "wc3/formats/trigger_tree.hpp"
#include "wc3/merge/member_merge.hpp"
#include "wc3/merge/script.hpp"
#include "wc3/store/guard.hpp"
#include "wc3/things/spelling.hpp"

namespace lode::wc3 {
namespace {

void check_waygates(MemberMerge& merge) {
  can_be_read([&] {
    const auto file = merge.removed_regions.empty() ? nullptr : merge.ours.find(placed_units_format().member);
    if (!file) return false;
    const ThingList units = std::move(read_things(*file, placed_units_format()).lists.front());
    for (const Thing& thing : units.things) {
      const ThingView unit(units.kind, thing);
      auto region = merge.removed_regions.extract(unit.integer("waygate").value_or(-1));
      if (!region) continue;
      region.mapped().problem = "one side removed it, and a waygate leads to it";
      region.mapped().uses = {label_of(unit, 0)};
      merge.result.conflicts.push_back(std::move(region.mapped()));
    }
    return true;
  });
}

}  // namespace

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

UsedNames names_in_sources(const MapMembers& map, MemberMerge& merge) {
  UsedNames used;
  for (const std::string& path : members_that_name_things()) {
    if (!is_generated_script(map.bytes_of(path))) used.add(map.bytes_of(path));
  }
  // An action names a variable without its prefix, which its outline adds.
  can_be_read([&] {
    if (!map.contains(kTriggersMember)) return false;
    const TriggerTree tree = TriggerTree::read(*map.find(kTriggersMember), nullptr, merge.trigger_data());
    for (const Thing& thing : tree.things())
      used.add(tree.outline(ThingView(trigger_kind(), thing), merge.trigger_data()));
    return true;
  });
  return used;
}

void check_removals(MemberMerge& merge, const Sides<UsedNames>& before) {
  if (merge.removals.empty()) return;
  const UsedNames used = names_in_sources(merge.ours, merge);
  for (const Removal& removal : merge.removals) {
    const UsedNames& left = removal.is_by_us ? before.ours : before.theirs;
    const auto name = std::ranges::find_if(
        removal.names, [&](const std::string& each) { return used.contains(each) && !left.contains(each); });
    if (name == removal.names.end()) continue;
    Conflict& conflict = merge.result.conflicts.emplace_back(removal.where);
    conflict.problem = removal.is_by_us ? "we removed it, and they use it" : "they removed it, and we use it";
    conflict.uses = {"a trigger, a region or the script names " + *name};
  }
  check_waygates(merge);
}

}  // namespace lode::wc3
