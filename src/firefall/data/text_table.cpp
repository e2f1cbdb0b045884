#include "firefall/data/text_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/csv.hpp"
#include "core/encoding.hpp"
#include "core/files.hpp"
#include "core/id_map.hpp"
#include "core/numbers.hpp"
#include "core/spreadsheet_text.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "firefall/data/names.hpp"
#include "firefall/data/sdb.hpp"

namespace lode::firefall {
namespace {

using JsonValue = nlohmann::ordered_json;

constexpr std::size_t kDeepestJson = 16;

struct HeldRow {
  std::shared_ptr<const Location> file;
  std::optional<std::uint64_t> line;
  std::vector<Value> cells{};  ///< Those past its end are null.

  Location location() const { return {file->source, file->file, line}; }
};

class HeldTable final : public DataTable {
 public:
  HeldTable(Name name, std::vector<Field> fields, std::vector<HeldRow> rows)
      : DataTable(name, std::move(fields), rows.size()), rows_(std::move(rows)) {}

  Value value(std::size_t row, std::size_t field) const override {
    return field < rows_[row].cells.size() ? rows_[row].cells[field] : Value();
  }
  Location location(std::size_t row) const override { return rows_[row].location(); }

 private:
  std::vector<HeldRow> rows_;
};

class TableBuilder {
 public:
  std::size_t field(Name name, FieldType type = FieldType::unknown) {
    const auto [found, is_new] = places_.try_emplace(name.hash(), fields_.size());
    if (is_new) fields_.push_back({name, type});
    return found->second;
  }

  std::size_t add_row(const Location& place) {
    if (rows_.size() == kMaxTextTableRows)
      throw Error(place, fmt::format("has over the limit of {} rows", kMaxTextTableRows));
    constexpr std::size_t kUsualFields = 8;
    rows_.emplace_back().cells.reserve(std::min(fields_.size(), kUsualFields));
    move_row(rows_.size() - 1, place);
    return rows_.size() - 1;
  }

  void move_row(std::size_t row, const Location& place) {
    if (!file_ || file_->file != place.file || file_->source != place.source) file_ = std::make_shared<Location>(place);
    rows_[row].file = file_;
    rows_[row].line = place.line;
  }

  void set(std::size_t row, std::size_t field, Value value, FieldType type) {
    if (std::holds_alternative<std::monostate>(value)) return;
    std::vector<Value>& cells = rows_[row].cells;
    if (field >= cells.size()) {
      if ((cells_ += field + 1 - cells.size()) > kMaxTextTableCells)
        throw Error(rows_[row].location(), fmt::format("has over the limit of {} cells", kMaxTextTableCells));
      cells.resize(field + 1);
    }
    cells[field] = std::move(value);
    // A column takes the type of its latest cell, except that text stays text and whole numbers change nothing.
    FieldType& known = fields_[field].type;
    const bool is_whole = type == FieldType::i64 || type == FieldType::u32_array;
    if (known == FieldType::unknown || (known != FieldType::string && !is_whole)) known = type;
  }

  std::shared_ptr<const DataTable> build(Name name) {
    return std::make_shared<HeldTable>(name, std::move(fields_), std::move(rows_));
  }

 private:
  std::vector<Field> fields_;
  std::unordered_map<std::uint32_t, std::size_t> places_;
  std::vector<HeldRow> rows_;
  std::shared_ptr<const Location> file_;
  std::size_t cells_ = 0;
};

struct Typed {
  Value value{};
  FieldType type = FieldType::unknown;
};

/// Whether `text` is within the limits on depth and keys. The parser recurses, and is slow on an object of many keys.
bool is_tame_json(std::string_view text) {
  std::vector<std::size_t> keys{0};
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '"') in_string = !in_string;
    if (c == '\\') ++at;
    if (in_string) continue;
    if (c == '[' || c == '{') keys.push_back(0);
    if ((c == ']' || c == '}') && keys.size() > 1) keys.pop_back();
    if (keys.size() > kDeepestJson || (c == ':' && ++keys.back() > kMaxTableFields)) return false;
  }
  return true;
}

