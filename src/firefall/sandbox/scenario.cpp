#include "firefall/sandbox/scenario.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/numbers.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"
#include "core/toml_reader.hpp"
#include "firefall/commands/common.hpp"
#include "firefall/data/names.hpp"
#include "firefall/sandbox/sandbox.hpp"

namespace lode::firefall {
namespace {

// In the order of their enums.
constexpr auto kQuantityNames = std::to_array<std::string_view>({"health",
                                                                 "max_health",
                                                                 "level",
                                                                 "energy",
                                                                 "super_charge",
                                                                 "scale",
                                                                 "battleframe",
                                                                 "weapon_index",
                                                                 "primary_ammo",
                                                                 "secondary_ammo",
                                                                 "reloaded_at",
                                                                 "friends",
                                                                 "zone",
                                                                 "interaction_type",
                                                                 "started_ability",
                                                                 "completed_ability",
                                                                 "elite_level",
                                                                 "weapon_template",
                                                                 "squad",
                                                                 "damage_response",
                                                                 "last_damage",
                                                                 "last_damage_type",
                                                                 "damaged_at",
                                                                 "jumped_at",
                                                                 "respawned_at",
                                                                 "stats",
                                                                 "attributes",
                                                                 "items",
                                                                 "equipped",
                                                                 "resources",
                                                                 "certificates",
                                                                 "permissions"});
constexpr auto kKindNames = std::to_array<std::string_view>(
    {"character", "vehicle", "deployable", "projectile", "tiny_object", "carryable", "thumper"});

constexpr auto kOtherStates =
    std::to_array<std::string_view>({"airborne", "crouch", "sprint", "npc", "local_player", "driver", "interactive",
                                     "in_combat", "in_army", "shooting", "forced_movement", "aim_mode", "squad_leader",
                                     "sin_acquired", "invulnerable", "open_world", "adventure", "holmgang", "other"});

Time read_time(const TomlItem& item) { return from_seconds(item.real(), item.location()); }
std::vector<std::uint32_t> read_ids(const TomlItem& item) { return item.list_of(&TomlItem::whole); }
std::vector<std::string> read_texts(const TomlItem& item) { return item.list_of(&TomlItem::text); }

std::uint32_t key_as_id(const TomlItem& item) {
  const auto id = parse_integer<std::uint32_t>(item.name);
  if (!id) throw Error(item.location(), fmt::format("expected an id as the key, found '{}'", item.name));
  return *id;
}

Vector read_vector(const TomlItem& item) {
  const auto numbers = item.list_of(&TomlItem::number);
  if (numbers.size() != 2 && numbers.size() != 3) item.expected("[x, y] or [x, y, z]");
  return {numbers[0], numbers[1], numbers.size() == 3 ? numbers[2] : 0};
}

Placement read_placement(const TomlItem& item) {
  return item.node.is_boolean() ? Placement{item.flag()} : Placement{true, read_vector(item)};
}

EntityKind read_kind(const TomlItem& item) {
  const auto found = std::ranges::find(kKindNames, lower(item.text()));
  if (found == kKindNames.end())
    item.expected("character, vehicle, deployable, projectile, tiny_object, carryable or thumper");
  return static_cast<EntityKind>(found - kKindNames.begin());
}

std::string read_state(const TomlItem& item) {
  const std::string text = item.text();
  Suggestions nearest(text);
  for (const auto states :
       std::initializer_list<std::span<const std::string_view>>{kCharacterStates, kMoveStates, kOtherStates}) {
    if (std::ranges::count(states, lower(text)) > 0) return lower(text);
    for (const std::string_view each : states) nearest.consider(each);
  }
  throw Error(item.location(), fmt::format("there is no state '{}'", text), nearest.hint());
}

std::set<std::string> read_states(const TomlItem& item) {
  const auto all = item.list_of(read_state);
  return {all.begin(), all.end()};
}

Stacks read_stacks(const TomlItem& item) {
  Stacks stacks;
  for (const TomlItem& each : item.members()) stacks[key_as_id(each)] = each.whole();
  std::erase_if(stacks, [](const auto& entry) { return entry.second == 0; });
  return stacks;
}

void read_quantities(TomlKeys& keys, Quantities& quantities) {
  for (std::size_t i = 0; i < kQuantityNames.size(); ++i) {
    const auto quantity = static_cast<Quantity>(i);
    const auto item = keys.take(kQuantityNames[i]);
    if (!item) continue;
    if (quantity < Quantity::stat) quantities[{quantity, 0}] = item->real();
    for (const TomlItem& each : quantity < Quantity::stat ? std::vector<TomlItem>() : item->members())
      quantities[{quantity, key_as_id(each)}] = each.real();
  }
}

Traits read_traits(TomlKeys& keys) {
  Traits traits;
  keys.read("kind", traits.kind, read_kind);
  keys.read("position", traits.position, read_vector);
  keys.read("aim", traits.aim, read_vector);
  keys.read("faction", traits.faction, &TomlItem::whole);
  keys.read("owner", traits.owner, &TomlItem::text);
  keys.read("vehicle", traits.vehicle, &TomlItem::text);
  keys.read("states", traits.states, read_states);
  read_quantities(keys, traits.quantities);
  return traits;
}

Event read_entity(const TomlItem& table) {
  TomlKeys keys(table);
  Event entity{.location = table.location(), .entity = table.name, .traits = read_traits(keys)};
  keys.read("effects", entity.apply, read_ids);
  keys.finish();
  return entity;
}

Event read_event(const TomlItem& table) {
  TomlKeys keys(table);
  Event event{.location = table.location(), .traits = read_traits(keys)};
  keys.read("at", event.at, read_time);
  keys.read("entity", event.entity, &TomlItem::text);
  keys.read("apply", event.apply, read_ids);
  keys.read("remove", event.remove, read_ids);
  keys.read("move", event.move, read_vector);
  keys.read("activate", event.activate, &TomlItem::whole);
  keys.read("leave", event.leave, &TomlItem::flag);
  if (event.move) keys.read("over", event.over, read_time);
  if (event.activate) keys.read("targets", event.targets, read_texts);
  if (event.activate) keys.read("placement", event.placement, read_placement);
  keys.finish();
  return event;
}

Expectation read_expectation(const TomlItem& table) {
  TomlKeys keys(table);
  Expectation expectation{table.location()};
  keys.read("at", expectation.at, read_time);
  keys.read("entity", expectation.entity, &TomlItem::text);
  if (keys.empty()) throw Error(table.location(), "this expects nothing");
  keys.read("success", expectation.success, &TomlItem::flag);
  keys.read("register", expectation.register_value, &TomlItem::number);
  keys.read("targets", expectation.targets, read_texts);
  keys.read("exists", expectation.exists, &TomlItem::flag);
  keys.read("effects", expectation.effects, read_stacks);
  keys.read("position", expectation.position, read_vector);
  keys.read("velocity", expectation.velocity, read_vector);
  if (const auto flags = keys.take("flags")) {
    for (const TomlItem& each : flags->members()) {
      // A permission is named by a column of the community's parameters.
      if (each.name != "frozen" && each.name != "orientation_locked" &&
          std::ranges::count(kOtherStates, each.name) == 0 && known_name(Name(each.name)) != each.name)
        throw Error(each.location(), fmt::format("there is no state or flag '{}'", each.name));
      expectation.flags[each.name] = each.flag();
    }
  }
  read_quantities(keys, expectation.quantities);
  keys.finish();
  return expectation;
}

}  // namespace

std::string to_string(const QuantityKey& key) {
  const std::string name(kQuantityNames.at(static_cast<std::size_t>(key.first)));
  return key.first < Quantity::stat ? name : fmt::format("{}.{}", name, key.second);
}

std::string_view to_string(EntityKind kind) { return kKindNames.at(static_cast<std::size_t>(kind)); }

Time from_seconds(double seconds, const Location& place) {
  if (!(seconds >= 0 && seconds <= static_cast<double>(kLongestRun.count())))
    throw Error(place, fmt::format("a time must be 0 to {} seconds, not {}", kLongestRun.count(), seconds));
  return Time(std::llround(seconds * 1000));
}

Scenario read_scenario(File file) {
  const toml::table root = parse_toml(file);
  TomlKeys keys(TomlItem{file, "the file", root});
  keys.check_version(kScenarioVersion);

  Scenario scenario;
  keys.read("seconds", scenario.length, read_time);
  keys.read("seed", scenario.seed, &TomlItem::whole);
  keys.read("targets", scenario.targets, read_texts);
  keys.read("placement", scenario.placement, read_placement);
  if (const auto entities = keys.take("entities")) {
    std::ranges::transform(entities->members(), std::back_inserter(scenario.entities), read_entity);
    const bool has_user = std::ranges::count(scenario.entities, kUser, &Event::entity) > 0;
    if (scenario.entities.size() + (has_user ? 0 : 1) > kMaxEntities)
      throw Error(entities->location(), fmt::format("has over the limit of {} entities, with the user", kMaxEntities));
  }
  if (const auto events = keys.take("events")) scenario.events = events->list_of(read_event);
  if (const auto expect = keys.take("expect")) scenario.expectations = expect->list_of(read_expectation);
  keys.finish();
  return scenario;
}

}  // namespace lode::firefall
