// Text for people: aligned, wrapped, and coloured on a terminal.
//
// output/ turns core's tables, images and text into what people and other programs read: terminal text, CSV, xlsx,
// SQLite, PNG, SVG and JUnit. It knows no game.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/styled_text.hpp"
#include "core/table.hpp"
#include "core/unicode.hpp"
#include "core/writer.hpp"

namespace lode::output {

/// Control characters in the text are shown as U+FFFD, so that a name in a map cannot steer the terminal.
class Terminal {
 public:
  /// Only a terminal has a `width`. Without one nothing is wrapped.
  Terminal(Writer& out, bool colour, std::optional<std::size_t> width) : out_(&out), colour_(colour), width_(width) {}

  void line(const StyledText& text = {});
  void line(std::string text, Style style = Style::plain) { line(StyledText{{std::move(text), style}}); }

  struct GridCell {
    StyledText text;
    bool align_right = false;
  };
  using GridRow = std::vector<GridCell>;

  /// Columns line up. A row's last cell is free: it wraps under itself, and widens no column unless it aligns right.
  void grid(const std::vector<GridRow>& rows, std::size_t indent = 0);

  /// An empty line, a heading, and the rows beneath it. Nothing if there are none.
  void section(const std::string& heading, const std::vector<GridRow>& rows);

  /// A heading and a line for each row, with numbers to the right.
  void table(const Table& table);

  /// A line that a script may read. A file or a pipe gets it byte for byte, and a terminal gets it unwrapped.
  void value(std::string_view text);
  /// Likewise for a whole file, with no line end added.
  void contents(std::string_view bytes);

 private:
  void write(const Span& span, std::string_view text);
  void write_flowing(const StyledText& text, std::size_t column);

  Writer* out_;
  bool colour_;
  std::optional<std::size_t> width_;
};

/// `text` with a space for a tab, and U+FFFD for any other control character and for a byte that is not UTF-8.
std::string printable(std::string_view text);

/// `text` with `|n` for each line break, as the game writes one.
std::string on_one_line(std::string_view text);

}  // namespace lode::output
