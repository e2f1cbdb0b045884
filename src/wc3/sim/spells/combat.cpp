// What abilities add to the attacks that a unit makes, and take from the hits that it suffers.
#include "wc3/rules/order_ids.hpp"
#include "wc3/sim/attack.hpp"
#include "wc3/sim/buffs.hpp"
#include "wc3/sim/commands.hpp"
#include "wc3/sim/missiles.hpp"
#include "wc3/sim/orders.hpp"
#include "wc3/sim/production/prices.hpp"
#include "wc3/sim/spells/at_victim.hpp"
#include "wc3/sim/targeting.hpp"
#include "wc3/sim/vitals.hpp"

namespace lode::wc3::spells {
namespace {

/// Units further apart than this share no damage.
constexpr float kLongestSpiritLink = 2000;

std::optional<std::size_t> weapon_against(const World& world, const Unit& unit, const Unit& target) {
  const Attack* attack = weapon_for(world, unit, target);
  return attack != nullptr ? std::optional(static_cast<std::size_t>(attack - unit.stats.attacks.data())) : std::nullopt;
}

}  // namespace

Effect cleave(Number share) {
  return by_caster([=](const Spell& spell, Unit& attacker) {
    if (attacker.stats.attacks[attacker.combat.weapon].is_ranged()) return;
    const float radius = spell[column::Area];
    Hit hit = spell_hit(spell.blow.amount * spell[share], spell.source, DamageType::enhanced);
    hit.damage.attack_type = spell.blow.attack_type;
    for (const UnitId id : units_in_reach(spell, in_world(attacker.position + attacker.facing * radius), radius)) {
      if (Unit* other = spell.world->find_alive(id); other != nullptr && id != spell.target)
        strike(*spell.world, *other, hit);
    }
  });
}

Effect splash_blow(const std::vector<Ring>& from_the_inside) {
  return rings(from_the_inside, at_victim([](const Spell& spell, Unit& other) {
                 if (other.id != spell.struck)
                   strike(*spell.world, other,
                          {{spell.blow.amount * spell.scale, spell.blow.attack_type}, spell.source});
               }));
}

Effect volley(Number most) {
  const Effect one_shot = between([](const Spell& spell, Unit& attacker, Unit& other) {
    if (const auto weapon = weapon_against(*spell.world, attacker, other))
      launch(*spell.world, attacker, other, *weapon, plain_blow(*spell.world, attacker, *weapon));
  });
  const Effect at_the_others = around({.most = most, .spares_target = true}, one_shot);
  return by_caster([=](const Spell& spell, Unit& attacker) {
    Spell from_here = spell;
    from_here.point = attacker.position;
    at_the_others(from_here);
  });
}

Effect shoot() {
  return between([](const Spell& spell, Unit& archer, Unit& target) {
    if (const auto weapon = weapon_against(*spell.world, archer, target))
      deliver(*spell.world, archer, target, *weapon, &spell);
  });
}

Effect steal_life(Number share) {
  return by_caster([=](const Spell& spell, Unit& attacker) {
    heal(*spell.world, attacker, attacker.id, spell.dealt * spell[share]);
  });
}

Effect pillage(Number share) {
  return [=](const Spell& spell) {
    const Unit* building = spell.world->find(spell.target);
    Ability* ability = spell.ability();
    if (building == nullptr || ability == nullptr) return;
    const UnitBalance& row = building->type->rows->balance;
    const float part = -spell[share] * std::min(spell.dealt / building->stats.max_life, 1.0F);
    charge_gradually(*spell.world, spell.owner(), *ability, static_cast<float>(row.gold_cost) * part,
                     static_cast<float>(row.lumber_cost) * part);
  };
}

Effect effect_of(Number ability) {
  return at_victim([=](const Spell& spell, Unit& victim) {
    const std::vector<Rawcode> ids = spell.ids(ability);
    const AbilityData* data = ids.empty() ? nullptr : spell.world->catalogue().rows().ability(ids.front());
    // An arrow's effect is another attack, which might never end.
    if (data == nullptr || rule_of_code(data->code).strike.is_set) return;
    Spell other = spell;
    other.rank = Rank(borrowed(*data), 1);
    if (can_affect(other, victim)) work_effect(other);
  });
}

Effect taunt() {
  return between([](const Spell& spell, Unit& caster, Unit& victim) {
    give_order(*spell.world, victim, {.kind = OrderKind::attack, .unit = caster.id, .id = order_id::kAttack});
  });
}

Guard block(const Block& block) {
  return [=](const Spell& spell, Unit& /*owner*/, Hit& hit) {
    Ability* skin = spell.ability();
    if (!hit.is_attack || hit.is_hardened || skin == nullptr ||
        spell[hit.is_ranged ? block.of_ranged : block.of_melee] == 0 ||
        !skin->luck.roll(spell.world->random.procs, spell[block.percent]))
      return;
    hit.is_hardened = true;
    hit.damage.amount =
        std::max(hit.damage.amount - spell[block.amount], std::min(spell[block.least_left], hit.damage.amount));
  };
}

Guard deflect(Number percent, Number piercing, Number magic) {
  return [=](const Spell& spell, Unit& /*owner*/, Hit& hit) {
    const AttackType type = hit.damage.attack_type;
    if (!hit.is_attack || !hit.is_ranged || (type != AttackType::pierce && type != AttackType::magic)) return;
    const float chance = spell[percent] / 100;
    if (chance > 0 && spell.world->random.spells.fraction() < chance)
      hit.damage.amount *= spell[type == AttackType::pierce ? piercing : magic];
  };
}

Guard mana_shield(Number damage_for_each_point, Number share) {
  return [=, lower = unbuff()](const Spell& spell, Unit& owner, Hit& hit) {
    const float rate = spell[damage_for_each_point], mana = owner.mana.at(spell.world->now());
    if (rate <= 0) return;
    const float absorbed = std::min(hit.damage.amount * spell[share], mana * rate);
    hit.damage.amount -= absorbed;
    set_mana(*spell.world, owner, mana - absorbed / rate);
    if (absorbed == mana * rate) lower(spell);
  };
}

Guard absorb_spells() {
  return [lower = unbuff()](const Spell& spell, Unit& owner, Hit& hit) {
    Buff* shell = buff_of_code(owner, spell.rank.data->code);
    if (shell == nullptr || shell->tally <= 0 || hit.nature() != Nature::magical || hit.is_attack) return;
    const float absorbed = std::min(hit.damage.amount, shell->tally);
    hit.damage.amount -= absorbed;
    shell->tally -= absorbed;
    if (shell->tally <= 0) lower(spell);
  };
}

Guard share_damage(Number share) {
  return [=](const Spell& spell, Unit& owner, Hit& hit) {
    World& world = *spell.world;
    std::vector<UnitId> linked =
        world.neighbours.within(owner.position, kLongestSpiritLink, ~world.players.enemies_of(owner.owner));
    std::erase_if(linked, [&](UnitId id) { return id == owner.id || lacks_its_buff(spell, *world.find(id)); });
    const float each = hit.damage.amount * spell[share] / static_cast<float>(linked.size() + 1);
    hit.damage.amount -= each * static_cast<float>(linked.size());
    // Direct damage passes no guard, so it is not shared again.
    for (const UnitId id : linked) {
      if (Unit* other = world.find_alive(id))
        strike(world, *other,
               {{each, hit.damage.attack_type, DamageKind::direct}, hit.source, DamageType::spirit_link});
    }
  };
}

Guard on_melee_attacker(const Effect& effect) {
  return [=](const Spell& spell, Unit& /*owner*/, Hit& hit) {
    if (const Unit* attacker = hit.is_melee() ? spell.world->find_alive(hit.source.unit) : nullptr)
      effect(spell.at(*attacker));
  };
}

}  // namespace lode::wc3::spells
