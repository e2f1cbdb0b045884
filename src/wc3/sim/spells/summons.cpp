// Effects that bring new units into the world.
#include "wc3/sim/abilities.hpp"
#include "wc3/sim/buffs.hpp"
#include "wc3/sim/destructables.hpp"
#include "wc3/sim/presence.hpp"
#include "wc3/sim/spells/at_victim.hpp"
#include "wc3/sim/targeting.hpp"
#include "wc3/sim/vitals.hpp"

namespace lode::wc3::spells {
namespace {

/// For one cast, whatever a map's columns say.
constexpr std::int32_t kMostSummoned = 1000;
constexpr double kSplitCheckSeconds = 0.1;

/// Those of the ability's summons that are alive, the oldest first.
std::vector<UnitId> living_summons(const Spell& spell) {
  Ability* ability = spell.ability();
  if (ability == nullptr) return {};
  std::erase_if(ability->summons, [&](UnitId id) { return spell.world->find_alive(id) == nullptr; });
  return ability->summons;
}

void dismiss_all_but(const Spell& spell, std::size_t kept) {
  const std::vector<UnitId> all = living_summons(spell);
  for (std::size_t i = 0; i + kept < all.size(); ++i) {
    if (Unit* unit = spell.world->find_alive(all[i])) kill(*spell.world, *unit);
  }
}

/// Null if an observer has done away with it.
Unit* call_up(const Spell& spell, const UnitType& type, NewUnit settings, Time life) {
  World& world = *spell.world;
  settings.is_summoned = true;
  Unit* unit = world.find_alive(world.create(type, settings));
  if (unit == nullptr) return nullptr;
  living_summons(spell);
  if (Ability* ability = spell.ability()) ability->summons.push_back(unit->id);
  const std::vector<Rawcode>& buffs = spell.rank.row->buffs;
  if (life > Time{}) limit_life(world, *unit, buffs.empty() ? Rawcode() : buffs.back(), life);
  return unit;
}

void announce_summon(const Spell& spell, const Unit& unit) {
  if (unit.is_alive()) spell.world->events.publish(Summoned{unit.id, spell.source.unit}, unit.owner);
}

void copy_looks(World& world, Unit& image, const Unit& original, const Bonuses& factors) {
  image.level = original.level;
  image.gains_experience = false;
  Bonuses bonuses = original.modifiers.get(original.lasting_token).bonuses;
  std::vector<std::pair<Rawcode, std::int32_t>> skills;
  for (const Ability& ability : original.abilities) {
    if (ability.item != nullptr) bonuses += original.modifiers.get(ability.token).bonuses;
    if (ability.item == nullptr && ability.data->is_hero) skills.emplace_back(ability.given->id, ability.level);
  }
  const float life = original.life.at(world.now()), mana = original.mana.at(world.now());
  add_lasting_bonuses(world, image, bonuses += factors);
  for (const auto& [id, level] : skills) add_ability(world, image, *world.catalogue().rows().ability(id), level);
  set_life(world, image, life);
  set_mana(world, image, mana);
}

void reappear_among_images(const Spell& spell, Unit& hero, std::int32_t images, const Effect& image) {
  const auto places = static_cast<std::uint32_t>(std::min(images, kMostSummoned)) + 1;
  const Point centre = hero.position;
  const auto place = [&](std::uint32_t number) {
    return in_world(centre +
                    turned(hero.facing, direction_of(kPi / 2 + 2 * kPi * number / places)) * spell[column::Rng]);
  };
  const std::uint32_t own = spell.world->random.spells.below(places);
  show_at(*spell.world, hero, place(own));
  for (std::uint32_t number = 0; number < places; ++number) {
    Spell copy = spell.at(hero);
    copy.point = place(number);
    if (number != own) image(copy);
  }
}

void hide(const Spell& spell, Unit& hero) { tuck_away(*spell.world, hero); }

void rejoin(const Spell& spell, Unit& hero) {
  const std::vector<UnitId> parts = living_summons(spell);
  const Point place = parts.empty() ? hero.position : spell.world->find(parts.front())->position;
  for (const UnitId id : parts) {
    if (Unit* part = spell.world->find(id)) spell.world->remove(*part);
  }
  show_at(*spell.world, hero, place);
  if (parts.empty()) kill(*spell.world, hero);
}

/// Removes `former`, and makes units with its share of life in its place.
void replace_with(const Spell& spell, Unit& former, std::initializer_list<const UnitType*> types) {
  World& world = *spell.world;
  const NewUnit settings{former.owner, former.position, facing_of(former)};
  const float share = former.life.at(world.now()) / former.stats.max_life;
  world.remove(former);
  for (const UnitType* type : types) {
    if (Unit* made = world.find_alive(world.create(*type, settings)))
      set_life(world, *made, made->stats.max_life * share);
  }
}

}  // namespace

Effect summon(const Summon& summon) {
  return [=](const Spell& spell) {
    const Unit* caster = spell.world->find(spell.source.unit);
    const Point facing = caster != nullptr ? caster->facing : Point{1, 0};
    const NewUnit settings{spell.owner(), in_world(spell.point + facing * spell[summon.ahead]),
                           caster != nullptr ? facing_of(*caster) : 0};
    for (const Rawcode id : spell.ids(summon.type)) {
      const UnitType* type = spell.world->catalogue().find_unit(id);
      for (std::int32_t left = std::min(spell.count(summon.count), kMostSummoned); type != nullptr && left > 0;
           --left) {
        const Unit* unit = call_up(spell, *type, settings, spell.time(summon.lasts));
        if (unit == nullptr) continue;
        summon.then(spell.at(*unit));
        announce_summon(spell, *unit);
      }
    }
    if (const std::int32_t most = spell.count(summon.most); most > 0)
      dismiss_all_but(spell, static_cast<std::size_t>(most));
  };
}

Effect spawn(Number type, Number count) {
  return [=](const Spell& spell) {
    const UnitType* kind = spell.unit_type(type);
    for (std::int32_t left = std::min(spell.count(count), kMostSummoned); kind != nullptr && left > 0; --left)
      spell.world->create(*kind, {spell.owner(), spell.point});
  };
}

Effect dismiss() {
  return [](const Spell& spell) { dismiss_all_but(spell, 0); };
}

Effect from_trees(Number most, const Effect& effect) {
  return [=](const Spell& spell) {
    std::vector<Destructable*> trees = trees_in_reach(*spell.world, spell.point, spell[column::Area]);
    trees.resize(std::min(trees.size(), static_cast<std::size_t>(spell.count(most))));
    for (Destructable* tree : trees) {
      set_life(*spell.world, *tree, 0);
      effect(spell.at(tree->position));
    }
  };
}

Effect fell_tree() {
  return [](const Spell& spell) {
    if (spell.tree != nullptr) set_life(*spell.world, *spell.tree, 0);
  };
}

Effect illusion(Number dealt, Number taken) {
  return at_victim([=](const Spell& spell, Unit& original) {
    const NewUnit settings{
        .owner = spell.owner(), .position = spell.point, .facing = facing_of(original), .statuses = status::illusion};
    Unit* image = call_up(spell, *original.stock_type, settings, spell.time(column::Dur));
    if (image == nullptr) return;
    copy_looks(*spell.world, *image, original, {.damage_dealt = spell[dealt], .damage_taken = spell[taken]});
    announce_summon(spell, *image);
  });
}

Effect mirror_images(Number count, Number delay, const Effect& image) {
  return dismiss() + dispel(0) + by_caster(hide) +
         after(delay, by_caster([=](const Spell& spell, Unit& hero) {
                 reappear_among_images(spell, hero, spell.count(count), image);
               }));
}

Effect split_into(Number types) {
  const Effect end_if_all_are_dead =
      when([](const Spell& spell, const Unit& /*hero*/) { return living_summons(spell).empty(); }, unbuff());
  return by_caster(hide) + summon({.type = types, .lasts = 0, .ahead = column::Area}) +
         buff({.lasts = column::Dur,
               .tick = end_if_all_are_dead,
               .every = kSplitCheckSeconds,
               .on_end = at_victim(rejoin)});
}

Effect mount(Number partner) {
  return by_caster([=](const Spell& spell, Unit& caster) {
    const UnitType* joined = spell.unit_type(column::UnitID);
    for (const UnitId id : units_in_reach(spell, caster.position, spell[column::Area])) {
      Unit& other = *spell.world->find(id);
      if (joined == nullptr || id == caster.id || other.owner != caster.owner ||
          other.stock_type != spell.unit_type(partner))
        continue;
      spell.world->remove(other);
      return replace_with(spell, caster, {joined});
    }
  });
}

Effect dismount(Number rider, Number steed) {
  return by_caster([=](const Spell& spell, Unit& caster) {
    const UnitType *first = spell.unit_type(rider), *second = spell.unit_type(steed);
    if (first != nullptr && second != nullptr) replace_with(spell, caster, {first, second});
  });
}

}  // namespace lode::wc3::spells
