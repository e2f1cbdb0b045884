// When and at whom an effect happens. An effect lives as long as the table of codes, so timers refer to it.
#include "core/numbers.hpp"
#include "wc3/sim/flight.hpp"
#include "wc3/sim/spells/mechanisms.hpp"
#include "wc3/sim/targeting.hpp"

namespace lode::wc3::spells {
namespace {

constexpr Time kChainPause = std::chrono::milliseconds(250);
constexpr float kWaveStepSeconds = 0.1F;
constexpr float kShortestWaveStep = 32;
/// For a wave whose speed is 0, which in the game arrives at once.
constexpr float kFastestWave = 100'000;

/// The spell, aimed at where its target is now.
Spell followed(const Spell& spell) {
  const Unit* target = spell.world->find(spell.target);
  return target != nullptr ? spell.at(*target) : spell;
}

void affect(const Spell& spell, UnitId id, float scale, const Effect& effect) {
  const Unit* unit = spell.world->find_alive(id);
  if (unit == nullptr) return;
  Spell aimed = spell.at(*unit);
  aimed.scale *= scale;
  effect(aimed);
}

/// Where the caster sends a wave or a cone.
Point heading_of(const Spell& spell) {
  const Unit* caster = spell.caster();
  return normalised(spell.point - spell.origin, caster != nullptr ? caster->facing : Point{1, 0});
}

void repeat_from(const Spell& spell, const Effect& effect, Time next, Time every, std::int64_t left) {
  if (left <= 0) return;
  spell.world->at(next, [spell, &effect, next, every, left](World& /*world*/) {
    repeat_from(spell, effect, next + every, every, left - 1);
    effect(followed(spell));
  });
}

struct SpellMissile {
  Flight flight;
  Spell spell;
  const Effect* effect;

  bool land(World& /*world*/) const {
    const Unit* target = spell.victim();
    if (!spell.target || (target != nullptr && !has_dodged(*target, flight) && can_affect(spell, *target)))
      (*effect)(followed(spell));
    return false;
  }
};

struct RollingWave {
  Spell spell;
  const Wave* shape;
  const Effect* effect;
  Point start, heading;
  float length, speed;
  float budget;
  float travelled = 0;
  std::vector<UnitId> met{};

