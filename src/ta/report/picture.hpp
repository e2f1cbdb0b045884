// A layout drawn over its ground, with rulers and a legend.
#pragma once

#include <optional>

#include "core/image.hpp"
#include "ta/data/layout.hpp"
#include "ta/formats/palette.hpp"

namespace lode::ta {

inline constexpr int kMaxScale = 64;

struct PictureOptions {
  std::optional<Palette> palette{};  ///< Without one the ground is shaded by height.
  std::optional<Position> around{};
  int radius = 12;             ///< The cells shown on each side of `around`.
  std::optional<int> scale{};  ///< Pixels for each cell. By default, what suits a screen.
};

Image draw_layout(const Layout& layout, const PictureOptions& options);

}  // namespace lode::ta
