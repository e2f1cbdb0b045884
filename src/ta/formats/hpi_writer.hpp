#pragma once

#include <span>
#include <string>

#include "lode/source.hpp"

namespace lode::ta {

/// An archive of `files`, in their order, packed with zlib and not enciphered. No two may have the same path.
std::string write_hpi(std::span<const File> files);

}  // namespace lode::ta
