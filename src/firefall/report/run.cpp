#include "firefall/report/run.hpp"

#include "core/files.hpp"
#include "firefall/data/values.hpp"

namespace lode::firefall {
namespace {

/// The scenario file, if there is one, with what the request adds.
Scenario scenario_of(const RunRequest& request, const Catalog& catalog, const Workspace& workspace) {
  Scenario scenario;
  if (!request.scenario.empty())
    scenario = read_scenario(request.scenario == kDemo ? *workspace.sample("firefall", "demo")->read("glider-pad.toml")
                                                       : read_file(to_path(request.scenario)));
  if (request.seconds) scenario.length = from_seconds(*request.seconds, {});
  if (request.seed) scenario.seed = request.seed;
  Event& user = scenario.entities.emplace_back();
  for (const std::string& effect : request.with_effects)
    user.apply.push_back(find_thing(catalog, effect, Kind::effect).id);
  if (!request.ability.empty()) {
    const std::uint32_t ability = find_thing(catalog, request.ability, Kind::ability).id;
    if (std::ranges::count(scenario.events, std::optional(ability), &Event::activate) == 0)
      scenario.events.push_back({.location = {.file = request.scenario}, .activate = ability});
  } else if (request.scenario.empty() && request.with_effects.empty()) {
    throw OptionError({}, "ID is missing", "name an ability or an effect to start with, or give a scenario",
                      "scenario");
  }
  return scenario;
}

void write_stacks(Json& json, const Stacks& effects) {
  json.object(
      [&] {
        for (const auto& [effect, stacks] : effects) json.key(std::to_string(effect)).value(stacks);
      },
      JsonLayout::one_line);
}

void write_actor(Json& json, const ActorAtEnd& end) {
  const Actor& actor = end.actor;
  const auto write_vector = [&](Vector vector) {
    write_value(json, std::vector{vector.x, vector.y, vector.z}, FieldType::vector3);
  };
  json.members({{"name", actor.name},
                {"kind", actor.body.kind},
                {"exists", actor.exists},
                {"position", [&] { write_vector(actor.body.position); }},
                {"velocity", [&] { write_vector(actor.velocity); }},
                {"health", [&] { json.real(end.health()); }},
                {"states", actor.states},
                {"effects", [&] { write_stacks(json, end.effects); }}});
}

void write_trace_line(Json& json, const TraceLine& line) {
  const bool is_command = line.is == TraceLine::Is::command;
  const bool is_note = line.is == TraceLine::Is::note;
  json.members({{"ms", line.time.count()},
                {"depth", line.depth},
                {is_command ? "type"
                 : is_note  ? "note"
                            : "chain",
                 line.text},
                {"id", line.id, is_command},
                {"how", line.how_it_ran(), is_command},
                {"ok", line.success, !is_note}});
}

}  // namespace

bool RunReport::passes() const {
  return !played.fault && played.expectations_met() == played.expectations.size() &&
         (played.expectations.empty() || doubts.empty());
}

RunReport run_ability(const RunRequest& request, const Workspace& workspace) {
  const Database database = open_database(request, workspace);
  const Catalog catalog(database);
  RunReport report{play(database, scenario_of(request, catalog, workspace), side_named(request.side))};
  report.doubts = without_accepted(report.played.doubts(), request.allowed);
  for (const ActorAtEnd& actor : report.played.actors) {
    for (const auto& [effect, stacks] : actor.effects) report.effects[effect] = catalog.titled({Kind::effect, effect});
  }
  return report;
}

void write_members(Json& json, const RunReport& report) {
  const Played& played = report.played;
  json.members(
      {{"success", !played.fault && (played.activations.empty() || played.activations.back().success)},
       {"register", [&] { json.real(played.activations.empty() ? 0 : played.activations.back().register_value); }},
       {"effects", [&] { write_stacks(json, played.actors.front().effects); }}});
  json.key("finished").objects(played.trace.finished, [&](std::size_t index) {
    const TraceLine& line = played.trace.lines[index];
    json.members({{"id", line.id}, {"type", line.text}, {"ok", line.success}});
  });
  json.key("not_simulated").objects(played.trace.not_simulated(), [&](const TraceLine* line) {
    json.members({{"id", line->id},
                  {"type", line->text},
                  {"partly", line->handling == Handling::partly_simulated},
                  {"server_only", line->handling == Handling::no_parameters}});
  });
  json.members({{"fault", played.fault}, {"ms", played.end.count()}});
  json.key("activations").objects(played.activations, [&](const PlayedActivation& each) {
    json.members({{"ms", each.time.count()},
                  {"entity", each.entity},
                  {"ability", each.ability},
                  {"success", each.success},
                  {"register", [&] { json.real(each.register_value); }},
                  {"targets", each.targets}});
  });
  json.key("entities").objects(played.actors, [&](const ActorAtEnd& each) { write_actor(json, each); });
  json.key("expectations").objects(played.expectations, [&](const Comparison& each) {
    json.members({{"holds", each.holds},
                  {"ms", each.time.count()},
                  {"entity", each.entity},
                  {"measure", each.measure},
                  {"found", each.found},
                  {"expected", each.expected}});
    write_members(json, each.location);
  });
  json.key("trace").objects(played.trace.lines, [&](const TraceLine& line) { write_trace_line(json, line); });
  write_doubts(json, report.doubts);
}

}  // namespace lode::firefall
