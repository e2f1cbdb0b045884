#include "ta/report/marks.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "core/image.hpp"

namespace lode::ta {
namespace {

constexpr Colour kBlack{};
constexpr Colour kEdgeColour{120, 255, 190};
constexpr Colour kResourceColour{0, 100, 90};

using Stroke = std::vector<Pixel>;

/// A ring, a cross, a triangle, a diamond and a question mark.
std::vector<Stroke> strokes_of(Reason reason) {
  switch (reason) {
    case Reason::replaced:
      return {{{-3, -8}, {3, -8}, {8, -3}, {8, 3}, {3, 8}, {-3, 8}, {-8, 3}, {-8, -3}, {-3, -8}}};
    case Reason::blocked:
      return {{{-7, -7}, {7, 7}}, {{7, -7}, {-7, 7}}};
    case Reason::off_map:
      return {{{0, -8}, {9, 7}, {-9, 7}, {0, -8}}};
    case Reason::void_cell:
      return {{{0, -9}, {6, 0}, {0, 9}, {-6, 0}, {0, -9}}, {{-9, 0}, {9, 0}}};
    case Reason::undefined:
      break;
  }
  return {{{-5, -5}, {-2, -8}, {2, -8}, {5, -5}, {5, -3}, {0, 1}, {0, 3}}, {{0, 8}, {0, 8}}};
}

}  // namespace

Colour colour_of(Reason reason) {
  // Okabe and Ito's colours, lightened to stand out from dark ground.
  constexpr auto kColours =
      std::to_array<Colour>({{255, 175, 0}, {255, 95, 60}, {100, 195, 255}, {240, 150, 205}, {245, 235, 80}});
  return kColours.at(static_cast<std::size_t>(reason));
}

void draw_kept(Image& image, const Box& footprint, Role role) {
  const int side = std::min(footprint.width, footprint.height);
  if (role != Role::deposit && role != Role::vent) {
    if (side >= 8) image.fill(footprint, kInk, 22);
    return image.outline(footprint, kInk, 1, side >= 8 ? 85 : 45);
  }
  // However small it is, it has room for its letter.
  constexpr int kSmallestSide = 11;
  const Box box = footprint.grown(std::max(0, (kSmallestSide - side + 1) / 2));
  image.fill(box, kResourceColour, side >= 24 ? 55 : 100);
  image.outline(box, kInk, side >= 24 ? 2 : 1);
  const int size = side >= 40 ? 2 : 1;
  const Pixel letter = side >= 24 ? Pixel{box.x + 4, box.y + 4} : Pixel{box.centre().x - 2, box.centre().y - 3};
  draw_text(image, letter, role == Role::deposit ? "M" : "V", kInk, size);
}

void draw_void_cell(Image& image, const Box& cell) {
  image.fill(cell, kBlack, 65);
  if (cell.width >= 8)
    image.line({cell.x, cell.y + cell.height - 1}, {cell.x + cell.width - 1, cell.y}, {130, 130, 130});
}

void draw_overhang(Image& image, const Box& cell, std::array<bool, 4> edges) {
  image.fill(cell, kBlack, 45);
  const int thickness = std::min(cell.width, 2);
  const std::array<Box, 4> sides{{{cell.x, cell.y, thickness, cell.height},
                                  {cell.x, cell.y, cell.width, thickness},
                                  {cell.x + cell.width - thickness, cell.y, thickness, cell.height},
                                  {cell.x, cell.y + cell.height - thickness, cell.width, thickness}}};
  for (std::size_t i = 0; i < sides.size(); ++i) {
    if (edges.at(i)) image.fill(sides.at(i), kEdgeColour);
  }
}

void draw_start(Image& image, Pixel centre, std::string_view player) {
  const int width = text_width(player, 2);
  const Box text{centre.x - width / 2, centre.y - kGlyphHeight, width, 2 * kGlyphHeight};
  image.fill(text.grown(4), kBlack);
  image.fill(text.grown(3), kInk);
  draw_text(image, {text.x + 1, text.y + 1}, player, kBlack, 2);
}

void draw_lost_footprint(Image& image, const Box& footprint, Reason reason) {
  image.fill(footprint, colour_of(reason), 30);
  image.outline(footprint, colour_of(reason), 2);
}

void draw_badge(Image& image, Pixel centre, Reason reason) {
  const auto placed = [&](Pixel point) { return Pixel{centre.x + point.x, centre.y + point.y}; };
  for (const auto& [colour, thickness] : {std::pair(kBlack, 5), std::pair(colour_of(reason), 3)}) {
    for (const Stroke& stroke : strokes_of(reason)) {
      for (std::size_t i = 1; i < stroke.size(); ++i)
        image.line(placed(stroke[i - 1]), placed(stroke[i]), colour, thickness);
    }
  }
}

}  // namespace lode::ta
