#include "wow/report/query.hpp"

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "core/files.hpp"

namespace lode::wow {

Table query(const QueryRequest& request, const Workspace& workspace) {
  const TableSet set(request.input, reading_of(request, workspace), workspace);
  const bool lists_tables = std::ranges::any_of(std::array{"sqlite_master", "sqlite_schema", "pragma_table_list"},
                                                [&](const char* name) { return is_named_in(request.sql, name); });
  std::vector<std::shared_ptr<const TableReader>> readers;
  std::vector<Table> tables;
  for (const std::string& name : set.tables()) {
    const std::string stem = to_text(to_path(name).stem());
    if ((!lists_tables && !is_named_in(request.sql, stem)) || set.find(stem).value_or(name) != name) continue;
    const auto reader = readers.emplace_back(set.try_open(name, workspace.diagnostics()));
    if (!reader) continue;
    if (!lists_tables) reader->check_strings(workspace.diagnostics());
    tables.emplace_back(flat_table(*reader)).name = stem;
  }
  try {
    return request.run_sql(tables, request.sql);
  } catch (const Error& error) {
    constexpr std::string_view kNoTable = "no such table: ";
    // The engine knows only of those that were opened.
    if (const std::string problem = problem_of(error); problem.starts_with(kNoTable)) {
      const std::string name = set.require(problem.substr(kNoTable.size()));
      set.open(set.load(name), name, {});
    }
    throw;
  }
}

}  // namespace lode::wow
