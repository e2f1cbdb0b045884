#include <fmt/core.h>

#include "cli/wow/open.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "wow/tables/flat_table.hpp"

namespace lode::cli {
namespace {

using output::Terminal;
using ShownRows = std::vector<std::vector<wow::Value>>;

constexpr std::size_t kRowsShown = 3;
constexpr std::size_t kWidestValue = 30;

ShownRows rows_to_show(const wow::TableReader& table, const std::optional<std::int32_t>& id) {
  ShownRows rows;
  if (!id) {
    while (table.can_read_rows() && rows.size() < std::min(kRowsShown, table.records().size())) {
      const std::size_t row = rows.size();
      table.read(row, rows.emplace_back());
    }
    return rows;
  }
  const auto row = table.find(static_cast<std::uint32_t>(*id));
  if (!row) {
    throw Error(
        table.db2().file, fmt::format("has no row with the id {}", *id),
        std::ranges::any_of(table.schema().bindings, &wow::Binding::is_id) ? "" : "no column is known to be its id");
  }
  table.read(*row, rows.emplace_back());
  return rows;
}

std::string type_name(const wow::Field& field) {
  const std::string element = field.type == wow::FieldType::text ? "string"
                              : field.type == wow::FieldType::real
                                  ? "float"
                                  : fmt::format("{}int{}", field.is_signed ? "" : "u", field.bits);
  return field.is_array ? fmt::format("{}[{}]", element, field.length) : element;
}

std::string storage_name(const wow::Binding& binding) {
  if (binding.origin != wow::Origin::column) return binding.origin == wow::Origin::id_list ? "id list" : "relationship";
  return std::string(to_string(binding.column.storage));
}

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

void print_header(const wow::TableReader& table, Terminal& out) {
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
  if (db2.version != wow::Version::wdbc) {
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

void print_columns(const wow::TableReader& table, const ShownRows& shown, bool in_full, Terminal& out) {
  std::vector<Terminal::GridRow> rows(1);
  for (const char* heading : {"column", "type", "stored as"}) rows[0].push_back({{{heading, Style::strong}}});
  for (std::size_t i = 0; i < shown.size(); ++i)
    rows[0].push_back({{{in_full ? "value" : fmt::format("row {}", i + 1), Style::strong}}});
  for (std::size_t i = 0; i < table.schema().fields.size(); ++i) {
    const wow::Field& field = table.schema().fields[i];
    Terminal::GridRow& row =
        rows.emplace_back(Terminal::GridRow{{{{field.name, Style::name}}},
                                            {{{type_name(field), Style::faint}}},
                                            {{{storage_name(table.schema().bindings[i]), Style::faint}}}});
    for (const auto& values : shown) row.push_back({{{value_text(field, values, in_full ? SIZE_MAX : kWidestValue)}}});
  }
  out.line();
  out.grid(rows, 2);
  if (!table.can_read_rows()) out.line("\nIts records vary in size, so its rows cannot be read without a definition.");
}

void write_description(const wow::TableReader& table, const ShownRows& shown, Json& json) {
  const wow::Db2& db2 = table.db2();
  const wow::Schema& schema = table.schema();
  json.key("table").value(schema.table);
  json.key("format").value(to_string(db2.version));
  json.key("rows").value(table.records().size());
  json.key("records").value(db2.record_count);
  json.key("record_size").value(db2.record_size);
  json.key("fields").value(db2.field_count);
  json.key("string_bytes").value(db2.string_bytes);
  json.key("copies").value(table.records().copies());
  if (db2.version != wow::Version::wdbc) {
    json.key("table_hash").value(fmt::format("{:08X}", db2.table_hash));
    json.key("layout_hash").value(fmt::format("{:08X}", db2.layout_hash));
    json.key("min_id").value(db2.min_id);
    json.key("max_id").value(db2.max_id);
    json.key("locale").value(db2.locale);
    json.key("flags").value(db2.flags);
  }
  if (schema.definition)
    json.key("definition").object([&] { write_members(json, *schema.definition); }, JsonLayout::one_line);
  if (!schema.chosen_by.empty()) json.key("chosen_by").value(schema.chosen_by);
  json.key("sections").objects(db2.sections, [&](const wow::Section& section) {
    json.key("records").value(section.record_count);
    if (section.key != 0) json.key("key").value(fmt::format("{:016X}", section.key));
    json.key("missing").value(section.is_blank);
  });
  json.key("columns").objects(schema.fields, [&](const wow::Field& field) {
    json.key("name").value(field.name);
    json.key("type").value(type_name(field));
    json.key("storage").value(storage_name(schema.bindings[static_cast<std::size_t>(&field - schema.fields.data())]));
    if (!field.refers_to.empty()) json.key("refers_to").value(field.refers_to);
  });
  json.key("shown").array([&] {
    for (const auto& values : shown) write_row(json, schema.fields, values);
  });
}

}  // namespace

Exit wow_show(const ClientTableArguments& arguments, Console& console) {
  const auto table = open_client_table(arguments, console);
  const ShownRows shown = rows_to_show(*table, arguments.id);
  console.report(
      arguments.report,
      [&](Terminal& out) {
        print_header(*table, out);
        print_columns(*table, shown, arguments.id.has_value(), out);
      },
      [&](Json& json) { json.object([&] { write_description(*table, shown, json); }); });
  return Exit::success;
}

}  // namespace lode::cli
