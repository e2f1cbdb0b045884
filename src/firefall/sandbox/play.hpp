// Playing a scenario, and checking its expectations.
#pragma once

#include "core/doubt.hpp"
#include "core/numbers.hpp"
#include "firefall/sandbox/sandbox.hpp"
#include "firefall/sandbox/trace.hpp"

namespace lode::firefall {

struct PlayedActivation {
  Time time;
  std::string entity;
  std::uint32_t ability;
  bool success = false;
  float register_value = 0;
  std::vector<std::string> targets{};
};

struct ActorAtEnd {
  Actor actor;
  Stacks effects;

  float health() const { return to_float(actor.quantities.at({Quantity::health, 0})); }
};

/// One key of an expectation. Values are as a scenario writes them.
struct Comparison {
  Location location;
  Time time;
  std::string entity;
  std::string measure;
  std::string expected;
  std::string found;
  bool holds;
};

/// Where it is, and what was expected and found.
std::string to_string(const Comparison& comparison);

struct Played {
  Trace trace{};  ///< Its `finished` leaves out what ran while the entities were set up.
  std::vector<PlayedActivation> activations{};
  std::vector<ActorAtEnd> actors{};  ///< The user is the first.
  Time end{};
  std::vector<Comparison> expectations{};
  std::optional<std::string> fault{};  ///< What stopped the run.

  std::size_t expectations_met() const;
  /// The commands that ran, and are not simulated in full. Each is named by its type, and also by its id.
  std::vector<Doubt> doubts() const;
};

/// It lasts until the scenario's length, or its last event or expectation if that is later.
Played play(const Database& database, const Scenario& scenario, Environment side);

}  // namespace lode::firefall
