#include "wc3/jass/natives/families.hpp"

namespace lode::wc3::jass {
namespace {

/// The other side of a right triangle whose longest is 1.
double other_side(float side) { return std::sqrt(1 - double{side} * side); }

float raised(M /*match*/, float base, float exponent) {
  const Word whole = whole_part(exponent);
  if (base >= 0) return to_float(power(base, exponent));
  return static_cast<float>(whole) != exponent ? 0 : to_float((whole % 2 == 0 ? 1 : -1) * power(-base, exponent));
}

float random_real(M match, float low, float high) {
  return low == high ? low : low + match.world.random.script.fraction() * std::abs(high - low);
}

}  // namespace

Natives maths_natives() {
  return {
      {"Convert*", [](M, Word number) { return Handle{number}; }},
      {"GetHandleId", [](M, Handle handle) { return handle.id; }},
      {"I2R", [](M, Word number) { return static_cast<float>(number); }},
      {"R2I", [](M, float number) { return whole_part(number); }},
      {"MathRound", [](M, float number) { return whole_part(number + (number < 0 ? -0.5 : 0.5)); }},
      {"Deg2Rad", [](M, float degrees) { return to_float(to_radians(degrees)); }},
      {"Rad2Deg", [](M, float radians) { return to_float(radians / to_radians(1)); }},
      {"Sin", [](M, float radians) { return direction_of(radians).y; }},
      {"Cos", [](M, float radians) { return direction_of(radians).x; }},
      {"Tan", [](M, float radians) { return direction_of(radians).y / direction_of(radians).x; }},
      {"Asin", [](M, float sine) { return std::abs(sine) > 1 ? 0 : to_float(angle_of(other_side(sine), sine)); }},
      {"Acos",
       [](M, float cosine) { return std::abs(cosine) > 1 ? 0 : to_float(angle_of(cosine, other_side(cosine))); }},
      {"Atan", [](M, float slope) { return to_float(angle_of(1, slope)); }},
      {"Atan2", [](M, float y, float x) { return to_float(angle_of(x, y)); }},
      {"SquareRoot", [](M, float number) { return number > 0 ? std::sqrt(number) : 0; }},
      {"Pow", raised},
      {"BlzBitOr", [](M, Word a, Word b) { return a | b; }},
      {"BlzBitAnd", [](M, Word a, Word b) { return a & b; }},
      {"BlzBitXor", [](M, Word a, Word b) { return a ^ b; }},
      {"GetRandomInt", [](M m, Word low, Word high) { return m.world.random.script.between(low, high); }},
      {"GetRandomReal", random_real},
      {"SetRandomSeed",
       [](M m, Word seed) { m.world.random = RandomStreams::seeded(static_cast<std::uint32_t>(seed)); }},
  };
}

}  // namespace lode::wc3::jass