/// Numbers, or lists of 2 to 4 numbers each.
std::optional<Typed> typed_list(const JsonValue& list) {
  const auto is_number = [](const JsonValue& each) { return each.is_number(); };
  const auto narrow = [](const JsonValue& each) { return to_float(each.get<double>()); };
  if (std::ranges::all_of(list, [](const JsonValue& each) { return each.is_number_integer(); }))
    return Typed{list.get<std::vector<std::int64_t>>(), FieldType::u32_array};
  std::vector<float> reals;
  if (std::ranges::all_of(list, is_number)) {
    std::ranges::transform(list, std::back_inserter(reals), narrow);
    return Typed{reals, reals.size() == 2   ? FieldType::vector2
                        : reals.size() == 3 ? FieldType::vector3
                                            : FieldType::vector4};
  }
  const std::size_t width = list[0].size();
  for (const JsonValue& vector : list) {
    if (!vector.is_array() || vector.size() != width || width < 2 || width > 4 ||
        !std::ranges::all_of(vector, is_number))
      return std::nullopt;
    std::ranges::transform(vector, std::back_inserter(reals), narrow);
  }
  return Typed{reals, static_cast<FieldType>(static_cast<std::size_t>(FieldType::vector2_array) + width - 2)};
}

Typed typed_json(const JsonValue& value) {
  if (value.is_null()) return Typed{};
  if (value.is_boolean()) return Typed{std::int64_t{value.get<bool>()}, FieldType::i64};
  if (value.is_number_unsigned() && value.get<std::int64_t>() < 0)
    return Typed{value.get<std::uint64_t>(), FieldType::u64};
  if (value.is_number_integer()) return Typed{value.get<std::int64_t>(), FieldType::i64};
  if (value.is_number()) return Typed{value.get<double>(), FieldType::f64};
  if (value.is_string()) return Typed{value.get<std::string>(), FieldType::string};
  auto list = value.is_array() ? typed_list(value) : std::nullopt;
  return list ? std::move(*list) : Typed{value.dump(), FieldType::string};
}

bool holds_text(std::string_view heading) {
  constexpr auto kColumns = std::to_array<std::string_view>(
      {"english", "german", "french", "russian", "korean", "chinese", "name", "member_name", "comment"});
  return std::ranges::any_of(kColumns, [&](std::string_view each) { return equal_ignoring_case(each, heading); });
}

Typed typed_cell(std::string_view cell, std::string_view heading, char separator) {
  const std::string_view text = trim(cell);
  if (text.empty() || text == "NULL") return {};
  if (holds_text(heading)) return {std::string(unguard_text(cell)), FieldType::string};
  if (const auto integer = parse_integer<std::int64_t>(text)) return {*integer, FieldType::i64};
  if (const auto large = parse_integer<std::uint64_t>(text)) return {*large, FieldType::u64};
  if (const auto real = parse_real(separator == ',' ? std::string(text) : replace_all(text, ",", ".")))
    return {*real, FieldType::f64};
  if (equal_ignoring_case(text, "true") || equal_ignoring_case(text, "false"))
    return {std::int64_t{text.size() == 4}, FieldType::i64};
  if (const JsonValue list =
          text.starts_with('[') && is_tame_json(text) ? JsonValue::parse(text, nullptr, false) : JsonValue();
      list.is_array()) {
    if (auto typed = typed_list(list)) return std::move(*typed);
  }
  return {std::string(unguard_text(cell)), FieldType::string};
}

void refuse_spreadsheet_debris(std::string_view text, FieldType type, char separator, const Location& place) {
  // A table with tabs often comes from a program, so a decimal point is as usual there as in one with commas.
  if (type == FieldType::f64 && could_be_thousands(text) && has_unusual_mark(text, separator == ';' ? ';' : ','))
    throw Error(place, thousands_problem(text));
  if (is_formula_error(text)) throw Error(place, fmt::format("{} is a spreadsheet's error", text));
}

