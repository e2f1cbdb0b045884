#include <fmt/core.h>

#include "cli/ta/open.hpp"
#include "cli/ta/reporting.hpp"

namespace lode::cli {
namespace {

using output::Terminal;

std::vector<const ta::Loss*> by_replacer(const ta::Layout& layout) {
  std::vector<const ta::Loss*> losses;
  for (const ta::Loss& loss : layout.placement.lost) {
    if (loss.reason == ta::Reason::replaced) losses.push_back(&loss);
  }
  std::ranges::stable_sort(losses, {}, &ta::Loss::other);
  return losses;
}

struct Story {
  const ta::Layout& layout;
  ta::Position cell;
  std::vector<std::size_t> candidates = candidates_at(layout, cell);
  std::vector<const ta::Loss*> replacements = by_replacer(layout);

  bool is_void() const { return std::ranges::find(layout.grid.voids, cell) != layout.grid.voids.end(); }
  std::optional<std::size_t> owner() const {
    const auto found = std::ranges::find_if(candidates, [&](std::size_t each) {
      const ta::FeatureType* type = layout.features[each].type;
      return layout.loss_of(each) == nullptr &&
             std::min(type->definition.footprint_x, type->definition.footprint_z) > 0;
    });
    return found == candidates.end() ? std::nullopt : std::optional(*found);
  }
  std::vector<ta::Mention> replaced_by(std::size_t candidate) const {
    std::vector<ta::Mention> victims;
    for (const ta::Loss* loss : std::ranges::equal_range(replacements, std::optional(candidate), {}, &ta::Loss::other))
      victims.push_back(mention(layout, loss->candidate));
    return victims;
  }
};

std::string describe(const ta::FeatureType& type) {
  std::vector<std::string> parts{fmt::format("{} x {}", type.definition.footprint_x, type.definition.footprint_z),
                                 type.definition.indestructible ? "indestructible" : "destructible"};
  if (type.definition.model) parts.emplace_back("a model");
  if (type.blocking) parts.emplace_back("stops units");
  if (type.geothermal) parts.emplace_back("geothermal");
  if (type.metal != 0) parts.push_back(fmt::format("metal {}", type.metal));
  if (type.energy != 0) parts.push_back(fmt::format("energy {}", type.energy));
  return join(parts, ", ");
}

std::string name_and_place(const ta::Mention& feature) { return feature.name + " at " + ta::to_string(feature.anchor); }

void print_candidate(const Story& story, std::size_t candidate, Terminal& out) {
  const ta::Layout& layout = story.layout;
  const ta::Feature& feature = layout.features[candidate];
  const ta::Mention self = mention(layout, candidate);
  std::vector<Terminal::GridRow> rows;
  const auto add = [&](std::string_view label, Style style, std::string text) {
    rows.push_back({{{{std::string(label), style}}}, {{{std::move(text)}}}});
  };
  std::string origin = to_string(layout.origin_of(candidate));
  if (feature.listed != nullptr && feature.listed->position != self.anchor)
    origin += fmt::format(" (a model, centred on {})", ta::to_string(*feature.listed->position));
  add("listed", Style::faint, origin);
  if (feature.type != nullptr) {
    add("defined", Style::faint, to_string(feature.type->location));
    for (const Location& place : feature.type->shadowed) add("shadows", Style::faint, to_string(place));
  }
  for (const ta::Mention& victim : story.replaced_by(candidate)) add("removes", Style::faint, name_and_place(victim));
  if (const ta::Loss* loss = layout.loss_of(candidate)) {
    add(to_string(loss->reason), Style::removed, circumstances(removal(layout, *loss)));
  } else {
    add("kept", Style::added, "");
  }
  out.line();
  out.line(
      {{"  "}, {name_and_place(self), Style::name}, {feature.type != nullptr ? ": " + describe(*feature.type) : ""}});
  out.grid(rows, 4);
}

void print(const Story& story, Terminal& out) {
  const ta::Layout& layout = story.layout;
  const auto owner = story.owner();
  StyledText title = layout_title(layout);
  title.push_back(
      {fmt::format(": cell {} {}", ta::to_string(story.cell), story.is_void() ? "is void, and holds " : "holds ")});
  title.push_back({owner ? name_and_place(mention(layout, *owner)) : "no feature", Style::strong});
  out.line(title);
  for (const std::size_t candidate : story.candidates) print_candidate(story, candidate, out);
  if (story.candidates.empty()) out.line("  No feature's footprint covers it.");
}

void write_definition(const ta::FeatureType& type, Json& json) {
  json.key("name").value(type.name);
  json.key("description").value(type.description);
  json.key("footprint_x").value(type.definition.footprint_x);
  json.key("footprint_z").value(type.definition.footprint_z);
  json.key("indestructible").value(type.definition.indestructible);
  json.key("model").value(type.definition.model);
  json.key("blocking").value(type.blocking);
  json.key("geothermal").value(type.geothermal);
  json.key("metal").value(type.metal);
  json.key("energy").value(type.energy);
  write_members(json, type.location);
  json.key("shadows").objects(type.shadowed, [&](const Location& place) { write_members(json, place); });
}

void write(const Story& story, Json& json) {
  const ta::Layout& layout = story.layout;
  json.key("map").value(layout.map->name);
  json.key("schema").value(layout.schema);
  json.key("x").value(story.cell.x);
  json.key("z").value(story.cell.z);
  json.key("void").value(story.is_void());
  json.key("complete").value(layout.complete());
  json.key("holds").value(story.owner() ? Cell(std::string(layout.features[*story.owner()].name)) : Cell());
  const auto write_candidate = [&](std::size_t candidate) {
    const ta::Loss* loss = layout.loss_of(candidate);
    write_members(json, mention(layout, candidate));
    write_members(json, layout.origin_of(candidate));
    if (const ta::FeatureType* type = layout.features[candidate].type)
      json.key("definition").object([&] { write_definition(*type, json); });
    json.key("removes").objects(story.replaced_by(candidate),
                                [&](const ta::Mention& each) { write_members(json, each); });
    json.key("kept").value(loss == nullptr);
    if (loss != nullptr) write_cause(json, removal(layout, *loss));
  };
  json.key("features").objects(story.candidates, write_candidate, JsonLayout::indented);
}

}  // namespace

Exit ta_why(const TaArguments& arguments, Console& console) {
  const OpenTaMap open(arguments, console);
  const ta::Layout layout = open.lay_out(arguments, console);
  const Story story{layout, parse_cell(arguments.cell, layout)};
  warn_if_undefined(layout, console.diagnostics());
  console.report(
      arguments.report, [&](Terminal& out) { print(story, out); },
      [&](Json& json) { json.object([&] { write(story, json); }); });
  return Exit::success;
}

}  // namespace lode::cli
