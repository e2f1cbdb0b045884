// BLTE, the form in which a storage keeps each file: a row of frames, each plain or compressed.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace lode::casc {

/// Throws `Error`, with an offset and no file, unless `stored` is sound, has this `key` and holds exactly `size` bytes.
std::string decode_blte(std::string_view stored, std::string_view key, std::size_t size);

}  // namespace lode::casc
