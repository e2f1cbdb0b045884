// A layout drawn over its ground, with rulers and a legend.
#pragma once

#include "core/image.hpp"
#include "ta/data/open.hpp"
#include "ta/formats/palette.hpp"

namespace lode::ta {

inline constexpr int kMaxScale = 64;

struct PictureOptions {
  std::optional<Palette> palette{};  ///< Without one the ground is shaded by height.
  std::optional<Position> around{};
  std::optional<std::int32_t> radius{};  ///< The cells shown on each side of `around`. By default, 12.
  std::optional<std::int32_t> scale{};   ///< Pixels for each cell. By default, what suits a screen.
};

Image draw_layout(const Layout& layout, const PictureOptions& options);

struct RenderRequest : MapChoice {
  std::string palette{};     ///< A file to use in place of the game's palette.
  bool heights = false;      ///< Shade the ground by height, in place of its tiles.
  PictureOptions picture{};  ///< Its palette is chosen from the two fields above.
};

Image render_map(const RenderRequest& request, const Workspace& workspace);

}  // namespace lode::ta
