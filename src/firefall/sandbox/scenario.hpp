// A scenario file: the entities of a small world, what happens to them when, and what should come of it.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "lode/firefall/world.hpp"

namespace lode::firefall {

inline constexpr int kScenarioVersion = 1;
inline constexpr std::chrono::seconds kLongestRun{3600};
inline constexpr const char* kUser = "user";

using QuantityKey = std::pair<Quantity, std::uint32_t>;
using Quantities = std::map<QuantityKey, double>;
using Stacks = std::map<std::uint32_t, std::uint32_t>;

/// As a scenario writes it: "health", "stats.1".
std::string to_string(const QuantityKey& key);
std::string_view to_string(EntityKind kind);

/// Whatever is given replaces what the entity has. Other entities are named.
struct Traits {
  std::optional<EntityKind> kind;
  std::optional<Vector> position;
  std::optional<Vector> aim;
  std::optional<std::uint32_t> faction;
  std::optional<std::string> owner;
  std::optional<std::string> vehicle;
  std::optional<std::set<std::string>> states;
  Quantities quantities;
};

/// By default a calldown has been placed where its user stands.
struct Placement {
  bool is_given = true;
  std::optional<Vector> position{};
};

struct Event {
  Location location{};
  Time at{};
  std::string entity = kUser;
  Traits traits{};
  std::vector<std::uint32_t> apply{};
  std::vector<std::uint32_t> remove{};
  std::optional<Vector> move{};
  Time over{};
  std::optional<std::uint32_t> activate{};
  std::optional<std::vector<std::string>> targets{};
  std::optional<Placement> placement{};
  bool leave = false;
};

struct Expectation {
  Location location{};
  std::optional<Time> at{};  ///< By default, the end.
  std::string entity = kUser;
  // Of the entity's latest activation.
  std::optional<bool> success{};
  std::optional<float> register_value{};
  std::optional<std::vector<std::string>> targets{};

  std::optional<bool> exists{};
  std::optional<Stacks> effects{};
  std::optional<Vector> position{};
  std::optional<Vector> velocity{};
  std::map<std::string, bool> flags{};  ///< A state, or a flag that an effect holds.
  Quantities quantities{};
};

struct Scenario {
  Time length{};
  std::optional<std::uint32_t> seed{};
  // For each activation that does not say.
  std::vector<std::string> targets{};
  Placement placement{};

  std::vector<Event> entities{};  ///< Each sets one up, in the order written.
  std::vector<Event> events{};
  std::vector<Expectation> expectations{};
};

Scenario read_scenario(File file);

/// Throws `Error`, at `place`, unless `seconds` is within `kLongestRun`.
Time from_seconds(double seconds, const Location& place);

}  // namespace lode::firefall
