#include <fmt/core.h>

#include "cli/wc3/commands.hpp"
#include "cli/wc3/target.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "wc3/data/explain.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/data/value.hpp"

namespace lode::cli {
namespace {

using output::Terminal;
using wc3::Explanation;
using wc3::Step;

constexpr std::size_t kLongestStepValue = 40;

std::string shown(const wc3::Value& value) { return value.is_text() ? '"' + value.text() + '"' : value.text(); }

std::string shortened(const wc3::Value& value) {
  std::string text = output::on_one_line(shown(value));
  if (display_width(text) <= kLongestStepValue) return text;
  std::size_t end = 0;
  while (display_width(text.substr(0, end)) < kLongestStepValue - 4) end += first_code_point(text.substr(end)).size;
  return text.substr(0, end) + "...";
}

/// A source by its last part alone, which is enough unless another layer's source ends the same way.
std::string place(Location location, const Layers& layers) {
  const auto last_part = [](const std::string& source) { return source.substr(source.rfind('/') + 1); };
  const bool is_ambiguous = std::ranges::any_of(layers.all(), [&](const Layer& layer) {
    return layer.source->name() != location.source && last_part(layer.source->name()) == last_part(location.source);
  });
  if (!is_ambiguous) location.source = last_part(location.source);
  return to_string(location);
}

void add_steps(const Explanation& story, const Layers& layers, std::vector<Terminal::GridRow>& rows) {
  std::string name = story.name;
  for (const Step& step : story.steps) {
    const bool counts = step.role <= Step::Role::spells;
    const Style style = counts ? Style::plain : Style::faint;
    rows.push_back({{{{std::exchange(name, {}), Style::name}}},
                    {{{std::string(to_string(step.role)), counts ? Style::added : Style::faint}}},
                    {{{shortened(step.value), counts ? Style::strong : style}}},
                    {{{place(step.location, layers), style}, {" (" + step.note + ")", Style::faint}}}});
  }
  if (!name.empty()) rows.push_back({{{{name, Style::name}}}, {{{"unset"}}}, {{{shortened(story.value)}}}, {}});
}

std::vector<std::string> all_notes(const Explanation& story) {
  std::vector<std::string> notes = story.notes;
  for (const Explanation& input : story.inputs) notes.insert(notes.end(), input.notes.begin(), input.notes.end());
  return notes;
}

void print_formula(Terminal& out, const Explanation& story) {
  std::string numbers;
  for (const std::string_view word : split(story.formula, " ")) {
    const auto input = std::ranges::find(story.inputs, word, &Explanation::name);
    numbers += ' ' + (input != story.inputs.end() ? input->value.text() : std::string(word));
  }
  out.line("  = " + story.formula);
  if (story.inputs.size() > 1) out.line("  =" + numbers);
}

struct Answer {
  const wc3::ObjectData* data;
  Target target;
  Explanation story;
  std::optional<wc3::Disagreement> other;
};

void print(Terminal& out, const Answer& answer) {
  const auto& [data, target, story, other] = answer;
  const wc3::Field& field = *target.field;
  std::string what = fmt::format(" {}", field.key());
  if (field.label != field.key() && !field.is_computed) what += fmt::format(" ({})", field.label);
  if (field.has_levels) what += fmt::format(" level {}", target.level.value_or(1));
  out.line({{wc3::describe(*target.object), Style::name}, {what + " = "}, {shown(story.value), Style::strong}});
  if (!story.formula.empty()) print_formula(out, story);

  std::vector<Terminal::GridRow> rows;
  for (const Explanation& input : story.inputs) add_steps(input, data->layers(), rows);
  Explanation own{story.value, story.steps, {},
                  {},          {},          story.formula.empty() || story.steps.empty() ? "" : field.key()};
  add_steps(own, data->layers(), rows);
  if (!rows.empty()) out.line();
  out.grid(rows, 2);

  out.line();
  for (const std::string& note : all_notes(story)) out.line("  Note: " + note + '.');
  if (other) {
    out.line({{fmt::format("  Under --rules {} ", wc3::rules_name(other->rules)), Style::changed},
              {fmt::format("{}: there {}.", other->value ? "it is " + shortened(*other->value) : "it does not exist",
                           other->reason)}});
  }
  out.line(fmt::format("  The data set is {}: {}.", to_string(data->data_set().data_set), data->data_set().reason),
           Style::faint);
}

void write_steps(Json& json, const Explanation& story) {
  for (const Step& step : story.steps) {
    json.object(
        [&] {
          write_members(json, step.location);
          json.key("value").value(wc3::to_cell(step.value));
          json.key("role").value(to_string(step.role));
          json.key("note").value(step.note);
          if (!story.name.empty()) json.key("input").value(story.name);
        },
        JsonLayout::one_line);
  }
}

void write(Json& json, const Answer& answer) {
  const Explanation& story = answer.story;
  const Target& target = answer.target;
  identify(json, *target.object);
  json.key("field").value(target.field->key());
  json.key("level").value(target.field->has_levels ? std::optional(target.level.value_or(1)) : std::nullopt);
  json.key("value").value(wc3::to_cell(story.value));
  if (!story.formula.empty()) {
    json.key("formula").value(story.formula);
    json.key("inputs").object(
        [&] {
          for (const Explanation& input : story.inputs) json.key(input.name).value(wc3::to_cell(input.value));
        },
        JsonLayout::one_line);
  }
  json.key("steps").array([&] {
    for (const Explanation& input : story.inputs) write_steps(json, input);
    write_steps(json, story);
  });
  json.key("notes").values(all_notes(story));
  json.key("data_set").value(to_string(answer.data->data_set().data_set));
  json.key("rules").value(wc3::rules_name(answer.data->rules()));
  if (const auto& other = answer.other) {
    json.key("other_rules").object([&] {
      json.key("rules").value(wc3::rules_name(other->rules));
      json.key("value").value(other->value ? wc3::to_cell(*other->value) : Cell());
      json.key("reason").value(other->reason);
    });
  }
}

}  // namespace

Exit why(const ReadArguments& arguments, Console& console) {
  const wc3::ObjectData data = wc3::open_data(arguments.map, arguments.game, console);
  const wc3::Object& object = find_owner(data, arguments);
  const Target target = find_target(object, arguments.field, arguments.level, console);
  const std::int32_t level = target.level.value_or(1);
  require_known(target, level);
  Answer answer{&data, target, object.explain(*target.field, level),
                wc3::compare_rules(data, object, *target.field, level)};
  if (target.field->has_levels && !target.level && object.levels() > 1) {
    answer.story.notes.push_back(fmt::format("this is level 1 of {}; --level picks another", object.levels()));
  }
  if (arguments.raw) answer.story.value = object.raw_value(*target.field, level);
  console.report(
      arguments.report, [&](Terminal& out) { print(out, answer); },
      [&](Json& json) { json.object([&] { write(json, answer); }); });
  return Exit::success;
}

}  // namespace lode::cli
