#include <fmt/core.h>

#include "cli/common_flags.hpp"
#include "cli/doubts.hpp"
#include "cli/firefall/open.hpp"
#include "cli/firefall/run_report.hpp"
#include "cli/samples.hpp"
#include "core/files.hpp"
#include "core/numbers.hpp"

namespace lode::cli {
namespace {

/// The scenario file, if there is one, with what the command line adds.
firefall::Scenario scenario_of(const FirefallArguments& arguments, const firefall::Catalog& catalog) {
  firefall::Scenario scenario;
  if (!arguments.scenario.empty()) {
    scenario = firefall::read_scenario(arguments.scenario == kDemo
                                           ? *sample_source("firefall", "demo")->read("glider-pad.toml")
                                           : read_file(to_path(arguments.scenario)));
  }
  if (!arguments.seconds.empty()) {
    const auto seconds = parse_real(arguments.seconds);
    if (!seconds) throw Error(fmt::format("--seconds expects a number, found '{}'", arguments.seconds));
    scenario.length = firefall::from_seconds(*seconds, {});
  }
  if (!arguments.seed.empty()) scenario.seed = parse_seed(arguments.seed, 0);
  firefall::Event& user = scenario.entities.emplace_back();
  for (const std::string& effect : arguments.with_effects)
    user.apply.push_back(find_thing(catalog, effect, std::array{firefall::Kind::effect}).id);
  if (!arguments.id.empty()) {
    const std::uint32_t ability = find_thing(catalog, arguments.id, std::array{firefall::Kind::ability}).id;
    if (std::ranges::count(scenario.events, std::optional(ability), &firefall::Event::activate) == 0)
      scenario.events.push_back({.location = {.file = arguments.scenario}, .activate = ability});
  } else if (arguments.scenario.empty() && arguments.with_effects.empty()) {
    throw Error("ID is missing", "name an ability, or give --scenario or --with-effect");
  }
  return scenario;
}

}  // namespace

Exit firefall_run(const FirefallArguments& arguments, Console& console) {
  const firefall::Database database = open_database(arguments, console);
  const firefall::Catalog catalog(database);
  const firefall::Played played = play(database, scenario_of(arguments, catalog), side_of(arguments));
  const std::vector<Doubt> doubts = without_accepted(played.doubts(), arguments.allowed);
  console.report(
      arguments.report,
      [&](output::Terminal& out) {
        print_run(played, catalog, out);
        print_doubts(out, doubts);
      },
      [&](Json& json) {
        json.object([&] {
          write_run(played, json);
          write_doubts(json, doubts);
        });
      });
  console.flush();
  if (played.fault) console.error(*played.fault, {});
  const bool is_settled = played.expectations.empty() || doubts.empty();
  const bool is_met = played.expectations_met() == played.expectations.size();
  return !played.fault && is_met && is_settled ? Exit::success : Exit::findings;
}

}  // namespace lode::cli
