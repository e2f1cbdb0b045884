#include "wow/paths/text_stream.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <memory>
#include <new>
#include <utility>

#include "core/encoding.hpp"

namespace lode::wow {
namespace {

class Gunzip {
 public:
  Gunzip(std::string name, ByteStream packed) : name_(std::move(name)), packed_(std::move(packed)) {
    constexpr int kGzipWindow = 16 + MAX_WBITS;
    if (inflateInit2(&zlib_, kGzipWindow) != Z_OK) throw std::bad_alloc();
  }
  Gunzip(const Gunzip&) = delete;
  Gunzip& operator=(const Gunzip&) = delete;
  ~Gunzip() { inflateEnd(&zlib_); }

  std::size_t read(std::span<char> buffer) {
    zlib_.next_out = reinterpret_cast<Bytef*>(buffer.data());
    zlib_.avail_out = static_cast<uInt>(buffer.size());
    while (zlib_.avail_out == buffer.size()) {
      if (zlib_.avail_in == 0) {
        zlib_.next_in = reinterpret_cast<Bytef*>(input_.data());
        taken_ += zlib_.avail_in = static_cast<uInt>(packed_(input_));
        if (zlib_.avail_in == 0 && at_member_end_) return 0;
      }
      // Some tools pad the file with zeros.
      for (; at_member_end_ && zlib_.avail_in > 0 && *zlib_.next_in == 0; --zlib_.avail_in) ++zlib_.next_in;
      if (at_member_end_ && zlib_.avail_in == 0) continue;
      // Gzipped files that were joined end to end are one file.
      if (std::exchange(at_member_end_, false)) inflateReset(&zlib_);
      const int status = inflate(&zlib_, Z_NO_FLUSH);
      at_member_end_ = status == Z_STREAM_END;
      if (status != Z_OK && !at_member_end_) {
        throw Error({.file = name_, .offset = taken_ - zlib_.avail_in},
                    status == Z_BUF_ERROR ? "the gzip data is cut off" : "the gzip data is damaged");
      }
    }
    return buffer.size() - zlib_.avail_out;
  }

 private:
  std::string name_;
  ByteStream packed_;
  std::string input_ = std::string(std::size_t{1} << 16, '\0');
  z_stream zlib_{};
  std::uint64_t taken_ = 0;
  bool at_member_end_ = false;
};

}  // namespace

ByteStream stream_of(std::string start, ByteStream rest) {
  return [start = std::move(start), rest = std::move(rest), at = std::size_t{0}](std::span<char> buffer) mutable {
    const std::size_t size = start.copy(buffer.data(), buffer.size(), at);
    at += size;
    return size > 0 || !rest ? size : rest(buffer);
  };
}

TextStream::TextStream(std::string name, ByteStream bytes) : name_(std::move(name)), bytes_(std::move(bytes)) {
  if (peek(2) == "\x1F\x8B") {
    bytes_ = [gunzip = std::make_shared<Gunzip>(name_, bytes_)](std::span<char> buffer) {
      return gunzip->read(buffer);
    };
  }
  // PowerShell's `>` writes UTF-16.
  if (is_marked_as_utf16(peek(2))) {
    File file{{}, name_, {}};
    std::string block(kBlockBytes, '\0');
    while (const std::size_t size = fill(block)) file.bytes.append(block, 0, size);
    convert_utf16(file);
    total_ = 0;
    bytes_ = stream_of(std::move(file.bytes));
  }
}

std::string TextStream::peek(std::size_t size) {
  std::string start(size, '\0');
  start.resize(fill(start));
  total_ = 0;
  bytes_ = stream_of(start, std::move(bytes_));
  return start;
}

std::size_t TextStream::fill(std::span<char> buffer) {
  std::size_t size = 0;
  for (std::size_t got = 1; got > 0 && size < buffer.size(); size += got) got = bytes_(buffer.subspan(size));
  if ((total_ += size) > kMaxListfileBytes)
    throw Error({.file = name_}, fmt::format("is over the limit of {} bytes", kMaxListfileBytes));
  return size;
}

std::span<char> TextStream::next(std::span<char> buffer) {
  std::size_t size = unread_.copy(buffer.data(), unread_.size());
  size += fill(buffer.subspan(size, kBlockBytes - size));
  unread_.clear();
  if (size == kBlockBytes) {
    const std::string_view text(buffer.data(), size);
    // A CR at the very end may be half of a CR LF.
    const std::size_t end = text.find_last_of("\r\n", size - (text.ends_with('\r') ? 2 : 1));
    if (end == std::string_view::npos)
      throw Error({.file = name_, .offset = total_ - size},
                  fmt::format("is no listfile: no line ends within {} bytes", kBlockBytes));
    unread_ = text.substr(size = end + 1);
  }
  if (size > 0 && buffer[size - 1] == '\r')
    --size;
  else if (size == 0 || buffer[size - 1] == '\n')
    return buffer.first(size);
  // Any CRs before that one are lines of their own.
  for (std::size_t i = size; i > 0 && buffer[i - 1] == '\r'; --i) buffer[i - 1] = '\n';
  buffer[size++] = '\n';
  return buffer.first(size);
}

}  // namespace lode::wow
