#include "wc3/sim/autocast.hpp"

#include "wc3/sim/abilities.hpp"
#include "wc3/sim/acquire.hpp"
#include "wc3/sim/buffs.hpp"
#include "wc3/sim/casting.hpp"
#include "wc3/sim/classes.hpp"
#include "wc3/sim/commands.hpp"
#include "wc3/sim/targeting.hpp"

namespace lode::wc3 {
namespace {

/// Unless it is an autocast, a heal or a potion waits until this share of life or mana is left.
constexpr float kLowShare = 0.5F;
/// A creep casts a spell at an area only at so many enemies, so near each other. A wounded one needs one fewer.
constexpr std::size_t kCreepsCrowd = 3;
constexpr float kCreepsCrowdRadius = 150, kCreepsLowLife = 400;

bool is_creep(const World& world, const Unit& unit) { return unit.owner == world.players.neutral_hostile(); }

bool may_cast_unasked(const World& world, const Unit& unit, const Ability& ability) {
  if (ability.rule->wish == Wish::never || !ability.is_working) return false;
  return unit.autocast == ability.serial || world.players[unit.owner].casts_freely ||
         (is_creep(world, unit) && unit.combat.target);
}

/// One look for a target for one spell.
class Deliberation {
 public:
  Deliberation(World& world, Unit& unit, const Ability& ability)
      : world_(world),
        unit_(unit),
        spell_(world, unit, ability),
        aim_(ability.orders.aim == Aim::any ? Aim::none : ability.orders.aim),
        is_autocast_(ability.orders.autocast_on != 0),
        reach_(std::min(std::max(stated_range(ability), unit.stats.acquire_range), kFarthestThought)) {}

  /// Empty if there is no cause to cast it.
  std::optional<OrderTarget> target() const {
    switch (spell_.rank.rule->wish) {
      case Wish::harm:
        return aimed_at(enemy());
      case Wish::harm_nearby:
        return if_so(is_worth_it(unit_.position, spell_[column::Area]));
      case Wish::aid:
        return aimed_at(nearest_friend([](const Unit& each) { return static_cast<bool>(each.combat.target); }));
      case Wish::protect:
        return aimed_at(nearest_friend([](const Unit& each) { return !each.combat.attackers.empty(); }));
      case Wish::heal:
        return aimed_at(patient());
      case Wish::heal_or_harm:
        return aimed_at(patient() != nullptr ? patient() : enemy());
      case Wish::refresh:
        return if_so(unit_.mana.at(world_.now()) < unit_.stats.max_mana * kLowShare);
      case Wish::fight:
        return aimed_at(has_buff_of(unit_, spell_) ? nullptr : world_.find_alive(unit_.combat.target));
      case Wish::survive:
        return if_so(life_share(unit_) < kLowShare && !unit_.combat.attackers.empty() && !has_buff_of(unit_, spell_));
      case Wish::dispel:
        return aimed_at(
            best(kAllPlayers, [&](const Unit& each) { return wants_dispelling(each) ? gap(each) : kUnfit; }));
      case Wish::never:
        break;
    }
    return std::nullopt;
  }

 private:
  static constexpr float kFarthestThought = 1500;
  static constexpr float kUnfit = HUGE_VALF;

  std::optional<OrderTarget> if_so(bool is_wanted) const { return aimed_at(is_wanted ? &unit_ : nullptr); }

  std::optional<OrderTarget> aimed_at(const Unit* other) const {
    if (other == nullptr) return std::nullopt;
    if (aim_ == Aim::none) return OrderTarget{};
    if (aim_ == Aim::unit) return other->id;
    const bool is_attack = spell_.rank.rule->wish == Wish::harm;
    return !is_attack || is_worth_it(other->position, spell_[column::Area])
               ? std::optional<OrderTarget>(other->position)
               : std::nullopt;
  }

  float gap(const Unit& other) const { return gap_between(unit_, other); }
  float life_share(const Unit& other) const { return other.life.at(world_.now()) / other.stats.max_life; }
  PlayerSet friends() const {
    return ~world_.players.enemies_of(unit_.owner) & ~only(world_.players.neutral_passive());
  }

  bool is_fit(const Unit& other) const {
    if (aim_ == Aim::none && spell_[column::Area] <= 0) return &other == &unit_;
    return aim_ == Aim::unit ? can_choose(spell_, other) : can_affect(spell_, other);
  }

