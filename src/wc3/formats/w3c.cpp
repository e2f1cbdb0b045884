// Cameras (war3map.w3c). Patch 1.31 gave each three more angles, and left the version at 0.
#include "wc3/formats/thing_formats.hpp"

namespace lode::wc3 {
namespace {

std::vector<ThingKind> camera_kinds(const Dialect& dialect) {
  using namespace layout;
  const bool is_new = dialect.has_extras;
  return {{"camera",
           Identity::named,
           {real("x").of("position"), real("y").of("position"), real("z_offset").usually(0.F), real("rotation"),
            real("angle_of_attack"), real("distance"), real("roll").usually(0.F), real("field_of_view").usually(70.F),
            real("far_clipping").usually(5000.F), real("near_clipping").usually(100.F),
            real("local_pitch").usually(0.F).when(is_new), real("local_yaw").usually(0.F).when(is_new),
            real("local_roll").usually(0.F).when(is_new), text("name")},
           {"name"}}};
}

/// A file has them unless it makes sense without: every camera has a name, and nothing is left over.
bool has_local_angles(std::string_view bytes, const Dialect& /*dialect*/) {
  constexpr std::size_t kHead = 8;
  constexpr std::size_t kOldNumbers = 40;
  if (bytes.size() < kHead) return false;
  std::size_t at = kHead;
  for (std::uint32_t left = load_u32(bytes.substr(4)); left > 0; --left) {
    const std::size_t end = bytes.find('\0', at + kOldNumbers);
    if (end == std::string_view::npos || end == at + kOldNumbers) return true;
    at = end + 1;
  }
  return at != bytes.size();
}

}  // namespace

const ThingFormat& cameras_format() {
  static const ThingFormat format{.member = "war3map.w3c",
                                  .versions = {0},
                                  .kinds = camera_kinds,
                                  .extras = "local_angles",
                                  .has_extras = has_local_angles,
                                  .extras_since = {1, 31}};
  return format;
}

}  // namespace lode::wc3
