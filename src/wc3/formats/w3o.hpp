// A bundle of objects (.w3o), which the editor writes when it exports all object data.
//
//   int version, and for each of seven kinds: int 0, or int 1 and that kind's whole object file
#pragma once

#include <map>
#include <string>

#include "lode/source.hpp"
#include "lode/wc3/rawcode.hpp"

namespace lode::wc3 {

/// The bytes of each object file.
using Bundle = std::map<ObjectKind, std::string>;

Bundle read_bundle(const File& file);
std::string write_bundle(const Bundle& bundle);

}  // namespace lode::wc3
