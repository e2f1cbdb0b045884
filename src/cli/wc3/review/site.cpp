#include "site/site.hpp"

#include <fmt/core.h>

#include "cli/samples.hpp"
#include "cli/wc3/review/commands.hpp"
#include "core/files.hpp"

namespace lode::cli {

Exit write_site(const SiteArguments& arguments, Console& console) {
  if (arguments.folder.empty()) throw Error("--output is empty", "name the folder to write into");
  // An edited copy of the demo needs the demo's game too.
  wc3::Setup setup = wc3::set_up(arguments.since == kDemo ? arguments.since : arguments.map, arguments.game, console);
  const wc3::ObjectData data = wc3::resolve(arguments.map, setup, console);
  std::optional<wc3::ObjectData> before;
  if (!arguments.since.empty()) {
    const wc3::Map old = wc3::open_map(arguments.since, setup, console);
    if (!old.info()) setup.options.data_set = data.data_set().data_set;
    before = wc3::ObjectData::resolve(setup.game, old, setup.options, console.diagnostics());
  }
  const std::filesystem::path folder = to_path(arguments.folder);
  site::publish(console.destination(arguments.folder),
                site::build(data, before ? &*before : nullptr, console.diagnostics()));
  console.note(fmt::format("open {} in a browser, or publish the folder as it is", to_text(folder / "index.html")));
  return Exit::success;
}

}  // namespace lode::cli
