#include "firefall/data/values.hpp"

#include <fmt/format.h>

#include <map>
#include <utility>

#include "core/numbers.hpp"
#include "firefall/data/sdb.hpp"

namespace lode::firefall {
namespace {

std::string element_text(std::int64_t number) { return std::to_string(number); }
std::string element_text(float number) { return format_real(number); }

template <class T>
std::string list_text(const std::vector<T>& list, std::size_t width) {
  const bool is_nested = width > 0 && !list.empty();
  std::string text = is_nested ? "[[" : "[";
  for (std::size_t i = 0; i < list.size(); ++i)
    text += (i == 0 ? "" : is_nested && i % width == 0 ? "], [" : ", ") + element_text(list[i]);
  return text + (is_nested ? "]]" : "]");
}

Cell to_cell(const Value& value, FieldType type) {
  if (const auto* integer = std::get_if<std::int64_t>(&value)) return *integer;
  if (const auto* single = std::get_if<float>(&value)) return *single;
  if (const auto* real = std::get_if<double>(&value)) return *real;
  const auto* large = std::get_if<std::uint64_t>(&value);
  if (large != nullptr && std::in_range<std::int64_t>(*large)) return static_cast<std::int64_t>(*large);
  return std::holds_alternative<std::monostate>(value) ? Cell() : value_text(value, type);
}

}  // namespace

std::string value_text(const Value& value, FieldType type) {
  if (const auto* text = std::get_if<std::string>(&value)) return *text;
  if (const auto* integer = std::get_if<std::int64_t>(&value)) return std::to_string(*integer);
  if (const auto* large = std::get_if<std::uint64_t>(&value)) return std::to_string(*large);
  if (const auto* single = std::get_if<float>(&value)) return format_real(*single);
  if (const auto* real = std::get_if<double>(&value)) return format_real(*real);
  if (const auto* integers = std::get_if<std::vector<std::int64_t>>(&value)) return list_text(*integers, 0);
  if (const auto* reals = std::get_if<std::vector<float>>(&value)) return list_text(*reals, vector_width(type));
  return {};
}

void write_value(Json& json, const Value& value, FieldType type) {
  const auto write_reals = [&](std::span<const float> reals) {
    json.array([&] { std::ranges::for_each(reals, [&](float each) { json.real(each); }); }, JsonLayout::one_line);
  };
  if (const auto* integer = std::get_if<std::int64_t>(&value)) return json.value(*integer);
  if (const auto* large = std::get_if<std::uint64_t>(&value)) return json.value(*large);
  if (const auto* single = std::get_if<float>(&value)) return json.real(*single);
  if (const auto* real = std::get_if<double>(&value)) return json.value(Cell(*real));
  if (const auto* text = std::get_if<std::string>(&value)) return json.value(*text);
  if (const auto* integers = std::get_if<std::vector<std::int64_t>>(&value)) return json.values(*integers);
  const auto* reals = std::get_if<std::vector<float>>(&value);
  if (reals == nullptr) return json.null();
  const std::size_t width = vector_width(type);
  if (width == 0 || reals->size() % width != 0) return write_reals(*reals);
  json.array(
      [&] {
        for (std::size_t i = 0; i < reals->size(); i += width) write_reals(std::span(*reals).subspan(i, width));
      },
      JsonLayout::one_line);
}

std::string localised_text(const Database& database, std::uint32_t id) {
  std::string stored = id == 0 ? "" : database.find("dblocalization::LocalizedText", id).text("english");
  const auto byte = [&](std::size_t at) { return std::size_t{static_cast<std::uint8_t>(stored[at])}; };
  // A first byte below 32 counts the parameters that follow it: each an index, and a big-endian place in the text.
  if (stored.empty() || byte(0) >= 32 || stored.size() < 1 + 3 * byte(0)) return stored;
  std::string text = stored.substr(1 + 3 * byte(0));
  std::multimap<std::size_t, std::size_t> parameters;
  for (std::size_t at = 1; at < 1 + 3 * byte(0); at += 3)
    parameters.emplace(std::min(byte(at + 1) << 8 | byte(at + 2), text.size()), byte(at));
  for (auto each = parameters.rbegin(); each != parameters.rend(); ++each)
    text.insert(each->first, fmt::format("{{{}}}", each->second));
  return text;
}

Table flat_table(const Database& database, const DataTable& table) {
  Table flat{database.name_of(table.name()), {}, [&table](const RowSink& sink) {
               std::vector<Cell> cells(table.fields().size());
               for (std::size_t row = 0; row < table.size(); ++row) {
                 for (std::size_t i = 0; i < cells.size(); ++i)
                   cells[i] = to_cell(table.value(row, i), table.fields()[i].type);
                 sink(cells);
               }
             }};
  for (const Field& field : table.fields())
    flat.columns.push_back({database.name_of(field.name), ColumnType::mixed, std::string(to_string(field.type))});
  return flat;
}

}  // namespace lode::firefall
