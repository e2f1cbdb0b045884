// Merging by line.
#pragma once

#include "core/line_diff.hpp"
#include "wc3/merge/conflict.hpp"

namespace lode::wc3 {

using LineList = std::vector<std::string_view>;
using LineSpan = std::span<const std::string_view>;

/// Lines that a side has changed, in each of the versions.
struct Stretch {
  Sides<LineRange> lines;
  bool is_ours = false;
  bool is_theirs = false;
};

/// Whether changes to neighbouring lines are one stretch, as they are to git.
enum class Touching : std::uint8_t { clash, merge };

std::vector<Stretch> stretches_of(const Sides<LineList>& lines, Touching touching);

/// The lines for a stretch that both sides changed. `line` is where ours starts, from 1.
using Settle = std::function<LineList(const Sides<LineSpan>& lines, std::size_t line)>;

LineList merge_lines(const Sides<LineList>& lines, Touching touching, const Settle& settle);

/// `where`, with these lines.
Conflict conflict_in_lines(Conflict where, const Sides<LineSpan>& parts, std::size_t line);

/// With the line ends of `ours`. Where both changed the same lines ours stay, and a conflict like `where` is added.
std::string merge_text(const Sides<std::string_view>& texts, const Conflict& where, Conflicts& conflicts);

/// `lines` with the line ends that `texts` agree on.
std::string text_of_lines(LineSpan lines, const Sides<std::string_view>& texts);

}  // namespace lode::wc3
