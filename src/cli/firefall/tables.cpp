// `tables` and `export`.
#include <fmt/core.h>

#include "cli/firefall/open.hpp"
#include "core/files.hpp"
#include "core/folder_update.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"
#include "firefall/data/names.hpp"
#include "firefall/data/text_table.hpp"
#include "firefall/data/values.hpp"
#include "output/save.hpp"

namespace lode::cli {
namespace {

using firefall::Database;
using firefall::DataTable;
using Tables = std::vector<const DataTable*>;

const DataTable* find_table(const Database& database, const std::string& text) {
  if (const DataTable* exact = database.table(firefall::Name(text))) return exact;
  if (const auto known = firefall::recognise_table(text); known && database.table(*known) != nullptr)
    return database.table(*known);
  Suggestions near(text);
  for (const auto& table : database.tables()) {
    const std::string name = database.name_of(table->name());
    if (firefall::loose_name(name) == firefall::loose_name(text)) return table.get();
    near.consider(name);
  }
  throw Error(fmt::format("there is no table '{}'", text),
              near.hint().empty() ? "lode firefall tables lists them" : near.hint());
}

Tables chosen_tables(const Database& database, const std::vector<std::string>& names) {
  Tables tables;
  for (const std::string& name : names) {
    if (const DataTable* table = find_table(database, name); std::ranges::count(tables, table) == 0)
      tables.push_back(table);
  }
  if (names.empty())
    std::ranges::transform(database.tables(), std::back_inserter(tables),
                           [](const auto& table) { return table.get(); });
  return tables;
}

void write_rows(Json& json, const Database& database, const DataTable& table) {
  std::vector<std::string> names;
  for (const firefall::Field& field : table.fields()) names.push_back(database.name_of(field.name));
  for (std::size_t row = 0; row < table.size(); ++row) {
    json.object(
        [&] {
          for (std::size_t i = 0; i < names.size(); ++i)
            write_value(json.key(names[i]), table.value(row, i), table.fields()[i].type);
        },
        JsonLayout::one_line);
  }
}

/// One table that was asked for by name is its rows. Otherwise there is a key for each table.
void write_tables(Writer& out, const Database& database, const Tables& tables, bool is_one, bool as_lines) {
  Json json(out, as_lines ? JsonLayout::one_line : JsonLayout::indented);
  const auto write_array = [&](const DataTable& table) { json.array([&] { write_rows(json, database, table); }); };
  if (as_lines) return write_rows(json, database, *tables.front());
  if (is_one) return write_array(*tables.front());
  json.object([&] {
    for (const DataTable* table : tables) {
      json.key(database.name_of(table->name()));
      write_array(*table);
    }
  });
}

/// The folder can be opened as a database, so people edit its files.
void write_folder_of_tables(const Destination& folder, const Database& database, const Tables& tables) {
  FolderUpdate update(folder);
  for (const DataTable* table : tables) {
    const std::string stem = firefall::file_stem_of(database.name_of(table->name()));
    const bool is_plain = std::ranges::all_of(stem, [](char c) { return is_letter(c) || is_digit(c) || c == '_'; }) &&
                          safe_relative_path(stem);
    std::string text;
    Writer out([&text](std::string_view bytes) { text += bytes; });
    write_tables(out, database, {table}, true, false);
    out.flush();
    update.write((is_plain ? stem : fmt::format("0x{:08X}", table->name().hash())) + ".json", text);
  }
  update.protect_differing_files("the database");
  update.commit();
}

}  // namespace

Exit firefall_tables(const FirefallArguments& arguments, Console& console) {
  const Database database = open_database(arguments, console);
  std::vector<std::vector<Cell>> rows;
  std::size_t total = 0;
  std::size_t unnamed = 0;
  for (const auto& table : database.tables()) {
    const std::string name = database.name_of(table->name());
    rows.push_back({name, fmt::format("0x{:08X}", table->name().hash()), static_cast<std::int64_t>(table->size()),
                    static_cast<std::int64_t>(table->fields().size())});
    total += table->size();
    if (name.starts_with("0x")) ++unnamed;
  }
  const auto& header = database.header();
  console.note(fmt::format("{}{} and {}{}",
                           header ? fmt::format("{}, file version {}: ", header->patch, header->file_version) : "",
                           counted(rows.size(), "table"), counted(total, "row"),
                           unnamed > 0 ? fmt::format("; {} have no known name, which --names can give", unnamed) : ""));
  console.report(arguments.report, make_table("tables",
                                              {{"name", ColumnType::text},
                                               {"hash", ColumnType::text},
                                               {"rows", ColumnType::integer},
                                               {"columns", ColumnType::integer}},
                                              std::move(rows)));
  return Exit::success;
}

Exit firefall_export(const FirefallArguments& arguments, Console& console) {
  using output::Format;
  const Database database = open_database(arguments, console);
  const Tables tables = chosen_tables(database, arguments.tables);
  const auto target = to_path(arguments.report.output);
  const bool is_one = arguments.tables.size() == 1;
  if (!target.empty() && (is_folder(target) || !target.has_extension())) {
    if (!console.is_forced() && is_same_place(target, to_path(arguments.database)))
      throw Refusal({.file = arguments.report.output}, "is an input, and would be replaced by the output",
                    "write elsewhere");
    write_folder_of_tables(console.destination(arguments.report.output), database, tables);
    return Exit::success;
  }
  const Format format = arguments.report.table_format(is_one ? Format::jsonl : Format::json);
  if ((format == Format::csv || format == Format::jsonl || format == Format::text) && tables.size() != 1)
    throw Error({.file = arguments.report.output}, "can hold only one table",
                "name one, or write a .sqlite, .xlsx, .json or folder");
  if (format == Format::json || format == Format::jsonl) {
    console.export_json(arguments.report, format,
                        [&](Writer& out) { write_tables(out, database, tables, is_one, format == Format::jsonl); });
    return Exit::success;
  }
  std::vector<Table> flat;
  for (const DataTable* table : tables) {
    if (!table->fields().empty() || format == Format::csv || format == Format::text)
      flat.push_back(flat_table(database, *table));
  }
  console.export_tables(arguments.report, format, flat);
  return Exit::success;
}

}  // namespace lode::cli
