#include "firefall/sandbox/play.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "firefall/runtime/geometry.hpp"
#include "firefall/runtime/machine.hpp"

namespace lode::firefall {
namespace {

// Each kind of value that can be expected, as a scenario writes it.
std::string written(bool flag) { return fmt::format("{}", flag); }
std::string written(float number) { return format_real(number); }
std::string written(Vector vector) { return to_string(vector); }
std::string written(const std::vector<std::string>& names) { return '[' + join(names, ", ") + ']'; }
std::string written(const Stacks& stacks) {
  std::vector<std::string> parts;
  for (const auto& [effect, count] : stacks) parts.push_back(fmt::format("{} = {}", effect, count));
  return '{' + join(parts, ", ") + '}';
}

bool meets(float found, float expected) {
  return std::abs(found - expected) <= 1e-4F * std::max(1.0F, std::abs(expected));
}
bool meets(Vector found, Vector expected) { return meets(length(found - expected), 0.0F); }
bool meets(const auto& found, const auto& expected) { return written(found) == written(expected); }

Time end_of(const Scenario& scenario) {
  Time end = scenario.length;
  // A move needs one more tick, for the proximity check that notices it.
  for (const Event& event : scenario.events) end = std::max(end, event.at + (event.move ? event.over + kTick : Time()));
  for (const Expectation& expectation : scenario.expectations) end = std::max(end, expectation.at.value_or(Time()));
  return end;
}

class Player {
 public:
  Player(const Database& database, const Scenario& scenario, Environment side, Played& played)
      : database_(database),
        scenario_(scenario),
        played_(played),
        runtime_(database, world_, {side, scenario.seed.value_or(0), &played.trace}) {}

  void play() {
    try {
      set_up();
      run();
    } catch (const Fault& fault) {
      played_.fault = fault.what();
    }
    played_.end = runtime_.now();
    for (const Actor& actor : world_.actors())
      played_.actors.push_back({actor, runtime_.effects_on(world_.named(actor.name, {}))});
  }

 private:
  void set_up() {
    world_.add(kUser);
    for (const Event& entity : scenario_.entities) {
      if (!world_.has(entity.entity)) world_.add(entity.entity);
    }
    for (const Event& entity : scenario_.entities) {
      const EntityId id = world_.named(entity.entity, entity.location);
      // An entity that is given a larger maximum starts at that maximum.
      if (const auto most = entity.traits.quantities.find({Quantity::max_health, 0});
          most != entity.traits.quantities.end())
        world_.set_quantity(id, Quantity::health, 0, most->second);
      world_.change(id, entity.traits, entity.location);
    }
    for (const Event& entity : scenario_.entities) change_effects(entity, world_.named(entity.entity, entity.location));
    played_.trace.finished.clear();
  }

  void run() {
    const Time end = end_of(scenario_);
    std::map<Time, std::pair<std::vector<const Event*>, std::vector<const Expectation*>>> agenda{{end, {}}};
    for (const Event& event : scenario_.events) agenda[event.at].first.push_back(&event);
    for (const Expectation& expectation : scenario_.expectations)
      agenda[expectation.at.value_or(end)].second.push_back(&expectation);
    for (const auto& [time, due] : agenda) {
      runtime_.advance_to(time);
      for (const Event* event : due.first) carry_out(*event);
      runtime_.advance_to(time);  // A proximity command looks as soon as it is registered.
      for (const Expectation* expectation : due.second) check(*expectation);
    }
  }

  void require_row(Thing thing, const Location& place) const {
    if (!database_.find(Name(table_of(thing.kind)), thing.id))
      throw Error(place, fmt::format("there is no {}", to_string(thing)));
  }

  void change_effects(const Event& event, EntityId id) {
    for (const auto* effects : {&event.remove, &event.apply}) {
      for (const std::uint32_t effect : *effects) {
        require_row({Kind::effect, effect}, event.location);
        effects == &event.apply ? runtime_.apply_effect(effect, id, id) : runtime_.remove_effect(effect, id);
      }
    }
  }

  void carry_out(const Event& event) {
    const EntityId id = world_.named(event.entity, event.location);
    const Time now = runtime_.now();
    if (!world_.entity(id)) return played_.trace.note(now, event.entity + " is gone, so its event does not happen");
    world_.change(id, event.traits, event.location);
    if (event.traits.states)
      played_.trace.note(
          now, fmt::format("{} is {}", event.entity,
                           join(std::vector(event.traits.states->begin(), event.traits.states->end()), ", ")));
    change_effects(event, id);
    if (event.move) {
      played_.trace.note(now, fmt::format("{} moves to {}{}", event.entity, to_string(*event.move),
                                          event.over > Time() ? fmt::format(" over {} ms", event.over.count()) : ""));
      world_.actor(id).journey = {world_.actor(id).body.position, *event.move, now, now + event.over};
      world_.time_passed(now);
    }
    if (event.activate) activate(event, id);
    if (event.leave) {
      played_.trace.note(now, event.entity + " leaves the world");
      world_.destroy(id);
      runtime_.forget(id);
    }
  }

