#include <fmt/core.h>

#include "cli/wc3/commands.hpp"
#include "core/text.hpp"
#include "wc3/data/data_set.hpp"
#include "wc3/data/explain.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/report/summary.hpp"

namespace lode::cli {
namespace {

std::string game_origin(const wc3::Setup& setup) {
  return setup.folders.origin.empty() ? "--game" : setup.folders.origin;
}

using output::Terminal;
using wc3::Summary;

std::optional<std::string> game_version(const wc3::MapInfo& info) {
  if (!info.game_version) return std::nullopt;
  const auto& [major, minor, patch, build] = *info.game_version;
  return fmt::format("{}.{}.{}.{}", major, minor, patch, build);
}

std::string versions(const wc3::MapInfo& info) {
  std::string text = fmt::format("w3i {}{}", info.version, info.is_reign_of_chaos() ? " (Reign of Chaos)" : "");
  if (info.editor_version) text += fmt::format(", editor {}", *info.editor_version);
  if (const auto version = game_version(info)) text += ", game " + *version;
  return text;
}

std::string script_name(const wc3::MapInfo& info) { return info.script == wc3::ScriptLanguage::lua ? "lua" : "jass"; }

void print_facts(Terminal& out, const wc3::ObjectData& data, const wc3::Setup& setup, const Summary& summary) {
  std::vector<Terminal::GridRow> rows;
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
  if (summary.archive && summary.archive->is_falsified) add("Archive", {{"protected: its header is falsified"}});
  add("Maps", {{join(summary.campaign_maps, ", ")}});
  add("Game",
      {{setup.game.empty() ? "none"
                           : fmt::format("{} (from {})", join(setup.folders.paths, ", "), game_origin(setup))}});
  add("Data set",
      {{fmt::format("{} ({}): {}", to_string(data.data_set().data_set),
                    wc3::data_set_folder(data.data_set().data_set, data.options().edition), data.data_set().reason)}});
  add("Rules", {{std::string(wc3::rules_name(data.rules()))}});
  out.grid(rows);
}

void print_tables(Terminal& out, const Summary& summary) {
  const auto number = [](std::size_t count) { return Cell(static_cast<std::int64_t>(count)); };
  std::vector<std::vector<Cell>> layers;
  std::vector<std::vector<Cell>> files;
  std::vector<std::vector<Cell>> counts;
  layers.reserve(summary.layers.size());
  files.reserve(summary.object_files.size());
  counts.reserve(summary.counts.size());
  for (const auto& each : summary.layers)
    layers.push_back({number(each.files), to_string(Location{each.source, each.folder})});
  for (const auto& each : summary.object_files)
    files.push_back({each.file, std::int64_t{each.version}, number(each.objects), number(each.edits)});
  for (const auto& each : summary.counts) {
    counts.push_back(
        {std::string(to_string(each.kind)), number(each.total), number(each.custom), number(each.changed)});
  }
  const auto print = [&](std::vector<Column> columns, std::vector<std::vector<Cell>> rows) {
    if (rows.empty()) return;
    out.line();
    out.table(make_table({}, std::move(columns), std::move(rows)));
  };
  print({{"Tables"}, {"Layer, from the top"}}, std::move(layers));
  print({{"Object file"}, {"Version"}, {"Objects"}, {"Edits"}}, std::move(files));
  print({{"Kind"}, {"Total"}, {"Custom"}, {"Changed"}}, std::move(counts));
}

void write_map_info(Json& json, const wc3::MapInfo& info) {
  json.key("version").value(info.version);
  json.key("editor_version").value(info.editor_version);
  json.key("game_version").value(game_version(info));
  json.key("flags").value(info.flags);
  json.key("melee").value(info.is_melee());
  json.key("reign_of_chaos").value(info.is_reign_of_chaos());
  json.key("game_data_set").value(info.game_data_set);
  json.key("game_data_version").value(info.game_data_version);
  json.key("script").value(script_name(info));
  json.key("width").value(info.width);
  json.key("height").value(info.height);
  json.key("players").value(info.players);
}

void write(Json& json, const wc3::ObjectData& data, const wc3::Setup& setup, const Summary& summary) {
  json.key("name").value(summary.name);
  json.key("author").value(summary.author);
  const auto& info = data.map().info();
  json.key("w3i");
  info ? json.object([&] { write_map_info(json, *info); }) : json.null();
  json.key("placed_units").value(summary.placed_units);
  json.key("placed_doodads").value(summary.placed_doodads);
  json.key("maps").values(summary.campaign_maps);
  json.key("game").values(setup.folders.paths);
  json.key("game_from").value(setup.game.empty() ? Cell() : Cell(game_origin(setup)));
  json.key("edition").value(to_string(data.options().edition));
  json.key("data_set").value(to_string(data.data_set().data_set));
  json.key("data_set_reason").value(data.data_set().reason);
  json.key("rules").value(wc3::rules_name(data.rules()));
  json.key("layers").objects(summary.layers, [&](const Summary::UsedLayer& layer) {
    json.key("source").value(layer.source);
    json.key("folder").value(layer.folder);
    json.key("tables").value(layer.files);
  });
  json.key("object_files").objects(summary.object_files, [&](const Summary::ObjectFileFacts& file) {
    json.key("file").value(file.file);
    json.key("version").value(file.version);
    json.key("objects").value(file.objects);
    json.key("edits").value(file.edits);
  });
  json.key("counts").objects(summary.counts, [&](const Summary::Count& count) {
    json.key("kind").value(to_string(count.kind));
    json.key("total").value(count.total);
    json.key("custom").value(count.custom);
    json.key("changed").value(count.changed);
  });
}

}  // namespace

Exit info(const ReadArguments& arguments, Console& console) {
  const wc3::Setup setup = wc3::set_up(arguments.map, arguments.game, console);
  const wc3::ObjectData data = wc3::resolve(arguments.map, setup, console);
  const Summary summary = wc3::summarise(data, console.diagnostics());
  console.report(
      arguments.report,
      [&](Terminal& out) {
        print_facts(out, data, setup, summary);
        print_tables(out, summary);
      },
      [&](Json& json) { json.object([&] { write(json, data, setup, summary); }); });
  return Exit::success;
}

}  // namespace lode::cli
