#include "cli/wow/commands.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "core/unicode.hpp"

namespace lode::cli {
namespace {

using output::Terminal;

constexpr std::size_t kWidestValue = 30;

/// Empty strings at the end of an array are left out, since most languages of a localised one are.
std::string value_text(const wow::Field& field, std::span<const wow::Value> row, std::size_t widest) {
  std::vector<std::string> parts;
  for (const wow::Value& value : row.subspan(field.first_value, field.length))
    parts.push_back(to_string(wow::to_cell(value)));
  while (!parts.empty() && parts.back().empty()) parts.pop_back();
  const std::string text = output::on_one_line(join(parts, ", "));
  std::size_t size = 0;
  for (std::size_t count = 0; size < text.size() && count < widest; ++count)
    size += first_code_point(std::string_view(text).substr(size)).size;
  return size < text.size() ? text.substr(0, size) + "..." : text;
}

void print_header(Terminal& out, const wow::TableReader& table) {
  const wow::Db2& db2 = table.db2();
  std::vector<Terminal::GridRow> facts;
  const auto add = [&](const char* label, std::string text) {
    facts.push_back({{{{label, Style::faint}}}, {{{std::move(text)}}}});
  };
  out.line({{table.schema().table, Style::strong},
            {fmt::format(": {}, {}", to_string(db2.version), counted(table.records().size(), "row"))}});
  add("records", fmt::format("{} of {}, with {}", db2.record_count,
                             db2.has_offset_map() ? "varying size" : counted(db2.record_size, "byte"),
                             counted(db2.field_count, "field")));
  add("strings", counted(db2.string_bytes, "byte"));
  if (table.records().copies() > 0) add("copies", std::to_string(table.records().copies()));
  if (db2.version == wow::Version::wdb2) add("build", std::to_string(db2.build));
  if (!db2.is_flat()) {
    add("ids", fmt::format("{} to {}", db2.min_id, db2.max_id));
    add("hashes", fmt::format("table {:08X}, layout {:08X}", db2.table_hash, db2.layout_hash));
  }
  for (std::size_t i = 0; i < db2.sections.size(); ++i) {
    const wow::Section& section = db2.sections[i];
    if (section.key == 0) continue;
    add("encrypted", fmt::format("section {}, {}, key {:016X}: {}", i, counted(section.record_count, "record"),
                                 section.key, section.is_blank ? "missing" : "decrypted"));
  }
  if (table.schema().definition) add("definition", to_string(*table.schema().definition));
  if (!table.schema().chosen_by.empty()) add("chosen by", fmt::format("the table's {}", table.schema().chosen_by));
  out.grid(facts, 2);
}

}  // namespace

void print_client_table(Terminal& out, const wow::TableDescription& description) {
  const wow::TableReader& table = *description.table;
  const bool in_full = description.is_row_chosen;
  print_header(out, table);
  std::vector<Terminal::GridRow> rows(1);
  for (const char* heading : {"column", "type", "stored as"}) rows[0].push_back({{{heading, Style::strong}}});
  for (std::size_t i = 0; i < description.shown.size(); ++i)
    rows[0].push_back({{{in_full ? "value" : fmt::format("row {}", i + 1), Style::strong}}});
  for (std::size_t i = 0; i < table.schema().fields.size(); ++i) {
    const wow::Field& field = table.schema().fields[i];
    Terminal::GridRow& row =
        rows.emplace_back(Terminal::GridRow{{{{field.name, Style::name}}},
                                            {{{type_name(field), Style::faint}}},
                                            {{{storage_name(table.schema().bindings[i]), Style::faint}}}});
    for (const auto& values : description.shown)
      row.push_back({{{value_text(field, values, in_full ? SIZE_MAX : kWidestValue)}}});
  }
  out.line();
  out.grid(rows, 2);
  if (!table.can_read_rows()) out.line("\nIts records vary in size, so its rows cannot be read without a definition.");
}

void print_generated(Terminal& out, const wow::Generated& result) {
  out.line(fmt::format("read {} lines, kept {} in {:.1f}s", result.lines, result.kept, result.seconds));
  for (const wow::WrittenTable& table : result.tables) {
    out.line(fmt::format("  {}: {} rows, string table {} bytes, file {} bytes", table.name, table.rows,
                         table.string_bytes, table.file_bytes));
    for (const wow::PathRow& row : table.first_rows)
      out.line(fmt::format("      verify id={} -> {}", row.id, row.path));
  }
}

}  // namespace lode::cli
