#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "lode/source.hpp"

namespace lode {

/// The first four of `bytes`, little-endian.
constexpr std::uint32_t load_u32(std::string_view bytes) {
  const auto at = [&](std::size_t i) { return std::uint32_t{static_cast<std::uint8_t>(bytes[i])}; };
  return at(0) | at(1) << 8 | at(2) << 16 | at(3) << 24;
}

constexpr std::uint16_t load_u16(std::string_view bytes) {
  return static_cast<std::uint16_t>(static_cast<std::uint8_t>(bytes[0]) | static_cast<std::uint8_t>(bytes[1]) << 8);
}

constexpr void store_u32(char* out, std::uint32_t value) {
  for (unsigned i = 0; i < 4; ++i) out[i] = static_cast<char>(value >> 8 * i);
}

inline void append_u32(std::string& out, std::uint32_t value) {
  for (unsigned shift = 0; shift < 32; shift += 8) out += static_cast<char>(value >> shift);
}

constexpr std::uint64_t load_u64(std::string_view bytes) {
  return load_u32(bytes) | std::uint64_t{load_u32({bytes.data() + 4, 4})} << 32;
}

/// A little-endian cursor over a file, which it borrows. `what` names the thing being read, for the error.
class Reader {
 public:
  explicit Reader(const File& file) : Reader(file.location(), file.bytes) {}
  Reader(Location file, std::string_view bytes) : file_(std::move(file)), bytes_(bytes) {}

  std::string_view take(std::size_t size, std::string_view what) {
    if (size > left()) fail_short(size, what);
    return bytes_.substr(std::exchange(at_, at_ + size), size);
  }
  std::uint8_t u8(std::string_view what) { return static_cast<std::uint8_t>(take(1, what)[0]); }
  std::uint16_t u16(std::string_view what) { return load_u16(take(2, what)); }
  std::uint32_t u32(std::string_view what) { return load_u32(take(4, what)); }
  std::int32_t i32(std::string_view what) { return static_cast<std::int32_t>(u32(what)); }
  float f32(std::string_view what) { return std::bit_cast<float>(u32(what)); }
  /// Text up to a NUL, which is consumed.
  std::string_view text(std::string_view what);
  /// A count that is safe to reserve: that many items can fit in what is left.
  std::size_t count(std::size_t smallest_item, std::string_view what);

  /// Ignores whatever comes after the next `size` bytes.
  void shorten(std::size_t size) { bytes_ = bytes_.substr(0, at_ + size); }

  std::size_t position() const { return at_; }
  std::size_t left() const { return bytes_.size() - at_; }
  std::string_view rest() const { return bytes_.substr(at_); }

  [[noreturn]] void fail(std::size_t at, const std::string& problem) const;

 private:
  [[noreturn]] void fail_short(std::size_t size, std::string_view what) const;

  Location file_;
  std::string_view bytes_;
  std::size_t at_ = 0;
};

}  // namespace lode