class TextTableReader {
 public:
  TextTableReader(File file, std::vector<std::string>& new_names, const Diagnostics& diagnostics)
      : file_(std::move(file)), new_names_(new_names), diagnostics_(diagnostics) {}

  std::shared_ptr<const DataTable> read() {
    if (file_.bytes.size() > kMaxTextTableBytes)
      throw Error(file_.location(), fmt::format("is over the limit of {} bytes", kMaxTextTableBytes));
    decode_text(file_);
    const std::string stem = to_text(to_path(file_.path).stem());
    const auto known = recognise_table(stem);
    has_only_known_columns_ =
        known && (known_name(*known).starts_with("apt::") || known_name(*known).starts_with("aptfs::"));
    const std::string extension = extension_of(to_path(file_.path));
    if (extension == ".csv") read_rows_of_csv();
    if (extension == ".json") read_rows_of_json();
    if (extension == ".jsonl") read_json_lines();
    if (known) return builder_.build(*known);
    const std::size_t split = stem.find_first_of("_.:");
    const std::size_t rest = stem.find_first_not_of("_.:", split);
    return builder_.build(Name(
        new_names_.emplace_back(rest == std::string::npos ? stem : stem.substr(0, split) + "::" + stem.substr(rest))));
  }

 private:
  std::size_t field(std::string_view heading) {
    const auto [found, is_new] = headings_.try_emplace(std::string(heading));
    if (!is_new) return found->second;
    if (headings_.size() > kMaxTableFields)
      throw Error(file_.location(), fmt::format("has over the limit of {} columns", kMaxTableFields));
    const auto known = recognise_column(heading);
    if (!known && has_only_known_columns_)
      diagnostics_.warn(file_.location(),
                        std::string(trim(fmt::format("'{}' is no column of Aptitude, and is ignored. {}", heading,
                                                     column_hint(heading)))));
    return found->second = builder_.field(known ? *known : Name(new_names_.emplace_back(heading)));
  }

  static std::string_view unpadded(std::string_view cell, const Csv& csv) {
    return csv.is_padded && cell.starts_with(' ') ? cell.substr(1) : cell;
  }

  void read_rows_of_csv() {
    if (trim(file_.bytes).empty()) return;
    const Csv csv = read_csv(file_, [](std::string_view cell) { return recognise_column(cell).has_value(); });
    std::vector<std::optional<std::size_t>> fields;
    std::size_t named = 0;
    for (const std::string& heading : csv.header) {
      const auto place = heading.empty() ? std::nullopt : std::optional(field(heading));
      if (place && *place != named++)
        throw Error({file_.source, file_.path, csv.header_number}, fmt::format("has the column '{}' twice", heading));
      fields.push_back(place);
    }
    Location place = file_.location();
    csv.for_each_row([&](std::size_t number, const CsvRow& cells) {
      place.line = number;
      std::optional<std::size_t> row;
      for (std::size_t i = 0; i < cells.size(); ++i) {
        Typed cell = typed_cell(unpadded(cells[i], csv), i < fields.size() ? std::string_view(csv.header[i]) : "",
                                csv.separator);
        // A first column with no heading is the row numbers that pandas writes.
        if (cell.type == FieldType::unknown || (i == 0 && !fields[0])) continue;
        if (i >= fields.size() || !fields[i]) throw Error(place, fmt::format("cell {} is under no heading", i + 1));
        if (!holds_text(csv.header[i])) refuse_spreadsheet_debris(trim(cells[i]), cell.type, csv.separator, place);
        if (!row) row = builder_.add_row(place);
        builder_.set(*row, *fields[i], std::move(cell.value), cell.type);
      }
    });
  }

