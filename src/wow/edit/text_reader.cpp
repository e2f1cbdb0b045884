#include <fmt/format.h>

#include "core/encoding.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/numbers.hpp"
#include "core/unicode.hpp"
#include "core/working_folder.hpp"
#include "wow/edit/text_form.hpp"
#include "wow/tables/wdb.hpp"

namespace lode::wow {
namespace {

/// Throws `Error`, with no place.
std::string unquoted_text(std::string_view quoted) {
  if (quoted.size() < 2 || (quoted.front() != '"' && quoted.front() != '\'') || quoted.back() != quoted.front())
    throw Error("expected text between quotes");
  std::string_view rest = quoted.substr(1, quoted.size() - 2);
  if (quoted.front() == '\'') return std::string(rest);
  constexpr std::string_view kLetters = "nrt\\\"", kMeanings = "\n\r\t\\\"";
  std::string text;
  for (std::size_t at = rest.find('\\'); at != std::string_view::npos; at = rest.find('\\')) {
    text += rest.substr(0, at);
    rest.remove_prefix(at + 1);
    const auto byte =
        rest.starts_with('x') && rest.size() >= 3 ? parse_integer<std::uint8_t>(rest.substr(1, 2), 16) : std::nullopt;
    const std::size_t letter = rest.empty() ? std::string_view::npos : kLetters.find(rest.front());
    if (!byte && letter == std::string_view::npos)
      throw Error("a backslash must be followed by n, r, t, a quote, another backslash, or x and two hex digits",
                  R"(a path goes in single quotes: 'Interface\Icons\Temp')");
    text += byte ? static_cast<char>(*byte) : kMeanings[letter];
    rest.remove_prefix(byte ? 3 : 1);
  }
  return text.append(rest);
}

/// The reverse of `type_name`.
Field parse_type(std::string_view name, std::string_view text) {
  Field field{std::string(name)};
  const std::size_t bracket = text.find('[');
  const std::string_view element = text.substr(0, bracket);
  field.type = element == "string" ? FieldType::text : element == "float" ? FieldType::real : FieldType::integer;
  field.is_signed = !element.starts_with('u');
  field.is_array = bracket != std::string_view::npos;
  if (field.is_array)
    field.length = parse_integer<std::size_t>(text.substr(bracket + 1, text.size() - bracket - 2)).value_or(0);
  for (const unsigned bits : {8U, 16U, 64U}) {
    if (element.ends_with(std::to_string(bits)) && field.type == FieldType::integer) field.bits = bits;
  }
  if (type_name(field) != text || field.length == 0 || field.length > kMaxRowValues)
    throw Error(fmt::format("expected a type such as int32, uint8[3], float or string, found '{}'", text));
  return field;
}

class TextReader {
 public:
  explicit TextReader(const File& file) : file_(file), lines_(file.bytes) {}

  Draft read() {
    try {
      read_heading();
      read_columns();
      return read_rows();
    } catch (const Error& error) {
      throw Error({file_.source, file_.path, number_}, problem_of(error), error.hint());
    }
  }

 private:
  /// Goes to the next line that is not blank. False at the end, or if that starts a section.
  bool next_pair() {
    for (line_ = {}; line_.empty(); line_ = trim(line_)) {
      if (!lines_.next(line_)) return false;
      ++number_;
    }
    if (line_.starts_with('[')) return false;
    const std::size_t equals = line_.find('=');
    if (equals == std::string_view::npos || line_.starts_with('#'))
      throw Error("expected NAME = VALUE, or a row's [ID]",
                  line_.starts_with('#') ? "this format has no comments" : "");
    key_ = trim(line_.substr(0, equals));
    value_ = trim(line_.substr(equals + 1));
    return true;
  }

  std::uint32_t whole(std::string_view text) const {
    const auto number = parse_integer<std::uint32_t>(text);
    if (!number) throw Error(fmt::format("expected a whole number for {}, found '{}'", key_, text));
    return *number;
  }

