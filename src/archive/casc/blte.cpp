//   0  "BLTE"    4  header size, or 0 if the rest is one frame
//   8  0x0F      9  frame count (3)     12  for each frame: stored size (4), plain size (4), MD5 of the stored bytes
#include "archive/casc/blte.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <span>

#include "archive/casc/md5.hpp"
#include "archive/casc/numbers.hpp"
#include "core/parallel.hpp"

namespace lode::casc {
namespace {

constexpr std::size_t kFrameTableStart = 12;
constexpr std::size_t kFrameEntryBytes = 24;
/// Deflate cannot shrink anything further than this.
constexpr std::size_t kBestRatio = 1032;
constexpr std::size_t kWorthThreads = std::size_t{512} << 10;

struct Frame {
  std::size_t offset;
  std::size_t stored_size;
  std::string_view digest;
  std::span<char> plain;
};

std::string describe_mode(char mode) {
  if (mode == 'E') return "encrypted";
  if (mode == '4') return "compressed with LZ4";
  return mode == 'F' ? "nested" : fmt::format("of the unknown mode {:#04x}", static_cast<std::uint8_t>(mode));
}

/// A compressed frame has a checksum of its own, so only a plain one is compared with `digest`, if that is given.
void decode_frame(Reader& in, std::size_t stored_size, std::string_view digest, std::span<char> plain) {
  const std::size_t at = in.position();
  if (stored_size == 0) in.fail(at, "a frame is empty");
  const std::string_view frame = in.take(stored_size, "a frame");
  const char mode = frame.front();
  const std::string_view stored = frame.substr(1);
  if (mode == 'N') {
    if (stored.size() != plain.size())
      in.fail(at, fmt::format("a frame has {} bytes; expected {}", stored.size(), plain.size()));
    if (!digest.empty() && md5(frame) != digest) in.fail(at, "a frame does not match its checksum");
    std::ranges::copy(stored, plain.begin());
  } else if (mode == 'Z') {
    auto made = static_cast<uLongf>(plain.size());
    const int status = uncompress(reinterpret_cast<Bytef*>(plain.data()), &made,
                                  reinterpret_cast<const Bytef*>(stored.data()), static_cast<uLong>(stored.size()));
    if (status != Z_OK || made != plain.size())
      in.fail(at, fmt::format("a compressed frame does not unpack to its {} bytes", plain.size()));
  } else {
    in.fail(at, fmt::format("a frame is {}, which lode cannot read", describe_mode(mode)));
  }
}

}  // namespace

std::string decode_blte(std::string_view stored, std::string_view key, std::size_t size) {
  Reader in({}, stored);
  if (in.take(4, "the signature") != "BLTE") in.fail(0, "expected the signature BLTE");
  if (size / kBestRatio > stored.size()) in.fail(0, fmt::format("{} bytes cannot hold {}", stored.size(), size));
  const std::size_t header_size = read_big_endian(in, 4, "the header's size");
  // An index that is out of date points at space that another file has taken.
  if (!md5(header_size == 0 ? stored : stored.substr(0, header_size)).starts_with(key))
    in.fail(0, "what is stored here does not match its key");
  std::string plain(size, '\0');
  if (header_size == 0) {
    decode_frame(in, in.left(), {}, plain);
    return plain;
  }
  if (in.u8("the frame table's mark") != 0x0F) in.fail(8, "the frame table is of an unknown kind");
  const std::size_t frames = read_big_endian(in, 3, "the count of frames");
  if (header_size != kFrameTableStart + frames * kFrameEntryBytes)
    in.fail(4, fmt::format("a header of {} bytes does not fit {} frames", header_size, frames));
  std::span<char> rest(plain);
  std::vector<Frame> found;
  for (std::string_view table = in.take(frames * kFrameEntryBytes, "the frame table"); !table.empty();
       table.remove_prefix(kFrameEntryBytes)) {
    const std::uint64_t plain_size = load_big_endian(table.substr(4, 4));
    if (plain_size > rest.size()) in.fail(in.position(), fmt::format("the frames hold more than {} bytes", size));
    const Frame& frame = found.emplace_back(
        Frame{in.position(), load_big_endian(table.substr(0, 4)), table.substr(8, 16), rest.first(plain_size)});
    in.take(frame.stored_size, "a frame");
    rest = rest.subspan(plain_size);
  }
  if (!rest.empty()) in.fail(8, fmt::format("the frames hold {} bytes; expected {}", size - rest.size(), size));
  // Nothing else can be read until a manifest is, and those are large.
  parallel_for(found.size(), size >= kWorthThreads ? 0 : 1, {}, [&](std::size_t index, const Diagnostics&) {
    const Frame& frame = found[index];
    Reader at({}, stored);
    at.take(frame.offset, "the frames before");
    decode_frame(at, frame.stored_size, frame.digest, frame.plain);
  });
  return plain;
}

}  // namespace lode::casc
