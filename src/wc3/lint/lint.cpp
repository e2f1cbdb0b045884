#include "wc3/lint/lint.hpp"

#include <map>

#include <set>
#include "wc3/lint/checks.hpp"

namespace lode::wc3::lint {

std::string_view to_string(Severity severity) {
  return severity == Severity::error ? "error" : severity == Severity::warning ? "warning" : "note";
}

std::span<const Rule> rules() {
  using enum Severity;
  static constexpr auto kRules = std::to_array<Rule>({
      {"unreadable-member", error, "The script or a file of placed objects cannot be read", unreadable_members},
      {"missing-object", error, "A field, a placed object or the script names an object that does not exist",
       missing_objects},
      {"unknown-base", error, "An object is a copy or an edit of one that the game lacks", unknown_bases},
      {"missing-string", error, "A TRIGSTR reference has no string", missing_strings},
      {"wrong-type", error, "An edit holds text where a number belongs, or the reverse", wrong_types},
      {"tooltip-missing-object", warning, "A tooltip quotes an object or a column that does not exist", missing_quotes},
      {"tooltip-base-number", warning, "A tooltip quotes its base's number, and the object's own differs",
       base_numbers},
      {"tooltip-stale-number", warning, "A number that is typed into a tooltip differs from its field", stale_numbers},
      {"missing-file", warning, "Neither the map nor the game has a model, a texture, an icon or a sound",
       missing_files},
      {"order-clash", warning, "Two abilities of one unit have the same order", order_clashes},
      {"hotkey-clash", warning, "Two buttons of one command card have the same hotkey", hotkey_clashes},
      {"button-clash", warning, "Two buttons of one command card ask for the same place", button_clashes},
      {"too-many-buttons", warning, "A command card has more buttons than places", full_cards},
      {"edit-above-levels", warning, "An edit is to a level that the object does not have", edits_above_levels},
      {"foreign-field", warning, "An edit is to a field that the object's base lacks", foreign_fields},
      {"unmet-requirement", warning, "A requirement can never be met", unmet_requirements},
      {"unreached-object", note, "Nothing leads to an object that the map made", unreached_objects},
      {"unused-import", note, "Nothing names an imported model, picture or sound", unused_imports},
      {"unused-strings", note, "Nothing refers to some of the map's strings", unused_strings},
  });
  return kRules;
}

Report inspect(const ObjectData& data, const Filter& filter, const Diagnostics& diagnostics) {
  return inspect(data, find_source_code(data.map()), filter, diagnostics);
}

Report inspect(const ObjectData& data, const SourceCode& sources, const Filter& filter,
               const Diagnostics& diagnostics) {
  Inspection map(data, sources, diagnostics);
  Report report;
  for (const Rule& rule : rules()) {
    if (!filter.is_on(rule)) continue;
    // Hiding comes before merging, so that an object which is hidden does not take the others with it.
    std::map<std::string, std::size_t> first_of_cause;
    std::set<std::pair<std::string, std::string>> hidden;  // By cause and id.
    for (auto& [cause, finding] : map.run(rule)) {
      // A merged finding names each object once, and none of the places that are no object.
      if (filter.hides(finding) || hidden.contains({cause, finding.id})) {
        if (!cause.empty()) hidden.insert({{cause, finding.id}, {cause, ""}});
        ++report.hidden;
        continue;
      }
      if (finding.mend) report.mendable.push_back(finding);
      const auto [first, is_first] = first_of_cause.try_emplace(cause, report.findings.size());
      if (is_first || cause.empty()) {
        report.findings.push_back(std::move(finding));
        continue;
      }
      Finding& merged = report.findings[first->second];
      if (!finding.id.empty() && finding.id != (merged.also.empty() ? merged.id : merged.also.back()))
        merged.also.push_back(finding.id);
    }
  }
  std::ranges::stable_sort(report.findings, {}, &Finding::severity);
  return report;
}

}  // namespace lode::wc3::lint
