#include "wow/report/edits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/files.hpp"
#include "core/inputs.hpp"
#include "core/numbers.hpp"
#include "wow/edit/flat_writer.hpp"
#include "wow/edit/rows.hpp"
#include "wow/report/keys.hpp"
#include "wow/store/save.hpp"

namespace lode::wow {
namespace {

/// The file that a change in place goes to.
std::string own_file(const EditRequest& request, const Workspace& workspace) {
  if (request.file == kDemo)
    throw OptionError({}, "the demo cannot be changed in place", "name a file to write", "output");
  if (!is_folder(to_path(request.file)) && extension_of(to_path(request.file)) != ".mpq") return request.file;
  const TableSet set(request.file, reading_of(request, workspace), workspace);
  if (set.form() != TableSet::Form::folder)
    throw Error({.source = request.file}, "a table cannot be changed within an archive or a client",
                "unpack it, change the table there, and pack it again");
  if (request.table.empty()) throw OptionError({.source = request.file}, "holds several tables", "say which", "table");
  return to_text(set.file_of(set.require(request.table)));
}

/// Opens the table, lets `change` work on it, and saves it.
Comparison edit_table(const EditRequest& request, const Workspace& workspace,
                      const std::function<void(Draft&)>& change) {
  Destination to = workspace.destination(request.in_place ? own_file(request, workspace) : request.output);
  to.is_next_version = request.in_place || (request.file != kDemo && is_same_place(to.path, to_path(request.file)));
  const bool as_text = !request.dry_run && names_table_text(to.path);
  const auto lock = request.dry_run ? nullptr : workspace.lock(to.path);
  const Draft old(open_table(request, workspace, Strings::unchecked));
  check_writable(old);
  Draft table = old;
  change(table);
  TableDiff diff = diff_tables(old, table);
  for (const RowChange& row : diff.rows) {
    if (std::string problem = problem_of_id(row.key); row.kind == ChangeKind::added && !problem.empty())
      workspace.diagnostics().warn(old.location(), std::move(problem));
  }
  if (!request.dry_run && !(to.is_next_version && diff.empty())) save_table(to, as_text, table, old);
  return diff.empty() ? Comparison{} : Comparison{{std::move(diff)}};
}

bool is_assignment(const std::string& word) { return word.find('=') != std::string::npos; }

std::int64_t parse_key(const std::string& word) {
  const auto key = parse_integer<std::int64_t>(trim(word));
  if (!key) throw Error(fmt::format("expected a row's id, or COLUMN=VALUE; found '{}'", word));
  return *key;
}

std::size_t require_row(const Draft& table, const std::string& word) {
  const std::size_t row = table.find(parse_key(word));
  if (row != kNoRow) return row;
  if (table.layout().id() != nullptr) throw Error(table.location(), "has no row with the id " + word);
  throw Error(table.location(), "has no row " + word,
              fmt::format("it has no ids, so its rows are numbered from 1 to {}", table.size()));
}

/// Only the columns that `condition` names are filled, since a table may have hundreds.
std::vector<std::size_t> rows_where(const Draft& table, const std::string& condition, const SqlEngine& run_sql) {
  Table view{table.name(), {}, {}};
  std::vector<const Slot*> filled;
  for (const Slot& slot : table.layout().slots()) {
    view.columns.push_back({slot.name, slot.is_text()                       ? ColumnType::text
                                       : slot.field.type == FieldType::real ? ColumnType::real
                                                                            : ColumnType::integer});
    if (is_named_in(condition, slot.name)) filled.push_back(&slot);
  }
  const auto run = [&] {
    return run_sql({&view, 1}, fmt::format("SELECT _rowid_ FROM \"{}\" WHERE {}\n", view.name, condition));
  };
  // First with every column and no row, so that a mistyped name gets the nearest ones.
  view.rows = [](const RowSink&) {};
  run();
  std::erase_if(view.columns, [&](const Column& column) { return !is_named_in(condition, column.name); });
  view.columns.push_back({"_"});
  view.rows = [&](const RowSink& sink) {
    std::vector<Cell> cells(view.columns.size());
    for (std::size_t row = 0; row < table.size(); ++row) {
      std::ranges::transform(filled, cells.begin(), [&](const Slot* slot) { return to_cell(table.value(row, *slot)); });
      sink(cells);
    }
  };
  std::vector<std::size_t> rows;
  run().rows([&](std::span<const Cell> cells) {
    const auto* number = std::get_if<std::int64_t>(&cells.front());
    if (number == nullptr || *number < 1 || std::cmp_greater(*number, table.size()))
      throw Error({.file = "SQL"}, "expected a condition on one row");
    rows.push_back(static_cast<std::size_t>(*number - 1));
  });
  return rows;
}

std::vector<std::size_t> chosen_rows(const Draft& table, const RowsRequest& request, const Workspace& workspace) {
  std::vector<std::size_t> rows;
  for (const std::string& word : request.words) {
    if (!is_assignment(word)) rows.push_back(require_row(table, word));
  }
  if (rows.empty() == request.where.empty())
    throw OptionError({}, "expected either the ids of rows or a condition", "name an id, or give a condition", "where");
  if (rows.empty()) rows = rows_where(table, request.where, request.run_sql);
  if (rows.empty()) workspace.note("the condition holds for no row");
  std::ranges::sort(rows);
  rows.erase(std::ranges::unique(rows).begin(), rows.end());
  return rows;
}

void assign_all(Draft& table, std::span<const std::size_t> rows, std::span<const std::string> words) {
  for (const std::string& word : words) {
    if (!is_assignment(word)) continue;
    const Assignment assignment(table, word);
    const auto repeats = [&] { return assignment.slot().is_id ? repeated_ids(table) : std::vector<std::int64_t>(); };
    const std::vector<std::int64_t> repeated = repeats();
    for (const std::size_t row : rows) assignment.apply(table, row);
    for (const std::int64_t id : repeats()) {
      if (!std::ranges::binary_search(repeated, id))
        throw Error(table.location(), fmt::format("would have two rows with the id {}", id));
    }
  }
}

/// Whether nearly all the rows that differ have only changed places, as when a sheet is sorted.
bool looks_sorted(const Draft& old, const Draft& fresh) {
  if (old.layout().id() != nullptr || old.size() != fresh.size()) return false;
  std::multiset<std::string> before, after;
  for (std::size_t row = 0; row < old.size(); ++row) {
    if (old.is_same_row(row, fresh, row)) continue;
    before.insert(old.content(row));
    after.insert(fresh.content(row));
  }
  std::vector<std::string> moved;
  std::ranges::set_intersection(before, after, std::back_inserter(moved));
  return !moved.empty() && 10 * moved.size() >= 9 * before.size();
}

/// Of ids that have gone from the table.
void warn_of_uses(const RowsRequest& request, const Comparison& removed, const Workspace& workspace) {
  if (removed.empty()) return;
  std::set<std::int64_t> ids;
  for (const RowChange& row : removed.tables.front().rows) {
    if (row.kind == ChangeKind::removed) ids.insert(row.key);
  }
  if (ids.empty()) return;
  const Inspection inspection;
  const std::filesystem::path path = to_path(request.file);
  try {
    const TableSet neighbours(!request.table.empty() && !is_file(path)
                                  ? request.file
                                  : to_text(path.has_parent_path() ? path.parent_path() / "" : "."),
                              reading_of(request, workspace), workspace);
    std::vector<std::string> uses;
    for (const KeyUse& use : find_uses(neighbours, removed.tables.front().table, ids, {})) {
      if (use.table != removed.tables.front().table || !ids.contains(use.key))
        uses.push_back(fmt::format("{} of {} {}", use.column, use.table, use.key));
    }
    if (!uses.empty())
      workspace.diagnostics().warn({.file = request.file}, "what was removed is still referred to by " + some_of(uses));
  } catch (const Error&) {
    return;  // The neighbours are no part of the job, and lint says what is wrong with them.
  }
}

}  // namespace

Comparison set_cells(const RowsRequest& request, const Workspace& workspace) {
  if (std::ranges::none_of(request.words, is_assignment)) throw Error("expected COLUMN=VALUE");
  Comparison changes = edit_table(request, workspace, [&](Draft& table) {
    const std::vector<std::size_t> rows = chosen_rows(table, request, workspace);
    for (std::size_t earlier = 0; rows.size() == 1 && earlier < rows.front(); ++earlier) {
      if (table.key(earlier) == table.key(rows.front()))
        workspace.diagnostics().warn(
            table.location(),
            fmt::format("has the id {} in several rows; the last counts, and is the one changed", table.key(earlier)));
    }
    assign_all(table, rows, request.words);
  });
  warn_of_uses(request, changes, workspace);
  return changes;
}

Comparison add_row(const RowsRequest& request, const Workspace& workspace) {
  return edit_table(request, workspace, [&](Draft& table) {
    const Slot* id = table.layout().id();
    std::vector<std::string> words = request.words;
    if (const auto named = std::ranges::find_if_not(words, is_assignment); named != words.end()) {
      if (id == nullptr) throw Error(table.location(), "has no ids, so a new row goes at its end", "leave the id out");
      *named = fmt::format("{}={}", id->name, parse_key(*named));
    }
    if (!std::ranges::all_of(words, is_assignment)) throw Error("expected one id, and then COLUMN=VALUE");
    std::int64_t highest = 0;
    for (std::size_t row = 0; row < table.size(); ++row) highest = std::max(highest, table.key(row));
    const std::size_t model = request.model.empty() ? kNoRow : require_row(table, request.model);
    const std::size_t row = RowMaker(table).add();
    if (model != kNoRow) table.assign(row, Draft(table), model);
    if (id != nullptr) table.set(row, *id, typed(static_cast<std::uint64_t>(highest) + 1, id->field));
    for (const std::string& word : words) Assignment(table, word).apply(table, row);
    for (std::size_t other = 0; id != nullptr && other < row; ++other) {
      if (table.key(other) == table.key(row))
        throw Error(table.location(), fmt::format("has a row with the id {} already", table.key(row)),
                    fmt::format("its highest is {}", highest));
    }
    if (table.key(row) < 0) throw Error(table.location(), "has no id left above its highest", "name a free one");
  });
}

Comparison remove_rows(const RowsRequest& request, const Workspace& workspace) {
  if (const auto word = std::ranges::find_if(request.words, is_assignment); word != request.words.end())
    throw OptionError({}, fmt::format("expected a row's id, found '{}'", *word), "give a condition as one", "where");
  Comparison removed = edit_table(request, workspace, [&](Draft& table) {
    const std::vector<std::size_t> rows = chosen_rows(table, request, workspace);
    // An earlier row with the same id would come to count.
    std::set<std::int64_t> ids;
    for (const std::size_t row : request.where.empty() ? rows : std::vector<std::size_t>()) ids.insert(table.key(row));
    std::vector<std::size_t> kept;
    for (std::size_t row = 0; row < table.size(); ++row) {
      if (!std::ranges::binary_search(rows, row) && !ids.contains(table.key(row))) kept.push_back(row);
    }
    table.arrange(kept);
  });
  warn_of_uses(request, removed, workspace);
  return removed;
}

Comparison import_rows(const ImportRequest& request, const Workspace& workspace) {
  return edit_table(request, workspace, [&](Draft& table) {
    const Draft old = table;
    const std::vector<Error> problems = import_sheet(table, read_file(to_path(request.sheet)), request);
    for (const Error& problem : problems) workspace.report_failure(problem);
    if (!problems.empty())
      throw Error((problems.size() == kMostSheetProblems ? "at least " : "") + counted(problems.size(), "problem") +
                  ", so nothing was written");
    if (!workspace.destination(request.output).is_forced && looks_sorted(old, table))
      throw Refusal({.file = request.sheet},
                    "has the table's rows in another order, and with no id they go by their place", "undo the sorting");
  });
}

}  // namespace lode::wow
