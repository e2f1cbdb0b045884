// What is wrong with a database's Aptitude data, and how much of it lode can run.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "firefall/data/open.hpp"
#include "firefall/graph/graph.hpp"

namespace lode::firefall {

enum class Problem : std::uint8_t { missing_row, missing_parameters, unknown_type, cycle, repeated_id };

std::string_view to_string(Problem problem);

struct Finding {
  Problem problem;
  Location location;
  std::optional<Thing> thing;  ///< Empty for a row outside Aptitude.
  std::string message;
};

struct CheckReport {
  std::vector<Finding> findings{};
  std::size_t abilities = 0;
  std::size_t effects = 0;
  std::size_t commands = 0;
  /// Circles that pass through an effect. They are usual, since stacks and durations end them.
  std::size_t effect_circles = 0;
  std::size_t fully_simulated = 0;  ///< Abilities that can reach nothing that is missing or not simulated.
  std::map<std::string, std::size_t> not_simulated{};  ///< The commands of each type.

  /// `not_simulated`, with the type that has the most commands first.
  std::vector<std::pair<std::string, std::size_t>> commonest_not_simulated() const;
};

CheckReport check(const Catalog& catalog, Environment side);

struct CheckRequest : DatabaseChoice {
  std::string side{};  ///< See `side_named`.
};

CheckReport check_database(const CheckRequest& request, const Workspace& workspace);

void write_members(Json& json, const CheckReport& report);

}  // namespace lode::firefall
