#include <fmt/format.h>

#include "cli/wc3/print.hpp"
#include "core/unicode.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/data/value.hpp"

namespace lode::cli {
namespace {

using output::Terminal;
using wc3::Card;
using wc3::CardField;
using wc3::CardValue;

constexpr std::size_t kMostLevelsSideBySide = 10;
constexpr std::size_t kLongestOriginalShown = 40;

/// The value, and for a changed one what it was.
StyledText with_history(const CardValue& each) {
  StyledText text = each.shown;
  if (!each.changed) return text;
  for (Span& span : text) {
    if (span.style == Style::plain) span.style = Style::changed;
  }
  if (text.empty()) text.push_back({"(empty)", Style::changed});
  const std::string before = each.original ? output::on_one_line(wc3::plain_text(each.original->text())) : "";
  if (!before.empty() && display_width(before) <= kLongestOriginalShown &&
      !wc3::same_value(each.value, each.original.value_or(each.value))) {
    text.push_back({fmt::format("  (was {})", before), Style::faint});
  }
  return text;
}

Terminal::GridRow row_start(const CardField& entry) {
  const wc3::Field& field = *entry.field;
  return {{{{entry.is_changed() ? "* " : "  ", Style::changed}, {field.label}}},
          {{{field.label == field.key() ? "" : field.key(), Style::name}}}};
}

bool fits_side_by_side(const CardField& entry) {
  return entry.values.size() > 1 && entry.values.size() <= kMostLevelsSideBySide &&
         std::ranges::none_of(entry.values, [](const CardValue& each) { return each.value.is_text(); });
}

/// One line for each run of levels that have the same value.
void add_runs(const CardField& entry, const Card& card, std::vector<Terminal::GridRow>& rows) {
  const auto& values = entry.values;
  for (std::size_t first = 0, next = 0; first < values.size(); first = next) {
    while (next < values.size() && wc3::same_value(values[next].value, values[first].value) &&
           values[next].changed == values[first].changed)
      ++next;
    Terminal::GridRow row = first == 0 ? row_start(entry) : Terminal::GridRow(2);
    StyledText text = with_history(values[first]);
    if (first > 0 || next < values.size()) {
      const std::int32_t from = card.levels[first];
      const std::int32_t to = next < values.size() ? card.levels[next] - 1 : card.object->levels();
      const std::string range = from == to ? std::to_string(from) : fmt::format("{}-{}", from, to);
      text.insert(text.begin(), {range + (values[first].changed ? "*: " : ": "), Style::faint});
    }
    if (entry.computed != nullptr) {
      text.push_back({fmt::format("  -> {} ", entry.computed->key()), Style::name});
      text.push_back({entry.computed_value.text(), Style::strong});
    }
    row.push_back({std::move(text)});
    rows.push_back(std::move(row));
  }
}

void add_section(const wc3::CardSection& section, const Card& card, std::vector<Terminal::GridRow>& rows) {
  rows.emplace_back();
  rows.push_back({{{{section.heading, Style::strong}}}, {}});
  if (std::ranges::any_of(section.fields, fits_side_by_side)) {
    for (const std::int32_t level : card.levels)
      rows.back().push_back({{{fmt::format("level {}", level), Style::faint}}});
    rows.back().emplace_back();
  }
  for (const CardField& entry : section.fields) {
    if (!fits_side_by_side(entry)) {
      add_runs(entry, card, rows);
      continue;
    }
    Terminal::GridRow& row = rows.emplace_back(row_start(entry));
    for (const CardValue& each : entry.values) {
      row.push_back({{{each.value.text() + (each.changed ? "*" : ""), each.changed ? Style::changed : Style::plain}}});
    }
    row.emplace_back();
  }
}

}  // namespace

void print_card(Terminal& out, const Card& card) {
  const wc3::Object& object = *card.object;
  StyledText title = wc3::render_markup(object.name());
  for (Span& span : title) span.style = Style::strong;
  title.push_back({(title.empty() ? "" : "  ") + to_string(object.id()), Style::name});
  std::string facts = object.kind() == wc3::ObjectKind::misc ? "" : fmt::format("  {}", to_string(object.kind()));
  if (object.is_custom())
    facts += ", based on " + (card.base != nullptr ? wc3::describe(*card.base) : to_string(object.base()));
  if (object.levels() > 1)
    facts +=
        fmt::format(", {} {}", object.levels(), object.kind() == wc3::ObjectKind::doodad ? "variations" : "levels");
  title.push_back({facts});
  out.line(title);

  std::vector<Terminal::GridRow> rows;
  for (const wc3::CardSection& section : card.sections) add_section(section, card, rows);
  out.grid(rows);
  out.line();
  if (!object.is_complete()) out.line("No table has its base, so only the map's edits are shown.", Style::faint);
  out.line(card.is_changed() ? "* set by the map" : "The map sets nothing here.", Style::faint);
}

}  // namespace lode::cli
