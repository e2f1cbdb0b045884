#include "wc3/jass/natives/families.hpp"

namespace lode::wc3::jass {
namespace {

using Group = GroupObject&;

constexpr Word kAll = INT32_MAX;
/// What a member's memory and upkeep take from the allowance.
constexpr std::size_t kMemberCost = 60;

/// The dead are found too, as in the game.
template <class Admits>
void enumerate(M match, Group group, Handle filter, Word most, Admits admits) {
  group.clear();
  const std::vector<UnitId> units = match.world.units();
  match.machine.spend(4 * units.size());
  for (const UnitId id : units) {
    const Unit* unit = match.world.find(id);
    if (unit == nullptr || !admits(*unit) || std::cmp_greater_equal(group.units.size(), most)) continue;
    match.machine.spend(kMemberCost);
    if (const Word member = match.handle_of(id).id; match.passes(filter, member)) group.add(member);
  }
}

/// Searches by place pass over the hidden and locusts.
bool is_on_the_map(const Unit& unit) { return !unit.is_hidden && !unit.type->abilities.locust; }

void in_range(M match, Group group, Point centre, float radius, Handle filter, Word most) {
  enumerate(match, group, filter, most, [&](const Unit& unit) {
    return squared_distance(unit.position, centre) <= radius * radius && is_on_the_map(unit);
  });
}

void in_rect(M match, Group group, RectObject& rect, Handle filter, Word most) {
  enumerate(match, group, filter, most,
            [&](const Unit& unit) { return rect.holds(unit.position) && is_on_the_map(unit); });
}

void of_named_type(M match, Group group, Text name, Handle filter, Word most) {
  enumerate(match, group, filter, most,
            [id = unit_id_of(match, name)](const Unit& unit) { return unit.type->id() == id; });
}

void drop_removed(M match, Group group) {
  match.machine.spend(group.units.size());
  std::erase_if(group.units, [&](Word id) { return match.handles.find(id) == nullptr && group.members.erase(id) > 0; });
}

void for_group(M match, Group group, Code callback) {
  drop_removed(match, group);
  Responses responses = match.responses();
  for (const Word id : std::vector(group.units.begin(), group.units.end())) {
    responses.enumerated_unit = id;
    if (group.members.contains(id) && match.handles.find(id) != nullptr)
      match.machine.run(callback.number, responses, false);
  }
}

Handle first_of(M match, Group group) {
  while (!group.units.empty() && match.handles.find(group.units.front()) == nullptr) group.remove(group.units.front());
  return {group.units.empty() ? 0 : group.units.front()};
}

bool add_member(M match, Group group, UnitObject& unit) {
  match.machine.spend(kMemberCost);
  return group.add(unit.id);
}

template <bool (GroupObject::*Change)(Word)>
Word for_all_of(M match, Group source, Group target) {
  match.machine.spend(kMemberCost * source.units.size());
  return static_cast<Word>(
      std::ranges::count_if(std::deque(source.units), [&](Word id) { return (target.*Change)(id); }));
}

}  // namespace

bool GroupObject::add(Word unit) {
  if (!members.insert(unit).second) return false;
  units.push_back(unit);
  return true;
}

bool GroupObject::remove(Word unit) {
  if (members.erase(unit) == 0) return false;
  units.erase(std::ranges::find(units, unit));
  return true;
}

void GroupObject::clear() {
  units.clear();
  members.clear();
}

Natives group_natives() {
  return {
      {"CreateGroup", create<GroupObject>},
      {"DestroyGroup", destroy<GroupObject>},
      {"GroupAddUnit", add_member},
      {"GroupRemoveUnit", [](M, Group group, Handle unit) { return group.remove(unit.id); }},
      {"GroupClear", [](M, Group group) { group.clear(); }},
      {"IsUnitInGroup", [](M, UnitObject& unit, Group group) { return group.members.contains(unit.id); }},
      {"FirstOfGroup", first_of},
      {"ForGroup", for_group},
      {"BlzGroupGetSize", [](M, Group group) { return static_cast<Word>(group.units.size()); }},
      {"BlzGroupUnitAt",
       [](M, Group group, Word index) {
         return Handle{index >= 0 && index < std::ssize(group.units) ? group.units[static_cast<std::size_t>(index)]
                                                                     : 0};
       }},
      {"BlzGroupAddGroupFast", for_all_of<&GroupObject::add>},
      {"BlzGroupRemoveGroupFast", for_all_of<&GroupObject::remove>},
      {"GroupEnumUnitsOfPlayer",
       [](M m, Group group, PlayerObject& owner, Handle filter) {
         enumerate(m, group, filter, kAll, [&](const Unit& unit) { return unit.owner == owner.number; });
       }},
      {"GroupEnumUnitsSelected",
       [](M m, Group group, PlayerObject& player, Handle filter) {
         enumerate(m, group, filter, kAll, [&](const Unit& unit) {
           return unit.is_alive() && std::ranges::count(player.selection, m.handle_of(unit.id).id) > 0;
         });
       }},
      {"GroupEnumUnitsOfTypeCounted", of_named_type},
      {"GroupEnumUnitsOfType",
       [](M m, Group group, Text name, Handle filter) { of_named_type(m, group, name, filter, kAll); }},
      {"GroupEnumUnitsInRectCounted", in_rect},
      {"GroupEnumUnitsInRect",
       [](M m, Group group, RectObject& rect, Handle filter) { in_rect(m, group, rect, filter, kAll); }},
      {"GroupEnumUnitsInRangeOfLocCounted", in_range},
      {"GroupEnumUnitsInRangeOfLoc", [](M m, Group group, Point centre, float radius,
                                        Handle filter) { in_range(m, group, centre, radius, filter, kAll); }},
      {"GroupEnumUnitsInRangeCounted", [](M m, Group group, float x, float y, float radius, Handle filter,
                                          Word most) { in_range(m, group, {x, y}, radius, filter, most); }},
      {"GroupEnumUnitsInRange", [](M m, Group group, float x, float y, float radius,
                                   Handle filter) { in_range(m, group, {x, y}, radius, filter, kAll); }},
  };
}

}  // namespace lode::wc3::jass
