#include "wc3/merge/text.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace lode::wc3 {
namespace {

/// One side's edits, taken in order.
struct EditCursor {
  std::vector<LineEdit> edits;
  std::size_t next = 0;
  std::size_t shift = 0;  ///< What to add to a line of the base, with wrapping, for its place on this side.

  std::size_t next_start() const { return next < edits.size() ? edits[next].before.begin : SIZE_MAX; }
  bool adds_next() const { return next < edits.size() && edits[next].before.size() == 0; }

  /// Whether the next edit reaches into `range` of the base.
  bool meets(LineRange range, Touching touching) const {
    if (next_start() != range.end) return next_start() < range.end;
    return touching == Touching::clash || (range.size() == 0 && adds_next());
  }

  void take(LineRange& range) {
    const LineEdit& edit = edits[next++];
    range.end = std::max(range.end, edit.before.end);
    shift = edit.after.end - edit.before.end;
  }
};

}  // namespace

std::vector<Stretch> stretches_of(const Sides<LineList>& lines, Touching touching) {
  EditCursor ours{edits_between(lines.base, lines.ours)};
  EditCursor theirs{edits_between(lines.base, lines.theirs)};
  std::vector<Stretch> stretches;
  while (std::min(ours.next_start(), theirs.next_start()) != SIZE_MAX) {
    // Lines that are added before a line come ahead of a change to it.
    const bool is_ours_first =
        std::pair(ours.next_start(), !ours.adds_next()) <= std::pair(theirs.next_start(), !theirs.adds_next());
    const std::size_t start = std::min(ours.next_start(), theirs.next_start());
    Stretch stretch{
        {{start, start}, {start + ours.shift, 0}, {start + theirs.shift, 0}}, is_ours_first, !is_ours_first};
    LineRange& base = stretch.lines.base;
    (is_ours_first ? ours : theirs).take(base);
    while (ours.meets(base, touching) || theirs.meets(base, touching)) {
      const bool is_ours = ours.meets(base, touching);
      (is_ours ? ours : theirs).take(base);
      (is_ours ? stretch.is_ours : stretch.is_theirs) = true;
    }
    stretch.lines.ours.end = base.end + ours.shift;
    stretch.lines.theirs.end = base.end + theirs.shift;
    stretches.push_back(stretch);
  }
  return stretches;
}

LineList merge_lines(const Sides<LineList>& lines, Touching touching, const Settle& settle) {
  LineList merged;
  const auto add = [&](LineSpan more) { merged.insert(merged.end(), more.begin(), more.end()); };
  std::size_t done = 0;
  for (const Stretch& stretch : stretches_of(lines, touching)) {
    const Sides<LineRange>& at = stretch.lines;
    add(LineRange{done, at.base.begin}.of(lines.base));
    const Sides<LineSpan> parts{at.base.of(lines.base), at.ours.of(lines.ours), at.theirs.of(lines.theirs)};
    if (stretch.is_ours && stretch.is_theirs) {
      add(settle(parts, at.ours.begin + 1));
    } else {
      add(stretch.is_ours ? parts.ours : parts.theirs);
    }
    done = at.base.end;
  }
  add(LineRange{done, lines.base.size()}.of(lines.base));
  return merged;
}

std::string text_of_lines(LineSpan lines, const Sides<std::string_view>& texts) {
  const std::string_view line_end = texts.map(line_end_of).newer();
  std::string text;
  for (const std::string_view line : lines) (text += line) += line_end;
  const bool is_ended = texts.map([](std::string_view each) { return each.ends_with('\n'); }).newer();
  if (!is_ended && !text.empty()) text.resize(text.size() - line_end.size());
  return text;
}

Conflict conflict_in_lines(Conflict where, const Sides<LineSpan>& parts, std::size_t line) {
  where.field = fmt::format("line {}", line);
  where.problem = kChangedOnBothSides;
  where.set_values(parts.map([](LineSpan part) {
    return part.empty() ? std::nullopt : std::optional(fmt::format("{}", fmt::join(part, "\n")));
  }));
  return where;
}

std::string merge_text(const Sides<std::string_view>& texts, const Conflict& where, Conflicts& conflicts) {
  if (!texts.clash()) return std::string(texts.newer());
  const auto keep_ours = [&](const Sides<LineSpan>& parts, std::size_t line) {
    if (!std::ranges::equal(parts.ours, parts.theirs)) conflicts.push_back(conflict_in_lines(where, parts, line));
    return LineList(parts.ours.begin(), parts.ours.end());
  };
  return text_of_lines(merge_lines(texts.map(lines_of), Touching::clash, keep_ours), texts);
}

}  // namespace lode::wc3
