#include "cli/common_flags.hpp"
#include "cli/ta/commands.hpp"
#include "cli/ta/open.hpp"

namespace lode::cli {
namespace {

using Arguments = std::vector<Argument>;

Arguments game_arguments(TaArguments& values) {
  return {
      {"--game", &values.games,
       "The game's folder. Repeat it to put a mod's folder or archive on top. Default: lode.toml, then LODE_TA", "DIR"},
      {"--gp3", &values.patches, "Also load this .gp3 of a game folder, as a mod's program does", "NAME"},
      {"--rules", &values.rules, "basic is the overlap rule alone. Default: game", "", ta_rule_sets()},
      jobs_argument(values.jobs)};
}

/// `own`, between MAP and the flags that name the game.
Arguments on_map(TaArguments& values, const Arguments& own) {
  const Argument map{"MAP", &values.map,
                     "A map's name in the game, a .tnt or .ota, an archive or folder with one map, or demo"};
  return Arguments{required(map)} + own + game_arguments(values);
}

Argument schema_argument(TaArguments& values) {
  return {"--schema", &values.schema, "The OTA's schema. Default: 0", "N"};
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
          ta_place,
          [](TaArguments& values) {
            return on_map(values, Arguments{schema_argument(values)} + report_arguments(values.report));
          }),
      command("why", "Tell the story of one cell", {"lode ta why demo 4,14", "lode ta why demo 15,10 --json"}, ta_why,
              [](TaArguments& values) {
                return on_map(
                    values, Arguments{required({"X,Z", &values.cell, "A cell of 16 pixels, from 0,0 at the top left"}),
                                      schema_argument(values)} +
                                report_arguments(values.report));
              }),
      command(
          "audit", "Check every schema of many maps; lost metal and vents come first",
          {"lode ta audit demo", "lode ta audit TOTALA -o losses.csv", "lode ta audit downloads/*.ufo --game TOTALA"},
          ta_audit,
          [](TaArguments& values) {
            return Arguments{required({"PATH", &values.paths,
                                       "An install, a folder of maps or archives, an archive, a map, or demo"})} +
                   report_arguments(values.report) + game_arguments(values);
          }),
      command("render", "Draw a map with its footprints, and its losers marked",
              {"lode ta render demo -o map.png", "lode ta render demo --around 4,14 --radius 5 -o spot.png"}, ta_render,
              [](TaArguments& values) {
                return on_map(values,
                              {required({"-o,--output", &values.report.output, "The picture", "FILE.png"}),
                               schema_argument(values),
                               {"--around", &values.cell, "Zoom to this cell", "X,Z"},
                               {"--radius", &values.radius, "The cells shown on each side of it. Default: 12", "N"},
                               {"--scale", &values.scale, "Pixels for each cell, 1 to 64; the game has 16", "N"},
                               {"--palette", &values.palette, "Use this PALETTE.PAL, not the game's", "FILE"},
                               {"--heights", &values.heights, "Shade the ground by height, in place of its tiles"}});
              }),
      command("clean", "Write a map without the features that the game drops",
              {"lode ta clean demo -o cleaned", "lode ta clean demo -o cleaned.ufo"}, ta_clean,
              [](TaArguments& values) {
                return on_map(values, {required({"-o,--output", &values.report.output, "A folder, or a .ufo", "OUT"}),
                                       {"--keep-undefined", &values.keep_undefined,
                                        "Go on where names have no definition, and leave those features alone"},
                                       {"--json", &values.report.json, "Print JSON"}});
              }),
  };
  return group;
}

}  // namespace lode::cli
