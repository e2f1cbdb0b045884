// The site's pictures, each as the bytes of a PNG. One that is there but cannot be read draws a warning.
#pragma once

#include <optional>
#include <string>

#include "wc3/report/players/hidden.hpp"
#include "wc3/rules/catalogue.hpp"

namespace lode::site {

/// The path of its icon, as `path_key` spells it. Empty if it has none.
std::string icon_path(const wc3::Object& object);

/// From the map or the game. The game tries a path as a .blp and as a .tga, whatever it says.
std::optional<std::string> icon_png(const wc3::ObjectData& data, const std::string& path,
                                    const Diagnostics& diagnostics);

/// The preview that the map's maker gave it, or else its minimap.
std::optional<std::string> preview_png(const wc3::ObjectData& data, const Diagnostics& diagnostics);

/// Drawn from its terrain and what stands on it, but for what is hidden. Empty for a map without pathing.
std::optional<std::string> terrain_png(const wc3::Catalogue& catalogue, const wc3::Hidden& hidden,
                                       const Diagnostics& diagnostics);

}  // namespace lode::site
