#include "wc3/balance/scenario_values.hpp"

#include <fmt/format.h>

#include "core/numbers.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"
#include "wc3/balance/duel.hpp"

namespace lode::wc3 {

Time ScenarioValues::time(const TomlItem& item) {
  if (item.real() < 0 || item.real() > to_seconds(kLongestRun))
    item.expected(fmt::format("0 to {} seconds", to_seconds(kLongestRun)));
  return to_time(item.real());
}

std::int32_t ScenarioValues::count(const TomlItem& item) { return whole_part(item.whole()); }

float ScenarioValues::amount(const TomlItem& item) {
  if (item.real() < 0) item.expected("a number from 0");
  return bounded(item.number());
}

Point ScenarioValues::point(const TomlItem& item) const {
  const Landscape* landscape = scenario.landscape.get();
  if (landscape != nullptr && item.node.is_string())
    return located(item, [&] { return landscape->parse_point(item.text()); });
  if (!item.node.is_array() || item.list().size() != 2)
    item.expected("[x, y]", item.node.is_string() ? "\"start:N\" needs terrain = true" : "");
  const auto numbers = item.list_of(&TomlItem::number);
  const Point point{numbers[0], numbers[1]};
  if (in_world(point) != point) item.expected(fmt::format("coordinates within {} of 0", kFarthest));
  if (landscape != nullptr) located(item, [&] { landscape->check_inside(point); });
  return point;
}

PlayerId ScenarioValues::player(const TomlItem& item) const {
  const Players players(catalogue.data().map());
  const std::string word = item.node.is_string() ? lower(item.text()) : "";
  if (word == "hostile") return players.neutral_hostile();
  if (word == "passive") return players.neutral_passive();
  if (!item.node.is_integer() || item.real() < 0 || item.whole() >= players.slots())
    item.expected(fmt::format(R"(0 to {}, "hostile" or "passive")", players.slots() - 1));
  return static_cast<PlayerId>(item.whole());
}

std::size_t ScenarioValues::group(const TomlItem& item) const {
  const auto found = std::ranges::find(scenario.groups, item.text(), &Scenario::Group::name);
  if (found != scenario.groups.end()) return static_cast<std::size_t>(found - scenario.groups.begin());
  Suggestions near(item.text());
  for (const Scenario::Group& known : scenario.groups) near.consider(known.name);
  throw Error(item.location(), fmt::format("no entry of [units] is named '{}'", item.text()), near.hint());
}

const ItemType& ScenarioValues::item_type(const TomlItem& item) const {
  const ItemType& type = *located(item, [&] { return &catalogue.item(item.text()); });
  scenario.omissions.add(type);
  return type;
}

const AbilityData& ScenarioValues::ability(const TomlItem& item) const {
  return *located(item, [&] { return &catalogue.ability(item.text()); });
}

std::vector<Skill> ScenarioValues::skills(const TomlItem& item) const {
  std::vector<Skill> all;
  for (const TomlItem& each : item.members()) {
    const AbilityData& data = *located(each, [&] { return &catalogue.ability(each.name); });
    if (count(each) < 1 || count(each) > std::max(data.levels, 1))
      each.expected(fmt::format("a level from 1 to {}", std::max(data.levels, 1)));
    all.push_back({&data, count(each)});
    scenario.omissions.add_carried(data);
  }
  return all;
}

const UnitType& ScenarioValues::unit_type(const TomlItem& item) const {
  const UnitType& type = *located(item, [&] { return &catalogue.unit(item.text()); });
  scenario.omissions.add(type);
  return type;
}

std::vector<Research> ScenarioValues::upgrades(const TomlItem& item) const {
  std::vector<Research> all;
  for (const TomlItem& each : item.members()) {
    all.push_back(located(each, [&] { return make_research(catalogue.upgrade(each.name), each.whole()); }));
    scenario.omissions.add(*all.back().upgrade);
  }
  return all;
}

}  // namespace lode::wc3
