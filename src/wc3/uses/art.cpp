#include "wc3/uses/art.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "core/text.hpp"
#include "wc3/formats/slk.hpp"

namespace lode::wc3 {
namespace {

std::span<const std::string_view> extensions_of(ArtSort sort) {
  static constexpr auto kModels = std::to_array<std::string_view>({".mdx", ".mdl"});
  static constexpr auto kPictures = std::to_array<std::string_view>({".blp", ".dds", ".tga", ".tif"});
  static constexpr auto kParticles = std::to_array<std::string_view>({".pkb", ".pkfx"});
  static constexpr auto kSounds = std::to_array<std::string_view>({".wav", ".mp3", ".flac", ".ogg"});
  if (sort == ArtSort::model || sort == ArtSort::scenery) return kModels;
  if (sort == ArtSort::particles) return kParticles;
  if (sort == ArtSort::sound) return kSounds;
  return kPictures;
}

void add_paths(const std::string& stem, ArtSort sort, std::vector<std::string>& paths) {
  const std::string spelt = replace_all(replace_all(stem, "\\\\", "\\"), "\\", "/");
  for (const char* graphics : {"", "_hd.w3mod/", "_de.w3mod/"}) {
    for (const std::string_view extension : extensions_of(sort))
      paths.push_back(graphics + spelt + std::string(extension));
  }
}

}  // namespace

bool names_art(const Field& field) {
  constexpr auto kTypes = std::to_array<std::string_view>(
      {"model", "modelList", "icon", "texture", "pathingTexture", "shadowImage", "shadowTexture"});
  return std::ranges::count(kTypes, field.editor_type) > 0;
}

std::vector<std::string_view> art_elements(const Field& field, std::string_view value) {
  // An icon may be a list too, with one for each level, but a single file may have a comma in its name.
  const bool is_list = field.editor_type == "modelList" || art_sort_of(value.substr(0, value.find(',')));
  return split(value, is_list ? ",\"" : "\"");
}

std::optional<Art> art_named(ObjectKind kind, const Field& field, std::string_view element) {
  const std::string_view type = field.editor_type;
  if (is_blank_cell(art_stem(element))) return std::nullopt;
  const std::string path(element);
  if (type.starts_with("shadow")) return Art{"ReplaceableTextures\\Shadows\\" + path, ArtSort::texture};
  if (type.starts_with("model")) {
    const bool is_scenery = kind == ObjectKind::destructable || kind == ObjectKind::doodad;
    return Art{path, is_scenery ? ArtSort::scenery : ArtSort::model};
  }
  // A buff's icon and a hero's on the score screen stand on no button.
  const bool is_button = type == "icon" && kind != ObjectKind::buff && ends_ignoring_case(field.column, "art") &&
                         !starts_ignoring_case(field.column, "Caster");
  return Art{path, is_button ? ArtSort::icon : ArtSort::texture};
}

std::optional<ArtSort> art_sort_of(std::string_view path) {
  for (const ArtSort sort : {ArtSort::model, ArtSort::texture, ArtSort::particles, ArtSort::sound}) {
    if (std::ranges::any_of(extensions_of(sort), [&](std::string_view end) { return ends_ignoring_case(path, end); }))
      return sort;
  }
  return std::nullopt;
}

std::string_view art_stem(std::string_view path) { return art_sort_of(path) ? path.substr(0, path.rfind('.')) : path; }

std::string_view last_part(std::string_view path) { return path.substr(path.find_last_of("/\\") + 1); }

std::string_view without_overlay(std::string_view path) {
  constexpr std::string_view kEnding = ".w3mod";
  const std::size_t at = lower(path).rfind(kEnding);
  return at == std::string_view::npos ? path : path.substr(std::min(at + kEnding.size() + 1, path.size()));
}

bool is_in_games_folders(std::string_view path) {
  constexpr auto kFolders = std::to_array<std::string_view>(
      {"abilities", "buildings", "campaign", "doodads", "environment", "objects", "pathtextures", "replaceabletextures",
       "sharedfx", "sharedmodels", "sound", "splats", "terrainart", "textures", "ui", "units", "webui"});
  const std::vector<std::string_view> parts = split(without_overlay(path), "/\\");
  return parts.size() > 1 && std::ranges::count(kFolders, lower(parts.front())) > 0;
}

bool is_meant_to_be_nothing(const Art& art) {
  constexpr auto kWords =
      std::to_array<std::string_view>({"none", "null", "nil", "no", "nothing", "nomodel", "no_model", "dummy", "empty",
                                       "blank", "invisible", "invis", "false", "model"});
  const std::string name = lower(last_part(art_stem(art.path)));
  const bool is_scribble = name.size() <= 5 && std::ranges::none_of(art.path, is_upper) && art.sort != ArtSort::texture;
  const bool is_bare = last_part(art.path) == art.path;
  return name.empty() || name.starts_with('.') ||
         (is_bare && (!art_sort_of(art.path) || is_scribble || std::ranges::count(kWords, name) > 0));
}

std::string disabled_twin(std::string_view icon) {
  return "ReplaceableTextures\\CommandButtonsDisabled\\DIS" + std::string(last_part(art_stem(icon)));
}

std::vector<std::string> paths_tried(const Art& art) {
  const std::string stem(art_stem(art.path));
  std::vector<std::string> paths;
  add_paths(stem, art.sort, paths);
  for (char digit = '0'; art.sort == ArtSort::scenery && digit <= '9'; ++digit)
    add_paths(stem + digit, art.sort, paths);
  return paths;
}

std::vector<std::string> paths_of_family(const Art& art) {
  std::vector<std::string> paths = paths_tried(art);
  if (art.sort == ArtSort::model) add_paths(std::string(art_stem(art.path)) + "_portrait", art.sort, paths);
  if (art.sort == ArtSort::icon) add_paths(disabled_twin(art.path), art.sort, paths);
  return paths;
}

Layers own_layers(const Map& map) {
  Layers layers;
  for (const auto& source : {map.files(), map.campaign()}) {
    if (source) layers.add({source});
  }
  return layers;
}

}  // namespace lode::wc3
