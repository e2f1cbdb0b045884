// The game's own random generator.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

namespace lode::wc3 {

class RandomStream {
 public:
  explicit RandomStream(std::uint32_t start = 0);

  std::uint32_t next();
  /// From 0 to `count` - 1.
  std::uint32_t below(std::uint32_t count) { return static_cast<std::uint32_t>(std::uint64_t{next()} * count >> 32); }
  /// A number that is at least 0 and less than 1.
  float fraction() { return static_cast<float>(next() & 0x7FFFFF) / 0x800000; }
  /// As `GetRandomInt`: equal bounds draw nothing, and reversed ones give a number from `low` upwards.
  /// The count of numbers wraps at 32 bits, so the whole range of integers always gives `low`.
  std::int32_t between(std::int32_t low, std::int32_t high);
  /// The index of one of the weights, each as likely as it is large. Empty if none is above 0.
  std::optional<std::size_t> weighted(std::span<const float> weights);
  /// The sum of `dice` dice. 0 if there are none, or they have no sides.
  float roll(std::int32_t dice, std::int32_t sides);

 private:
  std::uint32_t sum_;
  std::array<std::uint8_t, 4> indices_{};
};

/// The streams that the rules draw from. The game has 45 besides the script's.
struct RandomStreams {
  /// As a new single-player game starts.
  static RandomStreams new_game();
  /// As after `SetRandomSeed`.
  static RandomStreams seeded(std::uint32_t seed);

  RandomStream script;
  RandomStream attacks;
  RandomStream reactions;
  RandomStream procs;   ///< For critical strikes, bashes and the like.
  RandomStream spells;  ///< For all else. Which stream the game takes for each is not known.
};

/// The game's pseudo-random roll: the chance grows with each failure, so that long runs of either outcome are rare.
class PseudoRandom {
 public:
  /// `percent` is rounded to a multiple of 5.
  bool roll(RandomStream& stream, float percent);
  /// The chance that the next roll has.
  float chance(float percent) const;

 private:
  std::int32_t tries_ = 1;
};

}  // namespace lode::wc3
