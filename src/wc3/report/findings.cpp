#include "wc3/report/findings.hpp"

#include <map>

#include "core/files.hpp"
#include "core/parallel.hpp"
#include "core/text.hpp"
#include "wc3/formats/map_files.hpp"

namespace lode::wc3 {
namespace {

/// The maps in a campaign. None for a map, or for what cannot be opened, which is reported when its turn comes.
std::vector<std::string> chapters_of(const std::string& name) {
  if (extension_of(to_path(name)) != ".w3n" && !is_folder(to_path(name))) return {};
  try {
    const Map map = Map::open(to_path(name));
    return map.files() || !map.campaign() ? std::vector<std::string>() : campaign_maps(*map.campaign());
  } catch (const Error&) {
    return {};
  }
}

bool is_unread(const LintedMap& linted) { return linted.error.has_value(); }

void write_finding(Json& json, const std::string& map, const lint::Finding& finding) {
  json.members({{"map", map},
                {"rule", finding.rule},
                {"severity", finding.severity},
                {"kind", finding.kind},
                {"id", unless_empty(finding.id)},
                {"field", unless_empty(finding.field)},
                {"message", finding.message},
                {"input", map},
                {"name", unless_empty(finding.name)},
                {"subject", finding.subject},
                {"fix", finding.fix},
                {"also", finding.also},
                {"fixable", finding.mend.has_value()},
                {"size", finding.size, finding.size.has_value()}});
  if (finding.origin) write_members(json, *finding.origin);
}

}  // namespace

LintReport lint_maps(const LintRequest& request, const Workspace& workspace, ProgressSink& progress) {
  const lint::Silenced silenced(request.silencing, request.maps);
  std::map<bool, Setup> setups;  // The demo has its own, under `true`. All other maps share one.
  std::vector<LintedMap> maps;
  for (const std::string& map : request.maps) {
    if (!setups.contains(map == kDemo)) setups[map == kDemo] = set_up(map, request.game, workspace);
    maps.push_back({map});
    for (const std::string& chapter : chapters_of(map)) maps.push_back({map + '/' + chapter});
  }
  if (setups.contains(false) && setups[false].game.empty()) {
    workspace.diagnostics().warn({}, "no game is set, so only strings are checked");
    workspace.note(kHowToNameTheGame, "game");
  }
  progress.start("maps", maps.size());
  const unsigned threads = thread_count(request.game.jobs);
  parallel_for(maps.size(), threads, workspace.diagnostics(), [&](std::size_t i, const Diagnostics& diagnostics) {
    LintedMap& linted = maps[i];
    Setup setup = setups.at(linted.map == kDemo);
    if (maps.size() > 1) setup.options.threads = 1;
    try {
      linted.report = inspect(resolve(linted.map, setup, PartOfJob(workspace, diagnostics)),
                              silenced.filter_for(linted.map), diagnostics);
    } catch (const Error& error) {
      linted.error = error;
    }
    progress.step();
  });
  return {std::move(maps)};
}

bool LintReport::has_findings() const {
  return std::ranges::any_of(maps, [](const LintedMap& each) {
    return each.report.count(lint::Severity::note) < each.report.findings.size();
  });
}

bool LintReport::has_unread_map() const { return std::ranges::any_of(maps, is_unread); }
bool LintReport::has_read_nothing() const { return std::ranges::all_of(maps, is_unread); }

Table LintReport::table() const {
  std::vector<Column> columns;
  for (const char* name :
       {"map", "rule", "severity", "kind", "id", "name", "field", "message", "also", "fix", "origin"})
    columns.push_back({name});
  std::vector<std::vector<Cell>> rows;
  for (const LintedMap& linted : maps) {
    for (const lint::Finding& each : linted.report.findings) {
      rows.push_back({linted.map, std::string(each.rule), std::string(to_string(each.severity)),
                      std::string(each.kind ? to_string(*each.kind) : ""), each.id, each.name, each.field, each.message,
                      join(each.also, " "), each.fix, to_string(each.origin.value_or(Location{}))});
    }
  }
  return make_table("findings", std::move(columns), std::move(rows));
}

void write_members(Json& json, const LintReport& report) {
  const auto write_all = [&](auto findings_of) {
    for (const LintedMap& linted : report.maps) {
      for (const lint::Finding& finding : findings_of(linted))
        json.object([&] { write_finding(json, linted.map, finding); }, JsonLayout::one_line);
    }
  };
  const auto errors = [&] {
    for (const LintedMap& each : report.maps) {
      if (each.error)
        json.object([&] { json.members({{"input", each.map}, {"map", each.map}, {"message", each.error->what()}}); });
    }
  };
  json.members({{"version", lint::kBaselineVersion}});
  json.key("findings").array([&] { write_all([](const LintedMap& each) { return std::span(each.report.findings); }); });
  if (report.is_mended)
    json.key("fixed").array([&] { write_all([](const LintedMap& each) { return std::span(each.mended); }); });
  json.key("errors").array(errors);
}

}  // namespace lode::wc3
