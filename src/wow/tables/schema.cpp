#include "wow/tables/schema.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/files.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"
#include "wow/tables/dbd.hpp"

namespace lode::wow {
namespace fs = std::filesystem;
namespace {

/// The fields as far as the file describes them, without a definition.
Schema bare_schema(const Db2& db2, std::string table) {
  Schema schema{std::move(table), std::nullopt, db2.is_path_table()};
  if (db2.is_path_table()) {
    schema.add({"ID"}, {Origin::column, db2.columns[0], true});
    schema.add({"Path", FieldType::text}, {Origin::column, db2.columns[1]});
    return schema;
  }
  std::vector<StoredColumn> columns = db2.columns;
  if (db2.is_flat() && db2.record_size != 4 * db2.field_count) {
    // The fields differ in width, and nothing says how.
    if (db2.record_size > kMaxRowValues)
      db2.fail(&db2.bytes[12], fmt::format("a row has over the limit of {} values", kMaxRowValues));
    schema.add({"Bytes", FieldType::integer, 8, false, true, db2.record_size},
               {.column = {.bits = 8, .length = db2.record_size}});
    return schema;
  }
  for (std::size_t i = 0; db2.is_flat() && i < db2.field_count; ++i) columns.push_back({.offset_bits = 32 * i});
  if (db2.has_id_list()) schema.add({"ID"}, {.origin = Origin::id_list, .is_id = true});
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const StoredColumn& column = columns[i];
    const bool is_id = !db2.is_flat() && !db2.has_id_list() && i == db2.id_column;
    const bool is_plain = column.storage == Storage::plain;
    schema.add({is_id ? "ID" : fmt::format("Field{}", i), FieldType::integer,
                is_plain           ? column.bits
                : column.bits > 32 ? 64U
                                   : 32U,
                is_plain ? column.bits >= 32 : column.storage != Storage::packed, column.length > 1, column.length},
               {Origin::column, column, is_id});
  }
  if (db2.has_relations()) schema.add({"Relation"}, {Origin::relationship});
  return schema;
}

/// The table's hash finds the definition of a file that was renamed.
std::optional<fs::path> find_dbd(const Db2& db2, const DefinitionChoice& choice, const std::string& name) {
  if (!is_folder(choice.dbd)) return choice.dbd;
  const fs::path folder = definitions_in(choice.dbd);
  std::optional<fs::path> by_name;
  Suggestions nearest(name);
  for (const std::string& entry : folder_entries(folder)) {
    if (extension_of(to_path(entry)) != ".dbd") continue;
    const std::string stem = entry.substr(0, entry.size() - 4);
    if (choice.table.empty() && db2.table_hash != 0 && table_hash(stem) == db2.table_hash)
      return folder / to_path(entry);
    if (equal_ignoring_case(stem, name)) by_name = folder / to_path(entry);
    nearest.consider(stem);
  }
  if (by_name || (db2.is_path_table() && choice.table.empty())) return by_name;
  throw OptionError({.source = to_text(folder)}, fmt::format("has no {}.dbd", name),
                    std::string(trim(nearest.hint() + "\nif the file was renamed, give the table's name")), "table");
}

const DbdVersion& choose_version(const Db2& db2, const std::vector<DbdVersion>& versions, const Location& dbd,
                                 std::optional<Build> build, const Diagnostics& diagnostics) {
  const bool has_hash = db2.layout_hash != 0;
  const auto has_layout = [&](const DbdVersion& each) { return std::ranges::count(each.layouts, db2.layout_hash) > 0; };
  const auto has_build = [&](const DbdVersion& each) { return build && includes(each.builds, *build); };
  if (const auto found = std::ranges::find_if(versions, has_layout); found != versions.end()) return *found;
  if (const auto found = std::ranges::find_if(versions, has_build); found != versions.end()) {
    if (has_hash)
      diagnostics.warn(
          found->location,
          fmt::format("is taken for its build, though the table's layout {:08X} is not listed", db2.layout_hash));
    return *found;
  }
  if (!has_hash && !build && versions.size() == 1) return versions.front();
  if (has_hash)
    throw BuildNeeded(dbd,
                      fmt::format("has no version with the layout {:08X} of {}", db2.layout_hash, to_string(db2.file)),
                      "newer definitions may have it");
  throw BuildNeeded(dbd, build ? "has no version for build " + build_name(*build)
                               : "has several versions, and the table has no layout hash");
}

[[noreturn]] void fail_mismatch(const Db2& db2, const DbdVersion& version, const std::string& difference) {
  throw BuildNeeded(version.location, fmt::format("does not fit {}: {}", to_string(db2.file), difference),
                    "is this the right table, and the right version?");
}

/// A flat table's columns lie end to end at the widths of their definition.
void bind_wdbc(Schema& schema, const Db2& db2, const DbdVersion& version, std::size_t languages) {
  for (const DbdColumn& column : version.columns) {
    if (!column.is_inline) {
      schema.add(column.field, {column.is_id ? Origin::id_list : Origin::relationship, {}, column.is_id});
    } else if (column.is_localised && languages > 0) {
      for (std::size_t i = 0; i < column.field.length; ++i) {
        const std::string name = column.field.name + (column.field.is_array ? fmt::format("_{}", i) : "");
        schema.add_next({name, FieldType::text, 32, true, true, languages}, false);
        schema.add_next({name + "_mask", FieldType::integer, 32, false}, false);
      }
    } else {
      schema.add_next(column.field, column.is_id);
    }
    if (schema.row_values > kMaxRowValues)
      fail_mismatch(db2, version, fmt::format("it has over {} values", kMaxRowValues));
  }
  if (const std::size_t bytes = schema.stored_bytes();
      bytes != db2.record_size && (bytes + 3) / 4 * 4 != db2.record_size)
    fail_mismatch(db2, version, fmt::format("its columns take {} bytes, and a record has {}", bytes, db2.record_size));
}

void bind_wdc(Schema& schema, const Db2& db2, const DbdVersion& version) {
  const auto count = static_cast<std::size_t>(std::ranges::count(version.columns, true, &DbdColumn::is_inline));
  if (count != db2.columns.size() && db2.record_count > 0)
    fail_mismatch(db2, version, fmt::format("it has {} stored columns, and the table {}", count, db2.columns.size()));
  std::size_t next = 0;
  for (DbdColumn column : version.columns) {
    Binding binding{column.is_inline ? Origin::column
                    : column.is_id   ? Origin::id_list
                                     : Origin::relationship,
                    {},
                    column.is_id};
    if (!column.is_inline) column.field.bits = 32;
    if (column.is_inline && db2.record_count > 0) {
      if (column.is_id && !db2.has_id_list() && next != db2.id_column)
        fail_mismatch(db2, version, fmt::format("its id is column {}, and the table's is {}", next, db2.id_column));
      binding.column = db2.columns[next++];
      // Before WDC1 a column's room may end in padding, and with an offset map the last one's is unknown.
      const bool is_unbounded = db2.has_offset_map() && next == db2.field_count;
      if (db2.version < Version::wdc1 && (binding.column.length > column.field.length || is_unbounded))
        binding.column.length = column.field.length;
      if (binding.column.length != column.field.length)
        fail_mismatch(db2, version,
                      fmt::format("{} has {} elements, and the table's column {}", column.field.name,
                                  column.field.length, binding.column.length));
    }
    schema.add(column.field, binding);
    if (schema.row_values > kMaxRowValues)
      fail_mismatch(db2, version, fmt::format("it has over {} values", kMaxRowValues));
  }
}

}  // namespace

