#include <set>

#include "cli/samples.hpp"
#include "cli/wc3/diff_report.hpp"
#include "cli/wc3/edit_commands.hpp"
#include "wc3/data/campaign.hpp"

namespace lode::cli {

namespace {

/// A campaign alone is its own objects, but a change to one of its maps must not pass for no change.
bool report_changed_chapters(const wc3::Map& a, const wc3::Map& b, Console& console) {
  if (a.files() || b.files() || !a.campaign() || !b.campaign()) return false;
  std::set<std::string> changed;
  for (const wc3::Map* side : {&a, &b}) {
    for (const std::string& name : wc3::campaign_maps(*side->campaign())) {
      if (a.campaign()->read(name).value_or(File{}).bytes != b.campaign()->read(name).value_or(File{}).bytes)
        changed.insert(name);
    }
  }
  for (const std::string& name : changed)
    console.diagnostics().warn({}, "the map " + name + " differs too; compare it as CAMPAIGN/" + name);
  return !changed.empty();
}

}  // namespace

Exit diff(const EditArguments& arguments, Console& console) {
  if (arguments.other.empty() && arguments.games_b.empty())
    throw Error("B is missing", "or give --game-b, to see what another patch does to A");
  const std::string& second = arguments.other.empty() ? arguments.map : arguments.other;
  // An edited copy of the demo needs the demo's game too.
  const Setup setup_a = set_up(second == kDemo ? second : arguments.map, arguments.game, console);
  GameFlags flags_b = arguments.game;
  flags_b.games = arguments.games_b;
  const Setup setup_b = arguments.games_b.empty() ? setup_a : set_up({}, flags_b, console);

  const wc3::Map a = open_version(arguments.map, arguments.name, setup_a, console);
  const wc3::Map b = open_version(second, arguments.name, setup_b, console);
  // A side with no map information has no say in the data set, and would otherwise differ in every object.
  const auto resolve_side = [&](const Setup& setup, const wc3::Map& map, const wc3::Map& other) {
    wc3::Options options = setup.options;
    if (!map.info() && (other.files() || other.campaign()))
      options.data_set = wc3::choose_data_set(other, options).data_set;
    return wc3::ObjectData::resolve(setup.game, map, options, console.diagnostics());
  };
  const wc3::ObjectData before = resolve_side(setup_a, a, b);
  const wc3::ObjectData after = resolve_side(setup_b, b, a);
  const std::vector<wc3::ObjectDiff> objects = wc3::diff(before, after);
  report_diff(objects, arguments.report, arguments.markdown, console);
  const bool chapters_differ = report_changed_chapters(a, b, console);
  return (objects.empty() && !chapters_differ) || arguments.exit_zero ? Exit::success : Exit::findings;
}

}  // namespace lode::cli
