// The ways a sector is compressed. zlib does its own, and StormLib supplies the others.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

struct z_stream_s;

namespace lode::mpq {

/// Each call says whether `packed` is sound, and fills all of `unpacked` if it is.
class Decompressor {
 public:
  /// For a sector whose first byte names its methods.
  bool decompress(std::string_view packed, std::span<char> unpacked);
  /// For PKWARE's method, in the oldest archives.
  static bool explode(std::string_view packed, std::span<char> unpacked);

 private:
  bool inflate_whole(std::string_view packed, std::span<char> unpacked);

  std::shared_ptr<z_stream_s> stream_;
};

/// With zlib and its method byte, or as it is if that is no longer.
std::string compress_sector(std::string_view sector);

}  // namespace lode::mpq
