#include "ta/formats/palette.hpp"

#include <fmt/format.h>

#include "core/reader.hpp"

namespace lode::ta {

Palette read_palette(const File& file) {
  Palette palette;
  if (file.bytes.size() != 4 * palette.size()) {
    throw Error(file.location(),
                fmt::format("has {} bytes; the game's palette has 256 colours of 4", file.bytes.size()),
                "a RIFF or JASC palette will not do");
  }
  Reader in(file);
  for (Colour& colour : palette) {
    colour = {in.u8("red"), in.u8("green"), in.u8("blue")};
    in.u8("padding");
  }
  return palette;
}

}  // namespace lode::ta
