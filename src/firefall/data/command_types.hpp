#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "lode/firefall/runtime.hpp"

namespace lode::firefall {

/// A row of apt::CommandType in the last build. The opened file's own row comes first, where it has one.
struct KnownType {
  std::uint32_t id;
  std::string_view name;
  std::string_view table;  ///< Empty where none is known.
  Environment environment;
};

std::span<const KnownType> known_types();

}  // namespace lode::firefall
