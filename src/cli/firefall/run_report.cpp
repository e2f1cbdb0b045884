#include "cli/firefall/run_report.hpp"

#include <fmt/core.h>

#include "cli/firefall/open.hpp"
#include "core/text.hpp"
#include "firefall/commands/table.hpp"
#include "firefall/runtime/geometry.hpp"

namespace lode::cli {
namespace {

using firefall::Handling;
using firefall::TraceLine;

std::string_view how_it_ran(const TraceLine& line) {
  constexpr auto kTexts =
      std::to_array<std::string_view>({"", "skipped: the other side's", "partly simulated", "not simulated",
                                       "not simulated: its parameters are only on the server"});
  return line.handling == Handling::simulated ? to_string(line.basis)
                                              : kTexts.at(static_cast<std::size_t>(line.handling));
}

/// Each command once, in the order first met.
std::vector<const TraceLine*> not_simulated(const firefall::Trace& trace) {
  std::vector<const TraceLine*> lines;
  std::set<std::uint32_t> seen;
  for (const TraceLine& line : trace.lines) {
    if (line.handling >= Handling::partly_simulated && seen.insert(line.id).second) lines.push_back(&line);
  }
  return lines;
}

void print_trace(const firefall::Trace& trace, output::Terminal& out) {
  std::optional<firefall::Time> shown;
  for (const TraceLine& line : trace.lines) {
    if (std::exchange(shown, line.time) != line.time) out.line(fmt::format("{} ms", line.time.count()), Style::strong);
    StyledText text;
    if (line.is == TraceLine::Is::command) text.push_back({fmt::format("{} ", line.id), Style::faint});
    text.push_back({line.text, line.is == TraceLine::Is::command ? Style::name : Style::plain});
    if (line.is != TraceLine::Is::note) {
      text.push_back({": "});
      text.push_back(!line.success   ? Span{"stopped", Style::error}
                     : *line.success ? Span{"ok", Style::added}
                                     : Span{"fail", Style::removed});
    }
    if (line.is == TraceLine::Is::command)
      text.push_back({fmt::format("  [{}]", how_it_ran(line)),
                      line.handling >= Handling::partly_simulated ? Style::warning : Style::faint});
    out.grid({{{text}}}, 2 + 2 * line.depth);
  }
}

std::string actor_text(const firefall::ActorAtEnd& end, const firefall::Catalog& catalog) {
  if (!end.actor.exists) return "gone";
  std::vector<std::string> parts{
      "at " + to_string(end.actor.body.position),
      "health " + format_real(to_float(end.actor.quantities.at({firefall::Quantity::health, 0})))};
  for (const auto& [effect, stacks] : end.effects)
    parts.push_back(with_title(catalog, {firefall::Kind::effect, effect}) +
                    (stacks > 1 ? fmt::format(" x{}", stacks) : ""));
  return join(parts, ", ");
}

void write_stacks(Json& json, const firefall::Stacks& effects) {
  json.object(
      [&] {
        for (const auto& [effect, stacks] : effects) json.key(std::to_string(effect)).value(stacks);
      },
      JsonLayout::one_line);
}

void write_actor(Json& json, const firefall::ActorAtEnd& end) {
  const firefall::Actor& actor = end.actor;
  json.key("name").value(actor.name);
  json.key("kind").value(to_string(actor.body.kind));
  json.key("exists").value(actor.exists);
  for (const auto& [key, vector] : {std::pair("position", actor.body.position), std::pair("velocity", actor.velocity)})
    write_value(json.key(key), std::vector{vector.x, vector.y, vector.z}, firefall::FieldType::vector3);
  json.key("health").real(to_float(actor.quantities.at({firefall::Quantity::health, 0})));
  json.key("states").values(actor.states);
  write_stacks(json.key("effects"), end.effects);
}

void write_trace_line(Json& json, const TraceLine& line) {
  json.key("ms").value(line.time.count());
  json.key("depth").value(line.depth);
  json.key(line.is == TraceLine::Is::chain     ? "chain"
           : line.is == TraceLine::Is::command ? "type"
                                               : "note")
      .value(line.text);
  if (line.is == TraceLine::Is::command) json.key("id").value(line.id);
  if (line.is == TraceLine::Is::command) json.key("how").value(how_it_ran(line));
  if (line.is != TraceLine::Is::note) json.key("ok").value(line.success);
}

}  // namespace

void print_run(const firefall::Played& played, const firefall::Catalog& catalog, output::Terminal& out) {
  print_trace(played.trace, out);
  out.line();
  out.line(fmt::format("{} at {} ms", played.fault ? "Stopped" : "Ended", played.end.count()), Style::strong);
  std::vector<output::Terminal::GridRow> rows;
  const auto add = [&](std::string label, std::string text, Style style = Style::faint) {
    rows.push_back({{{{std::move(label), style}}}, {{{std::move(text)}}}});
  };
  for (const firefall::PlayedActivation& each : played.activations) {
    add(fmt::format("ability {}", each.ability),
        fmt::format("{} for {} at {} ms; register {}", each.success ? "succeeded" : "failed", each.entity,
                    each.time.count(), format_real(each.register_value)));
  }
  for (const firefall::ActorAtEnd& each : played.actors) add(each.actor.name, actor_text(each, catalog));
  std::vector<std::string> names;
  for (const TraceLine* line : not_simulated(played.trace))
    names.push_back(
        fmt::format("{} {}{}", line->id, line->text, line->handling == Handling::partly_simulated ? " (in part)" : ""));
  if (!names.empty()) add("not simulated", join(names, ", "), Style::warning);
  if (const std::size_t met = played.expectations_met(); met > 0) add("expectations", fmt::format("{} met", met));
  for (const firefall::Comparison& each : played.expectations) {
    if (!each.holds) add("not met", to_string(each), Style::error);
  }
  out.grid(rows, 2);
}

void write_run(const firefall::Played& played, Json& json) {
  json.key("success").value(!played.fault && (played.activations.empty() || played.activations.back().success));
  json.key("register").real(played.activations.empty() ? 0 : played.activations.back().register_value);
  write_stacks(json.key("effects"), played.actors.front().effects);
  json.key("finished").objects(played.trace.finished, [&](std::size_t index) {
    const TraceLine& line = played.trace.lines[index];
    json.key("id").value(line.id);
    json.key("type").value(line.text);
    json.key("ok").value(line.success);
  });
  json.key("not_simulated").objects(not_simulated(played.trace), [&](const TraceLine* line) {
    json.key("id").value(line->id);
    json.key("type").value(line->text);
    json.key("partly").value(line->handling == Handling::partly_simulated);
    json.key("server_only").value(line->handling == Handling::no_parameters);
  });
  json.key("fault").value(played.fault);
  json.key("ms").value(played.end.count());
  json.key("activations").objects(played.activations, [&](const firefall::PlayedActivation& each) {
    json.key("ms").value(each.time.count());
    json.key("entity").value(each.entity);
    json.key("ability").value(each.ability);
    json.key("success").value(each.success);
    json.key("register").real(each.register_value);
    json.key("targets").values(each.targets);
  });
  json.key("entities").objects(played.actors, [&](const firefall::ActorAtEnd& each) { write_actor(json, each); });
  json.key("expectations").objects(played.expectations, [&](const firefall::Comparison& each) {
    json.key("holds").value(each.holds);
    json.key("ms").value(each.time.count());
    json.key("entity").value(each.entity);
    json.key("measure").value(each.measure);
    json.key("found").value(each.found);
    json.key("expected").value(each.expected);
    write_members(json, each.location);
  });
  json.key("trace").objects(played.trace.lines, [&](const TraceLine& line) { write_trace_line(json, line); });
}

}  // namespace lode::cli
