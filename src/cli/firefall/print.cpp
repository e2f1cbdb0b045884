#include "cli/firefall/commands.hpp"

#include <fmt/format.h>

#include "cli/common_flags.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "firefall/data/values.hpp"
#include "firefall/runtime/geometry.hpp"

namespace lode::cli {
namespace {

using firefall::Handling;
using firefall::Mark;
using firefall::TraceLine;
using firefall::TreeNode;
using output::Terminal;

constexpr std::size_t kMostNamesListed = 8;

StyledText node_text(const TreeNode& node) {
  const bool is_command = node.thing.kind == firefall::Kind::command;
  StyledText text{
      {is_command ? std::to_string(node.thing.id) : to_string(node.thing), is_command ? Style::faint : Style::strong}};
  if (!node.title.empty())
    text.push_back({is_command ? ' ' + node.title : " (" + node.title + ')', is_command ? Style::name : Style::plain});
  if (node.environment) text.push_back({fmt::format(" [{}]", to_string(*node.environment)), Style::faint});
  if (const auto parameters = parameter_texts(node); !parameters.empty())
    text.push_back({"  " + output::on_one_line(join(parameters, " "))});
  if (node.mark != Mark::none) {
    const bool is_fault =
        node.mark == Mark::cycle || node.mark == Mark::missing || node.mark == Mark::missing_parameters;
    text.push_back({fmt::format("  <{}>", to_string(node.mark)), is_fault ? Style::error : Style::changed});
  } else if (!is_command && node.branches.empty()) {
    text.push_back({"  has no chain", Style::faint});
  }
  return text;
}

void print_tree(Terminal& out, const std::vector<TreeNode>& nodes, std::size_t indent) {
  for (const TreeNode& node : nodes) {
    out.grid({{{node_text(node)}}}, indent);
    for (const firefall::Branch& branch : node.branches) {
      // Only a chain needs a heading, and not under an ability, which has just the one.
      const bool has_heading =
          branch.nodes.front().thing.kind == firefall::Kind::command && node.thing.kind != firefall::Kind::ability;
      if (has_heading) out.grid({{{{{branch.column + ':', Style::strong}}}}}, indent + 2);
      print_tree(out, branch.nodes, indent + (has_heading ? 4 : 2));
    }
  }
}

Terminal::GridRow usage_row(const firefall::Usage& use) {
  std::vector<std::string> names(use.owners->size());
  for (std::size_t i = 0; i < std::min(names.size(), kMostNamesListed); ++i) names[i] = to_string((*use.owners)[i]);
  const std::string owners = names.empty() ? "no ability or effect" : some_of(names, kMostNamesListed);
  return {{{{std::string(to_string(use.reference->role)), Style::faint}}},
          {{{std::string(use.reference->table), Style::name}}},
          {{{value_text(use.row_id, firefall::FieldType::unknown)}}, true},
          {{{std::string(use.reference->column) + (use.tag ? fmt::format(" {}", *use.tag) : "")}}},
          {{{use.is_in_aptitude ? "in " + owners : ""}}}};
}

void print_trace(Terminal& out, const firefall::Trace& trace) {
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
      text.push_back({fmt::format("  [{}]", line.how_it_ran()),
                      line.handling >= Handling::partly_simulated ? Style::warning : Style::faint});
    out.grid({{{text}}}, 2 + 2 * line.depth);
  }
}

std::string actor_text(const firefall::ActorAtEnd& end, const firefall::RunReport& report) {
  if (!end.actor.exists) return "gone";
  std::vector<std::string> parts{"at " + to_string(end.actor.body.position), "health " + format_real(end.health())};
  for (const auto& [effect, stacks] : end.effects)
    parts.push_back(to_string(report.effects.at(effect)) + (stacks > 1 ? fmt::format(" x{}", stacks) : ""));
  return join(parts, ", ");
}

}  // namespace

void print_explanation(Terminal& out, const firefall::Explanation& explanation) {
  print_tree(out, explanation.tree, 0);
}

void print_uses(Terminal& out, const firefall::UsesReport& report) {
  for (const auto& [thing, uses] : report.things) {
    out.line({{to_string(thing), Style::strong}, {": " + counted(uses.size(), "use")}});
    out.grid(collect(uses, usage_row), 2);
  }
}

void print_check(Terminal& out, const firefall::CheckReport& report) {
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

  std::vector<std::string> names;
  for (const auto& [type, count] : report.commonest_not_simulated())
    names.push_back(fmt::format("{} ({})", type, count));
  if (!names.empty()) out.line("Not simulated, or only in part: " + some_of(names, kMostNamesListed));
}

void print_run(Terminal& out, const firefall::RunReport& report) {
  const firefall::Played& played = report.played;
  print_trace(out, played.trace);
  out.line();
  out.line(fmt::format("{} at {} ms", played.fault ? "Stopped" : "Ended", played.end.count()), Style::strong);
  std::vector<Terminal::GridRow> rows;
  const auto add = [&](std::string label, std::string text, Style style = Style::faint) {
    rows.push_back({{{{std::move(label), style}}}, {{{std::move(text)}}}});
  };
  for (const firefall::PlayedActivation& each : played.activations) {
    add(fmt::format("ability {}", each.ability),
        fmt::format("{} for {} at {} ms; register {}", each.success ? "succeeded" : "failed", each.entity,
                    each.time.count(), format_real(each.register_value)));
  }
  for (const firefall::ActorAtEnd& each : played.actors) add(each.actor.name, actor_text(each, report));
  std::vector<std::string> names;
  for (const TraceLine* line : played.trace.not_simulated())
    names.push_back(
        fmt::format("{} {}{}", line->id, line->text, line->handling == Handling::partly_simulated ? " (in part)" : ""));
  if (!names.empty()) add("not simulated", join(names, ", "), Style::warning);
  if (const std::size_t met = played.expectations_met(); met > 0) add("expectations", fmt::format("{} met", met));
  for (const firefall::Comparison& each : played.expectations) {
    if (!each.holds) add("not met", to_string(each), Style::error);
  }
  out.grid(rows, 2);
  print_doubts(out, report.doubts);
}

}  // namespace lode::cli