  /// False once the wave is spent.
  bool meet(UnitId id) {
    if (std::ranges::count(met, id) > 0) return true;
    met.push_back(id);
    const float each = spell[shape->each];
    const float scale = each > 0 ? std::min(budget / each, 1.0F) : 1;
    budget -= std::max(each, 0.0F);
    affect(spell, id, scale, *effect);
    return budget > 0 && !shape->stops_at_first;
  }
};

void roll_on(RollingWave wave) {
  const float first = wave.spell[wave.shape->first_radius];
  const float share = wave.length > 0 ? wave.travelled / wave.length : 1;
  const float radius = first + (wave.spell[wave.shape->last_radius] - first) * share;
  for (const UnitId id : units_in_reach(wave.spell, in_world(wave.start + wave.heading * wave.travelled), radius)) {
    if (id != wave.spell.source.unit && !wave.meet(id)) return;
  }
  // A step that is longer than the wave is wide would pass over units.
  const float step =
      std::min({wave.speed * kWaveStepSeconds, std::max(radius, kShortestWaveStep), wave.length - wave.travelled});
  if (step <= 0 || wave.travelled > wave.speed * to_seconds(kLongestFlight)) return;
  wave.travelled = step < wave.length - wave.travelled ? wave.travelled + step : wave.length;
  World& world = *wave.spell.world;
  const Time due = world.now() + to_time(step / wave.speed);
  world.at(due, [rolling = std::move(wave)](World& /*world*/) mutable { roll_on(std::move(rolling)); });
}

UnitId next_link(const Spell& spell, const Chain& chain, const std::vector<UnitId>& struck) {
  std::vector<UnitId> near = units_in_reach(spell, spell.point, spell[column::Area]);
  std::erase_if(near, [&](UnitId id) { return std::ranges::count(struck, id) > 0; });
  if (near.empty()) return {};
  const auto life_share = [&](UnitId id) {
    const Unit& unit = *spell.world->find(id);
    return unit.life.at(spell.world->now()) / unit.stats.max_life;
  };
  return chain.seeks_the_wounded ? std::ranges::min(near, {}, life_share) : near.front();
}

void await_link(const Spell& spell, const Chain& chain, const Effect& effect, std::vector<UnitId> struck) {
  spell.world->at(
      spell.world->now() + kChainPause, [spell, &chain, &effect, struck = std::move(struck)](World& world) mutable {
        const Unit* unit = world.find_alive(struck.empty() ? spell.target : next_link(followed(spell), chain, struck));
        if (unit == nullptr) return;
        Spell link = spell.at(*unit);
        struck.push_back(unit->id);
        effect(link);
        link.scale = bounded(link.scale * (1 - link[chain.loss]));
        if (std::ssize(struck) < link.count(chain.targets)) await_link(link, chain, effect, std::move(struck));
      });
}

}  // namespace

Effect when(Test test, const Effect& effect, const Effect& otherwise) {
  return [=](const Spell& spell) {
    if (const Unit* target = spell.world->find(spell.target)) (test(spell, *target) ? effect : otherwise)(spell);
  };
}

Effect when(Number flag, const Effect& effect, const Effect& otherwise) {
  return [=](const Spell& spell) { (spell[flag] != 0 ? effect : otherwise)(spell); };
}

Effect on_caster(const Effect& effect) {
  return [=](const Spell& spell) {
    if (const Unit* caster = spell.world->find(spell.source.unit)) effect(spell.at(*caster));
  };
}

Effect marking(const Effect& effect) {
  return [=](Spell spell) {
    spell.struck = spell.target;
    effect(spell);
  };
}

Effect at_its_place(const Effect& effect) {
  return [=](const Spell& spell) { effect(spell.at(spell.point)); };
}

Effect on_cargo(const Effect& effect) {
  return [=](const Spell& spell) {
    const Unit* caster = spell.caster();
    for (const UnitId id : caster != nullptr ? caster->cargo : std::vector<UnitId>()) affect(spell, id, 1, effect);
  };
}

Effect after(Number seconds, const Effect& effect) {
  return [=](const Spell& spell) { repeat_from(spell, effect, spell.world->now() + spell.time(seconds), {}, 1); };
}

Effect repeatedly(const Repetition& how, const Effect& effect) {
  return [=](const Spell& spell) {
    const Time every = spell.interval(how.every);
    const Time first = spell.time(how.from) + spell.time(how.first_after);
    const std::int64_t times =
        how.times.is_zero() ? (spell.time(how.until) - first + every - Time{1}) / every : spell.count(how.times);
    repeat_from(spell, effect, spell.world->now() + first, every, times);
  };
}

Effect missile(const Effect& effect) {
  return [=](const Spell& spell) {
    const Flight flight{
        spell.origin,      spell.target, spell.point, spell[column::MissileSpeed], static_cast<bool>(spell.target),
        spell.world->now()};
    fly(*spell.world, SpellMissile{flight, spell, &effect});
  };
}

Effect around(const Circle& circle, const Effect& effect) {
  return [=](const Spell& spell) {
    std::vector<UnitId> reached = units_in_reach(spell, spell.point, spell[circle.radius]);
    std::erase_if(reached, [&](UnitId id) {
      return (circle.spares_target && id == spell.target) ||
             (circle.only != nullptr && !circle.only(spell, *spell.world->find(id)));
    });
    if (reached.empty()) return;
    if (const auto most = static_cast<std::size_t>(spell.count(circle.most)); most > 0)
      reached.resize(std::min(reached.size(), most));
    const float cap = spell[circle.cap];
    const float sum = spell[circle.each] * static_cast<float>(reached.size());
    for (const UnitId id : reached) affect(spell, id, cap > 0 && sum > cap ? cap / sum : 1, effect);
  };
}

Effect at_target_and_around(const Effect& effect) {
  return [=](const Spell& spell) {
    effect(spell);
    const float radius = spell[column::Area];
    for (const UnitId id : radius > 0 ? units_in_reach(spell, spell.point, radius) : std::vector<UnitId>()) {
      if (id != spell.target) affect(spell, id, 1, effect);
    }
  };
}

Effect rings(const std::vector<Ring>& from_the_inside, const Effect& effect) {
  return [=](const Spell& spell) {
    float widest = 0;
    for (const Ring& ring : from_the_inside) widest = std::max(widest, spell[ring.radius]);
    for (const UnitId id : units_in_reach(spell, spell.point, widest)) {
      const Unit* unit = spell.world->find_alive(id);
      if (unit == nullptr || id == spell.source.unit) continue;
      const auto ring = std::ranges::find_if(
          from_the_inside, [&](const Ring& each) { return gap_between(*unit, spell.point) < spell[each.radius]; });
      if (ring != from_the_inside.end()) affect(spell, id, spell[ring->amount], effect);
    }
  };
}

Effect wave(const Wave& wave, const Effect& effect) {
  return [=](const Spell& spell) {
    const Point heading = heading_of(spell);
    const float scatter = spell[wave.scatter];
    const float aside = scatter > 0 ? (2 * spell.world->random.spells.fraction() - 1) * scatter : 0;
    const float length = std::clamp(spell[wave.length], 0.0F, kFarthest);
    const float cap = spell[wave.cap], speed = spell[wave.speed];
    roll_on({spell, &wave, &effect, spell.origin + turned({spell[wave.start], aside}, heading), heading, length,
             speed > 0 ? std::max(speed, 1.0F) : kFastestWave, cap > 0 ? cap : HUGE_VALF});
  };
}

Effect chain(const Chain& chain, const Effect& effect) {
  return [=](const Spell& spell) { await_link(spell, chain, effect, {}); };
}

Effect cone(Number targets, Number length, Number last_radius, const Effect& effect) {
  return [=](const Spell& spell) {
    const Point heading = heading_of(spell);
    const float reach = std::max(spell[length], 1.0F), first = spell[column::Area], last = spell[last_radius];
    std::vector<UnitId> reached{spell.target};
    for (const UnitId id : units_in_reach(spell, spell.origin, reach)) {
      const Unit& unit = *spell.world->find(id);
      const float along = dot(unit.position - spell.origin, heading);
      const float aside = std::abs(cross(heading, unit.position - spell.origin)) - unit.stats.radius;
      if (id != spell.target && along > 0 && aside <= first + (last - first) * along / reach) reached.push_back(id);
    }
    reached.resize(std::min(reached.size(), static_cast<std::size_t>(spell.count(targets))));
    for (const UnitId id : reached) affect(spell, id, 1, effect);
  };
}

}  // namespace lode::wc3::spells
