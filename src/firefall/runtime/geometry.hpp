#pragma once

#include <cmath>
#include <string>

#include "core/numbers.hpp"
#include "lode/firefall/world.hpp"

namespace lode::firefall {

inline Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline Vector operator*(Vector a, float factor) { return {a.x * factor, a.y * factor, a.z * factor}; }
inline float dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline float length(Vector a) { return std::sqrt(dot(a, a)); }
/// 0 if `a` has no direction.
inline Vector unit_along(Vector a) { return length(a) > 0 ? a * (1 / length(a)) : Vector{}; }

inline std::string to_string(Vector a) { return format_real(a.x) + ',' + format_real(a.y) + ',' + format_real(a.z); }

}  // namespace lode::firefall
