#include <fmt/core.h>

#include "cli/progress.hpp"
#include "cli/samples.hpp"
#include "cli/wc3/review/silenced.hpp"
#include "core/files.hpp"
#include "core/parallel.hpp"
#include "core/text.hpp"
#include "wc3/data/campaign.hpp"

namespace lode::cli {
namespace {

using wc3::lint::Finding;
using wc3::lint::Severity;

struct Linted {
  std::string map;
  wc3::lint::Report report{};
  std::optional<Error> error{};
};

void print_finding(output::Terminal& out, const Finding& finding) {
  const Style style = finding.severity == Severity::error     ? Style::error
                      : finding.severity == Severity::warning ? Style::warning
                                                              : Style::strong;
  StyledText head{{std::string(to_string(finding.severity)), style},
                  {fmt::format("[{}] ", finding.rule), Style::faint}};
  if (finding.kind) {
    head.push_back({fmt::format("{} ", to_string(*finding.kind))});
    head.push_back(
        {finding.id + (finding.name.empty() ? "" : " (" + output::on_one_line(finding.name) + ')'), Style::name});
    head.push_back({(finding.field.empty() ? "" : ' ' + finding.field) + ": "});
  }
  head.push_back({output::on_one_line(finding.message)});
  out.line(head);
  if (!finding.also.empty()) out.line({{"  too: ", Style::faint}, {some_of(finding.also, 12)}});
  if (finding.origin) out.line("  at:  " + to_string(*finding.origin), Style::faint);
  out.line({{"  fix: ", Style::faint}, {finding.fix}});
}

void print_linted(output::Terminal& out, const Linted& linted) {
  for (const Finding& finding : linted.report.findings) print_finding(out, finding);
  std::vector<std::string> counts;
  for (const Severity severity : {Severity::error, Severity::warning, Severity::note}) {
    if (const auto count = std::ranges::count(linted.report.findings, severity, &Finding::severity))
      counts.push_back(counted(static_cast<std::size_t>(count), to_string(severity)));
  }
  if (counts.empty()) counts.emplace_back("no findings");
  if (linted.report.hidden > 0) counts.push_back(fmt::format("{} hidden", linted.report.hidden));
  out.line(fmt::format("{}: {}", linted.map, join(counts, ", ")), Style::strong);
}

Table findings_table(const std::vector<Linted>& maps) {
  std::vector<std::vector<Cell>> rows;
  for (const Linted& linted : maps) {
    for (const Finding& each : linted.report.findings) {
      rows.push_back({linted.map, std::string(each.rule), std::string(to_string(each.severity)),
                      std::string(each.kind ? to_string(*each.kind) : ""), each.id, each.name, each.field, each.message,
                      join(each.also, " "), each.fix, to_string(each.origin.value_or(Location{}))});
    }
  }
  return make_table("findings",
                    {{"map"},
                     {"rule"},
                     {"severity"},
                     {"kind"},
                     {"id"},
                     {"name"},
                     {"field"},
                     {"message"},
                     {"also"},
                     {"fix"},
                     {"origin"}},
                    std::move(rows));
}

void write_finding(Json& json, const std::string& map, const Finding& finding) {
  const auto unless_empty = [](const std::string& text) { return text.empty() ? std::nullopt : std::optional(text); };
  json.key("map").value(map);
  json.key("rule").value(finding.rule);
  json.key("severity").value(to_string(finding.severity));
  json.key("kind").value(finding.kind ? std::optional(to_string(*finding.kind)) : std::nullopt);
  json.key("id").value(unless_empty(finding.id));
  json.key("field").value(unless_empty(finding.field));
  json.key("message").value(finding.message);
  json.key("input").value(map);
  json.key("name").value(unless_empty(finding.name));
  json.key("subject").value(finding.subject);
  json.key("fix").value(finding.fix);
  json.key("also").values(finding.also);
  if (finding.origin) write_members(json, *finding.origin);
}

void write_linted(Json& json, const std::vector<Linted>& maps) {
  json.key("version").value(kBaselineVersion);
  json.key("findings").array([&] {
    for (const Linted& linted : maps) {
      for (const Finding& finding : linted.report.findings)
        json.object([&] { write_finding(json, linted.map, finding); }, JsonLayout::one_line);
    }
  });
  json.key("errors").array([&] {
    for (const Linted& linted : maps) {
      if (!linted.error) continue;
      json.object([&] {
        json.key("input").value(linted.map);
        json.key("map").value(linted.map);
        json.key("message").value(linted.error->what());
      });
    }
  });
}

/// None for a map, and for what cannot be opened, which is reported in its turn.
std::vector<std::string> chapters_of(const std::string& name) {
  if (extension_of(to_path(name)) != ".w3n" && !is_folder(to_path(name))) return {};
  try {
    const wc3::Map map = wc3::Map::open(to_path(name));
    return map.files() || !map.campaign() ? std::vector<std::string>() : wc3::campaign_maps(*map.campaign());
  } catch (const Error&) {
    return {};
  }
}

std::vector<Linted> lint_maps(const LintArguments& arguments, Console& console) {
  const Silenced silenced(arguments);
  std::map<bool, wc3::Setup> setups;  // By whether it is the demo's.
  std::vector<Linted> maps;
  for (const std::string& map : arguments.maps) {
    if (!setups.contains(map == kDemo)) setups[map == kDemo] = wc3::set_up(map, arguments.game, console);
    maps.push_back({map});
    for (const std::string& chapter : chapters_of(map)) maps.push_back({map + '/' + chapter});
  }
  if (setups.contains(false) && setups[false].game.empty())
    console.diagnostics().warn(
        {}, "no game is set, so only strings are checked; " + std::string(wc3::kHowToNameTheGame) + ", with --game");
  Progress progress("maps", maps.size(), console);
  const unsigned threads = thread_count(arguments.game.jobs);
  parallel_for(maps.size(), threads, console.diagnostics(), [&](std::size_t i, const Diagnostics& diagnostics) {
    Linted& linted = maps[i];
    wc3::Setup setup = setups.at(linted.map == kDemo);
    if (maps.size() > 1) setup.options.threads = 1;
    try {
      const wc3::ObjectData data = wc3::resolve(linted.map, setup, PartOfJob(console, diagnostics));
      const wc3::lint::Filter filter{[&](const wc3::lint::Rule& rule) { return silenced.is_on(rule); },
                                     [&](const Finding& each) { return silenced.hides(linted.map, each); }};
      linted.report = inspect(data, filter, diagnostics);
    } catch (const Error& error) {
      linted.error = error;
    }
    progress.step();
  });
  return maps;
}

}  // namespace

Exit lint(const LintArguments& arguments, Console& console) {
  const std::vector<Linted> maps = lint_maps(arguments, console);
  Exit status = Exit::success;
  for (const Linted& linted : maps) {
    if (linted.error) console.error(linted.error->what(), linted.error->hint());
    const bool fails = !linted.report.findings.empty() && linted.report.findings.front().severity != Severity::note;
    status = std::max(status, linted.error ? Exit::bad_input : fails ? Exit::findings : Exit::success);
  }
  // A run that read nothing must not empty a baseline.
  if (std::ranges::all_of(maps, [](const Linted& linted) { return linted.error.has_value(); }) &&
      !arguments.report.output.empty())
    return status;
  if (arguments.report.wants_table()) {
    console.report(arguments.report, findings_table(maps));
    return status;
  }
  console.report(
      arguments.report,
      [&](output::Terminal& out) {
        for (const Linted& linted : maps) {
          if (!linted.error) print_linted(out, linted);
        }
      },
      [&](Json& json) { json.object([&] { write_linted(json, maps); }); });
  return status;
}

}  // namespace lode::cli
