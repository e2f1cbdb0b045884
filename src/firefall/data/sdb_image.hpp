// The outer layers of an .sd2 file: a plain header, then a payload that is obfuscated and deflated.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "lode/firefall/database.hpp"

namespace lode::firefall {

struct SdbImage {
  std::string file;
  SdbHeader header;
  std::vector<char> bytes;
};

SdbImage read_sdb_image(File file);

/// XORs `bytes` with MT19937's outputs for `key`: one for each four bytes, then one for each byte left over.
void apply_key_stream(std::span<char> bytes, std::uint32_t key);

}  // namespace lode::firefall
