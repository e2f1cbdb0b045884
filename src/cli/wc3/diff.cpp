#include <fmt/core.h>

#include "cli/samples.hpp"
#include "cli/wc3/diff_report.hpp"
#include "cli/wc3/edit_commands.hpp"
#include "core/files.hpp"

namespace lode::cli {
namespace {

struct DiffSides {
  wc3::ObjectData before;
  wc3::ObjectData after;
};

DiffSides open_sides(const EditArguments& arguments, const std::string& second, const wc3::Setup& setup_a,
                     const wc3::Setup& setup_b, Console& console) {
  const wc3::Map a = open_version(arguments.map, arguments.name, setup_a, console);
  const wc3::Map b = open_version(second, arguments.name, setup_b, console);
  // A side with no map information has no say in the data set, and would otherwise differ in every object.
  const auto resolve_side = [&](const wc3::Setup& setup, const wc3::Map& map, const wc3::Map& other) {
    wc3::Options options = setup.options;
    if (!map.info() && (other.files() || other.campaign()))
      options.data_set = wc3::choose_data_set(other, options).data_set;
    return wc3::ObjectData::resolve(setup.game, map, options, console.diagnostics());
  };
  return {resolve_side(setup_a, a, b), resolve_side(setup_b, b, a)};
}

/// Whether `path` is the file that `error` is about.
bool is_at_fault(const std::string& path, const Error& error) {
  const std::string place = to_text(to_path(path));
  return is_file(to_path(path)) && (error.location().source == place || error.location().file == place);
}

}  // namespace

Exit diff(const EditArguments& arguments, Console& console) {
  DiffReport report{.name = arguments.name};
  const auto finish = [&] {
    report_diff(report, arguments.report, arguments.markdown, console);
    const bool is_same = report.objects.empty() && report.members.empty() && report.problem.empty();
    return is_same || arguments.exit_zero ? Exit::success : Exit::findings;
  };
  // For a path with an unresolved conflict, git gives its driver the name and no files.
  if (!arguments.name.empty() && arguments.map.empty() && arguments.other.empty()) {
    report.problem = "it has a conflict that is not resolved";
    return finish();
  }
  if (arguments.other.empty() && arguments.games_b.empty())
    throw Error("B is missing", "or give --game-b, to see what another patch does to A");
  const std::string& second = arguments.other.empty() ? arguments.map : arguments.other;
  // An edited copy of the demo needs the demo's game too.
  const wc3::Setup setup_a = wc3::set_up(second == kDemo ? second : arguments.map, arguments.game, console);
  wc3::GameChoice flags_b = arguments.game;
  flags_b.games = arguments.games_b;
  const wc3::Setup setup_b = arguments.games_b.empty() ? setup_a : wc3::set_up({}, flags_b, console);

  std::optional<DiffSides> sides;
  try {
    sides = open_sides(arguments, second, setup_a, setup_b, console);
  } catch (const Error& error) {
    // Git ends the whole diff or log when its driver fails, and hands it whatever has a map's name, such as a link.
    if (!arguments.exit_zero || !(is_at_fault(arguments.map, error) || is_at_fault(second, error))) throw;
    report.problem = error.what();
    return finish();
  }
  report.objects = wc3::diff(sides->before, sides->after);
  report.members = wc3::diff_members(sides->before, sides->after, report.objects, console.diagnostics());
  for (const wc3::MemberDiff& member : report.members) {
    if (member.is_map && member.status == wc3::MemberStatus::changed)
      console.note(fmt::format("the map {0} differs; to see how, compare it as CAMPAIGN/{0}", member.path));
  }
  return finish();
}

}  // namespace lode::cli
