// Differences, conflicts, suppliers and keys as text.
#include <fmt/format.h>

#include <map>
#include <tuple>

#include "cli/wow/commands.hpp"
#include "wow/edit/text_form.hpp"

namespace lode::cli {
namespace {

using Grid = std::vector<output::Terminal::GridRow>;

output::Terminal::GridCell styled(std::string text, Style style = Style::plain) { return {{{std::move(text), style}}}; }

std::string shown(const Cell& cell) {
  const auto* text = std::get_if<std::string>(&cell);
  return text != nullptr                                ? wow::quoted_text(*text)
         : std::holds_alternative<std::monostate>(cell) ? "none"
                                                        : to_string(cell);
}

/// " (Fireball)", or nothing.
std::string aside(const std::string& label) {
  constexpr std::size_t kLongest = 60;
  std::string_view text = std::string_view(label).substr(0, label.find_first_of("\r\n"));
  // Cut where no character is split.
  while (text.size() > kLongest || (text.size() < label.size() && (label[text.size()] & 0xC0) == 0x80 && !text.empty()))
    text.remove_suffix(1);
  return label.empty() ? "" : fmt::format(" ({}{})", text, text.size() < label.size() ? "..." : "");
}

StyledText row_title(const std::string& table, std::int64_t key, const std::string& label) {
  return {{fmt::format("{} {}", table, key), Style::name}, {aside(label)}};
}

Style style_of(wow::ChangeKind kind) {
  return kind == wow::ChangeKind::added     ? Style::added
         : kind == wow::ChangeKind::removed ? Style::removed
                                            : Style::changed;
}

void print_row_change(output::Terminal& out, const std::string& table, const wow::RowChange& row) {
  StyledText title = row_title(table, row.key, row.label);
  if (row.kind != wow::ChangeKind::changed)
    title.push_back({fmt::format(": {}", to_string(row.kind)), style_of(row.kind)});
  out.line(title);
  Grid cells;
  for (const wow::CellChange& cell : row.cells)
    cells.push_back(
        {styled(cell.column), {{{shown(cell.old), Style::removed}, {" -> "}, {shown(cell.fresh), Style::added}}}});
  for (const auto& [column, value] : row.kind == wow::ChangeKind::added ? row.row : wow::NamedCells()) {
    if (column != "ID" && !column.ends_with("_mask"))
      cells.push_back({styled(column), styled(shown(value), Style::added)});
  }
  out.grid(cells, 2);
}

std::string summary_of(const wow::Supplier& supplier, const wow::WhyReport& report) {
  if (!supplier.problem.empty()) return "cannot be read: " + supplier.problem;
  if (supplier.role == wow::Supplier::Role::deletes) return "";
  std::string text = (supplier.is_delta ? "a delta; " : "") + counted(supplier.rows, "row");
  if (supplier.lost_rows > 0) text += fmt::format(", {} changed or missing in the client", supplier.lost_rows);
  if (!report.id) return text;
  const bool is_used = report.archives.front().has_row && report.archives.front().role == wow::Supplier::Role::supplies;
  if (!supplier.has_row) return text + fmt::format("; no row {}", *report.id);
  if (supplier.role == wow::Supplier::Role::supplies || !is_used)
    return text + fmt::format("; has row {}{}", *report.id, aside(supplier.label));
  return text + fmt::format("; row {} {}", *report.id, supplier.cells.empty() ? "is the same" : "differs");
}

}  // namespace

void print_comparison(output::Terminal& out, const wow::Comparison& comparison) {
  std::vector<std::string> removed;
  for (const wow::TableDiff& table : comparison.tables) {
    const auto say = [&](const std::string& text) {
      out.line({{table.table, Style::name}, {": " + text, style_of(table.kind)}});
    };
    if (table.kind == wow::ChangeKind::removed) removed.push_back(table.table);
    if (table.kind == wow::ChangeKind::added) say("a new table, with " + counted(table.rows.size(), "row"));
    if (table.kind != wow::ChangeKind::changed) continue;
    if (!table.added_columns.empty()) say("new columns " + some_of(table.added_columns));
    if (!table.removed_columns.empty()) say("has lost the columns " + some_of(table.removed_columns));
    if (table.is_reordered) say("its rows are in another order");
    for (const wow::RowChange& row : table.rows) print_row_change(out, table.table, row);
  }
  if (!removed.empty())
    out.line(fmt::format("Only the first has {}: {}", counted(removed.size(), "table"), some_of(removed)),
             Style::removed);
  for (const auto& [path, kind] : comparison.files)
    out.line({{path, Style::name}, {fmt::format(": {}", to_string(kind)), style_of(kind)}});
}

void print_merge(output::Terminal& out, const wow::MergeReport& report) {
  const auto heading_of = [](const wow::Conflict& each) { return std::tie(each.table, each.key, each.problem); };
  const wow::Conflict* last = nullptr;
  for (const wow::Conflict& conflict : report.conflicts) {
    StyledText title = conflict.key ? row_title(conflict.table, *conflict.key, conflict.label)
                                    : StyledText{{conflict.table, Style::name}};
    title.push_back({": " + conflict.problem, Style::error});
    if (last == nullptr || heading_of(*last) != heading_of(conflict)) out.line(title);
    last = &conflict;
    if (!conflict.column.empty())
      out.line(fmt::format("  {}: base {}, ours {}, theirs {}", conflict.column, shown(conflict.values.base),
                           shown(conflict.values.ours), shown(conflict.values.theirs)));
  }
  std::map<std::string, std::vector<std::string>> alike;
  for (const wow::SharedId& shared : report.shared_ids) {
    if (shared.is_same) alike[shared.table].push_back(std::to_string(shared.id));
  }
  for (const auto& [table, ids] : alike)
    out.line({{table, Style::name}, {": both sides added the same rows, which the result has once: " + some_of(ids)}});
}

void print_suppliers(output::Terminal& out, const wow::WhyReport& report) {
  Grid rows;
  for (const wow::Supplier& supplier : report.archives) {
    const bool is_used = supplier.role == wow::Supplier::Role::supplies;
    rows.push_back({styled(std::string(to_string(supplier.role)), is_used ? Style::strong : Style::faint),
                    styled(supplier.archive, Style::name), styled(summary_of(supplier, report))});
    for (const wow::CellChange& cell : supplier.cells)
      rows.push_back({{},
                      {},
                      styled(fmt::format("  {} is {} here, and {} in the client", cell.column, shown(cell.old),
                                         shown(cell.fresh)))});
  }
  out.line(report.table + (report.id ? fmt::format(" {}", *report.id) : ""), Style::strong);
  out.grid(rows, 2);
}

void print_key_uses(output::Terminal& out, const wow::UsesReport& report) {
  Grid rows;
  for (const wow::KeyUse& use : report.uses)
    rows.push_back({{row_title(use.table, use.key, use.label)}, styled(use.column)});
  out.grid(rows);
  if (rows.empty())
    out.line(fmt::format("No key that the definitions know of refers to {} {}.", report.table, report.id));
}

void print_key_findings(output::Terminal& out, const wow::LintReport& report) {
  for (const wow::LintFinding& finding : report.findings) {
    StyledText line = row_title(finding.place.table, finding.place.key, finding.place.label);
    line.push_back({fmt::format(", {}: {} ", finding.place.column, finding.message)});
    line.push_back({fmt::format("[{}]", finding.rule), Style::faint});
    out.line(line);
  }
  out.line(fmt::format("{} in {}, with {} checked.", counted(report.findings.size(), "finding"),
                       counted(report.tables, "table"), counted(report.keys, "key")),
           Style::strong);
  if (!report.unread.empty()) out.line("Could not be read: " + some_of(report.unread) + '.', Style::error);
  if (!report.absent_targets.empty())
    out.line("Not checked, for want of the table: keys to " + some_of(report.absent_targets) + '.', Style::faint);
}

}  // namespace lode::cli
