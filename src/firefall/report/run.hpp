// Running an ability or a scenario in the sandbox.
#pragma once

#include "firefall/data/open.hpp"
#include "firefall/sandbox/play.hpp"

namespace lode::firefall {

struct RunRequest : DatabaseChoice {
  std::string scenario{};  ///< A file, or the demo. The other fields add to it.
  std::string ability{};   ///< The user activates it at the start, unless the scenario does.
  std::vector<std::string> with_effects{};
  std::optional<double> seconds{};
  std::optional<std::uint32_t> seed{};
  std::string side{};                  ///< See `side_named`.
  std::vector<std::string> allowed{};  ///< The doubts to accept.
};

struct RunReport {
  Played played;
  std::vector<Doubt> doubts{};
  std::map<std::uint32_t, TitledThing> effects{};  ///< Those that some entity has at the end.

  /// False if it was stopped, if an expectation is not met, or if a doubt leaves the expectations unsettled.
  bool passes() const;
};

RunReport run_ability(const RunRequest& request, const Workspace& workspace);

void write_members(Json& json, const RunReport& report);

}  // namespace lode::firefall
