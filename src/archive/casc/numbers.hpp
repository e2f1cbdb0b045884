// CASC's numbers are big-endian and of many widths, and its keys are cut to nine bytes.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/reader.hpp"

namespace lode::casc {

/// The first bytes of the MD5 that names a file's stored form. Only these count.
using Key = std::string;
inline constexpr std::size_t kKeyBytes = 9;

constexpr std::uint64_t load_big_endian(std::string_view bytes) {
  std::uint64_t value = 0;
  for (const char byte : bytes) value = value << 8 | static_cast<std::uint8_t>(byte);
  return value;
}

/// A number of `width` bytes, at most four.
inline std::uint32_t read_big_endian(Reader& in, std::size_t width, std::string_view what) {
  return static_cast<std::uint32_t>(load_big_endian(in.take(width, what)));
}

}  // namespace lode::casc
