#pragma once

#include <string>

#include "lode/error.hpp"

namespace lode {

/// What `error` says after its location.
std::string problem_of(const Error& error);

}  // namespace lode
