// What differs between two lists of lines. The search is dtl's.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lode {

/// Whether `bytes` can be compared by line.
bool is_text(std::string_view bytes);

/// Each without its ending, which is LF or CR LF.
std::vector<std::string_view> lines_of(std::string_view text);

/// Sorts each run of lines that `is_loose` picks, for lines whose order means nothing.
void sort_runs(std::vector<std::string_view>& lines, bool (*is_loose)(std::string_view));

struct LineRange {
  std::size_t begin = 0;
  std::size_t end = 0;

  std::size_t size() const { return end - begin; }
  template <class Line>
  std::span<const Line> of(const std::vector<Line>& lines) const {
    return std::span(lines).subspan(begin, size());
  }
};

/// These lines of the one give way to those of the other.
struct LineEdit {
  LineRange before;
  LineRange after;
};

/// In order, and none touching the next. Lines that could be added or removed in several places are in the last.
std::vector<LineEdit> edits_between(std::span<const std::string_view> before, std::span<const std::string_view> after);

/// The lines of a unified diff. Empty if the texts differ only in their line ends.
std::vector<std::string> unified_diff(std::string_view before, std::string_view after);

}  // namespace lode
