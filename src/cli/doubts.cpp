#include "cli/doubts.hpp"

#include <set>

#include "core/text.hpp"

namespace lode::cli {

Argument allow_argument(std::vector<std::string>& allowed, const std::string& what) {
  return {"--allow", &allowed, "Accept a gap that makes the result inconclusive: " + what + ". May be repeated",
          "NAME"};
}

void print_doubts(output::Terminal& out, std::span<const Doubt> doubts) {
  if (doubts.empty()) return;
  out.line();
  out.line("The result is inconclusive:", Style::warning);
  std::set<std::string_view> printed;
  for (const Doubt& doubt : doubts) {
    if (printed.insert(doubt.cause).second) out.line("  " + doubt.cause);
  }
  out.line("To accept that, pass --allow " + join(doubt_names(doubts), ","), Style::faint);
}

}  // namespace lode::cli