  void read_heading() {
    lines_.next(line_);
    if (!line_.starts_with(kTextSignature))
      throw Error(fmt::format("expected '{}{}', with which a table's text starts", kTextSignature, kTextVersion));
    if (const std::string_view version = trim(line_.substr(kTextSignature.size()));
        version != std::to_string(kTextVersion))
      throw Error(fmt::format("is of version {}, and this lode reads version {}", version, kTextVersion),
                  "update lode");
    while (next_pair()) {
      if (key_ == "table") {
        schema_.table = value_;
      } else if (key_ == "format" && (value_ == "WDBC" || value_ == "WDB2")) {
        heading_.version = value_ == "WDBC" ? Version::wdbc : Version::wdb2;
      } else if (key_ == "fields") {
        heading_.field_count = whole(value_);
      } else if (key_ == "header") {
        for (const std::string_view word : split(value_, " ")) heading_.words.push_back(whole(word));
      } else if (key_ == "empty_strings" && value_ == "2") {
        heading_.empty_strings = 2;
      } else {
        throw Error("expected table, format = WDBC or WDB2, fields, header, or empty_strings = 2");
      }
    }
    const std::vector<std::uint32_t>& words = heading_.words;
    const std::size_t wanted = heading_.version == Version::wdbc                         ? 0
                               : words.size() > 1 && words[1] <= kLastBuildWithShortWdb2 ? 3
                                                                                         : 7;
    if (words.size() != wanted)
      throw Error(fmt::format("the header above needs {} numbers, and has {}", wanted, words.size()));
    if (line_ != "[columns]" || schema_.table.empty() || heading_.field_count == 0)
      throw Error("expected table and fields, and then [columns]");
  }

  void read_columns() {
    std::size_t padding = 0;
    while (next_pair()) {
      const std::size_t arrow = value_.find("->");
      const auto words = split(value_.substr(0, arrow), " ");
      Field field = parse_type(key_, words.empty() ? "" : words.front());
      if (arrow != std::string_view::npos) field.refers_to = trim(value_.substr(arrow + 2));
      const bool is_id = words.size() == 2 && words[1] == "id" && field.type == FieldType::integer && !field.is_array;
      if (words.size() > 1 && !is_id) throw Error("only 'id' may follow a type, and only that of one integer");
      schema_.add_next(field, is_id);
      if (field.name.starts_with("Padding")) padding += field.length;
      if (schema_.row_values > kMaxRowValues)
        throw Error(fmt::format("a row has over the limit of {} values", kMaxRowValues));
    }
    // The client stops at a table whose count of fields is not its own.
    if (heading_.field_count > schema_.row_values || heading_.field_count < schema_.row_values - padding)
      throw Error(fmt::format("the columns above hold {} values, but fields is {}", schema_.row_values - padding,
                              heading_.field_count));
  }

  Draft read_rows() {
    const auto layout = std::make_shared<const Layout>(schema_, schema_.stored_bytes());
    Draft table(layout, heading_, file_.location());
    std::uint64_t rows = 0;
    Lines ahead = lines_;
    for (std::string_view line; ahead.next(line);) rows += trim(line).starts_with('[') ? 1U : 0U;
    check_file_size({}, rows * layout->record_size(), kMaxFileBytes);
    std::vector<std::size_t> last_set_in(layout->slots().size(), kNoRow);
    while (line_.starts_with('[')) {
      const std::size_t row = table.add_row();
      read_row_heading(table, row);
      while (next_pair()) {
        const Slot& slot = layout->require(key_, {});
        if (slot.is_id) throw Error("a row's id stands in the brackets above it");
        if (std::exchange(last_set_in[static_cast<std::size_t>(&slot - layout->slots().data())], row) == row)
          throw Error(fmt::format("this row has {} twice", slot.name));
        const std::string text = slot.is_text() ? unquoted_text(value_) : std::string(value_);
        table.set(row, slot, parse_value(slot, text));
      }
    }
    return table;
  }

  void read_row_heading(Draft& table, std::size_t row) const {
    const Slot* id = table.layout().id();
    if (!line_.ends_with(']') || (id == nullptr && line_ != "[row]"))
      throw Error(id != nullptr ? "expected a row's [ID]" : "expected [row], since this table has no id");
    if (id == nullptr) return;
    Slot any_integer = *id;  // A negative id is of no use, but a file may have one.
    any_integer.is_id = false;
    table.set(row, *id, parse_value(any_integer, line_.substr(1, line_.size() - 2)));
  }

  const File& file_;
  Lines lines_;
  std::uint64_t number_ = 1;
  std::string_view line_, key_, value_;
  Heading heading_;
  Schema schema_;
};

}  // namespace

bool is_table_text(std::string_view bytes) {
  const bool is_utf16 = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
  return is_utf16 ||
         bytes.substr(bytes.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0).starts_with(kTextSignature);
}

Draft read_text(File file) {
  decode_text(file);
  check_checked_out(file);
  return TextReader(file).read();
}

}  // namespace lode::wow
