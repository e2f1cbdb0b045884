#include "core/json.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <utility>

#include "core/numbers.hpp"
#include "core/table.hpp"
#include "core/unicode.hpp"

namespace lode {
namespace {

constexpr auto kNeedsNoEscape = [] {
  std::array<bool, 256> table{};
  for (std::size_t c = ' '; c <= '~'; ++c) table[c] = c != '"' && c != '\\';
  return table;
}();

std::string escape(char c) {
  constexpr std::string_view kSpecial = "\"\\\n\r\t";
  constexpr std::string_view kLetters = "\"\\nrt";
  const std::size_t at = kSpecial.find(c);
  return at != std::string_view::npos ? std::string{'\\', kLetters[at]}
                                      : fmt::format("\\u{:04x}", static_cast<unsigned char>(c) + 0U);
}

}  // namespace

Json& Json::key(std::string_view name) {
  begin_value();
  quoted(name);
  *out_ << ':';
  if (layout_ == JsonLayout::indented) *out_ << ' ';
  after_key_ = true;
  return *this;
}

void Json::value(std::string_view text) {
  begin_value();
  quoted(text);
  end_value();
}

void Json::value(const Cell& cell) {
  if (const auto* text = std::get_if<std::string>(&cell)) return value(*text);
  const auto* single = std::get_if<float>(&cell);
  const auto* twice = std::get_if<double>(&cell);
  const bool has_no_form =
      (single != nullptr && !std::isfinite(*single)) || (twice != nullptr && !std::isfinite(*twice));
  if (has_no_form || std::holds_alternative<std::monostate>(cell)) return null();
  literal(to_string(cell));
}

void Json::real(float number) {
  if (!std::isfinite(number)) return null();
  const std::string text = format_real(number);
  literal(text.find_first_of(".e") == std::string::npos ? text + ".0" : text);
}

void Json::members(std::initializer_list<JsonMember> members) {
  for (const JsonMember& member : members) {
    if (member.is_present_) member.write_(key(member.key_), member.value_);
  }
}

void Json::begin_value() {
  if (std::exchange(after_key_, false) || levels_.empty()) return;
  const bool is_first = std::exchange(levels_.back().empty, false);
  if (!is_first) *out_ << ',';
  if (levels_.back().indented) {
    new_line();
  } else if (!is_first && layout_ == JsonLayout::indented) {
    *out_ << ' ';
  }
}

void Json::end_value() {
  if (levels_.empty()) *out_ << '\n';
}

void Json::new_line() { *out_ << '\n' << std::string(2 * levels_.size(), ' '); }

void Json::literal(std::string_view text) {
  begin_value();
  *out_ << text;
  end_value();
}

void Json::quoted(std::string_view text) {
  *out_ << '"';
  while (!text.empty()) {
    std::size_t used = 0;
    while (used < text.size() && kNeedsNoEscape[static_cast<std::uint8_t>(text[used])]) ++used;
    if (used > 0) {
      *out_ << text.substr(0, used);
    } else if (const CodePoint c = first_code_point(text); c.size > 1) {
      used = c.size;
      // JSON allows U+0080 to U+009F as they are, but a terminal would obey them.
      is_control(*c.value) ? *out_ << escape(text[1]) : *out_ << text.substr(0, used);
    } else {
      used = 1;
      *out_ << (c.value ? escape(text[0]) : std::string(kReplacementCharacter));
    }
    text.remove_prefix(used);
  }
  *out_ << '"';
}

void Json::open(char bracket, JsonLayout layout) {
  begin_value();
  *out_ << bracket;
  const bool may_indent = levels_.empty() ? layout_ == JsonLayout::indented : levels_.back().indented;
  levels_.push_back({may_indent && layout == JsonLayout::indented});
}

void Json::close(char bracket) {
  const Level level = levels_.back();
  levels_.pop_back();
  if (level.indented && !level.empty) new_line();
  *out_ << bracket;
  end_value();
}

void write_members(Json& json, const Location& location) {
  json.members({{"source", location.source},
                {"file", location.file},
                {"line", location.line, location.line.has_value()},
                {"offset", location.offset, location.offset.has_value()}});
}

void write_json(Writer& out, const Table& table, JsonLayout layout) {
  const std::vector<std::string> names = distinct_column_names(table, LetterCase::matters);
  Json json(out, layout);
  const auto rows = [&] {
    table.rows([&](std::span<const Cell> row) {
      json.object(
          [&] {
            for (std::size_t i = 0; i < row.size(); ++i) json.key(names[i]).value(row[i]);
          },
          JsonLayout::one_line);
    });
  };
  layout == JsonLayout::one_line ? rows() : json.array(rows);
}

}  // namespace lode
