#include "wc3/edit/import.hpp"

#include <fmt/format.h>

#include "cli/wc3/edit_commands.hpp"
#include "core/code_page.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace lode::cli {
namespace {

Exit report_sheet_problems(const std::vector<wc3::SheetProblem>& problems, const std::string& sheet, Console& console) {
  using Kind = wc3::SheetProblem::Kind;
  for (const wc3::SheetProblem& each : problems) {
    console.error(
        fmt::format("{}, row {}{}: {}{}", sheet, each.row, each.column.empty() ? "" : ", column " + each.column,
                    each.kind == Kind::conflict ? "conflict: " : "", each.problem),
        {});
  }
  const auto count = [&](Kind kind) { return std::ranges::count(problems, kind, &wc3::SheetProblem::kind); };
  const bool only_conflicts = count(Kind::conflict) == std::ssize(problems);
  std::string hint;
  if (only_conflicts) hint = "export again and repeat these changes, or take them as they are with --force";
  if (count(Kind::no_fingerprint) > 0) hint = "--force takes a row that has no fingerprint as it is";
  if (count(Kind::not_utf8) > 0) hint = "save the sheet as CSV UTF-8, or name its code page, as in --encoding cp1251";
  console.error(counted(problems.size(), "problem") + ", so nothing was written", hint);
  return only_conflicts ? Exit::findings : Exit::bad_input;
}

}  // namespace

Exit import_sheet(const EditArguments& arguments, Console& console) {
  const auto lock = lock_result(arguments, console);
  const wc3::ObjectData data = wc3::open_data(arguments.map, arguments.game, console);
  const std::filesystem::path path = to_path(arguments.other);
  File sheet = read_file(path);
  const bool is_utf8 = is_valid_utf8(sheet.bytes);
  if (!arguments.encoding.empty()) convert_code_page(sheet, arguments.encoding);
  const wc3::ImportLog earlier = wc3::read_import_log(path);
  wc3::Editor editor(data, console.diagnostics());
  auto [problems, log] = wc3::import_sheet(data, sheet, earlier, console.is_forced(), editor, console.diagnostics());
  if (!problems.empty()) return report_sheet_problems(problems, arguments.other, console);
  log.encoding = is_utf8 ? "" : arguments.encoding;

  const Exit status = finish_editing(data, editor, arguments, console);
  try {
    if (!arguments.dry_run && log != earlier) wc3::write_import_log(path, log);
  } catch (const Error& error) {
    // The map is saved, so the command has not failed.
    console.diagnostics().warn({}, fmt::format("{}; export again before you edit this sheet further", error.what()));
  }
  return status;
}

}  // namespace lode::cli
