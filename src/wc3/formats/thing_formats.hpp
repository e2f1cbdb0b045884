// The members that are lists of things. Each format's layout is in the file that is named after its extension.
#pragma once

#include "wc3/things/thing_file.hpp"

namespace lode::wc3 {

const ThingFormat& map_info_format();
const ThingFormat& campaign_info_format();
const ThingFormat& placed_units_format();
const ThingFormat& placed_doodads_format();
const ThingFormat& regions_format();
const ThingFormat& cameras_format();
const ThingFormat& sounds_format();
const ThingFormat& imports_format();
const ThingFormat& campaign_imports_format();
const ThingFormat& minimap_icons_format();

/// All of them. One that may refer to another's things comes after it.
inline auto thing_formats() {
  return std::array{&map_info_format(),       &campaign_info_format(), &imports_format(), &campaign_imports_format(),
                    &sounds_format(),         &cameras_format(),       &regions_format(), &placed_units_format(),
                    &placed_doodads_format(), &minimap_icons_format()};
}

/// Those whose first list is a table in SQL.
inline auto listed_formats() {
  return std::array{&placed_units_format(), &placed_doodads_format(), &regions_format(),
                    &cameras_format(),      &sounds_format(),         &imports_format()};
}

/// The sets of items that a placed object drops, or that a table of the map has.
inline Property item_sets(std::string_view name) {
  return layout::list(name, {layout::list("set", {layout::code("item"), layout::integer("chance")})});
}

}  // namespace lode::wc3
