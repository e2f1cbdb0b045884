#include "wc3/sim/tech.hpp"

#include <fmt/format.h>
#include <set>

#include "core/numbers.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/data/store.hpp"
#include "wc3/sim/abilities.hpp"
#include "wc3/sim/vitals.hpp"

namespace lode::wc3 {
namespace {

/// The `DependencyOr` of a unit type or of a group. A map's constants may replace that of a group.
std::string stand_ins_of(const ObjectData& data, Rawcode id) {
  constexpr std::string_view kKey = "DependencyOr";
  const auto text_of = [](const Value& value) { return value.is_text() ? value.text() : ""; };
  if (const Object* unit = data.find(ObjectKind::unit, id)) return text_of(detail::column_value(*unit, kKey));
  const detail::Store& store = data.store();
  for (const Profile* profile : {&store.inputs.constants, &store.inputs.profile}) {
    const detail::KeyList list(profile->find(to_string(id), kKey), store.suffixes, detail::Repeats::first_wins);
    if (list.first() != nullptr) return text_of(list.whole(ValueType::text));
  }
  return "";
}

template <class Counts>
std::int32_t count_living(const World& world, PlayerId player, Sites sites, Counts counts) {
  return static_cast<std::int32_t>(std::ranges::count_if(world.units(), [&](UnitId id) {
    const Unit& unit = *world.find(id);
    return unit.owner == player && unit.is_alive() && !unit.has(status::illusion) &&
           (sites == Sites::counted || !unit.has(status::unfinished)) && counts(*unit.type);
  }));
}

std::set<Rawcode> types_among(const World& world, std::vector<Rawcode> pending, Upgraded upgraded) {
  std::set<Rawcode> types;
  while (!pending.empty()) {
    const UnitType* type = world.catalogue().find_unit(pending.back());
    pending.pop_back();
    if (type != nullptr && types.insert(type->id()).second && upgraded == Upgraded::counted)
      std::ranges::copy(type->rows->profile.upgrades_to, std::back_inserter(pending));
  }
  return types;
}

std::int32_t count_among(const World& world, PlayerId player, const std::set<Rawcode>& types, Sites sites) {
  if (types.empty()) return 0;
  return count_living(world, player, sites, [&](const UnitType& type) { return types.contains(type.id()); });
}

const Requirement* first_unmet(const World& world, PlayerId player, const Requirements& requirements) {
  const auto found = std::ranges::find_if(
      requirements, [&](const Requirement& each) { return tech_count(world, player, each.id) < each.amount; });
  return found != requirements.end() ? &*found : nullptr;
}

}  // namespace

void set_upgrade_level(World& world, PlayerId player, const Upgrade& upgrade, std::int32_t level) {
  auto& upgrades = world.players[player].upgrades;
  std::erase_if(upgrades, [&](const auto& entry) { return entry.first == &upgrade; });
  if (level > 0) upgrades.emplace_back(&upgrade, std::min(level, upgrade.max_level));
  world.for_each_unit([&](Unit& unit) {
    if (unit.owner != player || !unit.type->takes(upgrade)) return;
    grant_upgrades(world, unit);
    refresh_stats(world, unit);
  });
  recheck_requirements(world, player);
}

void raise_upgrade(World& world, PlayerId player, const Upgrade& upgrade, std::int32_t levels) {
  const double level = world.players[player].upgrade_level(upgrade.id);
  set_upgrade_level(world, player, upgrade, whole_part(level + levels));
}

void lower_upgrade(World& world, PlayerId player, const Upgrade& upgrade, std::int32_t levels) {
  if (levels > 0) raise_upgrade(world, player, upgrade, -levels);
}

void grant_upgrades(const World& world, Unit& unit) {
  for (ModifierToken& token : unit.upgrade_tokens) unit.modifiers.set(token, {});
  unit.upgrade_tokens.clear();
  for (const auto& [upgrade, level] : world.players[unit.owner].upgrades) {
    if (unit.type->takes(*upgrade)) unit.modifiers.set(unit.upgrade_tokens.emplace_back(), {upgrade->bonuses(level)});
  }
}

std::int32_t count_units(const World& world, PlayerId player) {
  return count_living(world, player, Sites::counted, [](const UnitType& type) { return !type.is_building(); });
}

std::int32_t count_buildings(const World& world, PlayerId player, Sites sites) {
  return count_living(world, player, sites, [](const UnitType& type) { return type.is_building(); });
}

std::int32_t count_of_type(const World& world, PlayerId player, Rawcode type, Upgraded upgraded, Sites sites) {
  return count_among(world, player, types_among(world, {type}, upgraded), sites);
}

std::set<Rawcode> types_that_count_as(const World& world, Rawcode id, Upgraded upgraded) {
  std::vector<Rawcode> types{id};
  const std::string stand_ins = stand_ins_of(world.catalogue().data(), id);
  for (const std::string_view each : split(stand_ins, ", ")) {
    if (const auto type = Rawcode::parse(each)) types.push_back(*type);
  }
  return types_among(world, std::move(types), upgraded);
}

std::int32_t tech_count(const World& world, PlayerId player, Rawcode id, Upgraded upgraded) {
  if (world.catalogue().find_upgrade(id) != nullptr) return world.players[player].upgrade_level(id);
  return count_among(world, player, types_that_count_as(world, id, upgraded), Sites::left_out);
}

Obstacle obstacle_among(const World& world, PlayerId player, const Requirements& requirements) {
  const Requirement* unmet = first_unmet(world, player, requirements);
  if (unmet == nullptr) return std::nullopt;
  const ObjectData& data = world.catalogue().data();
  const Object* upgrade = data.find(ObjectKind::upgrade, unmet->id);
  const Object* object = upgrade != nullptr ? upgrade : data.find(ObjectKind::unit, unmet->id);
  const std::string title = to_string(unmet->id) + (object != nullptr ? " (" + plain_text(object->name()) + ')' : "");
  if (unmet->amount == 1) return "it needs " + title;
  return fmt::format("it needs {}{} of {}", upgrade != nullptr ? "level " : "", unmet->amount, title);
}

bool meets_requirements(const World& world, PlayerId player, const AbilityData& ability) {
  return ability.requirements.empty() || !ability.checks_requirements ||
         first_unmet(world, player, requirements_of(ability.requirements, ability.requirement_amounts)) == nullptr;
}

std::int32_t count_town_halls(const World& world, PlayerId player) {
  std::int32_t count = 0;
  for (std::uint32_t group = Rawcode("TWN1").number(); group <= Rawcode("TWN9").number(); ++group)
    count += tech_count(world, player, Rawcode(group));
  return count;
}

void set_tech_limit(Player& player, Rawcode id, std::int32_t most) {
  player.tech_limits.erase(id);
  if (most >= 0 && player.tech_limits.size() < kMostTechLimits) player.tech_limits[id] = most;
}

std::int32_t tech_limit(const Player& player, Rawcode id) {
  const auto found = player.tech_limits.find(id);
  return found != player.tech_limits.end() ? found->second : INT32_MAX;
}

void allow_ability(Player& player, const AbilityData& ability, bool is_allowed) {
  player.barred_abilities.erase(ability.id);
  if (!is_allowed) player.barred_abilities.insert(ability.id);
}

}  // namespace lode::wc3
