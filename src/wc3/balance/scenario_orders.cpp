#include <fmt/format.h>

#include "core/text.hpp"
#include "wc3/balance/scenario_values.hpp"
#include "wc3/data/row_schema.hpp"
#include "wc3/sim/commands.hpp"
#include "wc3/sim/harvest.hpp"
#include "wc3/sim/heroes.hpp"
#include "wc3/sim/inventory.hpp"
#include "wc3/sim/orders.hpp"
#include "wc3/sim/tech.hpp"

namespace lode::wc3 {
namespace {

template <OrderKind Kind>
Deed read_point_order(const VerbInput& in) {
  return [point = in.values.point(in.item)](World& world, Unit& unit, const Cast& /*cast*/) {
    return give_order(world, unit, {Kind, point});
  };
}

template <OrderKind Kind>
Deed read_plain_order(const VerbInput& in) {
  require_true(in.item);
  return [](World& world, Unit& unit, const Cast& /*cast*/) { return give_order(world, unit, {Kind}); };
}

Deed read_attack(const VerbInput& in) {
  return [group = in.values.group(in.item)](World& world, Unit& unit, const Cast& cast) {
    return give_order(world, unit, {OrderKind::attack, {}, nearest_member(world, unit, cast[group])});
  };
}

Deed read_damage(const VerbInput& in) {
  Damage damage{ScenarioValues::amount(in.item), AttackType::none, DamageKind::direct};
  if (const auto type = in.keys.take("attack_type")) {
    constexpr auto& kTypes = detail::kNames<AttackType>;
    const auto found = std::ranges::find(kTypes, lower(type->text()));
    if (found == kTypes.end()) type->expected("normal, pierce, siege, spells, chaos, magic or hero");
    damage = {damage.amount, static_cast<AttackType>(found - kTypes.begin()), DamageKind::trigger};
  }
  std::optional<std::size_t> by;
  if (const auto source = in.keys.take("by")) by = in.values.group(*source);
  const PlayerId owner = by ? in.values.scenario.groups[*by].settings.owner : PlayerId{};
  return [damage, by, owner](World& world, Unit& unit, const Cast& cast) {
    Culprit culprit;
    // The dead still earn their owner the credit.
    if (by) culprit = {cast[*by].front(), owner};
    if (const Unit* source = by ? world.find(nearest_member(world, unit, cast[*by])) : nullptr)
      culprit = Culprit::of(*source);
    const bool can_be_hurt = unit.is_alive() && !unit.has(status::invulnerable);
    deal_damage(world, unit, damage, culprit);
    return can_be_hurt;
  };
}

Deed read_kill(const VerbInput& in) {
  require_true(in.item);
  return [](World& world, Unit& unit, const Cast& /*cast*/) {
    const bool was_alive = unit.is_alive();
    kill(world, unit);
    return was_alive;
  };
}

template <void (*Grow)(World&, Unit&, std::int32_t)>
Deed read_growth(const VerbInput& in) {
  return [amount = ScenarioValues::count(in.item)](World& world, Unit& unit, const Cast& /*cast*/) {
    Grow(world, unit, amount);
    return unit.is_hero();
  };
}

Deed read_give(const VerbInput& in) {
  return [type = &in.values.item_type(in.item)](World& world, Unit& unit, const Cast& /*cast*/) {
    return give_item(world, unit, world.create_item(*type));
  };
}

Deed read_research(const VerbInput& in) {
  return [upgrades = in.values.upgrades(in.item)](World& world, Unit& unit, const Cast& /*cast*/) {
    for (const Research& research : upgrades) {
      if (world.players[unit.owner].upgrade_level(research.upgrade->id) != research.level)
        set_upgrade_level(world, unit.owner, *research.upgrade, research.level);
    }
    return true;
  };
}

Deed read_revive(const VerbInput& in) {
  const std::string word = lower(in.item.text());
  if (word != "altar" && word != "tavern") in.item.expected(R"("altar" or "tavern")");
  std::optional<Point> position;
  if (const auto item = in.keys.take("position")) position = in.values.point(*item);
  return [is_altar = word == "altar", position](World& world, Unit& hero, const Cast& /*cast*/) {
    if (!hero.is_hero() || hero.is_alive()) return false;
    const RevivalConstants& place = is_altar ? world.constants().altar : world.constants().tavern;
    const Time wait = to_time(revival_cost(place, hero.type->rows->balance, hero.level).seconds);
    world.at(world.now() + wait, [id = hero.id, at = position.value_or(hero.position), &place](World& later) {
      if (Unit* body = later.find(id)) revive(later, *body, at, place);
    });
    return true;
  };
}

Deed read_harvest(const VerbInput& in) {
  const std::string word = lower(in.item.text());
  if (word != "gold" && word != "lumber") in.item.expected(R"("gold" or "lumber")");
  std::optional<Point> near;
  if (const auto item = word == "lumber" ? in.keys.take("position") : std::nullopt) near = in.values.point(*item);
  std::optional<std::size_t> mines;
  if (const auto item = word == "gold" ? in.keys.take("mine") : std::nullopt) mines = in.values.group(*item);
  return [is_gold = word == "gold", near, mines](World& world, Unit& worker, const Cast& cast) {
    if (!is_gold)
      return give_order(
          world, worker,
          {.kind = OrderKind::chop, .tree = nearest_tree(world, worker, near.value_or(worker.position), kFarthest)});
    const Unit* mine = mines ? world.find(nearest_member(world, worker, cast[*mines])) : nearest_mine(world, worker);
    return mine != nullptr && give_order(world, worker, {.kind = OrderKind::mine, .unit = mine->id});
  };
}

constexpr auto kVerbs = std::to_array<Verb>({
    {"move", read_point_order<OrderKind::move>},
    {"attack_move", read_point_order<OrderKind::attack_move>},
    {"attack", read_attack},
    {"stop", read_plain_order<OrderKind::none>},
    {"hold", read_plain_order<OrderKind::hold>},
    {"harvest", read_harvest},
    {"damage", read_damage},
    {"kill", read_kill},
    {"add_xp", read_growth<add_experience>},
    {"level", read_growth<raise_to_level>},
    {"give", read_give},
    {"research", read_research},
    {"revive", read_revive},
});

}  // namespace

UnitId nearest_member(const World& world, const Unit& unit, std::span<const UnitId> group) {
  const Unit* nearest = nullptr;
  for (const UnitId id : group) {
    const Unit* other = world.find_alive(id);
    if (other == nullptr || other == &unit) continue;
    if (nearest == nullptr ||
        squared_distance(unit.position, other->position) < squared_distance(unit.position, nearest->position))
      nearest = other;
  }
  return nearest != nullptr ? nearest->id : UnitId{};
}

bool fail(World& world, const Unit& unit, std::string_view cause) {
  return refuse(world, unit, cause) == Answer::accepted;
}

void require_true(const TomlItem& item) {
  if (!item.flag()) item.expected("true");
}

Scenario::Command read_command(const ScenarioValues& values, const TomlItem& table) {
  TomlKeys keys(table);
  Scenario::Command command{table.location()};
  keys.read("at", command.at, ScenarioValues::time);
  command.group = values.group(keys.require("unit"));
  std::vector<std::string> verbs;
  std::vector<Verb> all(kVerbs.begin(), kVerbs.end());
  for (const std::span<const Verb> more : {spell_verbs(), production_verbs()})
    all.insert(all.end(), more.begin(), more.end());
  for (const Verb& verb : all) {
    verbs.emplace_back(verb.key);
    const auto item = keys.take(verb.key);
    if (!item) continue;
    if (command.carry_out)
      throw Error(item->location(),
                  fmt::format("an order does one thing, and this has both '{}' and '{}'", command.verb, verb.key));
    command.verb = verb.key;
    command.carry_out = verb.read({values, *item, keys});
  }
  keys.finish();
  if (!command.carry_out)
    throw Error(table.location(), "this order does nothing", "give it one of " + join(verbs, ", "));
  return command;
}

}  // namespace lode::wc3
