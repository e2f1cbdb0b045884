#include <fmt/core.h>

#include "cli/ta/open.hpp"
#include "cli/ta/reporting.hpp"

namespace lode::cli {
namespace {

using output::Terminal;

constexpr std::size_t kMostRemovalsPrinted = 100'000;

void print(const ta::Layout& layout, const ta::Summary& summary, Terminal& out) {
  StyledText title = layout_title(layout);
  title.push_back({fmt::format(", {} x {} cells", summary.width, summary.height)});
  out.line(title);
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
  if (summary.complete) return;
  out.line();
  out.line(fmt::format("This result is incomplete: {}.", !summary.undefined.empty()
                                                             ? "a feature with no definition claims no cell here"
                                                         : !layout.has_all_definitions ? "an archive could not be read"
                                                         : layout.map->tnt             ? "the map's OTA is missing"
                                                                                       : "the map's TNT is missing"),
           Style::warning);
}

}  // namespace

Exit ta_place(const TaArguments& arguments, Console& console) {
  const OpenTaMap open(arguments, console);
  const ta::Layout layout = open.lay_out(arguments, console);
  const ta::Summary summary = summarise(layout);
  warn_if_undefined(layout, console.diagnostics());
  console.report(
      arguments.report, [&](Terminal& out) { print(layout, summary, out); },
      [&](Json& json) {
        json.object([&] {
          json.key("map").value(open.map.name);
          json.key("rules").value(open.setup.rules_name);
          write_members(json, summary);
          json.key("removed").objects(summary.removed, [&](const ta::Removal& removal) {
            write_members(json, removal.feature);
            json.key("role").value(to_string(removal.role));
            write_cause(json, removal);
          });
        });
      });
  return Exit::success;
}

}  // namespace lode::cli
