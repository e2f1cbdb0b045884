#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "lode/source.hpp"

namespace lode::wc3 {

/// A place in a file, in a few bytes. Valid as long as the data that it came from.
struct Origin {
  const File* file = nullptr;
  std::uint32_t offset = 0;
  bool in_text = false;  ///< Whether people would look for it by line.

  /// Empty for a value that no file sets.
  std::optional<Location> location() const;

  bool operator==(const Origin&) const = default;
};

/// A resolved value. It has the type that its file gave it, so an integer field may hold a real.
/// Where no file sets one it is 0 or empty text, as in the game, and has no origin.
struct Value {
  std::variant<std::int32_t, float, std::string> data{};
  Origin origin{};

  bool is_text() const { return std::holds_alternative<std::string>(data); }

  /// A real is cut towards zero. Text gives the number that it starts with, or 0.
  std::int32_t integer() const;
  float real() const;
  bool boolean() const { return real() != 0; }
  /// A real gives the shortest text that reads back as the same float.
  std::string text() const;
};

}  // namespace lode::wc3
