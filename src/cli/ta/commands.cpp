#include "cli/ta/commands.hpp"

#include <fmt/format.h>

#include "cli/common_flags.hpp"
#include "core/files.hpp"
#include "core/numbers.hpp"
#include "output/png.hpp"
#include "ta/report/clean.hpp"
#include "ta/report/picture.hpp"

namespace lode::cli {
namespace {

Parser read_cell(std::optional<ta::Position>& cell) {
  return [&cell](const std::string& /*flag*/, const std::string& text) {
    const auto [x, z] = parse_pair(text, "X,Z");
    cell = {x, z};
  };
}

struct WhyFlags : Reporting<ta::MapChoice> {
  std::optional<ta::Position> cell;
};

Exit place(const Reporting<ta::PlaceRequest>& flags, Console& console) {
  console.report(flags.report, ta::place_map(flags, console), print_placement);
  return Exit::success;
}

Exit why(const WhyFlags& flags, Console& console) {
  console.report(flags.report, ta::explain_cell(flags, *flags.cell, console), print_story);
  return Exit::success;
}

Exit audit(const Reporting<ta::AuditRequest>& flags, Console& console) {
  const ta::Audit result = ta::audit_maps(flags, console, console.progress());
  flags.report.wants_table() ? console.report(flags.report, result.findings_table())
                             : console.report(flags.report, result, print_audit);
  return !result.failures.empty() ? Exit::bad_input : result.passes() ? Exit::success : Exit::findings;
}

Exit render(const Reporting<ta::RenderRequest>& flags, Console& console) {
  const output::Format format = output::format_of(to_path(flags.report.output), std::array{output::Format::png});
  const Image image = ta::render_map(flags, console);
  console.save(flags.report.output, format, [&](Writer& out) { output::write_png(out, image); });
  console.note(fmt::format("wrote {}, {} x {} pixels", flags.report.output, image.width(), image.height()));
  return Exit::success;
}

Exit clean(const Reporting<ta::CleanRequest>& flags, Console& console) {
  console.report(flags.report, ta::clean_map(flags, console), [&](output::Terminal& out, const ta::CleanMap& map) {
    out.line(fmt::format("{}: cut {} from the TNT and {} from the OTA; wrote {} to {}", map.name,
                         counted(map.cut_from_tnt, "feature"), map.cut_from_ota, counted(map.files.size(), "file"),
                         flags.output));
    if (map.left > 0)
      out.line(fmt::format("Left in: {} that one schema loses and another needs.", counted(map.left, "feature")));
  });
  return Exit::success;
}

Arguments game_arguments(ta::GameChoice& flags) {
  return {
      {"--game", &flags.games,
       "The game's folder. Repeat it to put a mod's folder or archive on top. Default: lode.toml, then LODE_TA", "DIR"},
      {"--gp3", &flags.patches, "Also load this .gp3 of a game folder, as a mod's program does", "NAME"},
      {"--rules", &flags.rules, "basic is the overlap rule alone. Default: game", "", ta::rule_sets()},
      jobs_argument(flags.jobs)};
}

/// `own`, between MAP and the flags that name the game.
Arguments on_map(ta::MapChoice& flags, const Arguments& own) {
  const Argument map{"MAP", &flags.map,
                     "A map's name in the game, a .tnt or .ota, an archive or folder with one map, or demo"};
  return Arguments{required(map)} + own + game_arguments(flags);
}

Argument schema_argument(ta::MapChoice& flags) {
  return {"--schema", &flags.schema, "The OTA's schema. Default: 0", "N"};
}

/// For a report on one schema.
template <class Request>
Arguments on_schema(Reporting<Request>& flags, const Arguments& own) {
  return on_map(flags, own + Arguments{schema_argument(flags)} + report_arguments(flags.report));
}

}  // namespace

Command ta_commands() {
  Command group{"ta",
                "Total Annihilation: which features the game keeps where they overlap",
                {"lode ta place demo", "lode ta audit C:/CAVEDOG/TOTALA"}};
  group.subcommands = {
      command(
          "place", "Place a map's features, and list each that is lost",
          {"lode ta place demo", "lode ta place demo --schema 1 --json", "lode ta place \"Show Down\" --game TOTALA"},
          place,
          [](auto& flags) { return on_schema(flags, {{"--kept", &flags.lists_kept, "Also list each that is kept"}}); }),
      command("why", "Tell the story of one cell", {"lode ta why demo 4,14", "lode ta why demo 15,10 --json"}, why,
              [](auto& flags) {
                return on_schema(
                    flags, {required({"X,Z", read_cell(flags.cell), "A cell of 16 pixels, from 0,0 at the top left"})});
              }),
      command(
          "audit", "Check every schema of many maps; lost metal and vents come first",
          {"lode ta audit demo", "lode ta audit TOTALA -o losses.csv", "lode ta audit downloads/*.ufo --game TOTALA"},
          audit,
          [](auto& flags) {
            return Arguments{required({"PATH", &flags.paths,
                                       "An install, a folder of maps or archives, an archive, a map, or demo"})} +
                   report_arguments(flags.report) + game_arguments(flags);
          }),
      command("render", "Draw a map with its footprints, and its losers marked",
              {"lode ta render demo -o map.png", "lode ta render demo --around 4,14 --radius 5 -o spot.png"}, render,
              [](auto& flags) {
                return on_map(
                    flags, {required({"-o,--output", &flags.report.output, "The picture", "FILE.png"}),
                            schema_argument(flags),
                            {"--around", read_cell(flags.picture.around), "Zoom to this cell", "X,Z"},
                            {"--radius", &flags.picture.radius, "The cells shown on each side of it. Default: 12", "N"},
                            {"--scale", &flags.picture.scale, "Pixels for each cell, 1 to 64; the game has 16", "N"},
                            {"--palette", &flags.palette, "Use this PALETTE.PAL, not the game's", "FILE"},
                            {"--heights", &flags.heights, "Shade the ground by height, in place of its tiles"}});
              }),
      command("clean", "Write a map without the features that the game drops",
              {"lode ta clean demo -o cleaned", "lode ta clean demo -o cleaned.ufo"}, clean,
              [](auto& flags) {
                return on_map(flags, {required({"-o,--output", &flags.output, "A folder, or a .ufo", "OUT"}),
                                      {"--keep-undefined", &flags.keep_undefined,
                                       "Go on where names have no definition, and leave those features alone"},
                                      {"--json", &flags.report.json, "Print JSON"}});
              }),
  };
  return group;
}

}  // namespace lode::cli