  void activate(const Event& event, EntityId id) {
    require_row({Kind::ability, *event.activate}, event.location);
    const Placement placement = event.placement.value_or(scenario_.placement);
    world_.actor(id).placement =
        placement.is_given ? std::optional(placement.position.value_or(world_.actor(id).body.position)) : std::nullopt;
    std::vector<EntityId> targets;
    for (const std::string& name : event.targets.value_or(scenario_.targets))
      targets.push_back(world_.named(name, event.location));
    PlayedActivation& record =
        played_.activations.emplace_back(PlayedActivation{runtime_.now(), event.entity, *event.activate});
    const Activation result = runtime_.activate(*event.activate, id, std::move(targets));
    record.success = result.success;
    record.register_value = result.context.register_value;
    for (const EntityId target : result.context.targets) record.targets.push_back(world_.name_of(target));
  }

  template <class Measure>
  void compare(const Expectation& expectation, std::string_view what, const Measure& expected, const Measure& found) {
    played_.expectations.push_back({expectation.location, runtime_.now(), expectation.entity, std::string(what),
                                    written(expected), written(found), meets(found, expected)});
  }

  void check_activation(const Expectation& expected) {
    if (!expected.success && !expected.register_value && !expected.targets) return;
    const auto latest = std::ranges::find(played_.activations.rbegin(), played_.activations.rend(), expected.entity,
                                          &PlayedActivation::entity);
    if (latest == played_.activations.rend()) return compare(expected, "activated", true, false);
    if (expected.success) compare(expected, "success", *expected.success, latest->success);
    if (expected.register_value) compare(expected, "register", *expected.register_value, latest->register_value);
    if (expected.targets) compare(expected, "targets", *expected.targets, latest->targets);
  }

  void check(const Expectation& expected) {
    // An entity that has not been spawned fails the expectation. It is not an error in the file.
    const bool exists = world_.has(expected.entity) && world_.entity(world_.named(expected.entity, {}));
    if (expected.exists || !exists) compare(expected, "exists", expected.exists.value_or(true), exists);
    if (!exists) return;
    const EntityId id = world_.named(expected.entity, {});
    check_activation(expected);
    if (expected.effects) compare(expected, "effects", *expected.effects, runtime_.effects_on(id));
    if (expected.position) compare(expected, "position", *expected.position, world_.actor(id).body.position);
    if (expected.velocity) compare(expected, "velocity", *expected.velocity, world_.actor(id).velocity);
    for (const auto& [flag, is_set] : expected.flags)
      compare(expected, flag, is_set, runtime_.holds_flag(id, flag) || world_.has_state(id, flag));
    for (const auto& [key, value] : expected.quantities)
      compare(expected, to_string(key), to_float(value),
              key.first == Quantity::stat ? runtime_.stat(id, key.second)
                                          : to_float(world_.quantity(id, key.first, key.second)));
  }

  const Database& database_;
  const Scenario& scenario_;
  Played& played_;
  Sandbox world_;
  Runtime runtime_;
};

}  // namespace

std::string to_string(const Comparison& comparison) {
  return to_string(Warning{comparison.location,
                           fmt::format("at {} ms, expected {} to have {} = {}, found {}", comparison.time.count(),
                                       comparison.entity, comparison.measure, comparison.expected, comparison.found)});
}

std::size_t Played::expectations_met() const {
  return static_cast<std::size_t>(std::ranges::count_if(expectations, &Comparison::holds));
}

std::vector<Doubt> Played::doubts() const {
  std::vector<Doubt> doubts;
  for (const TraceLine* line : trace.not_simulated()) {
    const char* extent = line->handling == Handling::partly_simulated ? "only partly" : "not";
    doubts.push_back({line->text,
                      fmt::format("command {} ({}) ran, and is {} simulated", line->id, line->text, extent),
                      {std::to_string(line->id)}});
  }
  return doubts;
}

Played play(const Database& database, const Scenario& scenario, Environment side) {
  Played played;
  Player(database, scenario, side, played).play();
  return played;
}

}  // namespace lode::firefall
