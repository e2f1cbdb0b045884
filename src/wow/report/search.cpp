#include "wow/report/search.hpp"

#include <fmt/format.h>

#include "core/files.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "wow/paths/lookup.hpp"

namespace lode::wow {
namespace {

/// A folder may be a client's DBFilesClient, so other tables are skipped, unless they are named like a path table.
std::vector<std::filesystem::path> path_tables_in(const std::string& name) {
  if (!is_folder(to_path(name))) return {to_path(name)};
  std::vector<std::filesystem::path> tables;
  for (const std::string& entry : folder_entries(to_path(name))) {
    const auto path = to_path(name) / to_path(entry);
    if (extension_of(path) != ".db2") continue;
    try {
      const PathLookup probe(path);
      tables.push_back(path);
    } catch (const Error&) {
      if (ends_ignoring_case(entry, "FilePath.db2")) tables.push_back(path);
    }
  }
  if (tables.empty()) throw Error({.source = name}, "has no path table", "lode wow db2gen writes them");
  return tables;
}

}  // namespace

SearchReport search_tables(std::span<const std::string> places, std::string_view wanted, const Workspace& workspace) {
  const auto id = parse_integer<std::uint32_t>(wanted);
  if (!id && !wanted.empty() && std::ranges::all_of(wanted, is_digit))
    throw Error(fmt::format("the id {} is out of range", wanted));
  std::vector<std::vector<Cell>> rows;
  SearchReport report;
  const auto attempt = [&](const auto& action) {
    try {
      action();
    } catch (const Error& error) {
      workspace.report_failure(error);
      report.has_failures = true;
    }
  };
  std::vector<std::filesystem::path> tables;
  for (const std::string& name : places)
    attempt([&] { std::ranges::move(path_tables_in(name), std::back_inserter(tables)); });
  for (const std::filesystem::path& path : tables) {
    attempt([&] {
      const PathLookup table(path);
      for (const PathRow& row : id ? table.by_id(*id) : table.by_path(wanted))
        rows.push_back({std::int64_t{row.id}, row.path, to_text(path)});
    });
  }

  report.is_found = !rows.empty();
  if (!report.is_found && !report.has_failures)
    workspace.note(fmt::format("no table has the {} {}", id ? "id" : "path", wanted));
  report.rows = make_table(
      "found", {{"id", ColumnType::integer}, {"path", ColumnType::text}, {"table", ColumnType::text}}, std::move(rows));
  return report;
}

}  // namespace lode::wow
