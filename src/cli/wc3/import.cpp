#include "wc3/edit/import.hpp"

#include <fmt/core.h>

#include "cli/wc3/edit_commands.hpp"
#include "core/files.hpp"
#include "core/text.hpp"

namespace lode::cli {

Exit import_sheet(const EditArguments& arguments, Console& console) {
  const wc3::ObjectData data = open_for_editing(arguments, console);
  wc3::Editor editor(data, console.diagnostics());
  const auto problems =
      wc3::import_sheet(data, read_file(to_path(arguments.other)), arguments.force, editor, console.diagnostics());
  if (problems.empty()) return finish_editing(data, editor, arguments, console);

  for (const wc3::SheetProblem& each : problems) {
    console.error(fmt::format("{}, row {}{}: {}{}", arguments.other, each.row,
                              each.column.empty() ? "" : ", column " + each.column,
                              each.is_conflict ? "conflict: " : "", each.problem),
                  {});
  }
  const bool only_conflicts = std::ranges::all_of(problems, &wc3::SheetProblem::is_conflict);
  console.error(counted(problems.size(), "problem") + ", so nothing was written",
                only_conflicts ? "export again and repeat these changes, or take them as they are with --force" : "");
  return only_conflicts ? Exit::findings : Exit::bad_input;
}

}  // namespace lode::cli
