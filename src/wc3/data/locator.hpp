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

 private:
  std::unordered_map<const File*, std::vector<std::uint32_t>> line_starts_;
};

}  // namespace lode::wc3
