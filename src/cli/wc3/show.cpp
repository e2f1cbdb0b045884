#include <fmt/core.h>

#include "cli/wc3/commands.hpp"
#include "cli/wc3/target.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/data/value.hpp"
#include "wc3/report/card.hpp"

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
  const bool changed = std::ranges::any_of(entry.values, &CardValue::changed);
  const wc3::Field& field = *entry.field;
  return {{{{changed ? "* " : "  ", Style::changed}, {field.label}}},
          {{{field.label == field.key() ? "" : field.key(), Style::name}}}};
}

bool fits_side_by_side(const CardField& entry) {
  return entry.values.size() > 1 && entry.values.size() <= kMostLevelsSideBySide &&
         std::ranges::none_of(entry.values, [](const CardValue& each) { return each.value.is_text(); });
}

/// One line for each run of levels that have the same value.
void add_runs(const CardField& entry, const Card& card, std::int32_t levels, std::vector<Terminal::GridRow>& rows) {
  const auto& values = entry.values;
  for (std::size_t first = 0, next = 0; first < values.size(); first = next) {
    while (next < values.size() && wc3::same_value(values[next].value, values[first].value) &&
           values[next].changed == values[first].changed)
      ++next;
    Terminal::GridRow row = first == 0 ? row_start(entry) : Terminal::GridRow(2);
    StyledText text = with_history(values[first]);
    if (first > 0 || next < values.size()) {
      const std::int32_t from = card.levels[first];
      const std::int32_t to = next < values.size() ? card.levels[next] - 1 : levels;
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

void add_section(const wc3::CardSection& section, const Card& card, std::int32_t levels,
                 std::vector<Terminal::GridRow>& rows) {
  rows.emplace_back();
  rows.push_back({{{{section.heading, Style::strong}}}, {}});
  if (std::ranges::any_of(section.fields, fits_side_by_side)) {
    for (const std::int32_t level : card.levels)
      rows.back().push_back({{{fmt::format("level {}", level), Style::faint}}});
    rows.back().emplace_back();
  }
  for (const CardField& entry : section.fields) {
    if (!fits_side_by_side(entry)) {
      add_runs(entry, card, levels, rows);
      continue;
    }
    Terminal::GridRow& row = rows.emplace_back(row_start(entry));
    for (const CardValue& each : entry.values) {
      row.push_back({{{each.value.text() + (each.changed ? "*" : ""), each.changed ? Style::changed : Style::plain}}});
    }
    row.emplace_back();
  }
}

void print(Terminal& out, const wc3::ObjectData& data, const wc3::Object& object, const Card& card) {
  StyledText title = wc3::render_markup(object.name());
  for (Span& span : title) span.style = Style::strong;
  title.push_back({(title.empty() ? "" : "  ") + to_string(object.id()), Style::name});
  std::string facts = object.kind() == wc3::ObjectKind::misc ? "" : fmt::format("  {}", to_string(object.kind()));
  if (object.is_custom()) {
    const wc3::Object* base = data.find(object.kind(), object.base());
    facts += ", based on " + (base != nullptr ? wc3::describe(*base) : to_string(object.base()));
  }
  if (object.levels() > 1)
    facts +=
        fmt::format(", {} {}", object.levels(), object.kind() == wc3::ObjectKind::doodad ? "variations" : "levels");
  title.push_back({facts});
  out.line(title);

  std::vector<Terminal::GridRow> rows;
  bool any_changed = false;
  for (const wc3::CardSection& section : card.sections) {
    add_section(section, card, object.levels(), rows);
    for (const CardField& entry : section.fields) any_changed |= std::ranges::any_of(entry.values, &CardValue::changed);
  }
  out.grid(rows);
  out.line();
  if (!object.is_complete()) out.line("No table has its base, so only the map's edits are shown.", Style::faint);
  out.line(any_changed ? "* set by the map" : "The map sets nothing here.", Style::faint);
}

void write_field(Json& json, const CardField& entry, const std::string& heading) {
  const auto per_level = [&](const char* key, const auto& write) {
    const auto all = [&] { std::ranges::for_each(entry.values, write); };
    json.key(key);
    entry.field->has_levels ? json.array(all) : all();
  };
  json.key("code").value(entry.field->key());
  json.key("column").value(entry.field->column);
  json.key("label").value(entry.field->label);
  json.key("category").value(heading);
  per_level("value", [&](const CardValue& each) { json.value(wc3::to_cell(each.value)); });
  per_level("changed", [&](const CardValue& each) { json.value(each.changed); });
  per_level("original",
            [&](const CardValue& each) { json.value(each.original ? wc3::to_cell(*each.original) : Cell()); });
  if (entry.computed != nullptr) json.key(entry.computed->key()).value(wc3::to_cell(entry.computed_value));
}

void write(Json& json, const wc3::Object& object, const Card& card) {
  identify(json, object);
  json.key("base").value(to_string(object.base()));
  json.key("name").value(object.name());
  json.key("levels").values(card.levels);
  json.key("fields").array([&] {
    for (const wc3::CardSection& section : card.sections) {
      for (const CardField& entry : section.fields) {
        json.object([&] { write_field(json, entry, section.heading); }, JsonLayout::one_line);
      }
    }
  });
}

}  // namespace

Exit show(const ReadArguments& arguments, Console& console) {
  const wc3::ObjectData data = wc3::open_data(arguments.map, arguments.game, console);
  const wc3::Object& object = data.object(arguments.id, wc3::parse_kind(arguments.kind));
  const wc3::CardFields others = arguments.all ? wc3::CardFields::all : wc3::CardFields::usual;
  const Card card = wc3::make_card(wc3::Changes(data), object, arguments.changed ? wc3::CardFields::changed : others,
                                   arguments.references());
  console.report(
      arguments.report, [&](Terminal& out) { print(out, data, object, card); },
      [&](Json& json) { json.object([&] { write(json, object, card); }); });
  return Exit::success;
}

}  // namespace lode::cli
