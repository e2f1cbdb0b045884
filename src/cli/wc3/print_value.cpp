#include <fmt/format.h>

#include "cli/wc3/print.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "wc3/data/lookup.hpp"

namespace lode::cli {
namespace {

using output::Terminal;
using wc3::Explanation;
using wc3::Step;

constexpr std::size_t kLongestStepValue = 40;

std::string quoted_if_text(const wc3::Value& value) {
  return value.is_text() ? '"' + value.text() + '"' : value.text();
}

std::string shortened(const wc3::Value& value) {
  std::string text = output::on_one_line(quoted_if_text(value));
  if (display_width(text) <= kLongestStepValue) return text;
  std::size_t end = 0;
  while (display_width(text.substr(0, end)) < kLongestStepValue - 4) end += first_code_point(text.substr(end)).size;
  return text.substr(0, end) + "...";
}

/// A location with only the last part of its source, unless another layer's source ends the same way.
std::string place(Location location, const Layers& layers) {
  const auto last_part = [](const std::string& source) { return source.substr(source.rfind('/') + 1); };
  const bool is_ambiguous = std::ranges::any_of(layers.all(), [&](const Layer& layer) {
    return layer.source->name() != location.source && last_part(layer.source->name()) == last_part(location.source);
  });
  if (!is_ambiguous) location.source = last_part(location.source);
  return to_string(location);
}

/// `name` heads the first row.
void add_steps(const Explanation& story, std::string name, const Layers& layers, std::vector<Terminal::GridRow>& rows) {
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

void print_formula(Terminal& out, const Explanation& story) {
  std::string numbers;
  for (const std::string_view word : split(story.formula, " ")) {
    const auto input = std::ranges::find(story.inputs, word, &Explanation::name);
    numbers += ' ' + (input != story.inputs.end() ? input->value.text() : std::string(word));
  }
  out.line("  = " + story.formula);
  if (story.inputs.size() > 1) out.line("  =" + numbers);
}

}  // namespace

void print_value(Terminal& out, const wc3::ValueReport& report) {
  // Several levels must stay a line each.
  for (const Cell& value : report.values)
    out.value(report.values.size() > 1 ? output::on_one_line(to_string(value)) : to_string(value));
}

void print_why(Terminal& out, const wc3::WhyReport& report) {
  const auto& [data, target, story, other] = report;
  const wc3::Field& field = *target.field;
  std::string what = fmt::format(" {}", field.key());
  if (field.label != field.key() && !field.is_computed) what += fmt::format(" ({})", field.label);
  if (field.has_levels) what += fmt::format(" level {}", target.level.value_or(1));
  out.line(
      {{wc3::describe(*target.object), Style::name}, {what + " = "}, {quoted_if_text(story.value), Style::strong}});
  if (!story.formula.empty()) print_formula(out, story);

  std::vector<Terminal::GridRow> rows;
  for (const Explanation& input : story.inputs) add_steps(input, input.name, data.layers(), rows);
  add_steps(story, story.formula.empty() || story.steps.empty() ? "" : field.key(), data.layers(), rows);
  if (!rows.empty()) out.line();
  out.grid(rows, 2);

  out.line();
  for (const std::string& note : report.notes()) out.line("  Note: " + note + '.');
  if (other) {
    out.line({{fmt::format("  Under --rules {} ", wc3::rules_name(other->rules)), Style::changed},
              {fmt::format("{}: there {}.", other->value ? "it is " + shortened(*other->value) : "it does not exist",
                           other->reason)}});
  }
  out.line(fmt::format("  The data set is {}: {}.", to_string(data.data_set().data_set), data.data_set().reason),
           Style::faint);
}

}  // namespace lode::cli
