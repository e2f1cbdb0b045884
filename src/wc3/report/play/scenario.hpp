// A scenario, played and judged.
#pragma once

#include "core/json.hpp"
#include "wc3/balance/playback.hpp"
#include "wc3/data/open.hpp"

namespace lode::wc3 {

struct ScenarioRequest {
  std::string map;
  GameChoice game;
  std::string scenario;               ///< A TOML file, or `kDemo`.
  std::optional<std::uint32_t> seed;  ///< Empty for the scenario's own.
  std::vector<std::string> allowed;   ///< The names of the doubts to accept.
  PlaybackOptions records;
};

struct ScenarioReport : Playback {
  Time length{};
  std::uint32_t seed = 1;
  bool has_trace = false;
  Caveats caveats;

  std::size_t checks_held() const { return static_cast<std::size_t>(std::ranges::count_if(checks, &Check::holds)); }
  /// An expectation that is in doubt has not been met.
  bool has_findings() const { return checks_held() < checks.size() || (!checks.empty() && !caveats.doubts.empty()); }
};

ScenarioReport report_scenario(const ScenarioRequest& request, const Workspace& workspace);
void write_members(Json& json, const ScenarioReport& report);

}  // namespace lode::wc3
