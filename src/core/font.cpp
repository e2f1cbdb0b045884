#include "core/image.hpp"

#include <array>

#include "core/unicode.hpp"

namespace lode {
namespace {

constexpr std::size_t kGlyphsInBand = 16;

// ASCII from the space on.
constexpr auto kGlyphs = std::to_array<std::string_view>({
    "        #    # #   # #    #   ##  #  ##     #      #   #                                      # ",
    "        #    # #   # #   #### ##  # #  #    #     #     #     #     #                         # ",
    "        #         ##### # #      #  # #          #       #  # # #   #                        #  ",
    "        #          # #   ###    #    #           #       #   ###  #####        ###          #   ",
    "        #         #####   # #  #    # # #        #       #  # # #   #                      #    ",
    "                   # #  ####  #  ## #  #          #     #     #     #     #               #     ",
    "        #          # #    #   #  ##  ## #          #   #                  #           #   #     ",
    "                                                                         #                      ",
    "                                                                                                ",
    " ###    #    ###   ###     #  #####  ###  #####  ###   ###                                 ###  ",
    "#   #  ##   #   # #   #   ##  #     #         # #   # #   #                #         #    #   # ",
    "#   #   #       #     #  # #  ####  #        #  #   # #   #   #     #     #   #####   #       # ",
    "# # #   #     ##    ##  #  #      # ####    #    ###   ####              #             #     #  ",
    "#   #   #    #        # #####     # #   #   #   #   #     #               #   #####   #     #   ",
    "#   #   #   #     #   #    #  #   # #   #   #   #   #     #         #      #         #          ",
    " ###   ###  #####  ###     #   ###   ###    #    ###   ###    #     #                       #   ",
    "                                                                   #                            ",
    "                                                                                                ",
    " ###   ###  ####   ###  ####  ##### #####  ###  #   #  ###      # #   # #     #   # #   #  ###  ",
    "#   # #   # #   # #   # #   # #     #     #   # #   #   #       # #  #  #     ## ## ##  # #   # ",
    "# ### #   # #   # #     #   # #     #     #     #   #   #       # # #   #     # # # # # # #   # ",
    "# # # ##### ####  #     #   # ####  ####  #  ## #####   #       # ##    #     # # # #  ## #   # ",
    "# ### #   # #   # #     #   # #     #     #   # #   #   #       # # #   #     #   # #   # #   # ",
    "#     #   # #   # #   # #   # #     #     #   # #   #   #   #   # #  #  #     #   # #   # #   # ",
    " ###  #   # ####   ###  ####  ##### #      ###  #   #  ###   ###  #   # ##### #   # #   #  ###  ",
    "                                                                                                ",
    "                                                                                                ",
    "####   ###  ####   ###  ##### #   # #   # #   # #   # #   # #####  ###  #      ###    #         ",
    "#   # #   # #   # #   #   #   #   # #   # #   # #   # #   #     #  #    #        #   # #        ",
    "#   # #   # #   # #       #   #   # #   # #   #  # #   # #     #   #     #       #  #   #       ",
    "####  #   # ####   ###    #   #   # #   # # # #   #     #     #    #      #      #              ",
    "#     # # # #  #      #   #   #   #  # #  # # #  # #    #    #     #       #     #              ",
    "#     #  #  #   # #   #   #   #   #  # #  ## ## #   #   #   #      #        #    #              ",
    "#      ## # #   #  ###    #    ###    #   #   # #   #   #   #####  ###      #  ###              ",
    "                                                                                          ##### ",
    "                                                                                                ",
    " #          #               #         ##        #       #      #  #      ##                     ",
    "  #         #               #        #          #                 #       #                     ",
    "       ###  ####   ####  ####  ###  ####   #### ####   ##     ##  #  #    #   ####  ####   ###  ",
    "          # #   # #     #   # #   #  #    #   # #   #   #      #  # #     #   # # # #   # #   # ",
    "       #### #   # #     #   # #####  #    #   # #   #   #      #  ###     #   # # # #   # #   # ",
    "      #   # #   # #     #   # #      #    #   # #   #   #      #  #  #    #   # # # #   # #   # ",
    "       #### ####   ####  ####  ####  #     #### #   #  ###     #  #   #  ###  # # # #   #  ###  ",
    "                                              #                #                                ",
    "                                           ###               ##                                 ",
    "                         #                                           ##   #   ##                ",
    "                         #                                          #     #     #               ",
    "####   #### # ##   #### ####  #   # #   # #   # #   # #   # #####   #     #     #    #          ",
    "#   # #   # ##  # #      #    #   # #   # #   #  # #  #   #    #   #      #      #  # # #       ",
    "#   # #   # #      ###   #    #   # #   # # # #   #   #   #   #     #     #     #      #        ",
    "#   # #   # #         #  #    #   #  # #  # # #  # #  #   #  #      #     #     #               ",
    "####   #### #     ####    ##   ####   #    # #  #   #  #### #####    ##   #   ##                ",
    "#         #                                               #                                     ",
    "#         #                                            ###                                      ",
});

void draw_glyph(Image& image, Pixel top_left, char32_t c, Colour colour, int size) {
  const std::size_t index = (c >= U' ' && c <= U'~' ? c : U'?') - U' ';
  for (int y = 0; y < kGlyphHeight; ++y) {
    const std::string_view row = kGlyphs[index / kGlyphsInBand * kGlyphHeight + static_cast<std::size_t>(y)];
    for (int x = 0; x < kGlyphWidth; ++x) {
      if (row[index % kGlyphsInBand * kGlyphWidth + static_cast<std::size_t>(x)] == '#')
        image.fill({top_left.x + x * size, top_left.y + y * size, size, size}, colour);
    }
  }
}

}  // namespace

int text_width(std::string_view text, int size) {
  int width = 0;
  for (; !text.empty(); text.remove_prefix(first_code_point(text).size)) width += kGlyphWidth * size;
  return width;
}

void draw_text(Image& image, Pixel top_left, std::string_view text, Colour colour, int size) {
  for (; !text.empty() && top_left.x < image.width(); top_left.x += kGlyphWidth * size) {
    const CodePoint c = first_code_point(text);
    draw_glyph(image, top_left, c.value.value_or(U'?'), colour, size);
    text.remove_prefix(c.size);
  }
}

}  // namespace lode
