// Flags and pieces of layout that the commands of the rules and of scripts have in common.
#pragma once

#include <fmt/format.h>

#include "cli/common_flags.hpp"
#include "cli/wc3/commands.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "wc3/balance/duel.hpp"
#include "wc3/report/play/figures.hpp"

namespace lode::cli {

using wc3::short_number;

/// Throws `Error`, naming `flag`, unless `text` is a number from `low` to `high`.
double parse_number(const std::string& flag, const std::string& text, double low, double high);

/// An empty value leaves `number` at its default.
template <class Real>
Parser read_number(std::optional<Real>& number, double low = -HUGE_VAL, double high = HUGE_VAL) {
  return [&number, low, high](const std::string& flag, const std::string& text) {
    if (!text.empty()) number = static_cast<Real>(parse_number(flag, text, low, high));
  };
}
Parser read_seconds(std::optional<double>& seconds);

/// For a chart or a table, which has no room for more. Empty if nothing was left out.
std::string footnote(const wc3::Caveats& caveats);
void print_caveats(output::Terminal& out, const wc3::Caveats& caveats);
/// Saves the table, and notes its caveats on standard error.
void report_table(Console& console, const OutputChoice& flags, const Table& table, const wc3::Caveats& caveats);

inline output::Terminal::GridCell left(std::string text, Style style = Style::plain) {
  return {{{std::move(text), style}}};
}
inline output::Terminal::GridCell right(std::string text, Style style = Style::plain) {
  return {{{std::move(text), style}}, true};
}

}  // namespace lode::cli
