// A listfile's bytes as blocks of whole lines, whether it was gzipped or saved as UTF-16.
#pragma once

#include <span>
#include <string>

#include "lode/wow/path_tables.hpp"

namespace lode::wow {

/// Small enough to stay in a core's cache while it is parsed. No line may be longer.
inline constexpr std::size_t kBlockBytes = std::size_t{256} << 10;
/// The limit on a listfile's text, once it is unpacked.
inline constexpr std::uint64_t kMaxListfileBytes = std::uint64_t{2} << 30;

/// `start`, and then `rest` if there is one.
ByteStream stream_of(std::string start, ByteStream rest = {});

class TextStream {
 public:
  TextStream(std::string name, ByteStream bytes);

  /// Reads whole lines into `buffer`, which has `kBlockBytes` and one to spare, and gives that part of it.
  /// It ends with a line feed, even where the file does not. Empty at the end.
  std::span<char> next(std::span<char> buffer);

 private:
  std::string peek(std::size_t size);
  std::size_t fill(std::span<char> buffer);

  std::string name_;
  ByteStream bytes_;
  std::string unread_;  // Taken from the stream, but not yet handed out.
  std::uint64_t total_ = 0;
};

}  // namespace lode::wow
