#include "wow/report/query.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "core/error.hpp"
#include "core/files.hpp"

namespace lode::wow {
namespace {

/// Whether it can reach a column without naming it.
bool needs_every_column(const std::string& sql) {
  const std::string text = replace_all(lower(sql), "count(*)", "");
  return text.find('*') != std::string::npos || text.find("pragma") != std::string::npos ||
         is_named_in(text, "natural");
}

}  // namespace

Table query(const QueryRequest& request, const Workspace& workspace) {
  const TableSet set(request.input, reading_of(request, workspace), workspace);
  const bool lists_tables = std::ranges::any_of(std::array{"sqlite_master", "sqlite_schema", "pragma_table_list"},
                                                [&](const char* name) { return is_named_in(request.sql, name); });
  std::map<std::string, std::shared_ptr<const TableReader>> readers;
  for (const std::string& name : set.tables()) {
    const std::string stem = to_text(to_path(name).stem());
    if ((!lists_tables && !is_named_in(request.sql, stem)) || set.find(stem).value_or(name) != name) continue;
    const auto reader = set.try_open(name, workspace.diagnostics());
    if (reader && !lists_tables) reader->check_strings(workspace.diagnostics());
    if (reader) readers[stem] = reader;
  }
  const auto run = [&](const std::function<bool(const std::string&)>& is_wanted) {
    std::vector<Table> tables;
    for (const auto& [name, reader] : readers) tables.emplace_back(flat_table(*reader, is_wanted)).name = name;
    return request.run_sql(tables, request.sql);
  };
  try {
    // A table may have hundreds of columns.
    if (lists_tables || needs_every_column(request.sql)) return run({});
    return run([&](const std::string& column) { return is_named_in(request.sql, column); });
  } catch (const Error& error) {
    constexpr std::string_view kNoTable = "no such table: ";
    // With all of them there, a mistyped name gets the nearest ones.
    if (problem_of(error).starts_with("no such column")) return run({});
    // The engine knows only of those that were opened.
    if (const std::string problem = problem_of(error); problem.starts_with(kNoTable)) {
      const std::string name = set.require(problem.substr(kNoTable.size()));
      set.open(set.load(name), name, {});
    }
    throw;
  }
}

}  // namespace lode::wow
