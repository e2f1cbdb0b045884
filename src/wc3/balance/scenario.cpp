#include "wc3/balance/scenario.hpp"

#include <fmt/format.h>

#include "wc3/balance/scenario_values.hpp"

namespace lode::wc3 {
namespace {

constexpr Time kUsualLength = std::chrono::seconds(60);
/// How far from a single expected number a measure may be.
constexpr double kTolerance = 0.01;

Scenario::Side read_side(const ScenarioValues& values, const TomlItem& table) {
  TomlKeys keys(table);
  Scenario::Side side{values.player(keys.require("player"))};
  if (std::ranges::count(values.scenario.sides, side.player, &Scenario::Side::player) > 0)
    throw Error(table.location(), fmt::format("player {} is described twice", index_of(side.player)));
  keys.read("team", side.team, &TomlItem::whole);
  keys.read("upgrades", side.upgrades, [&](const TomlItem& item) { return values.upgrades(item); });
  keys.read("xp_handicap", side.handicap, ScenarioValues::amount);
  keys.read("gold", side.gold, ScenarioValues::count);
  keys.read("lumber", side.lumber, ScenarioValues::count);
  keys.read("hero_tokens", side.hero_tokens, ScenarioValues::count);
  keys.read("casts", side.casts, &TomlItem::flag);
  if (side.casts) values.scenario.omissions.expect_casts();
  if (const auto tier = keys.take("tier")) {
    side.tier = ScenarioValues::count(*tier);
    if (side.tier < 1 || side.tier > 3) tier->expected("1, 2 or 3");
  }
  keys.finish();
  return side;
}

Scenario::Group read_group(const ScenarioValues& values, const TomlItem& table) {
  TomlKeys keys(table);
  Scenario::Group group{table.name};
  group.troop.type = &values.unit_type(keys.require("type"));
  keys.read("player", group.settings.owner, [&](const TomlItem& item) { return values.player(item); });
  keys.read("position", group.settings.position, [&](const TomlItem& item) { return values.point(item); });
  keys.read("facing", group.settings.facing, &TomlItem::number);
  keys.read("summoned", group.settings.is_summoned, &TomlItem::flag);
  keys.read("count", group.troop.count, ScenarioValues::count);
  keys.read("level", group.troop.level, ScenarioValues::count);
  keys.read("life", group.life, ScenarioValues::amount);
  keys.read("mana", group.mana, ScenarioValues::amount);
  if (group.troop.type->abilities.mine) keys.read("gold", group.gold, ScenarioValues::count);
  if (const auto items = keys.take("items"))
    group.troop.items = items->list_of([&](const TomlItem& item) { return &values.item_type(item); });
  keys.read("skills", group.troop.skills, [&](const TomlItem& item) { return values.skills(item); });
  keys.read("abilities", group.abilities, [&](const TomlItem& item) { return values.skills(item); });
  keys.finish();
  located(table, [&] { group.troop.check(values.catalogue.constants()); });
  return group;
}

std::pair<double, double> read_bounds(const TomlItem& item, const Scenario::Group& group) {
  if (item.name == "alive" && item.node.is_boolean()) {
    const double living = item.flag() ? group.troop.count : 0;
    return {living, living};
  }
  if (item.node.is_number()) return {item.real(), item.real()};
  if (!item.node.is_table()) item.expected("a number, or a range such as { min = 1, max = 2 }");
  TomlKeys keys(item);
  if (keys.empty()) item.expected("min, max or both");
  std::pair bounds(-HUGE_VAL, HUGE_VAL);
  keys.read("min", bounds.first, &TomlItem::real);
  keys.read("max", bounds.second, &TomlItem::real);
  keys.finish();
  if (bounds.first > bounds.second) item.expected("a min that is not above the max");
  return bounds;
}

void read_expectations(const ScenarioValues& values, const TomlItem& table) {
  TomlKeys keys(table);
  std::optional<Time> at;
  keys.read("at", at, ScenarioValues::time);
  const std::size_t group = values.group(keys.require("unit"));
  if (keys.empty()) throw Error(table.location(), "this expects nothing");
  for (const Measure& measure : measures()) {
    const auto item = keys.take(measure.name);
    if (!item) continue;
    const auto [low, high] = read_bounds(*item, values.scenario.groups[group]);
    values.scenario.expectations.push_back({item->location(), at, group, &measure, low, high});
  }
  keys.finish();
}

void read_groups(const ScenarioValues& values, const TomlItem& units) {
  std::int32_t total = 0;
  for (const TomlItem& table : units.members()) {
    total += values.scenario.groups.emplace_back(read_group(values, table)).troop.count;
    if (total > kLargestScenario)
      throw Error(table.location(), fmt::format("a scenario has at most {} units", kLargestScenario));
  }
}

/// Sets the length to `seconds`, or else to what the scenario's orders and expectations need.
void settle_length(Scenario& scenario, std::optional<Time> seconds) {
  scenario.length = seconds.value_or(kUsualLength);
  const auto fit = [&](Time at, const Location& place) {
    if (seconds && at > *seconds)
      throw Error(
          place, fmt::format("this is at {} s, after the scenario's {} seconds", to_seconds(at), to_seconds(*seconds)));
    scenario.length = std::max(scenario.length, at);
  };
  for (const Scenario::Command& command : scenario.commands) fit(command.at, command.location);
  for (const Scenario::Expectation& expectation : scenario.expectations)
    fit(expectation.at.value_or(Time{}), expectation.location);
}

}  // namespace

bool Scenario::Expectation::admits(double value) const {
  const double slack = low == high ? kTolerance : 0;
  return value >= low - slack && value <= high + slack;
}

Scenario read_scenario(const Catalogue& catalogue, File file, const Diagnostics& diagnostics) {
  const toml::table root = parse_toml(file);
  TomlKeys keys(TomlItem{file, "the scenario", root});
  keys.check_version(kScenarioVersion);
  Scenario scenario;
  const ScenarioValues values{catalogue, scenario};
  const auto each_of = [&](std::string_view key) {
    const auto item = keys.take(key);
    return item ? item->list() : std::vector<TomlItem>();
  };

  std::optional<Time> seconds;
  keys.read("seconds", seconds, ScenarioValues::time);
  keys.read("seed", scenario.seed, &TomlItem::whole);
  keys.read("blight", scenario.is_blighted, &TomlItem::flag);

  keys.read("placed_units", scenario.has_placed_units, &TomlItem::flag);
  const auto terrain = keys.take("terrain");
  const bool has_terrain = terrain ? terrain->flag() : scenario.has_placed_units;
  if (scenario.has_placed_units && !has_terrain) terrain->expected("true", "the placed units stand on the terrain");
  if (has_terrain) scenario.landscape = std::make_shared<Landscape>(catalogue.data(), diagnostics);
  if (scenario.has_placed_units) scenario.omissions.add_placed(catalogue, *scenario.landscape);
  if (const auto hour = keys.take("hour")) {
    scenario.hour = hour->real();
    if (scenario.hour < 0 || scenario.hour > catalogue.constants().day_hours)
      hour->expected(fmt::format("0 to {}", catalogue.constants().day_hours));
  }
  if (const auto factors = keys.take("single_hero_xp")) {
    if (factors->list().size() != scenario.single_hero_factors.size())
      factors->expected("three factors, one for each tier");
    std::ranges::copy(factors->list_of(ScenarioValues::amount), scenario.single_hero_factors.begin());
  }
  for (const TomlItem& table : each_of("players")) scenario.sides.push_back(read_side(values, table));
  const auto units = keys.take("units");
  const std::vector<TomlItem> orders = each_of("orders");
  const std::vector<TomlItem> expected = each_of("expect");
  keys.finish();

  if (units) read_groups(values, *units);
  if (scenario.groups.empty())
    throw Error(file.location(), "has no units", "add a table such as [units.guard], with type = \"hfoo\"");
  for (const TomlItem& table : orders) scenario.commands.push_back(read_command(values, table));
  for (const TomlItem& table : expected) read_expectations(values, table);
  settle_length(scenario, seconds);
  return scenario;
}

}  // namespace lode::wc3
