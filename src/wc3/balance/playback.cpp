#include "wc3/balance/playback.hpp"

#include <fmt/format.h>

#include "wc3/sim/abilities.hpp"
#include "wc3/sim/buffs.hpp"
#include "wc3/sim/economy.hpp"
#include "wc3/sim/placed_units.hpp"
#include "wc3/sim/tech.hpp"
#include "wc3/sim/vitals.hpp"

namespace lode::wc3 {
namespace {

Constants constants_for(const Catalogue& catalogue, const Scenario& scenario) {
  Constants constants = catalogue.constants();
  constants.single_hero_factors = scenario.single_hero_factors;
  return constants;
}

class Stage {
 public:
  Stage(const Catalogue& catalogue, const Scenario& scenario, const PlaybackOptions& options,
        const Diagnostics& diagnostics)
      : scenario_(scenario),
        options_(options),
        diagnostics_(diagnostics),
        constants_(constants_for(catalogue, scenario)),
        world_(catalogue, {.seed = scenario.seed,
                           .hour = scenario.hour,
                           .constants = &constants_,
                           .landscape = scenario.landscape.get(),
                           .is_blighted = scenario.is_blighted}) {
    for (const Scenario::Side& side : scenario.sides) set_up(side);
    std::vector<Point> bases;
    for (const Scenario::Group& group : scenario.groups) {
      if (index_of(group.settings.owner) < world_.players.ordinary()) bases.push_back(group.settings.position);
    }
    if (scenario.has_placed_units) create_placed_units(world_, bases);
    for (const Scenario::Group& group : scenario.groups) place(group);
    world_.events.subscribe<Died>(Subject::anyone(), [this](const Died& death) { count(death.unit, -1); });
    world_.events.subscribe<Revived>(Subject::anyone(), [this](const Revived& revival) { count(revival.unit, 1); });
    world_.events.subscribe<StoppedWork>(Subject::anyone(), [this](const StoppedWork& stop) {
      const auto role = roles_.find(stop.unit.number());
      const std::string name = role != roles_.end() ? scenario_.groups[role->second.group].name : label(stop.unit);
      if (stop.is_loaded)
        diagnostics_.warn(
            {}, fmt::format("'{}' stopped harvesting: its player has no building in reach that takes the load", name));
    });
    world_.events.subscribe<EffectLeftOut>(
        Subject::anyone(), [this](const EffectLeftOut& event) { result_.omissions.add_cast(*event.ability); });
    world_.events.subscribe<Summoned>(
        Subject::anyone(), [this](const Summoned& event) { result_.omissions.add(*world_.find(event.unit)->type); });
    world_.events.subscribe<Damaged>(Subject::anyone(), [this](const Damaged& event) {
      for (const UnitId id : {event.unit, event.hit.source.unit})
        result_.omissions.add_fighter(world_, world_.find(id));
    });
    if (options.traces) trace_events();
    for (const Scenario::Command& command : scenario.commands)
      world_.at(command.at, [this, &command](World& /*world*/) { carry_out(command); });
  }

