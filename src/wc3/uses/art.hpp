// The models, textures, icons and sounds that a value names, and the files that answer such a name.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lode/wc3/object_data.hpp"
#include "wc3/formats/mdx.hpp"

namespace lode::wc3 {

struct Art {
  std::string path;
  ArtSort sort;
};

bool names_art(const Field& field);

/// The art that an element of such a field names. Empty for one that stands for none.
std::optional<Art> art_named(ObjectKind kind, const Field& field, std::string_view element);

/// The elements of such a field's value.
std::vector<std::string_view> art_elements(const Field& field, std::string_view value);

/// By the file's extension. A model counts as `model`, and a picture as `texture`.
std::optional<ArtSort> art_sort_of(std::string_view path);

/// `path` without the extension, where that is one of art. The game tries each that fits.
std::string_view art_stem(std::string_view path);

/// What follows the last slash.
std::string_view last_part(std::string_view path);

/// `path` without the folders that say for which graphics or language it is.
std::string_view without_overlay(std::string_view path);

/// Whether the game keeps art of its own where `path` starts. Any other path must be imported.
bool is_in_games_folders(std::string_view path);

/// Makers hide a model or a shadow by naming one that does not exist.
bool is_meant_to_be_nothing(const Art& art);

/// The stem of the icon that the game shows on a disabled button.
std::string disabled_twin(std::string_view icon);

/// The paths that the game may try for the art itself, for each of its graphics.
std::vector<std::string> paths_tried(const Art& art);

/// The same, and those of what comes with it: a portrait, a twin. Art of one sort always has as many, in one order.
std::vector<std::string> paths_of_family(const Art& art);

/// The map's own files, and then its campaign's.
Layers own_layers(const Map& map);

}  // namespace lode::wc3
