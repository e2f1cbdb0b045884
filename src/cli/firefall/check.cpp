#include "firefall/graph/check.hpp"

#include <fmt/core.h>

#include "cli/firefall/open.hpp"
#include "core/text.hpp"

namespace lode::cli {
namespace {

void print_check(const firefall::CheckReport& report, output::Terminal& out) {
  constexpr std::size_t kMostTypesNamed = 8;
  for (const firefall::Finding& finding : report.findings)
    out.line({{std::string(to_string(finding.problem)), Style::error},
              {fmt::format(": {}: {}", to_string(finding.location), finding.message)}});
  if (!report.findings.empty()) out.line();
  out.line(fmt::format("{} in {} {}, {} and {}.", counted(report.findings.size(), "finding"), report.abilities,
                       report.abilities == 1 ? "ability" : "abilities", counted(report.effects, "effect"),
                       counted(report.commands, "command")));
  if (report.effect_circles > 0)
    out.line(fmt::format("{} through effects, which is usual.", counted(report.effect_circles, "circle")));
  out.line(fmt::format("{} of {} abilities can be simulated in full.", report.fully_simulated, report.abilities),
           Style::strong);

  std::vector<std::pair<std::string, std::size_t>> types(report.not_simulated.begin(), report.not_simulated.end());
  std::ranges::stable_sort(types, std::greater(), &std::pair<std::string, std::size_t>::second);
  std::vector<std::string> names(types.size());
  std::ranges::transform(types, names.begin(),
                         [](const auto& type) { return fmt::format("{} ({})", type.first, type.second); });
  if (!names.empty()) out.line("Not simulated, or only in part: " + some_of(names, kMostTypesNamed));
}

void write_check(const firefall::CheckReport& report, Json& json) {
  json.key("abilities").value(report.abilities);
  json.key("effects").value(report.effects);
  json.key("commands").value(report.commands);
  json.key("fully_simulated").value(report.fully_simulated);
  json.key("effect_circles").value(report.effect_circles);
  json.key("not_simulated").objects(report.not_simulated, [&](const auto& type) {
    json.key("type").value(type.first);
    json.key("commands").value(type.second);
  });
  json.key("findings").objects(report.findings, [&](const firefall::Finding& finding) {
    json.key("problem").value(to_string(finding.problem));
    if (finding.thing) write_thing(json, *finding.thing);
    write_members(json, finding.location);
    json.key("message").value(finding.message);
  });
}

}  // namespace

Exit firefall_check(const FirefallArguments& arguments, Console& console) {
  const firefall::Database database = open_database(arguments, console);
  if (database.table("apt::BaseCommandDef") == nullptr)
    throw Error({.source = arguments.database}, "has no table apt::BaseCommandDef, so there is nothing to check");
  const firefall::CheckReport report = check(firefall::Catalog(database), side_of(arguments));
  console.report(
      arguments.report, [&](output::Terminal& out) { print_check(report, out); },
      [&](Json& json) { json.object([&] { write_check(report, json); }); });
  return report.findings.empty() ? Exit::success : Exit::findings;
}

}  // namespace lode::cli
