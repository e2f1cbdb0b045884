// Regions (war3map.w3r).
#include "wc3/formats/thing_formats.hpp"

namespace lode::wc3 {

const ThingFormat& regions_format() {
  static const ThingFormat format{
      .member = "war3map.w3r", .versions = {2, 3, 5}, .kinds = [](const Dialect&) {
        using namespace layout;
        return std::vector<ThingKind>{
            {"region",
             Identity::named,
             {real("west").of("bounds"), real("south").of("bounds"), real("east").of("bounds"),
              real("north").of("bounds"), text("name"), integer("serial").as(ValueRole::serial),
              code("weather").usually(0), text("sound").usually(stored_text("")),
              colour("colour").usually(std::string("\xFF\x80\x80\xFF"))},
             {"name"}}};
      }};
  return format;
}

}  // namespace lode::wc3
