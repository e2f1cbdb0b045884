// What each side left sound, the two together may not.
#include <fmt/format.h>

#include "wc3/formats/references.hpp"
#include "wc3/formats/trigger_tree.hpp"
#include "wc3/formats/w3e.hpp"
#include "wc3/merge/member_merge.hpp"
#include "wc3/merge/script.hpp"
#include "wc3/store/guard.hpp"
#include "wc3/things/spelling.hpp"

namespace lode::wc3 {
namespace {

/// Calls `visit` for each thing of a kind. A member that cannot be read has none.
void for_each_thing(const MapMembers& map, const ThingFormat& format, std::string_view kind,
                    const std::function<void(const ThingView&)>& visit) {
  can_be_read([&] {
    const auto file = map.find(format.member);
    if (!file) return false;
    const ThingFile things = read_things(*file, format);
    for (const ThingList& list : things.lists) {
      if (!kind.empty() ? list.kind.name != kind : &list != things.lists.data()) continue;
      for (const Thing& thing : list.things) visit(ThingView(list.kind, thing));
    }
    return true;
  });
}

void check_names(MemberMerge& merge, const Sides<UsedNames>& before) {
  UsedNames used = names_in_triggers(merge.ours, merge);
  used.add(merge.ours.bytes_of(regions_format().member));
  for (const Removal& removal : merge.removals) {
    const UsedNames& left = removal.is_by_us ? before.ours : before.theirs;
    const auto name = std::ranges::find_if(
        removal.names, [&](const std::string& each) { return used.contains(each) && !left.contains(each); });
    if (name == removal.names.end()) continue;
    Conflict& conflict = merge.result.conflicts.emplace_back(removal.where);
    conflict.problem = fmt::format("{} {} it, and {} use it", removal.is_by_us ? "we" : "they",
                                   removal.is_renamed ? "renamed" : "removed", removal.is_by_us ? "they" : "we");
    conflict.uses = {"a trigger, a region or the script names " + *name};
  }
}

void check_numbers(MemberMerge& merge, const NumberReference& reference) {
  std::map<std::int32_t, Conflict> removed;
  for (const Removal& removal : merge.removals) {
    if (removal.where.thing == reference.kind) removed.emplace(removal.serial, removal.where);
  }
  if (removed.empty()) return;
  for_each_thing(merge.ours, *reference.format, {}, [&](const ThingView& thing) {
    auto found = removed.extract(referred_number(thing, reference.property));
    if (!found) return;
    found.mapped().problem = fmt::format("one side removed it, and {}", reference.use);
    found.mapped().uses = {label_of(thing, 0)};
    merge.result.conflicts.push_back(std::move(found.mapped()));
  });
}

}  // namespace

UsedNames names_in_triggers(const MapMembers& map, MemberMerge& merge) {
  UsedNames used;
  for (const std::string& path : members_that_name_things()) {
    if (path != regions_format().member && !is_generated_script(map.bytes_of(path))) used.add(map.bytes_of(path));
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
  check_names(merge, before);
  for (const NumberReference& reference : number_references()) check_numbers(merge, reference);
}

std::uint32_t players_in_two_forces(const MapMembers& map) {
  std::uint32_t once = 0;
  std::uint32_t twice = 0;
  for_each_thing(map, map_info_format(), "force", [&](const ThingView& force) {
    const std::uint32_t players = load_u32(force.bytes("players"));
    twice |= once & players;
    once |= players;
  });
  return twice;
}

void check_forces(MemberMerge& merge, std::uint32_t known) {
  const std::uint32_t twice = players_in_two_forces(merge.ours) & ~known;
  for (std::uint32_t player = 0; player < 32; ++player) {
    if ((twice >> player & 1U) == 0) continue;
    const std::string key = std::to_string(player + 1);
    merge.result.conflicts.push_back({.id = key,
                                      .problem = "each side put it into another force; it is in both",
                                      .member = std::string(map_info_format().member),
                                      .thing = "player",
                                      .label = "player " + key});
  }
}

void check_bounds(MemberMerge& merge) {
  can_be_read([&] {
    const Terrain terrain = read_terrain(*merge.ours.find("war3map.w3e"));
    if (terrain.has_grid_of(read_terrain(*merge.maps.base->find("war3map.w3e")))) return true;
    const std::size_t last = terrain.corners.size() - 1;
    std::vector<std::string> outside;
    for (const ThingFormat* format : {&placed_units_format(), &placed_doodads_format()}) {
      for_each_thing(merge.ours, *format, {}, [&](const ThingView& thing) {
        const float x = thing.real("x").value_or(0);
        const float y = thing.real("y").value_or(0);
        if (x < terrain.west || x > terrain.x_of(last) || y < terrain.south || y > terrain.y_of(last))
          outside.push_back(label_of(thing, 0));
      });
    }
    if (outside.empty()) return true;
    merge.result.conflicts.push_back(
        {.id = "terrain",
         .problem = fmt::format("one side resized the map, and {} now outside it",
                                counted(outside.size(), "placed thing") + (outside.size() == 1 ? " is" : " are")),
         .uses = {some_of(outside)},
         .member = "war3map.w3e",
         .thing = "terrain",
         .label = "terrain"});
    return true;
  });
}

}  // namespace lode::wc3
