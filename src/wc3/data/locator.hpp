#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "lode/wc3/value.hpp"

namespace lode::wc3 {

/// `Origin::location` for many origins: it counts each file's lines once. For one thread, and files that outlive it.
class Locator {
 public:
  std::optional<Location> locate(const Origin& origin);
  /// The line of an origin in a text file.
  std::uint32_t line_of(const Origin& origin);

 private:
  static constexpr std::size_t kBlockBytes = 64;

  struct Block {
    std::uint64_t starts = 0;  ///< A bit for each byte that starts a new line.
    std::uint32_t line = 1;    ///< The line that its first byte continues.
  };

  static std::vector<Block> count_lines(std::string_view text);

  std::unordered_map<const File*, std::vector<Block>> blocks_;
};

}  // namespace lode::wc3
