#include "wow/paths/lookup.hpp"

#include <fmt/core.h>

#include "cli/wow/commands.hpp"
#include "core/files.hpp"
#include "core/folder.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"

namespace lode::cli {
namespace {

/// A folder may be a client's DBFilesClient, so what is no path table is passed over, unless it is named like one.
std::vector<std::filesystem::path> path_tables_in(const std::string& name) {
  if (!is_folder(to_path(name))) return {to_path(name)};
  std::vector<std::filesystem::path> tables;
  for (const std::string& entry : folder_entries(to_path(name))) {
    const auto path = to_path(name) / to_path(entry);
    if (extension_of(path) != ".db2") continue;
    try {
      const wow::PathLookup probe(path);
      tables.push_back(path);
    } catch (const Error&) {
      if (ends_ignoring_case(entry, "FilePath.db2")) tables.push_back(path);
    }
  }
  if (tables.empty()) throw Error({.source = name}, "has no path table", "lode wow db2gen writes them");
  return tables;
}

}  // namespace

Exit wow_lookup(const LookupArguments& arguments, Console& console) {
  if (arguments.words.size() < 2)
    throw Error("expected a table, and then an id or a path", "for example: lode wow lookup out 1001");
  const std::string_view wanted = trim(arguments.words.back());
  const auto id = parse_integer<std::uint32_t>(wanted);
  if (!id && !wanted.empty() && std::ranges::all_of(wanted, is_digit))
    throw Error(fmt::format("the id {} is out of range", wanted));
  std::vector<std::vector<Cell>> rows;
  bool failed = false;
  const auto attempt = [&](const auto& action) {
    try {
      action();
    } catch (const Error& error) {
      console.error(error.what(), error.hint());
      failed = true;
    }
  };
  std::vector<std::filesystem::path> tables;
  for (const std::string& name : std::span(arguments.words).first(arguments.words.size() - 1))
    attempt([&] { std::ranges::move(path_tables_in(name), std::back_inserter(tables)); });
  for (const std::filesystem::path& path : tables) {
    attempt([&] {
      const wow::PathLookup table(path);
      for (const wow::PathRow& row : id ? table.by_id(*id) : table.by_path(wanted))
        rows.push_back({std::int64_t{row.id}, row.path, to_text(path)});
    });
  }

  const bool is_found = !rows.empty();
  if (!is_found && !failed) console.note(fmt::format("no table has the {} {}", id ? "id" : "path", wanted));
  if (is_found || arguments.report.json || !arguments.report.output.empty()) {
    console.report(
        arguments.report,
        make_table("found", {{"id", ColumnType::integer}, {"path", ColumnType::text}, {"table", ColumnType::text}},
                   std::move(rows)));
  }
  return failed ? Exit::bad_input : is_found ? Exit::success : Exit::findings;
}

}  // namespace lode::cli
