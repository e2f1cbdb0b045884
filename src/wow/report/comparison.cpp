#include "wow/report/comparison.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/parallel.hpp"

namespace lode::wow {
namespace {

using Form = TableSet::Form;

/// A table's name on each side that has it.
struct TablePair {
  std::optional<std::string> old, fresh;
};

std::vector<TablePair> pairs_of(const TableSet& old, const TableSet& fresh) {
  if (old.form() == Form::file && fresh.form() == Form::file) return {{old.tables().front(), fresh.tables().front()}};
  if (old.form() == Form::file) return {{old.tables().front(), fresh.require(old.tables().front())}};
  std::vector<TablePair> pairs;
  for (const std::string& name : fresh.tables()) pairs.push_back({old.find(name), name});
  const bool is_patch = fresh.form() == Form::file || (fresh.form() == Form::archive && old.form() != Form::archive) ||
                        (fresh.form() == Form::folder && old.form() == Form::client);
  for (const std::string& name : old.tables()) {
    if (!is_patch && !fresh.find(name)) pairs.push_back({name, std::nullopt});
  }
  return pairs;
}

/// Empty for a table that is not there, or has no bytes.
std::optional<Draft> draft_of(const TableSet& set, const std::optional<StoredTable>& stored, const std::string& name,
                              const std::optional<Draft>& like, const Diagnostics& diagnostics) {
  if (!stored || stored->bytes().empty()) return std::nullopt;
  return Draft(set.open(*stored, name, diagnostics, like ? &*like : nullptr));
}

Comparison compare_pair(const TableSet& old_set, const TableSet& fresh_set, const TablePair& names,
                        const Diagnostics& diagnostics) {
  const std::string name = names.fresh.value_or(names.old.value_or(""));
  if (!names.fresh) return {{{to_text(to_path(name).stem()), ChangeKind::removed}}};
  const std::optional<StoredTable> before = names.old ? std::optional(old_set.load(*names.old)) : std::nullopt,
                                   after = fresh_set.load(name);
  if (before && before->bytes() == after->bytes()) return {};
  const ChangeKind kind = before ? ChangeKind::changed : ChangeKind::added;
  std::optional<Draft> old, fresh;
  try {
    // The side that cannot tell its columns alone takes the other's.
    try {
      old = draft_of(old_set, before, names.old.value_or(""), {}, diagnostics);
    } catch (const OptionError&) {
      old = draft_of(old_set, before, *names.old, draft_of(fresh_set, after, name, {}, diagnostics), diagnostics);
    }
    fresh = draft_of(fresh_set, after, name, old, diagnostics);
  } catch (const OptionError& error) {
    if (error.option() == "dbd" || old_set.form() == Form::file || fresh_set.form() == Form::file) throw;
    diagnostics.warn(after->location, std::string("is compared as a whole: ") + error.what());
  }
  if (!fresh && (!old || !after->bytes().empty())) return {.files = {{name, kind}}};
  TableDiff diff = diff_tables(old ? *old : fresh->without_rows(), fresh ? *fresh : old->without_rows());
  diff.kind = kind;
  return diff.empty() ? Comparison{} : Comparison{{std::move(diff)}};
}

void compare_others(const TableSet& old, const TableSet& fresh, Comparison& comparison) {
  if (fresh.folder().empty() || old.folder().empty() || old.form() == Form::client || fresh.form() == Form::client)
    return;
  NameMap<std::string> left;
  for (const std::string& path : old.others()) left[path] = path;
  for (const std::string& path : fresh.others()) {
    const auto twin = left.extract(path);
    if (!twin || old.read_other(twin.mapped()).bytes != fresh.read_other(path).bytes)
      comparison.files.push_back({path, twin ? ChangeKind::changed : ChangeKind::added});
  }
  for (const std::string& path : old.others()) {
    if (left.contains(path)) comparison.files.push_back({path, ChangeKind::removed});
  }
}

void write_change(Json& json, const TableDiff& table, const RowChange& row, const CellChange* cell) {
  const auto write_row = [&](ChangeKind if_kind) {
    if (row.kind != if_kind) return json.null();
    json.object(
        [&] {
          for (const auto& [column, value] : row.row) write_cell(json.key(column), value);
        },
        JsonLayout::one_line);
  };
  json.members({{"table", table.table}, {"id", row.key}});
  cell != nullptr ? json.key("column").value(cell->column) : json.key("column").null();
  json.key("old");
  cell != nullptr ? write_cell(json, cell->old) : write_row(ChangeKind::removed);
  json.key("new");
  cell != nullptr ? write_cell(json, cell->fresh) : write_row(ChangeKind::added);
  json.members({{"change", row.kind}});
}

}  // namespace

Comparison compare(const DiffRequest& request, const Workspace& workspace) {
  const Reading reading = reading_of(request, workspace);
  const TableSet old(request.old, reading, workspace, request.name),
      fresh(request.fresh, reading, workspace, request.name);
  const std::vector<TablePair> pairs = pairs_of(old, fresh);
  std::vector<Comparison> parts(pairs.size());
  parallel_for(pairs.size(), 0, workspace.diagnostics(), [&](std::size_t i, const Diagnostics& diagnostics) {
    try {
      parts[i] = compare_pair(old, fresh, pairs[i], diagnostics);
    } catch (const Error& error) {
      // Git would stop, and show no later file.
      if (request.name.empty()) throw;
      diagnostics.warn({.file = request.name},
                       "is compared as a whole; lode.toml can name the dbd and the build: " + problem_of(error));
      parts[i].files.push_back({pairs[i].fresh.value_or(request.name), ChangeKind::changed});
    }
  });
  Comparison comparison;
  for (Comparison& part : parts) {
    std::ranges::move(part.tables, std::back_inserter(comparison.tables));
    std::ranges::move(part.files, std::back_inserter(comparison.files));
  }
  compare_others(old, fresh, comparison);
  return comparison;
}

void write_members(Json& json, const Comparison& comparison) {
  json.key("changes").array([&] {
    for (const TableDiff& table : comparison.tables) {
      for (const RowChange& row : table.rows) {
        if (row.kind != ChangeKind::changed)
          json.object([&] { write_change(json, table, row, nullptr); }, JsonLayout::one_line);
        for (const CellChange& cell : row.cells)
          json.object([&] { write_change(json, table, row, &cell); }, JsonLayout::one_line);
      }
    }
  });
  json.key("tables").objects(comparison.tables, [&](const TableDiff& table) {
    json.members({{"table", table.table},
                  {"change", table.kind},
                  {"rows", table.rows.size()},
                  {"reordered", table.is_reordered},
                  {"added_columns", table.added_columns, !table.added_columns.empty()},
                  {"removed_columns", table.removed_columns, !table.removed_columns.empty()}});
  });
  json.key("files").objects(comparison.files, [&](const Comparison::FileChange& file) {
    json.members({{"path", file.path}, {"change", file.kind}});
  });
}

}  // namespace lode::wow
