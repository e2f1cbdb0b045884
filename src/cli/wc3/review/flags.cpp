#include "cli/wc3/review/commands.hpp"

namespace lode::cli {

std::vector<Command> review_commands() {
  using Arguments = std::vector<Argument>;
  return {
      command("uses", "List everything that refers to an object, and how",
              {"lode wc3 uses demo A000", "lode wc3 uses demo \"Bog Lurker\" --json"}, uses,
              [](ReadArguments& values) {
                return Arguments{map_argument(values.map), id_argument(values.id), kind_argument(values.kind)} +
                       report_arguments(values.report) + game_arguments(values.game);
              }),
      command("lint", "Find mistakes in a map's object data",
              {"lode wc3 lint demo", "lode wc3 lint Siege.w3x -o known.json",
               "lode wc3 lint Siege.w3x --baseline known.json"},
              lint,
              [](LintArguments& values) {
                return Arguments{required({"MAP", &values.maps, "Maps or campaigns, as files or folders, or demo"}),
                                 {"--baseline", &values.baseline,
                                  "Hide the findings in this file, the JSON of an earlier run", "FILE"},
                                 {"--only", &values.only, "Check only this rule. May be repeated", "RULE"},
                                 {"--off", &values.off, "Leave this rule out. May be repeated", "RULE"}} +
                       report_arguments(values.report) + game_arguments(values.game);
              }),
      command("site", "Publish a map's objects as a static site",
              {"lode wc3 site demo -o wiki", "lode wc3 site Siege2.w3x -o wiki --since Siege.w3x"}, write_site,
              [](SiteArguments& values) {
                return Arguments{
                           map_argument(values.map),
                           required({"-o,--output", &values.folder, "The folder to write into", "DIR"}),
                           {"--since", &values.since, "An older version of the map, for patch notes", "OLD_MAP"}} +
                       game_arguments(values.game);
              }),
  };
}

}  // namespace lode::cli
