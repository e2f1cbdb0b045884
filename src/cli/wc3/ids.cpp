#include "wc3/report/ids.hpp"

#include "cli/wc3/commands.hpp"
#include "core/ranges.hpp"
#include "exports/exports.hpp"

namespace lode::cli {
namespace {

Exit ids(const Reporting<wc3::IdsRequest>& flags, Console& console) {
  export_ids(flags, flags.report, console);
  return Exit::success;
}

}  // namespace

Command ids_command() {
  return command("ids", "Write the objects' ids as named constants, for the map's script",
                 {"lode wc3 ids demo --language typescript", "lode wc3 ids demo --all --kind unit -o Units.wurst"}, ids,
                 [](auto& flags) {
                   const auto names =
                       collect(wc3::id_languages(), [](const wc3::IdLanguage& each) { return std::string(each.name); });
                   return reading_arguments(
                       flags, {{"--language", &flags.language, "Default: as the extension of -o says", "", names},
                               {"--all", &flags.all, "Also the game's objects that the map leaves alone"},
                               kind_argument(flags.kind)});
                 });
}

}  // namespace lode::cli