void Schema::add(Field field, const Binding& binding) {
  field.first_value = row_values;
  row_values += field.length;
  fields.push_back(std::move(field));
  bindings.push_back(binding);
}

void Schema::add_next(const Field& field, bool is_id) {
  add(field, {Origin::column, {Storage::plain, 8 * stored_bytes(), field.bits, field.length}, is_id});
}

std::size_t Schema::stored_bytes() const {
  const auto last = std::ranges::find(bindings.rbegin(), bindings.rend(), Origin::column, &Binding::origin);
  return last == bindings.rend() ? 0 : (last->column.offset_bits + last->column.bits * last->column.length) / 8;
}

Schema choose_schema(const Db2& db2, const Electorate* neighbours, const DefinitionChoice& choice,
                     const Diagnostics& diagnostics) {
  const std::string name = !choice.table.empty() ? choice.table : to_text(to_path(db2.file.file).stem());
  const auto dbd = choice.dbd.empty() ? std::nullopt : find_dbd(db2, choice, name);
  if (!dbd) return bare_schema(db2, name);
  const std::vector<DbdVersion> versions = read_dbd(read_file(*dbd));
  const auto has_build = [&](const DbdVersion& each) { return includes(each.builds, *choice.build); };
  const bool is_wdb2 = db2.version == Version::wdb2;
  if (db2.is_flat() && (!choice.build || (is_wdb2 && std::ranges::none_of(versions, has_build)))) {
    const WdbcVersion found = is_wdb2 ? find_wdb2_version(db2, versions, *dbd, diagnostics)
                                      : find_wdbc_version(db2, neighbours, versions, *dbd);
    Schema schema{.table = to_text(dbd->stem()), .definition = found.version->location, .chosen_by = found.chosen_by};
    bind_wdbc(schema, db2, *found.version, found.languages);
    return schema;
  }
  const DbdVersion& version = choose_version(db2, versions, {.file = to_text(*dbd)}, choice.build, diagnostics);
  if (version.fault) throw Error(*version.fault);
  Schema schema{to_text(dbd->stem()), version.location};
  db2.is_flat() ? bind_wdbc(schema, db2, version, is_wdb2 ? 0 : languages_in(*choice.build))
                : bind_wdc(schema, db2, version);
  return schema;
}

fs::path definitions_in(const fs::path& dbd) { return find_entry(dbd, "definitions").value_or(dbd); }

std::string type_name(const Field& field) {
  const std::string element = field.type == FieldType::text ? "string"
                              : field.type == FieldType::real
                                  ? "float"
                                  : fmt::format("{}int{}", field.is_signed ? "" : "u", field.bits);
  return field.is_array ? fmt::format("{}[{}]", element, field.length) : element;
}

std::vector<std::string> value_names(const Schema& schema) {
  std::vector<std::string> names;
  NameMap<bool> taken;
  for (const Field& field : schema.fields) {
    for (std::size_t i = 0; i < field.length; ++i) {
      std::string& name = names.emplace_back(field.is_array ? fmt::format("{}_{}", field.name, i) : field.name);
      while (!taken.try_emplace(name).second) name += '_';
    }
  }
  return names;
}

}  // namespace lode::wow
