#include "firefall/report/tables.hpp"

#include <fmt/format.h>

#include "core/files.hpp"
#include "core/folder_update.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"
#include "firefall/data/names.hpp"
#include "firefall/data/text_table.hpp"
#include "firefall/data/values.hpp"

namespace lode::firefall {
namespace {

const DataTable* find_table(const Database& database, const std::string& text) {
  if (const DataTable* exact = database.table(Name(text))) return exact;
  if (const auto known = recognise_table(text); known && database.table(*known) != nullptr)
    return database.table(*known);
  Suggestions nearest(text);
  for (const auto& table : database.tables()) {
    const std::string name = database.name_of(table->name());
    if (loose_name(name) == loose_name(text)) return table.get();
    nearest.consider(name);
  }
  throw Error(fmt::format("there is no table '{}'", text),
              nearest.hint().empty() ? "lode firefall tables lists them" : nearest.hint());
}

void write_rows(Json& json, const Database& database, const DataTable& table) {
  std::vector<std::string> names;
  for (const Field& field : table.fields()) names.push_back(database.name_of(field.name));
  for (std::size_t row = 0; row < table.size(); ++row) {
    json.object(
        [&] {
          for (std::size_t i = 0; i < names.size(); ++i)
            write_value(json.key(names[i]), table.value(row, i), table.fields()[i].type);
        },
        JsonLayout::one_line);
  }
}

}  // namespace

Table list_tables(const DatabaseChoice& choice, const Workspace& workspace) {
  const Database database = open_database(choice, workspace);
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
  workspace.note(fmt::format("{}{} and {}{}",
                             header ? fmt::format("{}, file version {}: ", header->patch, header->file_version) : "",
                             counted(rows.size(), "table"), counted(total, "row"),
                             unnamed > 0 ? fmt::format("; {} have no known name, which you can give", unnamed) : ""),
                 unnamed > 0 ? "names" : "");
  return make_table("tables",
                    {{"name", ColumnType::text},
                     {"hash", ColumnType::text},
                     {"rows", ColumnType::integer},
                     {"columns", ColumnType::integer}},
                    std::move(rows));
}

ChosenTables choose_tables(const TablesChoice& choice, const Workspace& workspace) {
  ChosenTables chosen{open_database(choice, workspace), {}, choice.tables.size() == 1};
  for (const std::string& name : choice.tables) {
    const DataTable* table = find_table(chosen.database, name);
    if (std::ranges::count(chosen.tables, table) == 0) chosen.tables.push_back(table);
  }
  if (!choice.tables.empty()) return chosen;
  for (const auto& table : chosen.database.tables()) chosen.tables.push_back(table.get());
  return chosen;
}

void require_one_table(const ChosenTables& chosen, const std::string& file) {
  if (chosen.tables.size() != 1)
    throw Error({.file = file}, "can hold only one table", "name one, or write a .sqlite, .xlsx, .json or folder");
}

void write_json(Writer& out, const ChosenTables& chosen, JsonLayout layout) {
  Json json(out, layout);
  if (layout == JsonLayout::one_line) return write_rows(json, chosen.database, *chosen.tables.front());
  if (chosen.is_one) return json.array([&] { write_rows(json, chosen.database, *chosen.tables.front()); });
  json.object([&] {
    for (const DataTable* table : chosen.tables)
      json.key(chosen.database.name_of(table->name())).array([&] { write_rows(json, chosen.database, *table); });
  });
}

std::vector<Table> flat_tables(const ChosenTables& chosen, bool keeps_empty) {
  std::vector<Table> flat;
  for (const DataTable* table : chosen.tables) {
    if (keeps_empty || !table->fields().empty()) flat.push_back(flat_table(chosen.database, *table));
  }
  return flat;
}

bool names_a_folder(const std::string& path) {
  return !path.empty() && (is_folder(to_path(path)) || !to_path(path).has_extension());
}

void export_to_folder(const TablesChoice& choice, const std::string& folder, const Workspace& workspace) {
  const ChosenTables chosen = choose_tables(choice, workspace);
  if (!workspace.is_forced() && is_same_place(to_path(folder), to_path(choice.database)))
    throw Refusal({.file = folder}, "is an input, and would be replaced by the output", "write elsewhere");
  FolderUpdate update(workspace.destination(folder));
  for (const DataTable* table : chosen.tables) {
    const std::string stem = file_stem_of(chosen.database.name_of(table->name()));
    const bool is_plain = std::ranges::all_of(stem, [](char c) { return is_letter(c) || is_digit(c) || c == '_'; }) &&
                          safe_relative_path(stem);
    const std::string text = gathered([&](Writer& out) {
      Json json(out);
      json.array([&] { write_rows(json, chosen.database, *table); });
    });
    update.write((is_plain ? stem : fmt::format("0x{:08X}", table->name().hash())) + ".json", text);
  }
  update.protect_differing_files("the database");
  update.commit();
}

}  // namespace lode::firefall
