// A picture as plain data, and the few ways in which lode draws on one. Whatever falls outside is clipped.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace lode {

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;

  bool operator==(const Colour&) const = default;
};

/// `percent` of the way from `from` to `to`.
Colour blend(Colour from, Colour to, int percent);

struct Pixel {
  int x = 0;
  int y = 0;
};

struct Box {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  Pixel centre() const { return {x + width / 2, y + height / 2}; }
  Box grown(int by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
  bool meets(const Box& other) const {
    return x < other.x + other.width && other.x < x + width && y < other.y + other.height && other.y < y + height;
  }
};

inline constexpr std::int64_t kMaxImagePixels = 100'000'000;

class Image {
 public:
  /// Throws `Error` above `kMaxImagePixels`.
  Image(int width, int height, Colour background = {});

  int width() const { return width_; }
  int height() const { return height_; }
  Box bounds() const { return {0, 0, width_, height_}; }
  /// Row by row from the top.
  std::span<const Colour> pixels() const { return pixels_; }
  /// `pixel` must be inside.
  Colour at(Pixel pixel) const { return pixels_[index_of(pixel)]; }

  void set(Pixel pixel, Colour colour) {
    if (pixel.x >= 0 && pixel.y >= 0 && pixel.x < width_ && pixel.y < height_) pixels_[index_of(pixel)] = colour;
  }
  /// Below 100 `percent`, what is there shows through.
  void fill(const Box& box, Colour colour, int percent = 100);
  /// Along the inside of `box`.
  void outline(const Box& box, Colour colour, int thickness = 1, int percent = 100);
  void line(Pixel from, Pixel to, Colour colour, int thickness = 1);
  void paste(const Image& other, Pixel top_left);

 private:
  std::size_t index_of(Pixel pixel) const {
    return static_cast<std::size_t>(pixel.y) * static_cast<std::size_t>(width_) + static_cast<std::size_t>(pixel.x);
  }
  Box clipped(const Box& box) const;

  int width_;
  int height_;
  std::vector<Colour> pixels_;
};

// Lettering for legends is in a small fixed-width font, so that a picture is the same on every machine.

/// The pixels that one character takes at size 1, with the gap after it and the room for descenders.
inline constexpr int kGlyphWidth = 6;
inline constexpr int kGlyphHeight = 9;

int text_width(std::string_view text, int size);

/// `size` is the side of one dot, in pixels. A character outside ASCII is drawn as `?`.
void draw_text(Image& image, Pixel top_left, std::string_view text, Colour colour, int size);

}  // namespace lode
