#include "wow/report/client_table.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/files.hpp"
#include "core/text.hpp"
#include "wow/report/generate.hpp"
#include "wow/tables/dbd.hpp"

namespace lode::wow {
namespace {

constexpr std::size_t kRowsShown = 3;

/// An object with a key for each field.
void write_row(Json& json, std::span<const Field> fields, std::span<const Value> values) {
  const auto write_value = [&](const Value& value) {
    if (const auto* real = std::get_if<float>(&value)) return json.real(*real);
    if (const auto* text = std::get_if<std::string_view>(&value)) return json.value(*text);
    if (const auto* large = std::get_if<std::uint64_t>(&value)) return json.value(*large);
    json.value(std::get<std::int64_t>(value));
  };
  json.object(
      [&] {
        for (const Field& field : fields) {
          const auto write_all = [&] {
            std::ranges::for_each(values.subspan(field.first_value, field.length), write_value);
          };
          json.key(field.name);
          field.is_array ? json.array(write_all) : write_all();
        }
      },
      JsonLayout::one_line);
}

}  // namespace

Reading reading_of(const ReadingChoice& choice, const Workspace& workspace) {
  const Settings settings = load_settings(workspace.diagnostics());
  DefinitionChoice definition{to_path(choice.dbd)};
  if (const auto paths = settings.paths("dbd"); definition.dbd.empty() && !paths.empty()) definition.dbd = paths.back();
  if (const std::string build = !choice.build.empty() ? choice.build : settings.text("build").value_or("");
      !build.empty()) {
    definition.build = parse_build(build);
    if (!definition.build)
      throw Error(fmt::format("expected a build of four numbers, such as 3.3.5.12340, found '{}'", build));
  }
  if (!definition.dbd.empty() && !is_folder(definition.dbd) && !is_file(definition.dbd))
    throw OptionError({.file = to_text(definition.dbd)}, "there is no such file or folder",
                      "name a .dbd, or WoWDBDefs' folder", "dbd");
  return {definition, !choice.locale.empty() ? choice.locale : settings.text("locale").value_or("")};
}

std::vector<std::shared_ptr<const TableReader>> open_tables(const TableChoice& choice, const Workspace& workspace,
                                                            Strings strings) {
  Reading reading = reading_of(choice, workspace);
  reading.definition.table = is_table_name(choice.table) ? to_text(to_path(choice.table).stem()) : choice.table;
  const TableSet set(choice.file, reading, workspace);
  std::vector<std::shared_ptr<const TableReader>> tables;
  if (set.form() == TableSet::Form::file || !choice.table.empty()) {
    const std::string name = set.form() == TableSet::Form::file ? set.tables().front() : set.require(choice.table);
    tables.push_back(set.open(set.load(name), name, workspace.diagnostics()));
    if (!tables.front()->schema().has_types)
      workspace.note("a table holds no names or types, so strings and floats show as integers; name a definition",
                     "dbd");
  } else {
    for (const std::string& name : set.tables()) {
      if (auto table = set.try_open(name, workspace.diagnostics())) tables.push_back(std::move(table));
    }
  }
  for (const auto& table : tables) {
    if (strings == Strings::checked) table->check_strings(workspace.diagnostics());
  }
  return tables;
}

std::shared_ptr<const TableReader> open_table(const TableChoice& choice, const Workspace& workspace, Strings strings) {
  if (choice.table.empty() &&
      (choice.file == kDemo || is_folder(to_path(choice.file)) || extension_of(to_path(choice.file)) == ".mpq"))
    throw OptionError({.source = choice.file}, "holds several tables", "say which", "table");
  const auto tables = open_tables(choice, workspace, strings);
  if (tables.size() != 1)
    throw OptionError({.source = choice.file}, "holds " + counted(tables.size(), "table"), "say which", "table");
  return tables.front();
}

void write_rows(Writer& out, const TableReader& table, JsonLayout layout) {
  Json json(out, layout);
  const auto rows = [&] {
    std::vector<Value> values;
    for (std::size_t row = 0; row < table.records().size(); ++row) {
      table.read(row, values);
      write_row(json, table.schema().fields, values);
    }
  };
  layout == JsonLayout::one_line ? rows() : json.array(rows);
}

Table flat_table(const TableReader& reader, const std::function<bool(const std::string&)>& is_wanted) {
  Table table{reader.schema().table, {}, {}};
  std::vector<std::size_t> places;
  std::vector<std::string> names = value_names(reader.schema());
  for (const Field& field : reader.schema().fields) {
    const ColumnType type = field.type == FieldType::text        ? ColumnType::text
                            : field.type == FieldType::real      ? ColumnType::real
                            : field.bits < 64 || field.is_signed ? ColumnType::integer
                                                                 : ColumnType::mixed;
    for (std::size_t place = field.first_value; place < field.first_value + field.length; ++place) {
      if (place > 0 && is_wanted && !is_wanted(names[place])) continue;
      table.columns.push_back({std::move(names[place]), type, field.refers_to});
      places.push_back(place);
    }
  }
  table.rows = [&reader, places](const RowSink& sink) {
    std::vector<Value> values;
    std::vector<Cell> cells(places.size());
    for (std::size_t row = 0; row < reader.records().size(); ++row) {
      reader.read(row, values);
      std::ranges::transform(places, cells.begin(), [&](std::size_t place) { return to_cell(values[place]); });
      sink(cells);
    }
  };
  table.key_columns = !reader.schema().bindings.empty() && reader.schema().bindings.front().is_id ? 1 : 0;
  return table;
}

TableDescription describe_table(const DescribeRequest& request, const Workspace& workspace) {
  TableDescription description{open_table(request, workspace), {}, request.id.has_value()};
  const TableReader& table = *description.table;
  if (!request.id) {
    description.shown.resize(table.can_read_rows() ? std::min(kRowsShown, table.records().size()) : 0);
    for (std::size_t row = 0; row < description.shown.size(); ++row) table.read(row, description.shown[row]);
  } else if (const auto row = table.find(static_cast<std::uint32_t>(*request.id))) {
    table.read(*row, description.shown.emplace_back());
  } else if (std::ranges::any_of(table.schema().bindings, &Binding::is_id) || !table.schema().has_types) {
    throw Error(table.db2().file, fmt::format("has no row with the id {}", *request.id),
                table.schema().has_types ? "" : "no column is known to be its id");
  } else if (*request.id < 1 || std::cmp_greater(*request.id, table.records().size())) {
    throw Error(table.db2().file,
                fmt::format("has no ids, and its rows are numbered from 1 to {}", table.records().size()));
  } else {
    table.read(static_cast<std::size_t>(*request.id - 1), description.shown.emplace_back());
  }
  return description;
}

std::string storage_name(const Binding& binding) {
  if (binding.origin != Origin::column) return binding.origin == Origin::id_list ? "id list" : "relationship";
  return std::string(to_string(binding.column.storage));
}

void write_members(Json& json, const TableDescription& description) {
  const TableReader& table = *description.table;
  const Db2& db2 = table.db2();
  const Schema& schema = table.schema();
  json.members({{"table", schema.table},
                {"format", db2.version},
                {"rows", table.records().size()},
                {"records", db2.record_count},
                {"record_size", db2.record_size},
                {"fields", db2.field_count},
                {"string_bytes", db2.string_bytes},
                {"copies", table.records().copies()}});
  if (db2.version == Version::wdb2)
    json.members({{"table_hash", fmt::format("{:08X}", db2.table_hash)}, {"build", db2.build}});
  if (!db2.is_flat()) {
    json.members({{"table_hash", fmt::format("{:08X}", db2.table_hash)},
                  {"layout_hash", fmt::format("{:08X}", db2.layout_hash)},
                  {"min_id", db2.min_id},
                  {"max_id", db2.max_id},
                  {"locale", db2.locale},
                  {"flags", db2.flags}});
  }
  json.members({{"definition", schema.definition, schema.definition.has_value()},
                {"chosen_by", schema.chosen_by, !schema.chosen_by.empty()}});
  json.key("sections").objects(db2.sections, [&](const Section& section) {
    json.members({{"records", section.record_count},
                  {"key", fmt::format("{:016X}", section.key), section.key != 0},
                  {"missing", section.is_blank}});
  });
  auto binding = schema.bindings.begin();
  json.key("columns").objects(schema.fields, [&](const Field& field) {
    json.members({{"name", field.name},
                  {"type", type_name(field)},
                  {"storage", storage_name(*binding++)},
                  {"refers_to", field.refers_to, !field.refers_to.empty()}});
  });
  json.key("shown").array([&] {
    for (const auto& values : description.shown) write_row(json, schema.fields, values);
  });
}

}  // namespace lode::wow
