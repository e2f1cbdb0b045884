#include <fmt/format.h>

#include "cli/wc3/print.hpp"
#include "core/text.hpp"
#include "wc3/data/data_set.hpp"
#include "wc3/data/markup.hpp"

namespace lode::cli {
namespace {

std::string versions(const wc3::MapInfo& info) {
  std::string text = fmt::format("w3i {}{}", info.version, info.is_reign_of_chaos() ? " (Reign of Chaos)" : "");
  if (info.editor_version) text += fmt::format(", editor {}", *info.editor_version);
  if (const auto version = game_version(info)) text += ", game " + *version;
  return text;
}

void print_facts(output::Terminal& out, const wc3::Summary& summary) {
  const wc3::ObjectData& data = summary.data;
  std::vector<output::Terminal::GridRow> rows;
  const auto add = [&](std::string label, StyledText text) {
    if (!text.empty() && !text.front().text.empty())
      rows.push_back({{{{std::move(label), Style::strong}}}, {std::move(text)}});
  };
  add("Name", wc3::render_markup(summary.name));
  add("Author", wc3::render_markup(summary.author));
  if (const auto& info = data.map().info()) {
    add("Versions", {{versions(*info)}});
    const std::string players = info->players ? ", " + counted(static_cast<std::size_t>(*info->players), "player") : "";
    add("Map", {{fmt::format("{} x {}{}, {} script", info->width, info->height, players, script_name(*info))}});
  }
  std::vector<std::string> placed;
  if (summary.placed_units) placed.push_back(fmt::format("{} units and items", *summary.placed_units));
  if (summary.placed_doodads) placed.push_back(fmt::format("{} doodads and destructables", *summary.placed_doodads));
  add("Placed", {{join(placed, ", ")}});
  if (summary.is_protected) add("Archive", {{"protected: its header is falsified"}});
  add("Maps", {{join(summary.campaign_maps, ", ")}});
  add("Game",
      {{data.game().empty() ? "none"
                            : fmt::format("{} (from {})", join(summary.game.paths, ", "), summary.game.origin)}});
  add("Data set",
      {{fmt::format("{} ({}): {}", to_string(data.data_set().data_set),
                    wc3::data_set_folder(data.data_set().data_set, data.options().edition), data.data_set().reason)}});
  add("Rules", {{std::string(wc3::rules_name(data.rules()))}});
  out.grid(rows);
}

}  // namespace

void print_summary(output::Terminal& out, const wc3::Summary& summary) {
  print_facts(out, summary);
  const auto number = [](std::size_t count) { return Cell(static_cast<std::int64_t>(count)); };
  std::vector<std::vector<Cell>> rows;
  rows.reserve(summary.layers.size());
  const auto print_rows = [&](std::vector<Column> columns) {
    if (rows.empty()) return;
    out.line();
    out.table(make_table({}, std::move(columns), std::exchange(rows, {})));
  };
  for (const auto& each : summary.layers)
    rows.push_back({number(each.files), to_string(Location{each.source, each.folder})});
  print_rows({{"Tables"}, {"Layer, from the top"}});
  for (const auto& each : summary.object_files)
    rows.push_back({each.file, std::int64_t{each.version}, number(each.objects), number(each.edits)});
  print_rows({{"Object file"}, {"Version"}, {"Objects"}, {"Edits"}});
  for (const auto& each : summary.counts)
    rows.push_back({std::string(to_string(each.kind)), number(each.total), number(each.custom), number(each.changed)});
  print_rows({{"Kind"}, {"Total"}, {"Custom"}, {"Changed"}});
}

}  // namespace lode::cli
