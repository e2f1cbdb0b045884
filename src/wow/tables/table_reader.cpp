#include "wow/tables/table_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <ranges>

#include "core/files.hpp"
#include "core/reader.hpp"
#include "core/text.hpp"
#include "core/workspace.hpp"

namespace lode::wow {
namespace {

std::optional<StoredColumn> id_column_of(const Db2& db2, const Schema& schema) {
  if (db2.is_flat()) {
    const auto found = std::ranges::find_if(
        schema.bindings, [](const Binding& each) { return each.is_id && each.origin == Origin::column; });
    return found == schema.bindings.end() ? std::nullopt : std::optional(found->column);
  }
  const auto needs_it = [](const Section& each) { return each.record_count > 0 && each.ids.empty(); };
  if (db2.has_offset_map() || std::ranges::none_of(db2.sections, needs_it)) return std::nullopt;
  if (db2.id_column >= db2.columns.size() || db2.columns[db2.id_column].storage == Storage::common)
    db2.fail(
        &db2.bytes[db2.version <= Version::wdc1  ? 46
                   : db2.version < Version::wdc5 ? 42
                                                 : 174],
        fmt::format("there is no id list, and column {} of {} cannot hold the id", db2.id_column, db2.columns.size()));
  return db2.columns[db2.id_column];
}

/// Whether a row is just its record, as a run of 32-bit values with plain string offsets. Most WDBC tables are, and
/// every path table.
bool is_all_words(const Db2& db2, const Schema& schema, const Records& records) {
  const auto is_next_word = [&](const Field& field, const Binding& binding) {
    return field.bits == 32 && binding.origin == Origin::column && binding.column.storage == Storage::plain &&
           binding.column.bits == 32 && binding.column.offset_bits == 32 * field.first_value;
  };
  return db2.version <= Version::wdc1 && records.is_stored_in_order() && !db2.has_id_list() &&
         std::ranges::equal(schema.fields, schema.bindings, is_next_word);
}

}  // namespace

Value typed(std::uint64_t raw, const Field& field) {
  if (field.type == FieldType::real) return std::bit_cast<float>(static_cast<std::uint32_t>(raw));
  const unsigned unused = 64 - field.bits;
  if (field.is_signed) return static_cast<std::int64_t>(raw << unused) >> unused;
  if (unused == 0) return raw;
  return static_cast<std::int64_t>(raw << unused >> unused);
}

TableReader::TableReader(const std::filesystem::path& path, const DefinitionChoice& definition,
                         const Diagnostics& diagnostics)
    : TableReader({.file = to_text(path)}, std::make_unique<MappedFile>(path), definition, diagnostics,
                  std::make_unique<Electorate>(path.has_parent_path() ? path.parent_path() : ".").get()) {}

TableReader::TableReader(Location name, std::shared_ptr<const MappedFile> file, const DefinitionChoice& definition,
                         const Diagnostics& diagnostics, const Electorate* neighbours)
    : TableReader([&](const Db2& db2) { return choose_schema(db2, neighbours, definition, diagnostics); },
                  std::move(name), std::move(file), diagnostics) {}

TableReader::TableReader(const SchemaChooser& choose, Location name, std::shared_ptr<const MappedFile> file,
                         const Diagnostics& diagnostics)
    : file_(std::move(file)),
      db2_(read_db2(std::move(name), file_->bytes())),
      schema_(choose(db2_)),
      records_(db2_, id_column_of(db2_, schema_), diagnostics),
      is_all_words_(is_all_words(db2_, schema_, records_)),
      common_(schema_.fields.size()),
      string_starts_{0} {
  for (std::size_t field = 0; field < common_.size(); ++field) {
    const StoredColumn& column = schema_.bindings[field].column;
    const std::size_t step = 4 + column.common_bytes;
    for (std::size_t at = 0; column.storage == Storage::common && at + step <= column.data.size(); at += step) {
      common_[field][load_u32(column.data.substr(at))] = static_cast<std::uint32_t>(
          bits_of(column.data, 8 * (at + 4), static_cast<unsigned>(8 * column.common_bytes)));
    }
  }
  for (const Section& section : db2_.sections) string_starts_.push_back(string_starts_.back() + section.strings.size());
}

std::optional<std::size_t> TableReader::find(std::uint32_t id) const {
  const auto rows = std::views::iota(std::size_t{0}, records_.size());
  if (!db2_.is_flat()) {
    const auto after = std::ranges::partition_point(rows, [&](std::size_t row) { return records_.row(row).id <= id; });
    return after != rows.begin() && records_.row(*(after - 1)).id == id ? std::optional(*(after - 1)) : std::nullopt;
  }
  if (std::ranges::none_of(schema_.bindings, &Binding::is_id)) return std::nullopt;
  for (const std::size_t row : rows | std::views::reverse) {
    if (records_.row(row).id == id) return row;
  }
  return std::nullopt;
}

void TableReader::read(std::size_t row, std::vector<Value>& values) const {
  if (row >= records_.size()) throw Error(db2_.file, fmt::format("has no row {}: it has {}", row, records_.size()));
  if (!can_read_rows())
    throw OptionError(db2_.file, "has records of varying size, which cannot be read without their types",
                      "name a definition", "dbd");
  values.resize(schema_.row_values);
  if (is_all_words_) return read_words(row, values.data());
  const bool is_direct = records_.is_stored_in_order();
  const Record record = records_.record(is_direct ? static_cast<std::uint32_t>(row) : records_.row(row).record);
  const std::uint32_t id = is_direct ? record.id : records_.row(row).id;
  std::string_view rest = record.bytes;
  for (std::size_t index = 0; index < schema_.fields.size(); ++index) {
    const Field& field = schema_.fields[index];
    const Binding& binding = schema_.bindings[index];
    Value* const first = values.data() + field.first_value;
    if (binding.origin == Origin::relationship) *first = typed(records_.relation_of(record), field);
    for (std::size_t element = 0; binding.origin == Origin::column && element < field.length; ++element)
      first[element] = db2_.has_offset_map() ? variable_value(index, rest) : fixed_value(index, record, element);
    if (binding.origin == Origin::id_list || (binding.is_id && id != record.id)) *first = typed(id, field);
  }
}

void TableReader::read_words(std::size_t row, Value* values) const {
  const Section& section = db2_.sections[0];
  const char* word = section.records.data() + row * db2_.record_size;
  for (const Field& field : schema_.fields) {
    for (std::size_t element = 0; element < field.length; ++element, word += 4) {
      const std::uint32_t raw = load_u32({word, 4});
      if (field.type == FieldType::integer) {
        *values++ = field.is_signed ? std::int64_t{static_cast<std::int32_t>(raw)} : std::int64_t{raw};
      } else if (field.type == FieldType::real) {
        *values++ = std::bit_cast<float>(raw);
      } else {
        *values++ = string_at(raw).value_or("");
      }
    }
  }
}

void TableReader::check_strings(const Diagnostics& diagnostics) const {
  if (db2_.has_offset_map()) return;
  std::vector<std::size_t> texts;
  for (std::size_t field = 0; field < schema_.fields.size(); ++field) {
    if (schema_.fields[field].type == FieldType::text) texts.push_back(field);
  }
  std::size_t count = 0;
  std::string first;
  for (std::size_t row = 0; row < records_.size() && !texts.empty(); ++row) {
    const Record record = records_.record(records_.row(row).record);
    for (const std::size_t field : texts) {
      for (std::size_t element = 0; element < schema_.fields[field].length; ++element) {
        if (!fixed_string(field, record, element) && count++ == 0)
          first = fmt::format("{} of {}", value_names(schema_)[schema_.fields[field].first_value + element], record.id);
      }
    }
  }
  if (count > 0)
    diagnostics.warn(db2_.file, fmt::format("has {} outside its {} bytes of strings, read as empty. The first is {}",
                                            counted(count, "string offset"), string_starts_.back(), first));
}

std::uint64_t TableReader::raw_value(std::size_t field, const Record& record, std::size_t element) const {
  const StoredColumn& column = schema_.bindings[field].column;
  if (column.storage != Storage::common) return stored_value(db2_, column, record.bytes, element);
  const auto found = common_[field].find(record.id);
  return found != common_[field].end() ? found->second : column.fallback;
}

std::optional<std::string_view> TableReader::fixed_string(std::size_t field, const Record& record,
                                                          std::size_t element) const {
  const std::uint64_t raw = raw_value(field, record, element);
  if (db2_.version <= Version::wdc1) return string_at(raw);
  if (raw == 0) return "";
  // From WDC2 on it counts from the field, as if every section's records came first and then all their strings.
  const std::size_t offset = schema_.bindings[field].column.offset_bits / 8 + 4 * element;
  return string_at(raw + offset - std::uint64_t{db2_.record_count - record.number} * db2_.record_size);
}

Value TableReader::fixed_value(std::size_t field, const Record& record, std::size_t element) const {
  if (schema_.fields[field].type == FieldType::text) return fixed_string(field, record, element).value_or("");
  return typed(raw_value(field, record, element), schema_.fields[field]);
}

Value TableReader::variable_value(std::size_t field, std::string_view& rest) const {
  const bool is_text = schema_.fields[field].type == FieldType::text;
  const unsigned bits = schema_.bindings[field].column.bits;
  const std::size_t size = is_text ? rest.find('\0') : bits / 8;
  if (size > rest.size()) db2_.fail(rest.data(), fmt::format("a record ends within {}", schema_.fields[field].name));
  const std::string_view bytes = rest.substr(0, size);
  rest.remove_prefix(size + (is_text ? 1 : 0));
  return is_text ? Value(bytes) : typed(bits_of(bytes, 0, bits), schema_.fields[field]);
}

std::optional<std::string_view> TableReader::string_at(std::uint64_t position) const {
  const std::size_t section =
      string_starts_.size() == 2
          ? 0
          : static_cast<std::size_t>(std::ranges::upper_bound(string_starts_, position) - string_starts_.begin()) - 1;
  if (position < string_starts_.back()) {
    const std::string_view text = db2_.sections[section].strings.substr(position - string_starts_[section]);
    if (const std::size_t end = text.find('\0'); end != std::string_view::npos) return text.substr(0, end);
  }
  return position == 0 ? std::optional<std::string_view>("") : std::nullopt;
}

ClientTable ClientTable::open(const std::filesystem::path& path, const DefinitionChoice& definition,
                              const Diagnostics& diagnostics) {
  auto reader = std::make_shared<const TableReader>(path, definition, diagnostics);
  reader->check_strings(diagnostics);
  return ClientTable(std::move(reader));
}

ClientTable ClientTable::parse(File file, const DefinitionChoice& definition, const Diagnostics& diagnostics) {
  auto bytes = std::make_unique<MappedFile>(std::move(file.bytes));
  auto reader = std::make_shared<const TableReader>(file.location(), std::move(bytes), definition, diagnostics);
  reader->check_strings(diagnostics);
  return ClientTable(std::move(reader));
}

std::span<const Field> ClientTable::fields() const { return reader_->schema().fields; }
std::size_t ClientTable::size() const { return reader_->records().size(); }
std::optional<std::size_t> ClientTable::find(std::uint32_t id) const { return reader_->find(id); }
void ClientTable::read(std::size_t row, std::vector<Value>& values) const { reader_->read(row, values); }

}  // namespace lode::wow
