// Unpacks small zlib streams of a known size. libdeflate does it twice as fast as zlib, which stands in without it.
#pragma once

#include <memory>
#include <span>
#include <string_view>

struct libdeflate_decompressor;

namespace lode::wc3 {

class Inflater {
 public:
  /// Whether the stream that `packed` starts with fills `unpacked` exactly, and passes its checksum.
  bool inflate(std::string_view packed, std::span<char> unpacked);

 private:
  std::shared_ptr<libdeflate_decompressor> state_;
};

}  // namespace lode::wc3
