#include <bit>

#include "lode/wc3/tools.hpp"
#include "wc3/formats/thing_formats.hpp"
#include "wc3/rules/maths.hpp"

namespace lode::wc3::tools {
namespace {

template <class Made>
std::vector<Made> read_list(const Source& files, const ThingFormat& format, Made (*make)(const ThingView&)) {
  std::vector<Made> made;
  if (const auto file = files.read(format.member)) {
    const ThingFile things = read_things(*file, format, UnknownVersion::read_as_nearest);
    const ThingList& list = things.lists.front();
    for (const Thing& thing : list.things) made.push_back(make(ThingView(list.kind, thing)));
  }
  return made;
}

Placed placed_from(const ThingView& thing) {
  const auto unless_usual = [&](std::string_view property) {
    return thing.integer(property).value_or(-1) < 0 ? std::nullopt : thing.integer(property);
  };
  Placed placed{.type = thing.code("id").value_or(Rawcode()),
                .skin = thing.code("skin").value_or(Rawcode()),
                .position = {thing.real("x").value_or(0), thing.real("y").value_or(0)},
                .z = thing.real("z").value_or(0),
                .facing = static_cast<float>(thing.real("angle").value_or(0) / to_radians(1)),
                .variation = thing.integer("variation").value_or(0),
                .life_percent = unless_usual("life"),
                .drops = thing.codes("drops"),
                .owner = thing.integer("owner").value_or(0),
                .mana = unless_usual("mana"),
                .gold = thing.integer("gold").value_or(0),
                .hero_level = thing.integer("hero_level").value_or(1),
                .items = thing.codes("items"),
                .abilities = thing.codes("abilities")};
  for (std::size_t axis = 0; 4 * axis < thing.bytes("scale").size(); ++axis)
    placed.scale.at(axis) = std::bit_cast<float>(load_u32(thing.bytes("scale").substr(4 * axis)));
  return placed;
}

Region region_from(const ThingView& thing) {
  const auto real = [&](std::string_view property) { return thing.real(property).value_or(0); };
  return {std::string(thing.text("name")),
          {real("west"), real("south")},
          {real("east"), real("north")},
          thing.code("weather").value_or(Rawcode()),
          std::string(thing.text("sound"))};
}

Camera camera_from(const ThingView& thing) {
  const auto real = [&](std::string_view property) { return thing.real(property).value_or(0); };
  return {std::string(thing.text("name")),
          {real("x"), real("y")},
          real("z_offset"),
          real("rotation"),
          real("angle_of_attack"),
          real("distance"),
          real("roll"),
          real("field_of_view"),
          real("far_clipping")};
}

}  // namespace

PlacedThings placed_things(const Map& map) {
  if (!map.files()) return {};
  const Source& files = *map.files();
  return {read_list(files, placed_units_format(), placed_from), read_list(files, placed_doodads_format(), placed_from),
          read_list(files, regions_format(), region_from), read_list(files, cameras_format(), camera_from)};
}

}  // namespace lode::wc3::tools
