#include "corpus/ability_measures.hpp"

#include <numeric>

#include "core/text.hpp"
#include "wc3/sim/abilities.hpp"
#include "wc3/sim/classes.hpp"
#include "wc3/sim/commands.hpp"
#include "wc3/sim/economy.hpp"
#include "wc3/sim/tech.hpp"
#include "wc3/sim/vision.hpp"

namespace lode::test::cases {
namespace {

using namespace wc3;

struct Sum {
  std::string_view rest;
  const std::function<double(const std::string&)>& value_of;

  bool takes(char sign) { return rest.starts_with(sign) && (rest.remove_prefix(1), true); }

  double terms() {
    double value = factors();
    while (rest.starts_with('+') || rest.starts_with('-')) value += factors();
    return value;
  }

  double factors() {
    double value = atom();
    while (rest.starts_with('*') || rest.starts_with('/'))
      value = takes('*') ? value * atom() : (takes('/'), value / atom());
    return value;
  }

  double atom() {
    if (takes('+')) return atom();
    if (takes('-')) return -atom();
    if (takes('(')) {
      const double inner = terms();
      takes(')');
      return inner;
    }
    const std::string word(rest.substr(0, rest.find_first_of("+-*/)")));
    rest.remove_prefix(word.size());
    return is_digit(word.at(0)) ? std::stod(word) : value_of(word);
  }
};

std::map<std::string, double> present_measures(World& world, const Unit& unit) {
  const Stats& stats = unit.stats;
  const Player& player = world.players[unit.owner];
  const auto weapon = std::ranges::find_if(stats.attacks, &Attack::is_on);
  const Attack attack = weapon != stats.attacks.end() ? *weapon : Attack();
  return {{"life", unit.life.at(world.now())},
          {"mana", unit.mana.at(world.now())},
          {"max_life", stats.max_life},
          {"max_mana", stats.max_mana},
          {"regen", unit.life.rate},
          {"mana_regen", unit.mana.rate},
          {"armor", stats.armor},
          {"speed", stats.speed},
          {"damage", attack.least_damage()},
          {"cooldown", attack.cooldown},
          {"range", attack.range},
          {"weapons", std::ranges::count_if(stats.attacks, &Attack::is_on)},
          {"sight", stats.sight_day},
          {"night_sight", stats.sight_night},
          {"str", stats.attributes.strength},
          {"agi", stats.attributes.agility},
          {"int", stats.attributes.intelligence},
          {"level", unit.level},
          {"xp", unit.experience},
          {"points", unit.skill_points},
          {"x", unit.position.x},
          {"y", unit.position.y},
          {"away", length(unit.position)},
          {"owner", index_of(unit.owner)},
          {"hidden", unit.is_hidden},
          {"busy", current_order(unit) != 0},
          {"stunned", unit.has(status::stunned)},
          {"invulnerable", unit.has(status::invulnerable)},
          {"silenced", unit.has(status::silenced)},
          {"immune", unit.has(status::spell_immune)},
          {"ethereal", unit.has(status::ethereal)},
          {"illusion", unit.has(status::illusion)},
          {"unfinished", unit.has(status::unfinished)},
          {"building", unit.type->is_building()},
          {"summoned", is_of_class(unit, UnitClass::summoned)},
          {"seen", is_visible(world, unit, PlayerId{unit.owner == PlayerId{0}})},
          {"blighted", world.is_blighted(unit.position)},
          {"slots", unit.inventory_slots},
          {"items", std::ssize(unit.inventory) - std::ranges::count(unit.inventory, nullptr)},
          {"cargo", unit.cargo.size()},
          {"mine", unit.gold},
          {"gate", unit.capabilities.is_waygate},
          {"gold", player.gold},
          {"lumber", player.lumber},
          {"food", player_state(player, PlayerState::food_used)},
          {"food_cap", player_state(player, PlayerState::food_cap)},
          {"hour", world.daylight().hour(world.now())}};
}

/// "has:AHtb", "is:hfoo", "tech:Rhme" or "ready:AHtb".
double measure_of_id(World& world, Unit& unit, const std::string& measure) {
  const Rawcode id = Rawcode::from_bytes(measure.substr(measure.find(':') + 1));
  if (measure.starts_with("has")) return ability_level(unit, id);
  if (measure.starts_with("tech")) return tech_count(world, unit.owner, id);
  if (measure.starts_with("is")) return unit.type->id() == id ? 1 : 0;
  return to_seconds(world.now() + cooldown_left(world, unit, id));
}

}  // namespace

double evaluate(const std::string& text, const std::function<double(const std::string&)>& value_of) {
  return Sum{text, value_of}.terms();
}

AbilityRecord::AbilityRecord(World& world) : world_(world) {
  const auto now = [&world] { return to_seconds(world.now()); };
  world.events.subscribe<Damaged>(Subject::anyone(), [this, now](const Damaged& event) {
    add(event.unit, "hits", event.hit.damage.amount);
    add(event.unit, "hit_times", now());
  });
  world.events.subscribe<Healed>(Subject::anyone(),
                                 [this](const Healed& event) { add(event.unit, "heals", event.life); });
  world.events.subscribe<Attacked>(Subject::anyone(),
                                   [this, now](const Attacked& event) { add(event.attacker, "swings", now()); });
  world.events.subscribe<SpellEvent>(Subject::anyone(),
                                     [this, now](const SpellEvent& event) { add(event.unit, "steps", now()); });
  world.events.subscribe<JobEvent>(Subject::anyone(), [this, now](const JobEvent& event) {
    add(event.unit,
        event.step == JobStep::start    ? "starts"
        : event.step == JobStep::finish ? "finishes"
                                        : "cancels",
        now());
  });
}

std::vector<double> AbilityRecord::from_history(const Unit& unit, const std::string& measure) {
  const auto list = [&](const std::string& which) { return lists_[{unit.id.number(), which}]; };
  const std::vector<double> hits = list("hits"), heals = list("heals"), swings = list("swings"),
                            finishes = list("finishes");
  if (measure == "lost") return {std::accumulate(hits.begin(), hits.end(), 0.0)};
  if (measure == "healed") return {std::accumulate(heals.begin(), heals.end(), 0.0)};
  if (measure == "hit_count") return {static_cast<double>(hits.size())};
  if (measure == "hardest" && !hits.empty()) return {std::ranges::max(hits)};
  if (measure == "pace" && swings.size() > 1) return {swings.back() - swings[swings.size() - 2]};
  if (measure == "took" && !finishes.empty()) return {finishes.back() - list("starts").back()};
  return list(measure);
}

std::vector<double> AbilityRecord::measure(const std::string& name, const Unit* unit, const std::string& measure) {
  if (measure == "alive") return {unit != nullptr && unit->is_alive() ? 1.0 : 0.0};
  if (measure == "count" || measure == "corpses")
    return {static_cast<double>(std::ranges::count_if(world_.units(), [&](UnitId id) {
      return to_string(world_.find(id)->type->id()) == name && world_.find(id)->is_alive() == (measure == "count");
    }))};
  if (unit == nullptr) throw Error("there is no " + name);
  if (measure.find(':') != std::string::npos) return {measure_of_id(world_, *world_.find(unit->id), measure)};
  const std::map<std::string, double> present = present_measures(world_, *unit);
  return present.contains(measure) ? std::vector{present.at(measure)} : from_history(*unit, measure);
}

}  // namespace lode::test::cases
