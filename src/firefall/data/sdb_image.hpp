// The outer layers of an .sd2 file: a plain header, then a payload that is obfuscated and deflated.
#pragma once

#include <vector>

#include "lode/firefall/database.hpp"

namespace lode::firefall {

struct SdbImage {
  std::string file;
  SdbHeader header;
  std::vector<char> bytes;
};

SdbImage read_sdb_image(File file);

}  // namespace lode::firefall
