#pragma once

#include <string>
#include <string_view>

#include "lode/error.hpp"

namespace lode {

/// For a job whose library was switched off in the build.
[[noreturn]] inline void fail_without(std::string_view library, std::string_view job, const Location& where = {}) {
  throw Error(where, "this lode was built without " + std::string(library) + ", so it cannot " + std::string(job));
}

}  // namespace lode
