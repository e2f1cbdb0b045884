// The icons of the minimap in the lobby (war3map.mmp), which the editor makes from the placed units.
#include "wc3/formats/thing_formats.hpp"

namespace lode::wc3 {

const ThingFormat& minimap_icons_format() {
  static const ThingFormat format{
      .member = "war3map.mmp", .versions = {0}, .kinds = [](const Dialect&) {
        using namespace layout;
        return std::vector<ThingKind>{{"minimap_icon",
                                       Identity::content,
                                       {integer("icon").named({"mine", "building", "start"}), integer("column"),
                                        integer("row"), colour("colour")}}};
      }};
  return format;
}

}  // namespace lode::wc3
