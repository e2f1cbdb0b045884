#include "wc3/balance/army.hpp"

#include <fmt/format.h>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/sim/abilities.hpp"
#include "wc3/sim/heroes.hpp"
#include "wc3/sim/inventory.hpp"
#include "wc3/sim/skills.hpp"
#include "wc3/sim/targeting.hpp"
#include "wc3/sim/tech.hpp"

namespace lode::wc3 {
namespace {

constexpr std::string_view kArmyForms = "an army is like hfoo, 5xhfoo or 3xhfoo+Hpal@4";
constexpr float kRoomInRanks = 24;
constexpr std::size_t kShortestFullRank = 8;

/// Empty unless `text` is a whole number. One too large to hold gives the largest, for the range check to refuse.
std::optional<std::int32_t> parse_amount(std::string_view text) {
  text = trim(text);
  const std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
  if (digits.empty() || !std::ranges::all_of(digits, is_digit)) return std::nullopt;
  return parse_integer<std::int32_t>(text).value_or(INT32_MAX);
}

const UnitType* unit_with_code(const Catalogue& catalogue, std::string_view text) {
  const auto code = Rawcode::parse(text);
  return code ? catalogue.find_unit(*code) : nullptr;
}

/// Whether it is a spell that no unit casts by itself on open ground.
bool waits_for_a_player(const AbilityRule& rule) {
  return rule.is_simulated() && rule.use.aim != Aim::passive && !rule.strike.is_set &&
         (rule.wish == Wish::never || rule.needs_trees());
}

bool is_used_in_a_fight(const Catalogue& catalogue, const ItemType& item) {
  return std::ranges::any_of(item.row->abilities, [&](Rawcode id) {
    const AbilityData* ability = catalogue.rows().ability(id);
    return ability != nullptr && rule_of_code(ability->code).wish != Wish::never;
  });
}

/// "ID=NUMBER", or "ID" for 1. `form` is for the error.
std::pair<std::string_view, std::int32_t> parse_numbered(std::string_view text, std::string_view form) {
  const std::size_t equals = text.rfind('=');
  const auto number = equals != std::string_view::npos ? parse_amount(text.substr(equals + 1)) : 1;
  if (!number) throw Error(fmt::format("expected {}, found '{}'", form, text));
  return {trim(text.substr(0, equals)), *number};
}

Troop parse_troop(const Catalogue& catalogue, std::string_view text) {
  Troop troop;
  const std::size_t times = text.find_first_of("xX*");
  const auto count = times != std::string_view::npos ? parse_amount(text.substr(0, times)) : std::nullopt;
  if (count && unit_with_code(catalogue, text) == nullptr) {
    troop.count = *count;
    text = trim(text.substr(times + 1));
  }
  const std::size_t at = text.rfind('@');
  if (at != std::string_view::npos && unit_with_code(catalogue, text) == nullptr) {
    const auto level = parse_amount(text.substr(at + 1));
    if (!level) throw Error(fmt::format("expected a level after the @ of '{}'", text), std::string(kArmyForms));
    troop.level = *level;
    text = trim(text.substr(0, at));
  }
  if (text.empty()) throw Error("an army lacks a unit", std::string(kArmyForms));
  troop.type = &catalogue.unit(text);
  troop.check(catalogue.constants());
  return troop;
}

}  // namespace

void Troop::check(const Constants& constants) const {
  const std::string name = type->title();
  if (count < 1 || count > kLargestArmy)
    throw Error(fmt::format("the count of {} must be 1 to {}", name, kLargestArmy));
  if (level != 1 && !type->is_hero()) throw Error(fmt::format("{} is not a hero, so it takes no level", name));
  if (level < 1 || level > constants.max_hero_level)
    throw Error(fmt::format("the level of {} must be 1 to {}, which is MaxHeroLevel", name, constants.max_hero_level));
  if (!items.empty() && type->inventory_slots == 0)
    throw Error(fmt::format("{} has no inventory ability, so it cannot take items", name));
  const auto carried = std::ranges::count_if(items, [](const ItemType* item) { return !item->row->powerup; });
  if (std::cmp_greater(carried, type->inventory_slots))
    throw Error(fmt::format("{} has room for {}, not {}", name, counted(type->inventory_slots, "item"), carried));
  std::int64_t points = 0;
  for (const auto& [ability, rank] : skills) {
    const std::string skill = fmt::format("{} ({})", to_string(ability->id), plain_text(ability->name));
    if (!type->is_hero() || std::ranges::count(type->rows->abilities.hero, ability->id) == 0)
      throw Error(fmt::format("{} cannot learn {}", name, skill));
    if (const std::int32_t most = highest_rank_at(*ability, level); rank < 0 || rank > most)
      throw Error(fmt::format("at level {}, {} can have {} at rank {} at most", level, name, skill, most));
    points += rank;
  }
  if (points > level)
    throw Error(fmt::format("at level {}, {} has {}, not {}", level, name,
                            counted(static_cast<std::size_t>(level), "skill point"), points));
}

std::string Troop::description() const {
  return count == 1 ? type->name_or_id() : fmt::format("{} x {}", count, type->name_or_id());
}

UnitId Troop::create(World& world, const NewUnit& settings) const {
  const UnitId id = world.create(*type, settings);
  if (Unit* unit = world.find(id)) {
    raise_to_level(world, *unit, level);
    for (const auto& [ability, rank] : skills) {
      for (std::int32_t learnt = 0; learnt < rank; ++learnt) learn_skill(world, *unit, ability->id);
    }
    // A soldier that is given items has its backpack, researched or not.
    const auto pack =
        std::ranges::find(unit->abilities, Rawcode("AInv"), [](const Ability& each) { return each.data->code; });
    if (!items.empty() && pack != unit->abilities.end() && !pack->is_working) waive_requirements(world, *unit, *pack);
    for (const ItemType* item : items) give_item(world, *unit, world.create_item(*item));
  }
  return id;
}

std::int32_t Army::size() const {
  double total = 0;
  for (const Troop& troop : troops) total += troop.count;
  return whole_part(total);
}

std::int64_t Army::cost() const {
  std::int64_t total = 0;
  for (const Troop& troop : troops)
    total += troop.count * (std::int64_t{troop.type->rows->balance.gold_cost} + troop.type->rows->balance.lumber_cost);
  return total;
}

Omissions Army::omissions(const Catalogue& catalogue, bool casts) const {
  Omissions omissions;
  if (casts) omissions.expect_casts();
  for (const Troop& troop : troops) {
    omissions.add(*troop.type);
    for (const auto& [ability, rank] : troop.skills) {
      if (rank == 0) continue;
      omissions.add_carried(*ability);
      // What it summons, or turns into, fights too.
      for (const Rawcode id : ability->level(rank).units) {
        if (const UnitType* other = catalogue.find_unit(id)) omissions.add(*other);
      }
    }
    for (const ItemType* item : troop.items) {
      omissions.add(*item);
      if (item->row->usable && !item->row->powerup && !(casts && is_used_in_a_fight(catalogue, *item)))
        omissions.add_unused(*item);
    }
  }
  for (const Research& research : upgrades) omissions.add(*research.upgrade);
  return omissions;
}

std::vector<const AbilityData*> Army::idle_spells(const Catalogue& catalogue) const {
  World world(catalogue);
  for (const Research& research : upgrades) set_upgrade_level(world, {}, *research.upgrade, research.level);
  std::vector<const AbilityData*> idle;
  for (const Troop& troop : troops) {
    const Unit* unit = world.find(troop.create(world, {}));
    for (const Ability& ability : unit != nullptr ? std::span(unit->abilities) : std::span<const Ability>()) {
      const AbilityData* data = catalogue.rows().ability(ability.data->id);
      if (ability.is_working && ability.item == nullptr && !ability.rule->use.is_smart &&
          waits_for_a_player(*ability.rule) && std::ranges::count(idle, data) == 0)
        idle.push_back(data);
    }
  }
  return idle;
}

std::string Army::description() const {
  std::vector<std::string> parts;
  for (const Troop& troop : troops) {
    std::string& part = parts.emplace_back(troop.description());
    if (troop.type->is_hero()) part += fmt::format(" (level {})", troop.level);
  }
  return join(parts, " + ");
}

Army parse_army(const Catalogue& catalogue, std::string_view text) {
  Army army;
  // A rawcode may itself hold a plus sign.
  for (const std::string_view part : split(text, unit_with_code(catalogue, text) != nullptr ? "" : "+"))
    army.troops.push_back(parse_troop(catalogue, part));
  if (army.troops.empty()) throw Error("an army lacks a unit", std::string(kArmyForms));
  if (army.size() > kLargestArmy)
    throw Error(fmt::format("an army has at most {} units, not {}", kLargestArmy, army.size()));
  return army;
}

Research make_research(const Upgrade& upgrade, std::int64_t level) {
  if (level < 0 || level > upgrade.max_level)
    throw Error(fmt::format("the level of the upgrade {} must be 0 to {}", to_string(upgrade.id), upgrade.max_level));
  return {&upgrade, static_cast<std::int32_t>(level)};
}

Research parse_research(const Catalogue& catalogue, std::string_view text) {
  const auto [id, level] = parse_numbered(text, "an upgrade like Rhme or Rhme=2");
  return make_research(catalogue.upgrade(id), level);
}

Skill parse_skill(const Catalogue& catalogue, std::string_view text) {
  const auto [id, rank] = parse_numbered(text, "a skill like AHtb or AHtb=2");
  return {&catalogue.ability(id), rank};
}

std::vector<Skill> usual_skills(const Catalogue& catalogue, const Troop& hero) {
  std::vector<Skill> skills;
  for (const Rawcode id : hero.type->is_hero() ? hero.type->rows->abilities.hero : std::vector<Rawcode>()) {
    if (const AbilityData* ability = catalogue.rows().ability(id)) skills.push_back({ability, 0});
  }
  std::ranges::stable_partition(skills, [](const Skill& skill) { return is_ultimate(*skill.ability); });
  std::ranges::stable_partition(
      skills, [](const Skill& skill) { return !waits_for_a_player(rule_of_code(skill.ability->code)); });
  for (std::int32_t level = 1; level <= hero.level; ++level) {
    const auto next = std::ranges::find_if(
        skills, [&](const Skill& skill) { return skill.rank < highest_rank_at(*skill.ability, level); });
    if (next != skills.end()) ++next->rank;
  }
  // The last that is learnt is the first that is considered.
  std::ranges::reverse(skills);
  return skills;
}

std::vector<Research> parse_upgrades(const Catalogue& catalogue, std::span<const std::string> lists,
                                     std::span<const Troop> troops, const Diagnostics& diagnostics) {
  std::vector<Research> upgrades;
  for (const std::string& list : lists) {
    for (const std::string_view text : split(list, ",")) {
      const Upgrade& upgrade = *upgrades.emplace_back(parse_research(catalogue, text)).upgrade;
      if (std::ranges::none_of(troops, [&](const Troop& troop) { return troop.type->takes(upgrade); }))
        diagnostics.warn({}, fmt::format("the upgrade {} changes nothing: none of those units lists it in 'upgr'",
                                         to_string(upgrade.id)));
    }
  }
  return upgrades;
}

std::vector<Point> formation(std::size_t count, float radius, Point front, Point facing, std::size_t most_ranks) {
  std::size_t width = kShortestFullRank;
  while (width * width < 4 * count || (count + width - 1) / width > most_ranks) ++width;
  const float spacing = 2 * radius + kRoomInRanks;
  std::vector<Point> places;
  places.reserve(count);
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t rank = i / width;
    const auto in_rank = static_cast<float>(std::min(width, count - rank * width));
    const Point place{-static_cast<float>(rank), static_cast<float>(i % width) - (in_rank - 1) / 2};
    places.push_back(front + turned(place * spacing, facing));
  }
  return places;
}

}  // namespace lode::wc3
