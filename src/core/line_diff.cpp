#include "core/line_diff.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

// In dtl 1.20, which Debian 12 has, this setter is `const`, and Clang 19 and GCC 15 refuse that though nothing calls
// it. The macro makes the `const` part of a return type.
#define enableTrivial() \
  enableTrivial();      \
  auto enableTrivialDiffs() -> void  // NOLINT(readability-identifier-naming)
#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wignored-qualifiers"
#endif
#include <dtl/dtl.hpp>

namespace lode {
namespace {

using LineNumbers = std::vector<std::size_t>;

/// Equal lines get equal numbers.
std::pair<LineNumbers, LineNumbers> numbered(std::span<const std::string_view> before,
                                             std::span<const std::string_view> after) {
  std::unordered_map<std::string_view, std::size_t> known;
  const auto number = [&](std::span<const std::string_view> lines) {
    LineNumbers numbers;
    numbers.reserve(lines.size());
    for (const std::string_view line : lines) numbers.push_back(known.try_emplace(line, known.size()).first->second);
    return numbers;
  };
  LineNumbers first = number(before);
  return {std::move(first), number(after)};
}

/// The lines that the other side has too. Leaving out the rest keeps the search short where most is new.
struct SharedLines {
  SharedLines(const LineNumbers& own, const LineNumbers& other) {
    std::vector<bool> is_there(own.size() + other.size());
    for (const std::size_t line : other) is_there[line] = true;
    for (std::size_t index = 0; index < own.size(); ++index) {
      if (!is_there[own[index]]) continue;
      lines.push_back(own[index]);
      places.push_back(index);
    }
  }

  LineNumbers lines;
  std::vector<std::size_t> places;
};

std::vector<LineEdit> shortest_edits(const LineNumbers& before, const LineNumbers& after) {
  const SharedLines old_lines(before, after);
  const SharedLines new_lines(after, before);
  dtl::Diff<std::size_t> search(old_lines.lines, new_lines.lines);
  search.compose();
  std::vector<LineEdit> edits;
  std::size_t old_done = 0;
  std::size_t new_done = 0;
  const auto keep = [&](std::size_t old, std::size_t fresh) {
    if (old > old_done || fresh > new_done) edits.push_back({{old_done, old}, {new_done, fresh}});
    old_done = old + 1;
    new_done = fresh + 1;
  };
  std::size_t old = 0;
  std::size_t fresh = 0;
  for (const auto& [line, step] : search.getSes().getSequence()) {
    if (step.type == dtl::SES_COMMON) keep(old_lines.places.at(old), new_lines.places.at(fresh));
    old += step.type != dtl::SES_ADD ? 1 : 0;
    fresh += step.type != dtl::SES_DELETE ? 1 : 0;
  }
  keep(before.size(), after.size());
  return edits;
}

/// Moves each block that is only added or only removed as far down as it can go, and joins those that then touch.
std::vector<LineEdit> slid_down(const std::vector<LineEdit>& edits, const LineNumbers& before,
                                const LineNumbers& after) {
  std::vector<LineEdit> slid;
  for (std::size_t next = 0; next < edits.size();) {
    LineEdit edit = edits[next++];
    while (true) {
      if (next < edits.size() && edit.before.end == edits[next].before.begin) {
        edit.before.end = edits[next].before.end;
        edit.after.end = edits[next++].after.end;
        continue;
      }
      const bool is_added = edit.before.size() == 0;
      const LineRange block = is_added ? edit.after : edit.before;
      const LineNumbers& lines = is_added ? after : before;
      if ((!is_added && edit.after.size() > 0) || block.end == lines.size() || lines[block.begin] != lines[block.end])
        break;
      edit = {{edit.before.begin + 1, edit.before.end + 1}, {edit.after.begin + 1, edit.after.end + 1}};
    }
    slid.push_back(edit);
  }
  return slid;
}

}  // namespace

bool is_text(std::string_view bytes) { return bytes.find('\0') == std::string_view::npos; }

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::min(text.find('\n', at), text.size());
    lines.push_back(text.substr(at, end - at - (end > at && text[end - 1] == '\r' ? 1 : 0)));
    at = end + 1;
  }
  return lines;
}

void sort_runs(std::vector<std::string_view>& lines, bool (*is_loose)(std::string_view)) {
  for (auto first = lines.begin(); first != lines.end();) {
    const auto last = std::find_if_not(first, lines.end(), is_loose);
    std::sort(first, last);
    first = std::find_if(last, lines.end(), is_loose);
  }
}

std::vector<LineEdit> edits_between(std::span<const std::string_view> before, std::span<const std::string_view> after) {
  const auto [old_lines, new_lines] = numbered(before, after);
  return slid_down(shortest_edits(old_lines, new_lines), old_lines, new_lines);
}

std::vector<std::string> unified_diff(std::string_view before, std::string_view after) {
  constexpr std::size_t kContext = 3;
  const auto old_lines = lines_of(before);
  const auto new_lines = lines_of(after);
  const std::vector<LineEdit> edits = edits_between(old_lines, new_lines);
  std::vector<std::string> out;
  const auto add = [&](char mark, std::span<const std::string_view> lines) {
    for (const std::string_view line : lines) out.push_back(mark + std::string(line));
  };
  const auto place = [](std::size_t begin, std::size_t end) {
    return fmt::format("{},{}", begin + (end > begin ? 1 : 0), end - begin);
  };
  for (auto first = edits.begin(); first != edits.end();) {
    auto last = first;
    while (last + 1 != edits.end() && (last + 1)->before.begin - last->before.end <= 2 * kContext) ++last;
    const std::size_t above = std::min(kContext, first->before.begin);
    const std::size_t below = std::min(kContext, old_lines.size() - last->before.end);
    out.push_back(fmt::format("@@ -{} +{} @@", place(first->before.begin - above, last->before.end + below),
                              place(first->after.begin - above, last->after.end + below)));
    std::size_t done = first->before.begin - above;
    for (; first <= last; ++first) {
      add(' ', LineRange{done, first->before.begin}.of(old_lines));
      add('-', first->before.of(old_lines));
      add('+', first->after.of(new_lines));
      done = first->before.end;
    }
    add(' ', LineRange{done, done + below}.of(old_lines));
  }
  return out;
}

}  // namespace lode
