// A scenario's verbs for spells and items.
#include "wc3/balance/scenario_values.hpp"
#include "wc3/sim/abilities.hpp"
#include "wc3/sim/autocast.hpp"
#include "wc3/sim/commands.hpp"
#include "wc3/sim/inventory.hpp"
#include "wc3/sim/skills.hpp"

namespace lode::wc3 {
namespace {

/// The keys `target` and `position` of an order.
class Aiming {
 public:
  explicit Aiming(const VerbInput& in) {
    if (const auto item = in.keys.take("target")) group_ = in.values.group(*item);
    const auto item = in.keys.take("position");
    if (item && group_)
      throw Error(item->location(), "a spell is aimed at a 'target' or at a 'position', and this has both");
    if (item) point_ = in.values.point(*item);
  }

  /// The nearest member of the group. A unit that is its group's only one aims at itself, and a corpse will do.
  OrderTarget target(const World& world, const Unit& unit, const Cast& cast) const {
    if (!group_) return point_ ? OrderTarget(*point_) : OrderTarget();
    const UnitId nearest = nearest_member(world, unit, cast[*group_]);
    return nearest ? nearest : cast[*group_].front();
  }

 private:
  std::optional<std::size_t> group_;
  std::optional<Point> point_;
};

constexpr std::string_view kNotItsOwn = "the unit does not have it";

Deed read_cast(const VerbInput& in) {
  return [id = in.values.ability(in.item).id, aiming = Aiming(in)](World& world, Unit& unit, const Cast& groups) {
    const Ability* ability = find_ability(unit, id);
    return ability != nullptr ? cast(world, unit, *ability, aiming.target(world, unit, groups))
                              : fail(world, unit, kNotItsOwn);
  };
}

Deed read_use(const VerbInput& in) {
  return [type = &in.values.item_type(in.item), aiming = Aiming(in)](World& world, Unit& unit, const Cast& cast) {
    const auto is_it = [type](const Item* item) { return item != nullptr && item->type == type; };
    if (std::ranges::none_of(unit.inventory, is_it)) return fail(world, unit, kNotItsOwn);
    return std::ranges::any_of(std::array(unit.inventory), [&](Item* item) {
      return is_it(item) && use_item(world, *item, aiming.target(world, unit, cast));
    });
  };
}

Deed read_autocast(const VerbInput& in) {
  bool is_on = true;
  in.keys.read("on", is_on, &TomlItem::flag);
  const AbilityData& data = in.values.ability(in.item);
  if (is_on && !rule_of_code(data.code).is_simulated()) in.values.scenario.omissions.add_cast(data);
  return [id = data.id, is_on](World& world, Unit& unit, const Cast& /*cast*/) {
    const Ability* ability = find_ability(unit, id);
    if (ability == nullptr) return fail(world, unit, kNotItsOwn);
    if (ability->orders.autocast_on == 0) return fail(world, unit, "it is no autocast");
    set_autocast(world, unit, *ability, is_on);
    return true;
  };
}

Deed read_learn(const VerbInput& in) {
  const AbilityData& data = in.values.ability(in.item);
  in.values.scenario.omissions.add_carried(data);
  return [id = data.id](World& world, Unit& hero, const Cast& /*cast*/) {
    return learn_skill(world, hero, id) ||
           fail(world, hero,
                "it must be a hero who lists that skill, with a point to spend and the level for its next rank");
  };
}

}  // namespace

std::span<const Verb> spell_verbs() {
  static constexpr auto kSpellVerbs =
      std::to_array<Verb>({{"cast", read_cast}, {"use", read_use}, {"autocast", read_autocast}, {"learn", read_learn}});
  return kSpellVerbs;
}

}  // namespace lode::wc3
