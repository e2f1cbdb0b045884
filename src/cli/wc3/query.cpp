#include "cli/wc3/commands.hpp"
#include "output/sqlite.hpp"
#include "wc3/report/tables.hpp"

namespace lode::cli {

Exit query(const ReadArguments& arguments, Console& console) {
  const wc3::ObjectData data = wc3::open_data(arguments.map, arguments.game, console);
  std::vector<const wc3::Object*> objects = wc3::select(data, {.changed_only = arguments.changed});
  objects.push_back(&data.constants());
  wc3::report_unlisted_levels(objects, console.diagnostics());
  console.report(arguments.report,
                 output::query(wc3::database_tables(data, objects, arguments.references()), arguments.text));
  return Exit::success;
}

}  // namespace lode::cli
