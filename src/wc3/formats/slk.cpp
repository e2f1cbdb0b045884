// A record is a line of fields that are separated by `;` and begin with a letter:
//
//   B;X61;Y837;D0         the table's size
//   C;X2;Y5;K"text"       a cell; X and Y stay as they were when left out
//   F;P0;FG0C;X5          formatting, which moves the same X and Y
//   E                     the end
#include "wc3/formats/slk.hpp"

#include <fmt/format.h>

#include <bit>
#include <cstdlib>
#include <cstring>
#include <limits>

#include "core/platform.hpp"
#include "core/ranges.hpp"
#include "core/reader.hpp"
#include "core/unicode.hpp"

namespace lode::wc3 {
namespace {

/// Cells that follow each other in the file and share a row.
struct Run {
  std::uint32_t y;
  std::uint32_t first_cell;
};

constexpr std::size_t kWord = 8;

/// How many of the eight bytes at `at` come before a `;` or a control character, such as a line end.
std::size_t bytes_before_stop(const char* at) {
  const std::uint64_t word = load_u64({at, kWord});
  constexpr std::uint64_t kEach = 0x0101010101010101;
  const auto below = [](std::uint64_t bytes, std::uint64_t limit) {
    return (bytes - kEach * limit) & ~bytes & kEach * 0x80;
  };
  return static_cast<std::size_t>(std::countr_zero(below(word, ' ') | below(word ^ kEach * ';', 1))) / 8;
}

// The scanning loops test for no end of the buffer: the NUL that ends a std::string stops them.
class Parser {
 public:
  Parser(File& file, std::vector<Slk::Cell>& cells)
      : file_(file), begin_(file.bytes.data()), end_(begin_ + file.bytes.size()), cells_(cells) {}

