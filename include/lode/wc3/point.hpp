#pragma once

namespace lode::wc3 {

/// A place or a direction on the ground, in world units. x grows eastwards and y northwards.
struct Point {
  float x = 0;
  float y = 0;

  bool operator==(const Point&) const = default;
};

}  // namespace lode::wc3