  /// The fit unit in reach whose cost is lowest. Null if all are `kUnfit`.
  template <class Cost>
  const Unit* best(PlayerSet owners, Cost cost) const {
    const Unit* found = nullptr;
    std::pair lowest(kUnfit, std::uint32_t{0});
    const float reach = aim_ == Aim::none ? std::max(spell_[column::Area], 0.0F) : reach_;
    world_.neighbours.for_each(unit_.position, reach + 2 * unit_.stats.radius, owners, [&](const Unit& other) {
      const std::pair key(static_cast<float>(cost(other)), other.id.slot);
      if (key.first == kUnfit || key >= lowest || has_buff_of(other, spell_) || !is_fit(other)) return;
      found = &other;
      lowest = key;
    });
    return found;
  }

  const Unit* enemy() const {
    return best(world_.players.enemies_of(unit_.owner), [&](const Unit& each) {
      if (is_autocast_ && !each.stats.is_armed()) return kUnfit;
      return each.id == unit_.combat.target ? -kFarthest : gap(each);
    });
  }

  template <class Wants>
  const Unit* nearest_friend(Wants wants) const {
    return best(friends(), [&](const Unit& each) { return wants(each) ? gap(each) : kUnfit; });
  }

  const Unit* patient() const {
    return best(friends(), [&](const Unit& each) {
      const bool needs_it =
          life_share(each) < (is_autocast_ ? 1 : kLowShare) || (is_autocast_ && each.has(status::unfinished));
      return needs_it ? life_share(each) : kUnfit;
    });
  }

  bool wants_dispelling(const Unit& other) const {
    return (spell_.is_enemy(other) && is_of_class(other, UnitClass::summoned)) ||
           std::ranges::any_of(other.buffs, [&](const Buff& buff) { return is_unwanted(spell_, other, buff); });
  }

  /// Whether an area holds more enemies than friends whom the spell would hit.
  bool is_worth_it(Point centre, float radius) const {
    const bool is_choosy = is_creep(world_, unit_) && aim_ != Aim::none;
    std::size_t enemies = 0, others = 0;
    for (const UnitId id : units_in_reach(spell_, centre, is_choosy ? kCreepsCrowdRadius : std::max(radius, 1.0F)))
      ++(spell_.is_enemy(*world_.find(id)) ? enemies : others);
    const std::size_t crowd = kCreepsCrowd - (unit_.life.at(world_.now()) < kCreepsLowLife ? 1 : 0);
    return enemies > others && (!is_choosy || enemies >= crowd);
  }

  World& world_;
  Unit& unit_;
  Spell spell_;
  Aim aim_;
  bool is_autocast_;
  float reach_;
};

bool is_free_to_cast(const Unit& unit) {
  const OrderKind order = unit.order.kind;
  // It does not throw away a swing that is under way.
  return unit.can_act() && !unit.action && !unit.has(status::holds_fire) &&
         (order == OrderKind::none || order == OrderKind::hold || order == OrderKind::attack ||
          order == OrderKind::attack_move || order == OrderKind::patrol);
}

void consider_spells(World& world, Unit& unit) {
  watch_for_casts(world, unit);
  if (!is_free_to_cast(unit)) return;
  // The newest first, so items come before skills.
  for (auto ability = unit.abilities.rbegin(); ability != unit.abilities.rend(); ++ability) {
    if (!may_cast_unasked(world, unit, *ability) || check_caster(world, unit, *ability) != Refusal::none) continue;
    const auto target = Deliberation(world, unit, *ability).target();
    if (target && cast_unasked(world, unit, *ability, *target)) return;
  }
}

}  // namespace

void set_autocast(World& world, Unit& unit, const Ability& ability, bool is_on) {
  if (is_on || unit.autocast == ability.serial) unit.autocast = is_on ? ability.serial : 0;
  watch_for_casts(world, unit);
}

void watch_for_casts(World& world, Unit& unit) {
  if (unit.thought || !unit.is_alive() ||
      std::ranges::none_of(unit.abilities, [&](const Ability& each) { return may_cast_unasked(world, unit, each); }))
    return;
  world.set_alarm<&Unit::thought, consider_spells>(unit, next_look(world, unit));
}

}  // namespace lode::wc3
