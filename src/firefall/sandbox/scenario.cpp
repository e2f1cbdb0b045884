#include "firefall/sandbox/scenario.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/numbers.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"
#include "core/toml.hpp"
#include "firefall/commands/common.hpp"
#include "firefall/data/names.hpp"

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
                                     "in_combat", "in_army", "open_world", "adventure", "holmgang", "other"});

/// A node, for reading as one type or another.
struct Item {
  const File& file;
  std::string name;
  const toml::node& node;

  Location location() const { return location_of(file, node); }
  [[noreturn]] void expected(std::string_view what, std::string hint = {}) const {
    throw Error(location(), fmt::format("expected {} for '{}'", what, name), std::move(hint));
  }

  bool flag() const { return node.is_boolean() ? node.as_boolean()->get() : (expected("true or false"), false); }
  double real() const {
    if (!node.is_number() || !std::isfinite(node.value_or(0.0))) expected("a number");
    return node.value_or(0.0);
  }
  float number() const { return to_float(real()); }
  Time time() const { return from_seconds(real(), location()); }
  std::uint32_t id() const {
    const auto value = node.is_integer() ? node.value<std::uint32_t>() : std::nullopt;
    if (!value) expected("a whole number from 0");
    return *value;
  }
  std::string text() const {
    if (!node.is_string()) expected("text in quotes");
    return node.as_string()->get();
  }
  /// One item alone counts as a list.
  std::vector<Item> list() const {
    if (!node.is_array()) return {*this};
    std::vector<Item> items;
    for (const toml::node& each : *node.as_array()) items.push_back({file, name, each});
    return items;
  }
  template <class T>
  std::vector<T> list_of(T (Item::*read)() const) const {
    std::vector<T> values;
    for (const Item& each : list()) values.push_back((each.*read)());
    return values;
  }
  /// In the order written.
  std::vector<Item> members() const {
    if (!node.is_table()) expected("a table");
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::vector<Item>> by_place;
    for (const auto& [key, value] : *node.as_table())
      by_place[{key.source().begin.line, key.source().begin.column}].push_back({file, std::string(key.str()), value});
    std::vector<Item> items;
    for (const auto& [place, same] : by_place) std::ranges::copy(same, std::back_inserter(items));
    return items;
  }
  std::uint32_t name_as_id() const {
    const auto id = parse_integer<std::uint32_t>(name);
    if (!id) throw Error(location(), fmt::format("expected an id as the key, found '{}'", name));
    return *id;
  }

  Vector vector() const {
    const auto numbers = list_of(&Item::number);
    if (numbers.size() != 2 && numbers.size() != 3) expected("[x, y] or [x, y, z]");
    return {numbers[0], numbers[1], numbers.size() == 3 ? numbers[2] : 0};
  }
  Placement placement() const { return node.is_boolean() ? Placement{flag()} : Placement{true, vector()}; }
  EntityKind kind() const {
    const auto found = std::ranges::find(kKindNames, lower(text()));
    if (found == kKindNames.end())
      expected("character, vehicle, deployable, projectile, tiny_object, carryable or thumper");
    return static_cast<EntityKind>(found - kKindNames.begin());
  }
  std::string state() const {
    Suggestions near(text());
    for (const auto states :
         std::initializer_list<std::span<const std::string_view>>{kCharacterStates, kMoveStates, kOtherStates}) {
      if (std::ranges::count(states, lower(text())) > 0) return lower(text());
      for (const std::string_view each : states) near.consider(each);
    }
    throw Error(location(), fmt::format("there is no state '{}'", text()), near.hint());
  }
  std::set<std::string> states() const {
    const auto all = list_of(&Item::state);
    return {all.begin(), all.end()};
  }
  Stacks stacks() const {
    Stacks stacks;
    for (const Item& each : members()) stacks[each.name_as_id()] = each.id();
    std::erase_if(stacks, [](const auto& entry) { return entry.second == 0; });
    return stacks;
  }
  std::vector<std::uint32_t> ids() const { return list_of(&Item::id); }
  std::vector<std::string> names() const { return list_of(&Item::text); }
};

/// A table's keys. One that is never asked for is a mistake.
class Keys {
 public:
  explicit Keys(const Item& table) {
    for (const Item& item : table.members()) left_.emplace(item.name, item);
  }

