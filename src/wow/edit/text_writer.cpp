#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/unicode.hpp"
#include "wow/edit/flat_writer.hpp"
#include "wow/edit/text_form.hpp"

namespace lode::wow {
namespace {

void write_heading(Writer& out, const Draft& table) {
  const Heading& heading = table.heading();
  out << fmt::format("{}{}\ntable = {}\nformat = {}\nfields = {}\n", kTextSignature, kTextVersion, table.name(),
                     to_string(heading.version), heading.field_count);
  if (!heading.words.empty()) out << fmt::format("header = {}\n", fmt::join(heading.words, " "));
  if (heading.empty_strings != 1) out << fmt::format("empty_strings = {}\n", heading.empty_strings);
  out << "\n[columns]\n";
  const Schema& schema = table.layout().schema();
  for (std::size_t i = 0; i < schema.fields.size(); ++i) {
    const Field& field = schema.fields[i];
    out << field.name << " = " << type_name(field) << (schema.bindings[i].is_id ? " id" : "")
        << (field.refers_to.empty() ? "" : " -> ") << field.refers_to << '\n';
  }
}

std::string escape_of(char c) {
  if (c == '\n') return "\\n";
  if (c == '\r') return "\\r";
  if (c == '\t') return "\\t";
  return fmt::format("\\x{:02X}", static_cast<std::uint8_t>(c));
}

}  // namespace

std::string quoted_text(std::string_view text) {
  std::string escaped;
  bool has_only_plain_characters = true;
  for (std::string_view rest = text; !rest.empty();) {
    const auto [character, size] = is_ascii(rest.front()) ? CodePoint{rest.front(), 1} : first_code_point(rest);
    if (character && !is_control(*character)) {
      if (character == U'\\' || character == U'"') escaped += '\\';
      escaped += rest.substr(0, size);
    } else {
      has_only_plain_characters = false;
      for (const char c : rest.substr(0, size)) escaped += escape_of(c);
    }
    rest.remove_prefix(size);
  }
  // Paths are full of backslashes, which stand for themselves between single quotes.
  const bool is_literal =
      has_only_plain_characters && escaped.size() > text.size() && text.find('\'') == std::string_view::npos;
  return is_literal ? '\'' + std::string(text) + '\'' : '"' + escaped + '"';
}

void write_text(Writer& out, const Draft& table) {
  check_writable(table);
  write_heading(out, table);
  for (std::size_t row = 0; row < table.size(); ++row) {
    out << "\n[" << (table.layout().id() != nullptr ? std::to_string(table.key(row)) : "row") << "]\n";
    for (const Slot& slot : table.layout().slots()) {
      const Value value = table.value(row, slot);
      if (slot.is_id || is_blank(value)) continue;
      out << slot.name << " = "
          << (slot.is_text() ? quoted_text(std::get<std::string_view>(value)) : spelling_of(value)) << '\n';
    }
  }
}

}  // namespace lode::wow
