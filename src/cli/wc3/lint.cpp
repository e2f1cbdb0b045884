#include "cli/wc3/commands.hpp"
#include "cli/wc3/print.hpp"
#include "core/files.hpp"
#include "exports/findings.hpp"
#include "wc3/report/mending.hpp"

namespace lode::cli {
namespace {

struct LintFlags : Reporting<wc3::LintRequest> {
  bool sarif = false;
  bool fix = false;
  bool in_place = false;
  bool dry_run = false;
};

wc3::LintReport mend(const LintFlags& flags, Console& console) {
  if (flags.maps.size() > 1) throw Error("--fix takes one map at a time");
  const wc3::MendRequest request{{flags.maps.front(), flags.game, flags.report.output, flags.in_place, flags.dry_run},
                                 flags.silencing};
  check_destination(request);
  return wc3::mend_map(request, console);
}

Exit lint(const LintFlags& flags, Console& console) {
  if (!flags.fix && (flags.in_place || flags.dry_run)) throw Error("--in-place and --dry-run go with --fix");
  // With --fix the output is the map.
  const OutputChoice choice{flags.report.json, flags.fix ? "" : flags.report.output};
  const bool wants_sarif = flags.sarif || extension_of(to_path(choice.output)) == ".sarif";
  if (wants_sarif && choice.json) throw Error("--json and SARIF exclude each other");
  if (const std::string extension = extension_of(to_path(choice.output));
      flags.sarif && !choice.output.empty() && extension != ".sarif" && extension != ".json")
    throw Error({.file = choice.output}, "SARIF goes into a .sarif or a .json file");
  const wc3::LintReport report = flags.fix ? mend(flags, console) : wc3::lint_maps(flags, console, console.progress());
  for (const wc3::LintedMap& linted : report.maps) {
    if (linted.error) console.report_failure(*linted.error);
  }
  // A run that read nothing must not empty a baseline.
  if (report.has_read_nothing() && !choice.output.empty()) return Exit::bad_input;
  if (wants_sarif) {
    console.write(choice, output::Format::json, [&](Writer& out) { wc3::write_sarif(out, report); });
  } else {
    choice.wants_table() ? console.report(choice, report.table()) : console.report(choice, report, print_findings);
  }
  return report.has_unread_map() ? Exit::bad_input : report.has_findings() ? Exit::findings : Exit::success;
}

}  // namespace

Command lint_command() {
  return command("lint", "Find mistakes in a map's objects and imports",
                 {"lode wc3 lint demo", "lode wc3 lint Siege.w3x -o known.json",
                  "lode wc3 lint Siege.w3x --baseline known.json", "lode wc3 lint Siege.w3x --fix --in-place"},
                 lint, [](auto& flags) {
                   return Arguments{
                              required({"MAP", &flags.maps, "Maps or campaigns, as files or folders, or demo"}),
                              {"--baseline", &flags.silencing.baseline,
                               "Hide the findings in this file, the JSON of an earlier run", "FILE"},
                              {"--only", &flags.silencing.only, "Check only this rule. May be repeated", "RULE"},
                              {"--off", &flags.silencing.off, "Leave this rule out. May be repeated", "RULE"},
                              {"--fix", &flags.fix, "Mend what has one right answer. -o then names the mended map"},
                              {"--in-place", &flags.in_place, "With --fix: write it over MAP"},
                              {"--dry-run", &flags.dry_run, "With --fix: only print what would be mended"},
                              {"--sarif", &flags.sarif, "Print SARIF, as -o does for a .sarif file"}} +
                          report_arguments(flags.report) + game_arguments(flags.game);
                 });
}

}  // namespace lode::cli
