#pragma once

#include <cstdint>
#include <unordered_map>

namespace lode {

/// The standard hash of a number is the number, so ids that step evenly can all land in one bucket.
struct MixedHash {
  std::size_t operator()(std::uint64_t id) const noexcept {
    id *= 0x9E3779B97F4A7C15;
    return static_cast<std::size_t>(id ^ id >> 32);
  }
};

/// A map for ids that come from a file. Its values keep their addresses as it grows.
template <class Id, class T>
using IdMap = std::unordered_map<Id, T, MixedHash>;

}  // namespace lode
