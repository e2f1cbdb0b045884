// Sounds (war3map.w3s).
#include "wc3/formats/thing_formats.hpp"

namespace lode::wc3 {
namespace {

std::vector<ThingKind> sound_kinds(const Dialect& dialect) {
  using namespace layout;
  // What the editor stores for a number that is left to the sound's own table.
  constexpr float kNotSet = 4294967296.F;
  const auto optional_real = [&](std::string_view name) { return real(name).usually(kNotSet); };
  const bool is_reforged = dialect.version >= 2;
  const auto reforged_text = [&](std::string_view name) {
    return text(name).usually(stored_text("")).when(is_reforged);
  };
  return {{"sound",
           Identity::named,
           {text("name"),
            text("path"),
            text("effect").usually(stored_text("DefaultEAXON")),
            bits("flags").usually(0).as(ValueRole::flags),
            integer("fade_in").usually(10),
            integer("fade_out").usually(10),
            integer("volume").usually(-1),
            optional_real("pitch"),
            optional_real("pitch_variance"),
            integer("priority").usually(-1),
            integer("channel").usually(-1),
            optional_real("min_distance"),
            optional_real("max_distance"),
            optional_real("cutoff_distance"),
            optional_real("cone_inside"),
            optional_real("cone_outside"),
            integer("cone_outside_volume").usually(-1),
            real("cone_orientation").repeated(3).usually(kNotSet),
            text("variable").usually_as("name").of("name").when(is_reforged),
            reforged_text("label"),
            text("file").usually_as("path").when(is_reforged),
            integer("dialogue_string").usually(-1).when(is_reforged),
            reforged_text("production_comment"),
            integer("speaker_string").usually(-1).when(is_reforged),
            reforged_text("listener"),
            integer("asset_flags").usually(0).when(is_reforged),
            reforged_text("speaker_unit"),
            reforged_text("animation_label"),
            reforged_text("animation_group"),
            reforged_text("animation_file"),
            integer("animation_is_relative").usually(1).when(dialect.version >= 3)},
           {"name"}}};
}

}  // namespace

const ThingFormat& sounds_format() {
  static const ThingFormat format{.member = "war3map.w3s", .versions = {1, 2, 3}, .kinds = sound_kinds};
  return format;
}

}  // namespace lode::wc3
