#include "firefall/data/sdb_image.hpp"

#include <array>
#include <random>

#include "core/reader.hpp"

namespace lode::firefall {
namespace {

/// The first outputs of `std::mt19937`, for a third of the work. Every string in the pool needs a generator of its own,
/// and output i needs only the seed's words i, i + 1 and i + 397.
class ShortTwister {
 public:
  static constexpr std::size_t kMostOutputs = 227;

  ShortTwister(std::uint32_t key, std::size_t outputs) {
    state_[0] = key;
    for (std::uint32_t i = 1; i < outputs + kShift; ++i) state_[i] = key = 1812433253 * (key ^ key >> 30) + i;
  }

  std::uint32_t operator()() {
    const std::uint32_t joined = (state_[at_] & 0x80000000) | (state_[at_ + 1] & 0x7FFFFFFF);
    std::uint32_t value = state_[at_++ + kShift] ^ joined >> 1 ^ ((joined & 1) != 0 ? 0x9908B0DF : 0);
    value ^= value >> 11;
    value ^= value << 7 & 0x9D2C5680;
    value ^= value << 15 & 0xEFC60000;
    return value ^ value >> 18;
  }

 private:
  static constexpr std::size_t kShift = 397;

  std::array<std::uint32_t, kMostOutputs + kShift> state_;
  std::size_t at_ = 0;
};

template <class Generator>
void apply_outputs(std::span<char> bytes, Generator next) {
  std::size_t at = 0;
  for (; at + 4 <= bytes.size(); at += 4)
    store_u32(&bytes[at], load_u32({&bytes[at], 4}) ^ static_cast<std::uint32_t>(next()));
  for (; at < bytes.size(); ++at) bytes[at] = static_cast<char>(static_cast<std::uint8_t>(bytes[at]) ^ next());
}

}  // namespace

void apply_key_stream(std::span<char> bytes, std::uint32_t key) {
  const std::size_t outputs = bytes.size() / 4 + bytes.size() % 4;
  outputs <= ShortTwister::kMostOutputs ? apply_outputs(bytes, ShortTwister(key, outputs))
                                        : apply_outputs(bytes, std::mt19937(key));
}

}  // namespace lode::firefall
