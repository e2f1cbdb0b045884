#include "cli/wc3/commands.hpp"
#include "cli/wc3/print.hpp"
#include "site/site.hpp"

namespace lode::cli {
namespace {

Exit uses(const Reporting<wc3::UsesRequest>& flags, Console& console) {
  console.report(flags.report, wc3::find_uses(flags, console), print_uses);
  return Exit::success;
}

Exit write_site(const site::SiteRequest& flags, Console& console) {
  site::publish_site(flags, console);
  return Exit::success;
}

}  // namespace

std::vector<Command> review_commands() {
  return {
      command("uses", "List everything that refers to an object, a region, a sound or an import, and how",
              {"lode wc3 uses demo A000", "lode wc3 uses demo \"Bog Lurker\" --json"}, uses,
              [](auto& flags) {
                Argument id = id_argument(flags.id);
                id.help = "A rawcode, a name, an import's path, or a name in the script such as gg_unit_hfoo_0042";
                Argument kind = kind_argument(flags.kind);
                kind.help = "A kind of object, or placed_unit, placed_doodad, region, camera, sound or import";
                std::ranges::move(wc3::thing_kind_names(), std::back_inserter(kind.choices));
                return reading_arguments(flags, {id, kind});
              }),
      lint_command(),
      command("site", "Publish a map's objects as a static site",
              {"lode wc3 site demo -o wiki", "lode wc3 site Siege2.w3x -o wiki --since Siege.w3x",
               "lode wc3 site demo -o wiki --hide \"Captain Maren\" --hide-dummies"},
              write_site,
              [](auto& flags) {
                return Arguments{map_argument(flags.map),
                                 required({"-o,--output", &flags.folder, "The folder to write into", "DIR"}),
                                 {"--since", &flags.since, "An older version of the map, for patch notes", "OLD_MAP"}} +
                       hiding_arguments(flags.hiding) + game_arguments(flags.game);
              }),
  };
}

}  // namespace lode::cli
