// Geometry and powers from + - * / and the square root alone. IEEE 754 fixes the results of those, while each C library
// has its own sine, so this is what lets one seed give one result everywhere.
#pragma once

#include <cmath>

#include "lode/wc3/point.hpp"

namespace lode::wc3 {

inline constexpr double kPi = 3.14159265358979323846;

constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
constexpr Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }
constexpr float dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
/// Positive where `b` lies to the left of `a`.
constexpr float cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
constexpr float squared_distance(Point a, Point b) { return dot(a - b, a - b); }
inline float length(Point a) { return std::sqrt(dot(a, a)); }
inline float distance(Point a, Point b) { return length(a - b); }

/// `a` at length 1, or `otherwise` if it has no direction.
inline Point normalised(Point a, Point otherwise) {
  const float size = length(a);
  return size > 1e-6F ? Point{a.x / size, a.y / size} : otherwise;
}

/// Rotates `a` counter-clockwise by the angle of the unit vector `turn`.
constexpr Point turned(Point a, Point turn) { return {a.x * turn.x - a.y * turn.y, a.x * turn.y + a.y * turn.x}; }
/// The same turn, clockwise.
constexpr Point mirrored(Point turn) { return {turn.x, -turn.y}; }

constexpr double to_radians(double degrees) { return degrees * (kPi / 180); }

/// The unit vector at this angle: its cosine and its sine.
Point direction_of(double radians);

/// The angle of a direction, from -pi to pi.
double angle_of(double x, double y);

/// `base` must not be negative.
double power(double base, double exponent);

}  // namespace lode::wc3