  /// Leaves the cells sorted by row and column, and returns one run for each row.
  std::vector<Run> parse(const Diagnostics& diagnostics) {
    char* at = begin_ + (file_.bytes.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
    while (is_line_end(*at)) ++at;
    if (at[0] != 'I' || at[1] != 'D') fail(at, "expected a table that starts with 'ID;', as SLK files do");
    cells_.reserve(file_.bytes.size() / kUsualCellBytes);
    bool ended = false;
    while (at < end_ && !ended) {
      at = usual_cells(at);
      if (at[0] == 'C' && at[1] == ';') {
        at = cell_record(at + 1);
      } else if ((at[0] == 'F' || at[0] == 'B') && at[1] == ';') {
        at = position_record(at);
      } else {
        ended = at[0] == 'E' && ends_field(at[1]);
        at = line_end(at);
      }
      while (is_line_end(*at)) ++at;
    }
    if (!in_order_) sort_cells();
    if (runs_.size() > kMaxSlkRows)
      fail(at, fmt::format("the table has {} rows; the limit is {}", runs_.size(), kMaxSlkRows));
    if (!ended) report_missing_end(diagnostics);
    return std::move(runs_);
  }

 private:
  static constexpr std::size_t kUsualCellBytes = 10;

  static bool ends_field(char c) { return c == ';' || is_line_end(c) || c == '\0'; }

  char* field_end(char* at) const {
    while (!ends_field(*at)) ++at;
    if (*at == '\0' && at != end_) fail(at, "found a NUL byte, which a table cannot hold");
    return at;
  }

  char* line_end(char* at) const {
    for (at = field_end(at); *at == ';';) at = field_end(at + 1);
    return at;
  }

  /// Reads the number after the X or Y at `at`.
  char* coordinate(char* at, std::uint32_t most, std::uint32_t& out) const {
    char* digit = at + 1;
    std::uint64_t value = 0;
    for (; is_digit(*digit) && value <= most; ++digit) value = value * 10 + static_cast<unsigned>(*digit - '0');
    if (value == 0 || value > most || !ends_field(*digit)) bad_coordinate(at, most);
    out = static_cast<std::uint32_t>(value);
    return digit;
  }

  [[noreturn]] void bad_coordinate(char* at, std::uint32_t most) const {
    const std::string_view found(at + 1, static_cast<std::size_t>(field_end(at) - at - 1));
    fail(at, fmt::format("expected a {} number from 1 to {}, found '{:.20}'", *at == 'X' ? "column" : "row", most,
                         valid_utf8(found)));
  }

  /// Reads records for as long as they are `C;X<n>;K<value>` with a rising X, as nearly all are, and returns the start
  /// of the first other one. It does what `cell_record` would, eight bytes at a time.
  char* usual_cells(char* at) {
    if (runs_.empty() || runs_.back().y != y_) return at;
    std::uint32_t last_x = cells_.back().x;
    const char* const last_start = end_ - std::min<std::size_t>(file_.bytes.size(), 4 * kWord);
    while (at < last_start && std::memcmp(at, "C;X", 3) == 0 && is_digit(at[3])) {
      const unsigned two_digits = is_digit(at[4]) ? 1 : 0;
      const auto x = static_cast<std::uint32_t>(at[3 + two_digits] - '0') +
                     two_digits * 10 * static_cast<std::uint32_t>(at[3] - '0');
      char* value = at + 6 + two_digits;
      if (std::memcmp(value - 2, ";K", 2) != 0 || x <= last_x) break;
      char* end = value;
      std::size_t step = bytes_before_stop(end);
      for (; step == kWord && end < last_start; step = bytes_before_stop(end)) end += kWord;
      end += step;
      const unsigned quotes = *value == '"' ? 1 : 0;
      const auto size = static_cast<std::size_t>(end - value) - std::size_t{2} * quotes;
      if (!is_line_end(*end) || size > kMaxSlkCellBytes || (end[-1] == '"' ? 1 : 0) < quotes) break;
      cells_.push_back({static_cast<std::uint32_t>(value + quotes - begin_), static_cast<std::uint16_t>(size),
                        static_cast<std::uint16_t>(x)});
      x_ = last_x = x;
      at = end + (end[1] == '\n' ? 2 : 1);
    }
    return at;
  }

  /// Moves the cursor if the field at `at` is an X or Y, and returns the field's end.
  char* cursor_field(char* at) {
    if (*at == 'X') return coordinate(at, kMaxSlkColumns, x_);
    if (*at == 'Y') return coordinate(at, std::numeric_limits<std::int32_t>::max(), y_);
    return field_end(at);
  }

  char* position_record(char* at) {
    const bool is_size = *at++ == 'B';
    while (*at == ';') {
      if (is_size && at[1] == 'Y') claimed_rows_ = std::strtoull(at + 2, nullptr, 10);
      at = is_size ? field_end(at + 1) : cursor_field(at + 1);
    }
    return at;
  }

  char* cell_record(char* at) {
    std::optional<std::string_view> value;
    while (*at == ';') {
      ++at;
      if (*at == 'K') {
        char* start = at + 1;
        at = *start == '"' ? quoted(start + 1, value) : field_end(start);
        if (*start != '"') value.emplace(start, static_cast<std::size_t>(at - start));
      } else if (*at == 'E' || *at == 'A') {
        at = free_text_end(at);
      } else {
        at = cursor_field(at);
      }
    }
    if (value) add_cell(*value);
    return at;
  }

  /// A formula or a comment, in which `;;` is not the end.
  char* free_text_end(char* at) const {
    for (at = field_end(at); at[0] == ';' && at[1] == ';';) at = field_end(at + 2);
    return at;
  }

  /// Text ends at a quote that ends the field, or else with the line. `;;` becomes `;`, in place.
  char* quoted(char* start, std::optional<std::string_view>& value) const {
    char* at = field_end(start);
    char* kept = at;
    const auto closed = [&] { return kept > start && kept[-1] == '"' && (at[0] != ';' || at[1] != ';'); };
    while (*at == ';' && !closed()) {
      *kept++ = ';';
      at += at[1] == ';' ? 2 : 1;
      for (const char* next = field_end(at); at < next;) *kept++ = *at++;
    }
    value.emplace(start, static_cast<std::size_t>(kept - start) - (closed() ? 1 : 0));
    return at;
  }

  void add_cell(std::string_view value) {
    if (value.size() > kMaxSlkCellBytes) {
      fail(value.data(), fmt::format("a cell has {} bytes; the limit is {}", value.size(), kMaxSlkCellBytes));
    }
    if (runs_.empty() || runs_.back().y != y_) {
      if (!runs_.empty() && runs_.back().y > y_) in_order_ = false;
      runs_.push_back({y_, static_cast<std::uint32_t>(cells_.size())});
    } else if (cells_.back().x >= x_) {
      in_order_ = false;
    }
    cells_.push_back({static_cast<std::uint32_t>(value.data() - begin_), static_cast<std::uint16_t>(value.size()),
                      static_cast<std::uint16_t>(x_)});
  }

  /// For tables that are not written row by row, or write a cell twice. The later cell wins.
  void sort_cells() {
    struct Span {
      std::uint32_t y;
      std::span<const Slk::Cell> cells;
    };
    const std::vector<Slk::Cell> unsorted = std::exchange(cells_, {});
    std::vector<Span> spans;
    spans.reserve(runs_.size());
    for (std::size_t i = 0; i < runs_.size(); ++i) {
      const std::size_t end = i + 1 < runs_.size() ? runs_[i + 1].first_cell : unsorted.size();
      spans.push_back({runs_[i].y, std::span(unsorted).first(end).subspan(runs_[i].first_cell)});
    }
    std::ranges::stable_sort(spans, {}, &Span::y);
    runs_.clear();
    cells_.reserve(unsorted.size());
    for (auto span = spans.begin(); span != spans.end();) {
      const Run run{span->y, static_cast<std::uint32_t>(cells_.size())};
      for (; span != spans.end() && span->y == run.y; ++span) {
        cells_.insert(cells_.end(), span->cells.begin(), span->cells.end());
      }
      const auto row = cells_.begin() + run.first_cell;
      std::sort(row, cells_.end(), [](auto a, auto b) { return a.x != b.x ? a.x < b.x : a.offset > b.offset; });
      cells_.erase(std::unique(row, cells_.end(), [](auto a, auto b) { return a.x == b.x; }), cells_.end());
      runs_.push_back(run);
    }
  }

  void report_missing_end(const Diagnostics& diagnostics) const {
    const std::uint32_t last_row = runs_.empty() ? 0 : runs_.back().y;
    if (last_row < claimed_rows_) {
      fail(end_, fmt::format("the table is cut short: it stops in row {} of {}", last_row, claimed_rows_));
    }
    if (!is_line_end(end_[-1])) fail(end_, "the table is cut short: it stops inside a record, with no closing 'E'");
    diagnostics.warn(file_.line_at(file_.bytes.size()), "the table has no closing 'E', so it may be cut short");
  }

  [[noreturn]] void fail(const char* at, const std::string& problem) const {
    throw Error(file_.line_at(static_cast<std::size_t>(at - begin_)), problem);
  }

  const File& file_;
  char* begin_;
  const char* end_;
  std::vector<Slk::Cell>& cells_;
  std::vector<Run> runs_;
  std::uint32_t x_ = 1;
  std::uint32_t y_ = 1;
  std::uint64_t claimed_rows_ = 0;
  bool in_order_ = true;
};

}  // namespace

Slk::Slk(File file, const Diagnostics& diagnostics) : file_(std::move(file)) {
  const std::vector<Run> runs = Parser(file_, cells_).parse(diagnostics);
  rows_.reserve(runs.size());
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const std::size_t end = i + 1 < runs.size() ? runs[i + 1].first_cell : cells_.size();
    const auto cells = std::span(cells_).first(end).subspan(runs[i].first_cell);
    if (runs[i].y == 1) {
      for (const Cell& cell : cells) {
        if (cell.size == 0) continue;
        columns_.push_back({text(cell), ColumnId{cell.x}});
        column_ids_[text(cell)] = ColumnId{cell.x};
      }
    } else if (cells.front().x == 1 && cells.front().size > 0) {
      rows_.push_back({text(cells.front()), runs[i].first_cell, static_cast<std::uint32_t>(cells.size())});
    }
  }
  if (columns_.empty() && !rows_.empty()) throw Error(file_.line_at(0), "expected column names in row 1, found none");
  index_cells();
}

void Slk::index_cells() {
  if (rows_.empty()) return;
  // A table that is nearly all holes gets no more of an index than its cells take themselves.
  width_ = std::min({std::size_t{UINT8_MAX}, static_cast<std::size_t>(columns_.back().id),
                     sizeof(Cell) * cells_.size() / rows_.size()});
  places_.resize(rows_.size() * width_);
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    const auto cells = cells_of(rows_[row]);
    const auto places = std::span(places_).subspan(row * width_, width_);
    for (std::size_t i = 0; i < cells.size() && cells[i].x <= width_; ++i)
      places[cells[i].x - 1U] = static_cast<std::uint8_t>(i + 1);
  }
}

std::optional<Slk::ColumnId> Slk::column(std::string_view name) const {
  const auto found = column_ids_.find(name);
  if (found == column_ids_.end()) return std::nullopt;
  return found->second;
}

void Slk::prefetch(const Row& row) const {
  constexpr std::size_t kUsualCellBytes = 16;
  const std::string_view text =
      std::string_view(file_.bytes)
          .substr(static_cast<std::size_t>(row.key.data() - file_.bytes.data()), kUsualCellBytes * row.cell_count);
  constexpr std::size_t kCacheLine = 64;
  for (const auto bytes : {std::as_bytes(cells_of(row)), std::as_bytes(std::span(text))}) {
    for (std::size_t at = 0; at < bytes.size(); at += kCacheLine) platform::prefetch(&bytes[at]);
  }
}

std::optional<std::string_view> Slk::search_row(const Row& row, std::uint16_t x) const {
  const auto cells = cells_of(row);
  const std::size_t place = count_below(cells, x, &Cell::x);
  if (place == cells.size() || cells[place].x != x) return std::nullopt;
  return text(cells[place]);
}

}  // namespace lode::wc3
