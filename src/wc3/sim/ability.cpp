#include "wc3/sim/ability.hpp"

#include "core/numbers.hpp"
#include "wc3/rules/order_ids.hpp"
#include "wc3/sim/ability_rule.hpp"

namespace lode::wc3 {
namespace {

Traits listed_targets(const AbilityLevel& row, Whom sides) {
  const Traits listed = parse_traits(row.targets);
  if (sides == Whom::as_listed) return listed;
  const bool spares_neutrals = (listed & trait::kSides) != 0 && (listed & trait::neutral) == 0;
  return (listed & ~trait::kSides) | trait::enemy | (spares_neutrals ? Traits{} : Traits{trait::neutral});
}

AbilityOrders orders_of(const Usage& use) {
  const auto order = [](std::string_view name, std::string_view ending = {}) {
    return name.empty() ? 0 : order_named(std::string(name).append(ending));
  };
  // Arrows are switched by "coldarrows" and "uncoldarrows".
  const std::int32_t on = order(use.autocast, "on");
  return {use.aim, order(use.order), order(use.second), on != 0 ? on : order(use.autocast),
          on != 0 ? on + 1 : order(use.autocast.empty() ? "" : "un", use.autocast)};
}

}  // namespace

Nature nature_of(DamageType type) {
  switch (type) {
    case DamageType::unknown:
    case DamageType::universal:
      return Nature::universal;
    case DamageType::normal:
    case DamageType::enhanced:
    case DamageType::poison:
    case DamageType::slow_poison:
    case DamageType::disease:
    case DamageType::acid:
    case DamageType::demolition:
      return Nature::physical;
    default:
      return Nature::magical;
  }
}

Rank::Rank(SharedAbilityData rows, std::int32_t number)
    : data(std::move(rows)),
      level(number),
      row(&data->level(number)),
      rule(&rule_of_code(data->code)),
      targets(TargetFilter::of_ability(listed_targets(*row, rule->sides))),
      orders(orders_of(rule->is_simulated() ? rule->use : Usage{Aim::any, data->order, data->order})),
      nature(nature_of(rule->element)) {
  // What is not simulated may have no autocast, and "un" before its order then switches the spell itself off.
  if (!rule->is_simulated() && orders.autocast_on == orders.cast) orders = {Aim::any, orders.cast, orders.autocast_off};
  if (rule->use.adjust != nullptr) rule->use.adjust(*this);
}

Modifier modifier_of(const Spell& spell, const Gifts& gifts, float strength) {
  Modifier modifier;
  for (const Gift& gift : gifts) {
    const float amount = spell[gift.amount];
    if (const auto* bonus = std::get_if<float Bonuses::*>(&gift.what)) {
      modifier.bonuses.** bonus = amount * strength;
    } else if (const auto* attribute = std::get_if<std::int32_t Attributes::*>(&gift.what)) {
      modifier.bonuses.attributes.** attribute = whole_part(amount);
    } else if (amount != 0) {
      modifier.statuses |= std::get<Statuses>(gift.what);
    }
  }
  return modifier;
}

}  // namespace lode::wc3