  Playback run() && {
    // About two for each pixel of a chart, and fewer where the groups are so many that it would be huge.
    const std::size_t samples = options_.samples_life ? std::clamp<std::size_t>(200'000 / cast_.size(), 20, 1400) : 0;
    // A reading is taken after everything else that happens at its time.
    std::vector<std::pair<Time, std::function<void()>>> readings;
    readings.reserve(scenario_.expectations.size() + samples + 1);
    result_.checks.reserve(scenario_.expectations.size());
    for (const Scenario::Expectation& expectation : scenario_.expectations) {
      Playback::Check& check = result_.checks.emplace_back(Playback::Check{
          expectation, expectation.at.value_or(scenario_.length), scenario_.groups[expectation.group].name});
      readings.emplace_back(check.at, [this, &check] {
        check.found = measure_group(world_, cast_[check.expected.group], *check.expected.measure);
      });
    }
    for (std::size_t step = 0; samples > 0 && step <= samples; ++step)
      readings.emplace_back(scenario_.length * static_cast<std::int64_t>(step) / static_cast<std::int64_t>(samples),
                            [this] { sample(); });
    std::ranges::stable_sort(readings, {}, [](const auto& reading) { return reading.first; });
    for (const auto& [time, read] : readings) {
      world_.run_until(time);
      read();
    }
    world_.run_until(scenario_.length);
    for (std::size_t group = 0; group < cast_.size(); ++group) sum_up(group);
    for (std::size_t slot = 0; slot < world_.players.slots(); ++slot) {
      const Player& player = world_.players[static_cast<PlayerId>(slot)];
      if (player.gold != 0 || player.lumber != 0) result_.incomes.push_back({slot, player.gold, player.lumber});
    }
    if (scenario_.landscape) scenario_.landscape->footprints().warn(diagnostics_);
    return std::move(result_);
  }

 private:
  struct Role {
    std::size_t group;
    std::string label;
  };

  void set_up(const Scenario::Side& side) {
    Player& player = world_.players[side.player];
    player.experience_handicap = side.handicap;
    player.tier = side.tier;
    player.casts_freely = side.casts;
    set_player_state(world_, player, PlayerState::gold, side.gold);
    set_player_state(world_, player, PlayerState::lumber, side.lumber);
    set_player_state(world_, player, PlayerState::hero_tokens, side.hero_tokens);
    for (const Research& research : side.upgrades)
      set_upgrade_level(world_, side.player, *research.upgrade, research.level);
    for (const Scenario::Side& other : scenario_.sides) {
      if (!side.team || other.team != side.team) continue;
      for (const Alliance what :
           {Alliance::passive, Alliance::help_request, Alliance::help_response, Alliance::shared_experience})
        world_.set_alliance(side.player, other.player, what, true);
    }
  }

  void place(const Scenario::Group& group) {
    const std::size_t index = cast_.size();
    std::vector<UnitId>& members = cast_.emplace_back();
    result_.groups.push_back({group.name, group.troop.description(), group.troop.type->id(), group.troop.count});
    NewUnit settings = group.settings;
    const float radius = compute_stats(constants_, *group.troop.type, 1, {}).radius;
    for (const Point place : formation(static_cast<std::size_t>(group.troop.count), radius, settings.position,
                                       direction_of(to_radians(settings.facing)))) {
      settings.position = place;
      Unit& unit = *world_.find(members.emplace_back(group.troop.create(world_, settings)));
      roles_[unit.id.number()] = {
          index, group.troop.count == 1 ? group.name : fmt::format("{}#{}", group.name, members.size())};
      for (const auto& [ability, level] : group.abilities) {
        if (!add_ability(world_, unit, *ability, level)) set_ability_level(world_, unit, ability->id, level);
      }
      result_.groups[index].max_life += unit.stats.max_life;
      unit.gold = group.gold.value_or(unit.gold);
      if (group.mana) set_mana(world_, unit, *group.mana);
      if (group.life) set_life(world_, unit, *group.life);
      count(unit.id, unit.is_alive() ? 1 : 0);
    }
  }

  void count(UnitId unit, std::int32_t change) {
    const auto role = roles_.find(unit.number());
    if (role == roles_.end()) return;
    Playback::Group& group = result_.groups[role->second.group];
    group.alive += change;
    group.wiped_out = group.alive == 0 ? std::optional(world_.now()) : std::nullopt;
  }

  void carry_out(const Scenario::Command& command) {
    const std::string& name = scenario_.groups[command.group].name;
    if (options_.traces) note({world_.now(), name, "ordered", command.verb});
    bool is_done = false;
    std::string cause;
    const Subscription refusals = world_.events.subscribe<Refused>(
        Subject::anyone(), [&](const Refused& event) { cause = fmt::format(": {}", event.cause); });
    for (const UnitId id : cast_[command.group]) {
      if (Unit* unit = world_.find(id)) is_done |= command.carry_out(world_, *unit, cast_);
    }
    refusals.cancel();
    if (!is_done)
      diagnostics_.warn(command.location, fmt::format("at {} s, '{}' cannot carry out '{}'{}", to_seconds(world_.now()),
                                                      name, command.verb, cause));
  }

  std::string label(UnitId id) const {
    if (const auto role = roles_.find(id.number()); role != roles_.end()) return role->second.label;
    const Unit* unit = world_.find(id);
    return unit != nullptr ? fmt::format("{}:{}", to_string(unit->type->id()), id.slot) : "";
  }

  void note(TraceLine line) {
    if (result_.trace.size() == kLongestTrace) return;
    result_.trace.push_back(std::move(line));
    if (result_.trace.size() == kLongestTrace)
      diagnostics_.warn({}, fmt::format("the trace stops after {} lines", kLongestTrace));
  }

  /// `describe` fills in what the event has besides its unit.
  template <class Event, class Describe>
  void trace(std::string_view name, Describe describe) {
    world_.events.subscribe<Event>(Subject::anyone(), [this, name, describe](const Event& event) {
      TraceLine line{world_.now(), label(event.unit), name};
      describe(event, line);
      note(std::move(line));
    });
  }

  void trace_spells_and_jobs() {
    world_.events.subscribe<SpellEvent>(Subject::anyone(), [this](const SpellEvent& event) {
      if (event.step == CastStep::effect)
        note({.time = world_.now(), .unit = label(event.unit), .event = "cast", .what = event.spell.rank.data->id});
    });
    world_.events.subscribe<Healed>(Subject::anyone(), [this](const Healed& event) {
      if (event.life > 0) note({world_.now(), label(event.unit), "healed", label(event.healer), event.life});
    });
    world_.events.subscribe<BuffChanged>(Subject::anyone(), [this](const BuffChanged& event) {
      if (event.buff.kind.id)
        note({.time = world_.now(),
              .unit = label(event.unit),
              .event = event.is_added ? "gained_buff" : "lost_buff",
              .what = event.buff.kind.id});
    });
    world_.events.subscribe<JobEvent>(Subject::anyone(), [this](const JobEvent& event) {
      constexpr auto kSteps = std::to_array<std::string_view>({"started", "cancelled", "finished"});
      note({.time = world_.now(),
            .unit = label(event.unit),
            .event = kSteps[static_cast<std::size_t>(event.step)],
            .what = event.id});
    });
  }

  void trace_events() {
    const auto nothing_more = [](const auto& /*event*/, TraceLine& /*line*/) {};
    trace<Attacked>("attacked", [this](const Attacked& event, TraceLine& line) { line.other = label(event.attacker); });
    trace<Damaged>("damaged", [this](const Damaged& event, TraceLine& line) {
      line.other = label(event.hit.source.unit);
      line.amount = event.hit.damage.amount;
      line.life = std::max(0.0F, world_.find(event.unit)->life.at(world_.now()) - event.hit.damage.amount);
    });
    trace<Died>("died", [this](const Died& event, TraceLine& line) { line.other = label(event.killer); });
    trace<GainedExperience>("gained_xp",
                            [](const GainedExperience& event, TraceLine& line) { line.amount = event.amount; });
    trace<GainedLevel>("reached_level", [](const GainedLevel& event, TraceLine& line) { line.amount = event.level; });
    world_.events.subscribe<Delivered>(Subject::anyone(), [this](const Delivered& load) {
      note({world_.now(), label(load.unit), load.lumber > 0 ? "delivered_lumber" : "delivered_gold", "",
            load.gold + load.lumber});
    });
    trace<StoppedWork>("stopped_harvesting", nothing_more);
    trace<FelledTree>("felled_a_tree", nothing_more);
    trace<Summoned>("summoned", [this](const Summoned& event, TraceLine& line) { line.other = label(event.summoner); });
    trace<Sold>("sold", [this](const Sold& event, TraceLine& line) {
      line.what = event.item != nullptr ? event.item->type->row->id : world_.find(event.sold_unit)->type->id();
    });
    trace_spells_and_jobs();
    trace<Revived>("revived", nothing_more);
    trace<Arrived>("arrived", nothing_more);
    trace<Removed>("removed", nothing_more);
  }

  std::optional<double> measure(std::size_t group, std::string_view name) const {
    return measure_group(world_, cast_[group], *std::ranges::find(measures(), name, &Measure::name));
  }

  void sample() {
    for (std::size_t group = 0; group < cast_.size(); ++group)
      result_.groups[group].life_over_time.push_back(measure(group, "life").value_or(0));
  }

  void sum_up(std::size_t index) {
    Playback::Group& group = result_.groups[index];
    group.life = measure(index, "life").value_or(0);
    group.position = {static_cast<float>(measure(index, "x").value_or(0)),
                      static_cast<float>(measure(index, "y").value_or(0))};
    group.max_life = std::max(group.max_life, measure(index, "max_life").value_or(0));
    if (const Unit* first = world_.find(cast_[index].front()); first != nullptr && first->is_hero()) {
      group.level = first->level;
      group.experience = first->experience;
    }
  }

  const Scenario& scenario_;
  PlaybackOptions options_;
  const Diagnostics& diagnostics_;
  Constants constants_;
  World world_;
  Cast cast_;
  IdMap<std::uint64_t, Role> roles_;
  Playback result_;
};

}  // namespace

Playback play(const Catalogue& catalogue, const Scenario& scenario, const PlaybackOptions& options,
              const Diagnostics& diagnostics) {
  return Stage(catalogue, scenario, options, diagnostics).run();
}

}  // namespace lode::wc3
