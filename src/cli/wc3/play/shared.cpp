#include "cli/wc3/play/shared.hpp"
#include "core/ranges.hpp"

namespace lode::cli {

double parse_number(const std::string& flag, const std::string& text, double low, double high) {
  const auto number = parse_real(text.substr(text.starts_with('+') ? 1 : 0));
  if (number && *number >= low && *number <= high) return *number;
  const std::string range = std::isinf(high) ? "" : fmt::format(" from {} to {}", format_real(low), format_real(high));
  throw Error(fmt::format("{} expects a number{}, found '{}'", flag, range, text));
}

Parser read_seconds(std::optional<double>& seconds) {
  return read_number(seconds, 0, wc3::to_seconds(wc3::kLongestRun));
}

std::string footnote(const wc3::Caveats& caveats) {
  if (caveats.ignored.empty()) return "";
  return fmt::format("{}Not simulated: {}.", caveats.doubts.empty() ? "" : "The result is inconclusive. ",
                     join(collect(caveats.ignored, &wc3::Omissions::Entry::title), ", "));
}

void print_caveats(output::Terminal& out, const wc3::Caveats& caveats) {
  if (caveats.ignored.empty()) return;
  out.line();
  out.grid({{left(footnote({caveats.ignored}), Style::faint)}});
  print_doubts(out, caveats.doubts);
}

void report_table(Console& console, const OutputChoice& flags, const Table& table, const wc3::Caveats& caveats) {
  console.report(flags, table);
  if (!caveats.ignored.empty()) console.note(footnote(caveats));
}

}  // namespace lode::cli
