#include "wc3/formats/wpm.hpp"

#include <fmt/format.h>

#include "core/reader.hpp"
#include "wc3/formats/tga.hpp"

namespace lode::wc3 {

PathingMap read_pathing_map(const File& file) {
  Reader in(file);
  if (in.take(4, "the signature") != "MP3W") in.fail(0, "expected a pathing map, which starts with 'MP3W'");
  PathingMap map;
  map.version = in.u32("the version");
  map.width = in.i32("the width");
  map.height = in.i32("the height");
  const bool is_open_ground = map.width == 0 && map.height == 0;
  if ((std::min(map.width, map.height) < 1 && !is_open_ground) || std::max(map.width, map.height) > kLongestGridSide)
    in.fail(8, fmt::format("is {} x {} cells; expected sides of 1 to {}", map.width, map.height, kLongestGridSide));
  const std::string_view cells =
      in.take(static_cast<std::size_t>(map.width) * static_cast<std::size_t>(map.height), "the grid");
  map.cells.assign(cells.begin(), cells.end());
  map.trailing = in.rest();
  return map;
}

std::string write_pathing_map(const PathingMap& map) {
  std::string bytes = "MP3W";
  append_u32(bytes, map.version);
  for (const int side : {map.width, map.height}) append_u32(bytes, static_cast<std::uint32_t>(side));
  bytes.append(reinterpret_cast<const char*>(map.cells.data()), map.cells.size());
  return bytes + map.trailing;
}

PathingMap read_pathing_texture(const File& file, int longest, bool has_blight) {
  const Tga image = read_tga(file, longest);
  PathingMap map{image.width, image.height, {}};
  map.cells.reserve(image.pixels.size());
  // Some of the game's own files have 254 or 1 in a channel.
  const auto bits_if = [](std::uint8_t channel, int bits) { return channel >= 128 ? bits : 0; };
  for (const Tga::Pixel& pixel : image.pixels) {
    map.cells.push_back(
        static_cast<PathingBits>(bits_if(pixel.red, blocks::kWalking | blocks::kFloating | blocks::kAmphibious) |
                                 bits_if(pixel.green, blocks::kFlying) | bits_if(pixel.blue, blocks::kBuilding) |
                                 bits_if(pixel.alpha, has_blight ? kBlight : 0)));
  }
  return map;
}

}  // namespace lode::wc3
