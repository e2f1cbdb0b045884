#include "wc3/report/summary.hpp"

#include <fmt/format.h>

#include "wc3/data/changes.hpp"
#include "wc3/data/explain.hpp"
#include "wc3/formats/doo.hpp"
#include "wc3/formats/map_files.hpp"
#include "wc3/formats/w3f.hpp"
#include "wc3/store/archive.hpp"
#include "wc3/store/store.hpp"

namespace lode::wc3 {
namespace {

/// Protectors gut the files that only the editor needs, which is no reason to refuse the map.
template <class Read>
auto read_if_sound(const Source& source, std::string_view path, const Diagnostics& diagnostics, Read read)
    -> std::optional<decltype(read(File{}))> {
  try {
    if (const auto file = source.read(path)) return read(*file);
  } catch (const Error& error) {
    diagnostics.warn(error.location(), "this file cannot be read; object data is not affected");
  }
  return std::nullopt;
}

std::vector<Summary::UsedLayer> used_layers(const ObjectData& data) {
  std::vector<const Layer*> answers;
  for (const std::string& path : all_game_files()) {
    const Layers& asked = path.ends_with("MetaData.slk") ? data.store().metadata_layers : data.layers();
    if (const auto holders = asked.holders(path); !holders.empty()) answers.push_back(holders.front());
  }
  std::vector<Summary::UsedLayer> layers;
  for (const Layer& layer : data.layers().all()) {
    const auto files = std::ranges::count_if(
        answers, [&](const Layer* other) { return other->source == layer.source && other->folder == layer.folder; });
    const bool is_own = layer.source == data.map().files() || layer.source == data.map().campaign();
    if (is_own || files > 0) layers.push_back({layer.source->name(), layer.folder, static_cast<std::size_t>(files)});
  }
  return layers;
}

std::vector<Summary::Count> count_objects(const ObjectData& data) {
  const Changes changes(data);
  std::vector<Summary::Count> counts;
  for (const ObjectKind kind : kObjectKinds) {
    Summary::Count& count = counts.emplace_back(Summary::Count{kind, data.objects(kind).size()});
    for (const Object& object : data.objects(kind)) {
      if (changes.is_new(object)) {
        ++count.custom;
      } else if (changes.has_changed(object)) {
        ++count.changed;
      }
    }
  }
  Summary::Count& constants = counts.emplace_back(Summary::Count{ObjectKind::misc});
  for (const Field* field : data.constants().fields()) {
    ++constants.total;
    if (changes.has_changed(data.constants(), *field, 1)) ++constants.changed;
  }
  return counts;
}

}  // namespace

Summary summarise(const SummaryRequest& request, const Workspace& workspace) {
  const Diagnostics& diagnostics = workspace.diagnostics();
  const Setup setup = set_up(request.map, request.game, workspace);
  const ObjectData data = resolve(request.map, setup, workspace);
  const Map& map = data.map();
  Summary summary{data, setup.folders};
  if (map.info()) {
    summary.name = data.text(map.info()->name);
    summary.author = data.text(map.info()->author);
  }
  if (map.files()) {
    summary.placed_doodads = read_if_sound(*map.files(), "war3map.doo", diagnostics,
                                           [](const File& file) { return read_placed_doodads(file).objects.size(); });
    summary.placed_units = read_if_sound(*map.files(), "war3mapUnits.doo", diagnostics,
                                         [](const File& file) { return read_placed_units(file).objects.size(); });
  } else if (map.campaign()) {
    summary.campaign_maps = campaign_maps(*map.campaign());
    if (const auto info = read_if_sound(*map.campaign(), "war3campaign.w3f", diagnostics, read_campaign_info)) {
      summary.name = data.text(info->name);
      summary.author = data.text(info->author);
    }
  }
  if (const auto* archive = store_of(map.files() ? map.files() : map.campaign())->archive())
    summary.is_protected = archive->header().is_falsified;
  for (const auto& file : data.store().inputs.edit_files) {
    Summary::ObjectFileFacts& facts =
        summary.object_files.emplace_back(Summary::ObjectFileFacts{file->file.path, file->content.version});
    for (const auto* table : {&file->content.original, &file->content.custom}) {
      facts.objects += table->size();
      for (const ObjectEdit& object : *table) facts.edits += object.fields.size();
    }
  }
  summary.layers = used_layers(data);
  summary.counts = count_objects(data);
  return summary;
}

std::optional<std::string> game_version(const MapInfo& info) {
  if (!info.game_version) return std::nullopt;
  const auto& [major, minor, patch, build] = *info.game_version;
  return fmt::format("{}.{}.{}.{}", major, minor, patch, build);
}

static void write_members(Json& json, const MapInfo& info) {
  json.members({{"version", info.version},
                {"editor_version", info.editor_version},
                {"game_version", game_version(info)},
                {"flags", info.flags},
                {"melee", info.is_melee()},
                {"reign_of_chaos", info.is_reign_of_chaos()},
                {"game_data_set", info.game_data_set},
                {"game_data_version", info.game_data_version},
                {"script", script_name(info)},
                {"width", info.width},
                {"height", info.height},
                {"players", info.players}});
}

static void write_members(Json& json, const Summary::UsedLayer& layer) {
  json.members({{"source", layer.source}, {"folder", layer.folder}, {"tables", layer.files}});
}

static void write_members(Json& json, const Summary::ObjectFileFacts& file) {
  json.members({{"file", file.file}, {"version", file.version}, {"objects", file.objects}, {"edits", file.edits}});
}

static void write_members(Json& json, const Summary::Count& count) {
  json.members({{"kind", count.kind}, {"total", count.total}, {"custom", count.custom}, {"changed", count.changed}});
}

void write_members(Json& json, const Summary& summary) {
  const ObjectData& data = summary.data;
  json.members({{"name", summary.name},
                {"author", summary.author},
                {"w3i", data.map().info()},
                {"placed_units", summary.placed_units},
                {"placed_doodads", summary.placed_doodads},
                {"maps", summary.campaign_maps},
                {"game", summary.game.paths},
                {"game_from", data.game().empty() ? Cell() : Cell(summary.game.origin)},
                {"edition", data.options().edition},
                {"data_set", data.data_set().data_set},
                {"data_set_reason", data.data_set().reason},
                {"rules", rules_name(data.rules())},
                {"layers", summary.layers},
                {"object_files", summary.object_files},
                {"counts", summary.counts}});
}

}  // namespace lode::wc3
