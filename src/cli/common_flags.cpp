#include "cli/common_flags.hpp"

#include <set>

#include <fmt/format.h>

#include "core/numbers.hpp"
#include "core/text.hpp"

namespace lode::cli {

Argument jobs_argument(std::optional<std::int32_t>& jobs) {
  return {"-j,--jobs", &jobs, "Threads to work with. Default: one for each core, up to 8", "N"};
}

Parser read_seed(std::optional<std::uint32_t>& seed) {
  return [&seed](const std::string& flag, const std::string& text) {
    if (text.empty()) return;
    // A script's seed is signed.
    const auto number = parse_integer<std::int64_t>(text);
    if (!number || *number < INT32_MIN || *number > UINT32_MAX)
      throw Error(fmt::format("{} expects a whole number of 32 bits, found '{}'", flag, text));
    seed = static_cast<std::uint32_t>(*number);
  };
}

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

void report_git_setup(Console& console, const OutputChoice& choice, const GitSetupReport& report,
                      const std::string& files) {
  console.report(choice, report, [&](output::Terminal& out, const GitSetupReport&) {
    out.line("git now diffs and merges this clone's " + files + " with " + report.program);
    if (report.has_changed_attributes)
      out.line({{"Commit "}, {report.attributes, Style::name}, {", and run this once in each other clone."}});
  });
}

}  // namespace lode::cli
