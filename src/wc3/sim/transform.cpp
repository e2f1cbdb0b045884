#include "wc3/sim/transform.hpp"

#include "wc3/sim/abilities.hpp"
#include "wc3/sim/attack.hpp"
#include "wc3/sim/presence.hpp"
#include "wc3/sim/tech.hpp"
#include "wc3/sim/vitals.hpp"

namespace lode::wc3 {

void change_type(World& world, Unit& unit, const UnitType& type) {
  if (unit.condition == Condition::removed || type.is_hero() != unit.is_hero()) return;
  // Its stats point into its own rows until they are derived again.
  const std::shared_ptr<UnitType> own = std::exchange(unit.own_type, {});
  const UnitType* former = unit.stock_type;
  unit.type = unit.stock_type = &type;
  unit.own_fields.clear();
  unit.animation_tags = type.rows->profile.animation_tags;
  set_fly_height(world, unit, type.rows->data.move_height);
  grant_upgrades(world, unit);
  take_shape(world, unit);
  count_food(world, unit);
  exchange_abilities(world, unit);
  if (unit.condition != Condition::removed) world.events.publish(ChangedType{unit.id, former}, unit.owner);
}

void take_shape(World& world, Unit& unit) {
  interrupt_swing(world, unit);
  refresh_stats(world, unit);
  refit(world, unit);
  stand_anew(world, unit);
}

}  // namespace lode::wc3
