#include "wc3/report/play/scenario.hpp"

#include "core/files.hpp"
#include "wc3/report/play/figures.hpp"

namespace lode::wc3 {

ScenarioReport report_scenario(const ScenarioRequest& request, const Workspace& workspace) {
  const Catalogue catalogue(open_data(request.map, request.game, workspace), workspace.diagnostics());
  File file = request.scenario == kDemo ? workspace.sample("wc3", "demo")->read("ambush.toml").value()
                                        : read_file(to_path(request.scenario));
  Scenario scenario = read_scenario(catalogue, std::move(file), workspace.diagnostics());
  scenario.seed = request.seed.value_or(scenario.seed);
  Playback playback = play(catalogue, scenario, request.records, workspace.diagnostics());
  scenario.omissions.add(playback.omissions);
  return {std::move(playback), scenario.length, scenario.seed, request.records.traces,
          scenario.omissions.caveats(catalogue, request.allowed)};
}

static void write_members(Json& json, const Playback::Group& group) {
  json.members({{"name", group.name},
                {"kind", "unit"},
                {"id", group.type},
                {"count", group.count},
                {"alive", group.alive},
                {"life", figure(group.life)},
                {"x", group.alive > 0 ? figure(group.position.x) : Cell()},
                {"y", group.alive > 0 ? figure(group.position.y) : Cell()},
                {"died_at", group.wiped_out ? Cell(to_seconds(*group.wiped_out)) : Cell()},
                {"level", group.level},
                {"xp", group.experience}});
}

static void write_members(Json& json, const Playback::Income& income) {
  json.members({{"player", income.player}, {"gold", income.gold}, {"lumber", income.lumber}});
}

static void write_members(Json& json, const Playback::Check& check) {
  json.members({{"holds", check.holds()},
                {"at", Cell(to_seconds(check.at))},
                {"unit", check.group},
                {"measure", check.expected.measure->name},
                {"found", figure(check.found)},
                {"min", Cell(check.expected.low)},
                {"max", Cell(check.expected.high)}});
  write_members(json, check.expected.location);
}

static void write_members(Json& json, const TraceLine& line) {
  json.members({{"at", Cell(to_seconds(line.time))},
                {"unit", line.unit},
                {"event", line.event},
                {line.event == "ordered" ? "order" : "by", line.other, !line.other.empty()},
                {"id", line.what, static_cast<bool>(line.what)},
                {"amount", figure(line.amount), line.amount.has_value()},
                {"life", figure(line.life), line.life.has_value()}});
}

void write_members(Json& json, const ScenarioReport& report) {
  json.members({{"seconds", Cell(to_seconds(report.length))},
                {"seed", report.seed},
                {"units", report.groups},
                {"players", report.incomes},
                {"expectations", report.checks},
                {"trace", report.trace, report.has_trace}});
  write_members(json, report.caveats);
}

}  // namespace lode::wc3
