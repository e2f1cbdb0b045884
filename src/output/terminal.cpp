#include "output/terminal.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "lode/error.hpp"

namespace lode::output {
namespace {

constexpr std::size_t kMaxAlignedCells = 5'000'000;  // All are held in memory, to measure the columns.
constexpr std::size_t kGap = 2;
constexpr std::size_t kNarrowestWrap = 24;
// One long cell must not push the columns after it off the screen in every row.
constexpr std::size_t kWidestColumn = 56;

std::size_t width_of(const StyledText& text) {
  std::size_t width = 0;
  for (const Span& span : text) width += display_width(span.text);
  return width;
}

/// The start of `text` that stays together: a line break, a wide character, or a word with its trailing spaces.
std::string_view first_word(std::string_view text) {
  if (text.starts_with("\r\n")) return text.substr(0, 2);
  if (is_line_end(text[0])) return text.substr(0, 1);
  std::size_t end = 0;
  while (end < text.size() && !is_line_end(text[end]) && (end == 0 || text[end - 1] != ' ' || text[end] == ' ')) {
    const std::string_view character = text.substr(end, first_code_point(text.substr(end)).size);
    end += character.size();
    if (display_width(character) == 2) break;
  }
  return text.substr(0, end);
}

std::vector<std::size_t> column_widths(const std::vector<Terminal::GridRow>& rows) {
  std::vector<std::size_t> widths;
  for (const Terminal::GridRow& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::size_t width = width_of(row[i].text);
      if ((i + 1 < row.size() || row[i].align_right) && width <= kWidestColumn) widths[i] = std::max(widths[i], width);
    }
  }
  return widths;
}

}  // namespace

void Terminal::write(const Span& span, std::string_view text) {
  // In the order of `Style`.
  constexpr auto kCodes = std::to_array<std::string_view>({"", "1", "2", "36", "1;33", "31", "32", "1;33", "1;31"});
  std::string code(kCodes[static_cast<std::size_t>(span.style)]);
  if (span.colour)
    code = fmt::format("38;2;{};{};{}", *span.colour >> 16, *span.colour >> 8 & 0xFF, *span.colour & 0xFF);
  const bool styled = colour_ && !code.empty() && !text.empty();
  if (styled) *out_ << "\x1B[" << code << 'm';
  *out_ << printable(text);
  if (styled) *out_ << "\x1B[0m";
}

void Terminal::write_flowing(const StyledText& text, std::size_t column) {
  const std::size_t room = width_ ? std::max(*width_, column + kNarrowestWrap) - column : SIZE_MAX;
  std::size_t used = 0;
  bool needs_indent = false;
  for (const Span& span : text) {
    std::string pending;
    for (std::string_view rest = span.text; !rest.empty();) {
      const std::string_view word = first_word(rest);
      rest.remove_prefix(word.size());
      const bool is_break = is_line_end(word[0]);
      if (is_break || (used > 0 && used + display_width(trim(word)) >= room)) {
        write(span, std::exchange(pending, {}));
        *out_ << '\n';
        used = 0;
        needs_indent = true;
      }
      if (is_break) continue;
      if (std::exchange(needs_indent, false)) *out_ << std::string(column, ' ');
      pending += word;
      used += display_width(word);
    }
    write(span, pending);
  }
}

void Terminal::line(const StyledText& text) {
  write_flowing(text, 0);
  *out_ << '\n';
}

void Terminal::value(std::string_view text) {
  contents(text);
  *out_ << '\n';
}

void Terminal::contents(std::string_view bytes) {
  if (width_) {
    Terminal(*out_, false, std::nullopt).write_flowing({{std::string(bytes)}}, 0);
  } else {
    *out_ << bytes;
  }
}

void Terminal::grid(const std::vector<GridRow>& rows, std::size_t indent) {
  const std::vector<std::size_t> widths = column_widths(rows);
  for (const GridRow& row : rows) {
    std::size_t at = 0;
    std::size_t column = indent;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const auto& [text, align_right] = row[i];
      if (const std::size_t width = width_of(text); width > 0) {
        const std::size_t aligned = column + (align_right && width < widths[i] ? widths[i] - width : 0);
        const std::size_t start = std::max(aligned, at > 0 ? at + kGap : 0);
        *out_ << std::string(start - at, ' ');
        if (i + 1 == row.size()) {
          write_flowing(text, start);
        } else {
          for (const Span& span : text) write(span, span.text);
        }
        at = start + width;
      }
      if (widths[i] > 0) column += widths[i] + kGap;
    }
    *out_ << '\n';
  }
}

void Terminal::section(const std::string& heading, const std::vector<GridRow>& rows) {
  if (rows.empty()) return;
  line();
  line(heading, Style::strong);
  grid(rows, 2);
}

void Terminal::table(const Table& table) {
  std::vector<GridRow> rows(1);
  std::vector<bool> all_numbers(table.columns.size(), true);
  for (const Column& column : table.columns) rows[0].push_back({{{column.name, Style::strong}}});
  table.rows([&](std::span<const Cell> cells) {
    if (rows.size() * cells.size() > kMaxAlignedCells)
      throw Error(fmt::format("the table has over the limit of {} cells for aligned text", kMaxAlignedCells),
                  "write a .csv or .jsonl");
    GridRow& row = rows.emplace_back();
    row.reserve(cells.size());
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (std::holds_alternative<std::string>(cells[i])) all_numbers[i] = false;
      row.push_back({{{on_one_line(to_string(cells[i]))}}});
    }
  });
  for (GridRow& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) row[i].align_right = all_numbers[i];
  }
  grid(rows);
}

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const CodePoint c = first_code_point(text);
    const char32_t value = c.value.value_or(0);
    result += value == U'\t' ? " " : is_control(value) ? kReplacementCharacter : text.substr(0, c.size);
    text.remove_prefix(c.size);
  }
  return result;
}

std::string on_one_line(std::string_view text) {
  return replace_all(replace_all(replace_all(text, "\r\n", "|n"), "\n", "|n"), "\r", "|n");
}

}  // namespace lode::output
