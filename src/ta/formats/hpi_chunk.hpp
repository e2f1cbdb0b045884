// One SQSH chunk of an HPI member: a header with a checksum, then LZ77, zlib or raw bytes, perhaps scrambled.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace lode::ta {

/// What each chunk but the last unpacks to.
inline constexpr std::size_t kChunkBytes = 65536;

/// Fills `out` exactly, or says what is wrong with the chunk. It is unscrambled in place.
std::optional<std::string> unpack_chunk(std::string& chunk, std::span<char> out);

/// Compresses with zlib, and does not scramble.
std::string pack_chunk(std::string_view bytes);

}  // namespace lode::ta