  std::optional<Item> take(std::string_view key) {
    asked_.push_back(key);
    auto entry = left_.extract(std::string(key));
    return entry ? std::optional(entry.mapped()) : std::nullopt;
  }
  template <class Target, class T>
  void read(std::string_view key, Target& target, T (Item::*as)() const) {
    if (const auto item = take(key)) target = ((*item).*as)();
  }
  void read_quantities(Quantities& quantities) {
    for (std::size_t i = 0; i < kQuantityNames.size(); ++i) {
      const auto quantity = static_cast<Quantity>(i);
      const auto item = take(kQuantityNames[i]);
      if (!item) continue;
      if (quantity < Quantity::stat) quantities[{quantity, 0}] = item->real();
      for (const Item& each : quantity < Quantity::stat ? std::vector<Item>() : item->members())
        quantities[{quantity, each.name_as_id()}] = each.real();
    }
  }

  bool empty() const { return left_.empty(); }
  void finish() const {
    if (left_.empty()) return;
    const Item& extra = left_.begin()->second;
    Suggestions near(extra.name);
    for (const std::string_view key : asked_) near.consider(key);
    throw Error(extra.location(), fmt::format("'{}' means nothing here", extra.name), near.hint());
  }

 private:
  std::map<std::string, Item> left_;
  std::vector<std::string_view> asked_;
};

Traits read_traits(Keys& keys) {
  Traits traits;
  keys.read("kind", traits.kind, &Item::kind);
  keys.read("position", traits.position, &Item::vector);
  keys.read("aim", traits.aim, &Item::vector);
  keys.read("faction", traits.faction, &Item::id);
  keys.read("owner", traits.owner, &Item::text);
  keys.read("vehicle", traits.vehicle, &Item::text);
  keys.read("states", traits.states, &Item::states);
  keys.read_quantities(traits.quantities);
  return traits;
}

Event read_entity(const Item& table) {
  Keys keys(table);
  Event entity{.location = table.location(), .entity = table.name, .traits = read_traits(keys)};
  keys.read("effects", entity.apply, &Item::ids);
  keys.finish();
  return entity;
}

Event read_event(const Item& table) {
  Keys keys(table);
  Event event{.location = table.location(), .traits = read_traits(keys)};
  keys.read("at", event.at, &Item::time);
  keys.read("entity", event.entity, &Item::text);
  keys.read("apply", event.apply, &Item::ids);
  keys.read("remove", event.remove, &Item::ids);
  keys.read("move", event.move, &Item::vector);
  keys.read("activate", event.activate, &Item::id);
  keys.read("leave", event.leave, &Item::flag);
  if (event.move) keys.read("over", event.over, &Item::time);
  if (event.activate) keys.read("targets", event.targets, &Item::names);
  if (event.activate) keys.read("placement", event.placement, &Item::placement);
  keys.finish();
  return event;
}

Expectation read_expectation(const Item& table) {
  Keys keys(table);
  Expectation expectation{table.location()};
  keys.read("at", expectation.at, &Item::time);
  keys.read("entity", expectation.entity, &Item::text);
  if (keys.empty()) throw Error(table.location(), "this expects nothing");
  keys.read("success", expectation.success, &Item::flag);
  keys.read("register", expectation.register_value, &Item::number);
  keys.read("targets", expectation.targets, &Item::names);
  keys.read("exists", expectation.exists, &Item::flag);
  keys.read("effects", expectation.effects, &Item::stacks);
  keys.read("position", expectation.position, &Item::vector);
  keys.read("velocity", expectation.velocity, &Item::vector);
  if (const auto flags = keys.take("flags")) {
    for (const Item& each : flags->members()) {
      // A permission is named by a column of the community's parameters.
      if (each.name != "frozen" && each.name != "orientation_locked" &&
          std::ranges::count(kOtherStates, each.name) == 0 && known_name(Name(each.name)) != each.name)
        throw Error(each.location(), fmt::format("there is no state or flag '{}'", each.name));
      expectation.flags[each.name] = each.flag();
    }
  }
  keys.read_quantities(expectation.quantities);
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
  Keys keys(Item{file, "the file", root});
  const auto version = keys.take("version");
  if (!version)
    throw Error(file.location(), "has no version",
                fmt::format("start it with the line: version = {}", kScenarioVersion));
  if (version->id() != kScenarioVersion)
    version->expected(std::to_string(kScenarioVersion), "a newer lode may have written this file");

  Scenario scenario;
  keys.read("seconds", scenario.length, &Item::time);
  keys.read("seed", scenario.seed, &Item::id);
  keys.read("targets", scenario.targets, &Item::names);
  keys.read("placement", scenario.placement, &Item::placement);
  if (const auto entities = keys.take("entities"))
    std::ranges::transform(entities->members(), std::back_inserter(scenario.entities), read_entity);
  if (const auto events = keys.take("events"))
    std::ranges::transform(events->list(), std::back_inserter(scenario.events), read_event);
  if (const auto expect = keys.take("expect"))
    std::ranges::transform(expect->list(), std::back_inserter(scenario.expectations), read_expectation);
  keys.finish();
  return scenario;
}

}  // namespace lode::firefall