  JsonValue parse_json(std::string_view text, const JsonValue::parser_callback_t& keeps = nullptr) const {
    if (!is_tame_json(text))
      throw Error(file_.location(),
                  fmt::format("is nested over {} deep, or a row has over {} keys", kDeepestJson - 1, kMaxTableFields));
    try {
      return JsonValue::parse(text, keeps);
    } catch (const JsonValue::parse_error& error) {
      const std::string_view message = error.what();
      const auto start = static_cast<std::size_t>(text.data() - file_.bytes.data());
      throw Error(file_.line_at(start + std::max<std::size_t>(error.byte, 1) - 1),
                  valid_utf8(message.substr(message.find(": ") + 2, 200)));
    } catch (const JsonValue::exception&) {
      throw Error(file_.location(), "has a number that is too large");
    }
  }

  void add_object(const JsonValue& object, const Location& place) {
    const std::size_t row = builder_.add_row(place);
    if (!object.is_object()) throw Error(place, fmt::format("row {} is not an object", row + 1));
    for (const auto& [key, value] : object.items()) {
      Typed cell = typed_json(value);
      builder_.set(row, field(key), std::move(cell.value), cell.type);
    }
  }

  /// The rows are the whole file, or its member `rows`. Each is taken as it ends, so that only one is ever held as
  /// JSON.
  void read_rows_of_json() {
    using Event = JsonValue::parse_event_t;
    std::optional<int> row_depth;
    bool has_rows = false;
    bool is_at_rows = true;
    const Location place = file_.location();
    parse_json(file_.bytes, [&](int depth, Event event, const JsonValue& parsed) {
      if (event == Event::key && depth == 1) is_at_rows = parsed == "rows";
      if (event == Event::array_start && depth <= 1 && is_at_rows && !std::exchange(has_rows, true))
        row_depth = depth + 1;
      if (event == Event::array_end && row_depth == depth + 1) row_depth.reset();
      if (!row_depth) return depth == 0 || event == Event::key;
      if (row_depth != depth || event == Event::object_start || event == Event::array_start) return true;
      add_object(parsed, place);
      return false;
    });
    if (!has_rows) diagnostics_.warn(place, "is not a list of rows, so it gives none");
  }

  void read_json_lines() {
    Lines lines(file_.bytes);
    Location place{file_.source, file_.path, 1};
    for (std::string_view line; lines.next(line); ++*place.line) {
      if (!trim(line).empty()) add_object(parse_json(line), place);
    }
  }

  File file_;
  std::vector<std::string>& new_names_;
  const Diagnostics& diagnostics_;
  TableBuilder builder_;
  bool has_only_known_columns_ = false;
  std::unordered_map<std::string, std::size_t> headings_;
};

}  // namespace

bool is_text_table(std::string_view path) {
  const std::string extension = extension_of(to_path(path));
  return (extension == ".csv" || extension == ".json" || extension == ".jsonl") &&
         !to_text(to_path(path).filename()).starts_with('.');
}

std::string file_stem_of(std::string_view table) { return replace_all(table, "::", "_"); }

std::shared_ptr<const DataTable> read_text_table(File file, std::vector<std::string>& new_names,
                                                 const Diagnostics& diagnostics) {
  return TextTableReader(std::move(file), new_names, diagnostics).read();
}

std::shared_ptr<const DataTable> laid_over(const DataTable& base, const DataTable& top) {
  TableBuilder builder;
  IdMap<std::uint32_t, std::size_t> base_rows;
  for (const DataTable* table : {&base, &top}) {
    std::vector<std::size_t> places;
    for (const Field& field : table->fields()) places.push_back(builder.field(field.name, field.type));
    for (std::size_t i = 0; i < table->size(); ++i) {
      const std::uint32_t id = table->row(i).id("id");
      const bool replaces = table == &top && id != 0 && base_rows.contains(id);
      const std::size_t row = replaces ? base_rows[id] : builder.add_row(table->location(i));
      if (table == &base) base_rows.try_emplace(id, row);
      if (replaces) builder.move_row(row, table->location(i));
      for (std::size_t field = 0; field < places.size(); ++field)
        builder.set(row, places[field], table->value(i, field), table->fields()[field].type);
    }
  }
  return builder.build(base.name());
}

}  // namespace lode::firefall
