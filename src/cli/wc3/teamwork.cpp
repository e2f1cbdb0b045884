#include "cli/common_flags.hpp"
#include "cli/wc3/commands.hpp"
#include "cli/wc3/print.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "output/png.hpp"
#include "wc3/report/git_setup.hpp"

namespace lode::cli {
namespace {

struct DiffFlags : Reporting<wc3::DiffRequest> {
  bool markdown = false;
  wc3::Hiding hiding;
};

Exit unpack(const wc3::PackingRequest& flags, Console& console) {
  wc3::unpack_to_text(flags, console);
  return Exit::success;
}

Exit pack(const wc3::PackingRequest& flags, Console& console) {
  wc3::pack_from_text(flags, console);
  return Exit::success;
}

Exit diff(const DiffFlags& flags, Console& console) {
  if (flags.markdown && flags.report.json) throw Error("--markdown and --json exclude each other");
  const bool wants_notes = flags.markdown || extension_of(to_path(flags.report.output)) == ".md";
  const bool wants_picture = extension_of(to_path(flags.report.output)) == ".png";
  if ((!wants_notes || wants_picture) && flags.hiding != wc3::Hiding())
    throw Error("only patch notes hide objects", "add --markdown");
  const wc3::DiffReport report = wc3::diff_maps(flags, console);
  if (wants_picture) {
    console.save(flags.report.output, output::Format::png,
                 [&](Writer& out) { output::write_png(out, wc3::draw_diff(report)); });
    console.report({flags.report.json, {}}, report, print_diff);
  } else if (wants_notes) {
    const std::vector<std::string> lines = wc3::patch_notes(report, flags.hiding, console);
    console.write(flags.report, output::Format::markdown, [&](Writer& out) {
      for (const std::string& line : lines) out << output::printable(line) << '\n';
    });
  } else {
    console.report(flags.report, report, print_diff);
  }
  return report.has_findings() && !flags.tolerates_unreadable ? Exit::findings : Exit::success;
}

Exit merge(const Reporting<wc3::MergeRequest>& flags, Console& console) {
  const wc3::MergeReport report = wc3::merge_maps(flags, console);
  console.report(flags.report, report, print_conflicts);
  if (report.conflicts.empty()) return Exit::success;
  console.out().flush();
  console.note(counted(report.conflicts.size(), "conflict") +
               "; the result has our side of each, and every object in use");
  return Exit::findings;
}

Exit git_setup(const Reporting<GitSetupRequest>& flags, Console& console) {
  report_git_setup(console, flags.report, wc3::set_up_git(flags), "maps");
  return Exit::success;
}

Argument output_argument(std::string& output, const char* help) {
  return required({"-o,--output", &output, help, "OUT"});
}

Argument name_argument(std::string& name) {
  return {"--name", &name, "For git's temporary files: the real path. It heads a diff, and says what a loose file is",
          "PATH"};
}

}  // namespace

std::vector<Command> team_commands() {
  return {
      command("unpack", "Write a map as text, for git",
              {"lode wc3 unpack demo -o saltmarsh", "lode wc3 unpack war3map.w3u -o units"}, unpack,
              [](auto& flags) {
                return Arguments{map_argument(flags.input),
                                 output_argument(flags.output, "The folder"),
                                 {"--skip-unnamed", &flags.skip_unnamed,
                                  "Leave out members whose names the archive has lost"}} +
                       game_arguments(flags.game);
              }),
      command("pack", "Turn an unpacked folder, or a folder map, into a map",
              {"lode wc3 pack saltmarsh -o Siege.w3x", "lode wc3 pack units -o war3map.w3u"}, pack,
              [](auto& flags) {
                return Arguments{required({"DIR", &flags.input,
                                           "What unpack wrote, or a map that the editor saved as a folder"}),
                                 output_argument(flags.output,
                                                 "A .w3x, .w3m or .w3n, an object file, or DIR/ for a folder map")} +
                       game_arguments(flags.game);
              }),
      command("diff", "Compare two maps, or two patches, by meaning; -o also takes .png",
              {"lode wc3 diff stock demo", "lode wc3 diff Siege-1.0.w3x Siege-1.1.w3x -o changes.png",
               "lode wc3 diff Siege-1.0.w3x Siege-1.1.w3x --markdown", "lode wc3 diff stock --game 1.27 --game-b 1.30"},
              diff,
              [](auto& flags) {
                return Arguments{required({"A", &flags.before, "The older map, in any form that MAP takes"}),
                                 {"B", &flags.after, "The newer one. With --game-b, A again by default"},
                                 {"--game-b", &flags.games_after, "The game under B, where it is another patch", "DIR"},
                                 {"--markdown", &flags.markdown, "Print patch notes"},
                                 {"--exit-zero", &flags.tolerates_unreadable,
                                  "For git: exit with 0 even if they differ, or one is no map"},
                                 name_argument(flags.name)} +
                       hiding_arguments(flags.hiding) + report_arguments(flags.report) + game_arguments(flags.game);
              }),
      command("merge", "Merge two people's changes to a map, by meaning",
              {"lode wc3 merge base.w3x mine.w3x yours.w3x -o merged.w3x"}, merge,
              [](auto& flags) {
                return Arguments{required({"BASE", &flags.base, "The map that both started from"}),
                                 required({"OURS", &flags.ours, "Our version, which wins a conflict"}),
                                 required({"THEIRS", &flags.theirs, "Their version"}),
                                 output_argument(flags.output, "The result; it may be OURS"),
                                 name_argument(flags.name),
                                 {"--json", &flags.report.json, "Print the conflicts as JSON"}} +
                       game_arguments(flags.game);
              }),
      command("git-setup", "Make a git repository diff and merge its maps with lode", {"lode wc3 git-setup"}, git_setup,
              [](auto& flags) {
                return Arguments{{"DIR", &flags.folder, "Anywhere in the repository. Default: here"},
                                 {"--json", &flags.report.json, "Print JSON"}};
              }),
  };
}

}  // namespace lode::cli
