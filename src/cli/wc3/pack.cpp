// `unpack` and `pack`.
#include "cli/wc3/edit_commands.hpp"
#include "core/files.hpp"
#include "wc3/edit/field_rules.hpp"
#include "wc3/edit/save.hpp"

namespace lode::cli {

Exit unpack(const EditArguments& arguments, Console& console) {
  const wc3::Setup setup = wc3::set_up(arguments.map, arguments.game, console);
  // What the game lacks or does not know makes no difference to the text, so those warnings are left out.
  const auto data = wc3::ObjectData::resolve(setup.game, wc3::open_map(arguments.map, setup, console), setup.options);
  try {
    wc3::unpack_map(data, console.destination(arguments.report.output), arguments.skip_unnamed, console.diagnostics());
  } catch (const wc3::UnnamedMembers& error) {
    throw Error(error.what(), "--skip-unnamed unpacks the rest; the map that is packed from it will lack them");
  }
  if (setup.game.empty()) console.note("with --game, each field gets its label as a comment");
  return Exit::success;
}

Exit pack(const EditArguments& arguments, Console& console) {
  const auto folder = to_path(arguments.map);
  const auto target = to_path(arguments.report.output);
  if (!wc3::is_unpacked_map(folder)) {
    throw Error({.source = arguments.map},
                "expected a folder that lode wc3 unpack wrote, but found no " + std::string(wc3::kManifestFile));
  }
  const std::string extension = extension_of(target);
  if (!wc3::kind_of_object_file(extension) && extension != ".w3x" && extension != ".w3m" && extension != ".w3n") {
    throw Error({.file = arguments.report.output}, "expected the extension of a map, a campaign or an object file");
  }
  const wc3::Setup setup = wc3::set_up(arguments.map, arguments.game, console);
  wc3::save_map(wc3::ObjectData::resolve({}, wc3::open_map(to_text(folder / ""), setup, console)), {},
                console.destination(arguments.report.output), console.diagnostics());
  return Exit::success;
}

}  // namespace lode::cli
