#include "exports/findings.hpp"

#include <fmt/format.h>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "output/sarif.hpp"

namespace lode::wc3 {

void write_sarif(Writer& out, const LintReport& report) {
  const auto rules = collect(lint::rules(), [](const lint::Rule& rule) {
    return output::SarifRule{rule.name, to_string(rule.severity), rule.summary};
  });
  std::vector<output::SarifResult> results;
  std::vector<std::string> failures;
  for (const LintedMap& linted : report.maps) {
    if (linted.error) failures.emplace_back(linted.error->what());
    for (const lint::Finding& each : linted.report.findings) {
      const std::string kind(each.kind ? to_string(*each.kind) : "");
      const std::string object = each.kind ? fmt::format("{} {} ({}): ", kind, each.id, each.name) : "";
      const std::string others = each.also.empty() ? "" : fmt::format(" (also {})", some_of(each.also));
      // What the game's own files say is no place in the user's project.
      const bool is_own = each.origin && !each.is_of_game;
      results.push_back({each.rule, to_string(each.severity),
                         fmt::format("{}{}{}. To fix it: {}.", object, each.message, others, each.fix),
                         is_own ? *each.origin : Location{.source = linted.map},
                         fmt::format("{}:{}:{}:{}:{}", each.rule, kind, each.id, each.field, each.subject)});
    }
  }
  output::write_sarif(out, rules, results, failures);
}

}  // namespace lode::wc3
