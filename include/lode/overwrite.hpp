// What a write may replace.
#pragma once

#include <cstdint>

#include "lode/error.hpp"

namespace lode {

enum class Overwrite : std::uint8_t {
  safely,    ///< Never a file of another kind, or one that holds work of its own.
  anything,  ///< Whatever is there.
};

/// Something that was not done because it would lose work, and that forcing would do.
class Refusal : public Error {
 public:
  using Error::Error;
};

}  // namespace lode
