#include "cli/ta/commands.hpp"

#include <fmt/format.h>

namespace lode::cli {
namespace {

using output::Terminal;

constexpr std::size_t kMostRemovalsPrinted = 100'000;

/// "foo, schema 0 (Network 1)", and then `rest`.
StyledText layout_title(const ta::LayoutName& layout, std::string rest) {
  const std::string type = layout.type.empty() ? "" : " (" + layout.type + ')';
  return {{layout.map, Style::strong}, {fmt::format(", schema {}{}", layout.schema, type)}, {std::move(rest)}};
}

Span role_span(ta::Role role) {
  const Style style = role <= ta::Role::vent ? Style::error : role == ta::Role::unknown ? Style::warning : Style::faint;
  return {std::string(to_string(role)), style};
}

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

void print_claim(Terminal& out, const ta::Claim& claim) {
  std::vector<Terminal::GridRow> rows;
  const auto add = [&](std::string_view label, std::string text, Style style = Style::faint) {
    rows.push_back({{{{std::string(label), style}}}, {{{std::move(text)}}}});
  };
  add("listed", to_string(claim.origin) +
                    (claim.centred_on ? " (a model, centred on " + ta::to_string(*claim.centred_on) + ')' : ""));
  if (claim.type) {
    add("defined", to_string(claim.type->location));
    for (const Location& place : claim.type->shadowed) add("shadows", to_string(place));
  }
  for (const ta::Mention& victim : claim.removes) add("removes", name_and_place(victim));
  claim.removal ? add(to_string(claim.removal->reason), circumstances(*claim.removal), Style::removed)
                : add("kept", "", Style::added);
  out.line();
  out.line({{"  "}, {name_and_place(claim.feature), Style::name}, {claim.type ? ": " + describe(*claim.type) : ""}});
  out.grid(rows, 4);
}

Terminal::GridRow row_of(const ta::FindingGroup& group) {
  const ta::Finding& finding = group.first;
  const bool is_undefined = finding.reason() == ta::Reason::undefined;
  return {{{{finding.map->name, Style::strong}}},
          {{{"schema " + join(group.schemas, ","), Style::faint}}},
          {{{std::string(finding.name), Style::name}}},
          {{{is_undefined ? "" : ta::to_string(finding.removal->feature.anchor)}}, true},
          {{{is_undefined ? "" : std::string(to_string(finding.reason())), Style::removed}}},
          {{{!is_undefined                ? circumstances(*finding.removal)
             : finding.removal != nullptr ? "first at " + ta::to_string(finding.removal->feature.anchor)
                                          : "named in the TNT, though no cell uses it"}}}};
}

void print_survivors(Terminal& out, std::span<const ta::Survivor> kept) {
  std::vector<Terminal::GridRow> rows;
  for (const auto& [feature, role] : kept.first(std::min(kept.size(), kMostRemovalsPrinted)))
    rows.push_back({{{{feature.name, Style::name}}},
                    {{{ta::to_string(feature.anchor)}}, true},
                    {{role_span(role)}},
                    {{{"kept", Style::added}}}});
  if (!rows.empty()) out.line();
  out.grid(rows, 2);
  if (rows.size() < kept.size()) out.line(fmt::format("  and {} more, which --json lists", kept.size() - rows.size()));
}

}  // namespace

void print_placement(Terminal& out, const ta::PlaceReport& report) {
  const ta::Summary& summary = report.summary;
  out.line(layout_title(summary, fmt::format(", {} x {} cells", summary.width, summary.height)));
  const auto total = [](std::size_t count, std::string what) {
    return Terminal::GridRow{{{{std::to_string(count), Style::strong}}, true}, {{{std::move(what)}}}};
  };
  std::vector<Terminal::GridRow> totals{
      total(summary.candidates(),
            fmt::format("candidates: {} in the TNT, {} in the OTA", summary.from_tnt, summary.from_ota)),
      total(summary.kept, fmt::format("kept, with {} and {}", counted(summary.deposits, "metal deposit"),
                                      counted(summary.vents, "vent")))};
  for (const ta::Reason reason : ta::kReasons) {
    if (summary.count(reason) > 0) totals.push_back(total(summary.count(reason), std::string(to_string(reason))));
  }
  out.grid(totals, 2);

  std::vector<Terminal::GridRow> rows;
  const auto printed = std::span(summary.removed).first(std::min(summary.removed.size(), kMostRemovalsPrinted));
  rows.reserve(printed.size());
  for (const ta::Removal& removal : printed) {
    rows.push_back({{{{removal.feature.name, Style::name}}},
                    {{{ta::to_string(removal.feature.anchor)}}, true},
                    {{role_span(removal.role)}},
                    {{{std::string(to_string(removal.reason)), Style::removed}}},
                    {{{circumstances(removal)}}}});
  }
  if (!rows.empty()) out.line();
  out.grid(rows, 2);
  if (printed.size() < summary.removed.size())
    out.line(fmt::format("  and {} more, which --json lists", summary.removed.size() - printed.size()));
  if (report.kept) print_survivors(out, *report.kept);
  if (summary.complete) return;
  out.line();
  out.line(fmt::format("This result is incomplete: {}.", report.why_incomplete), Style::warning);
}

void print_story(Terminal& out, const ta::CellStory& story) {
  StyledText title = layout_title(
      story, fmt::format(": cell {} {}holds ", ta::to_string(story.cell), story.is_void ? "is void, and " : ""));
  title.push_back({story.owner ? name_and_place(*story.owner) : "no feature", Style::strong});
  out.line(title);
  for (const ta::Claim& claim : story.claims) print_claim(out, claim);
  if (story.claims.empty()) out.line("  No feature's footprint covers it.");
}

void print_audit(Terminal& out, const ta::Audit& audit) {
  constexpr auto kHeadings =
      std::to_array<const char*>({"Lost metal deposits", "Lost vents", "Names with no definition, which stop the game",
                                  "Lost obstacles", "Lost scenery"});
  const std::vector<ta::FindingGroup> groups = audit.grouped_findings();
  for (auto group = groups.begin(); group != groups.end(); out.line()) {
    const ta::Role role = group->first.role();
    std::vector<Terminal::GridRow> rows;
    for (; group != groups.end() && group->first.role() == role; ++group) rows.push_back(row_of(*group));
    out.line(kHeadings.at(static_cast<std::size_t>(role)), role <= ta::Role::vent ? Style::error : Style::strong);
    out.grid(rows, 2);
  }
  std::vector<std::vector<Cell>> rows;
  for (const ta::MapAudit& map : audit.maps) {
    for (const ta::Summary& schema : map.schemas) {
      const auto number = [](std::size_t count) { return Cell(static_cast<std::int64_t>(count)); };
      rows.push_back({map.name, number(schema.schema), schema.type, number(schema.candidates()), number(schema.kept),
                      number(schema.removed.size()), schema.complete ? "" : "incomplete", to_string(map.location)});
    }
  }
  if (rows.empty()) return;
  out.table(make_table("maps", {{"map"}, {"schema"}, {"type"}, {"candidates"}, {"kept"}, {"lost"}, {""}, {"from"}},
                       std::move(rows)));
}

}  // namespace lode::cli
