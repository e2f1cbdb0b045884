//   0  "BLTE"    4  header size, or 0 if the rest is one frame
//   8  0x0F      9  frame count (3)     12  for each frame: stored size (4), plain size (4), MD5 of the stored bytes
#include "archive/casc/blte.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <span>

#include "archive/casc/numbers.hpp"
#include "archive/md5.hpp"
#include "core/parallel.hpp"

namespace lode::casc {
namespace {

constexpr std::size_t kBlteStartBytes = 8;
constexpr std::size_t kFrameTableStart = 12;
constexpr std::size_t kFrameEntryBytes = 24;
/// Deflate cannot shrink anything further than this.
constexpr std::size_t kBestRatio = 1032;
constexpr std::size_t kWorthThreads = std::size_t{512} << 10;

std::string describe_mode(char mode) {
  if (mode == 'E') return "encrypted";
  if (mode == '4') return "compressed with LZ4";
  return mode == 'F' ? "nested" : fmt::format("of the unknown mode {:#04x}", static_cast<std::uint8_t>(mode));
}

/// A compressed frame has a checksum of its own, so only a plain one is compared with its digest, if it has one.
void decode_frame(const BlteFrame& frame, std::string_view bytes, std::span<char> plain, Encrypted encrypted) {
  const auto fail = [&](const std::string& problem) { throw Error({.offset = frame.stored_offset}, problem); };
  if (bytes.empty()) fail("a frame is empty");
  const char mode = bytes.front();
  const std::string_view stored = bytes.substr(1);
  if (mode == 'N') {
    if (stored.size() != plain.size())
      fail(fmt::format("a frame has {} bytes; expected {}", stored.size(), plain.size()));
    if (!frame.digest.empty() && md5(bytes) != frame.digest) fail("a frame does not match its checksum");
    std::ranges::copy(stored, plain.begin());
  } else if (mode == 'Z') {
    auto made = static_cast<uLongf>(plain.size());
    const int status = uncompress(reinterpret_cast<Bytef*>(plain.data()), &made,
                                  reinterpret_cast<const Bytef*>(stored.data()), static_cast<uLong>(stored.size()));
    if (status != Z_OK || made != plain.size())
      fail(fmt::format("a compressed frame does not unpack to its {} bytes", plain.size()));
  } else if (mode != 'E' || encrypted == Encrypted::refused) {
    fail(fmt::format("a frame is {}, which lode cannot read", describe_mode(mode)));
  }
}

std::size_t header_size_of(std::string_view start) {
  Reader in({}, start);
  if (in.take(4, "the signature") != "BLTE") in.fail(0, "expected the signature BLTE");
  return read_big_endian(in, 4, "the header's size");
}

/// `head` is the header, or all that is stored if the header's size is 0. Then the one frame holds `size` bytes.
std::vector<BlteFrame> frames_of(std::string_view head, std::size_t stored_size, std::string_view key,
                                 std::size_t size) {
  const std::size_t header_size = header_size_of(head);
  Reader in({}, head);
  // An index that is out of date points at space that another file has taken.
  if (!md5(head).starts_with(key)) in.fail(0, "what is stored here does not match its key");
  in.take(kBlteStartBytes, "the header");
  if (header_size == 0) return {{kBlteStartBytes, in.left(), 0, size, {}}};
  if (in.u8("the frame table's mark") != 0x0F) in.fail(8, "the frame table is of an unknown kind");
  const std::size_t count = read_big_endian(in, 3, "the count of frames");
  if (header_size != kFrameTableStart + count * kFrameEntryBytes)
    in.fail(4, fmt::format("a header of {} bytes does not fit {} frames", header_size, count));
  std::vector<BlteFrame> frames;
  for (std::size_t stored_at = header_size, plain_at = 0; frames.size() < count;) {
    const std::string_view entry = in.take(kFrameEntryBytes, "the frame table");
    const BlteFrame& frame =
        frames.emplace_back(BlteFrame{stored_at, load_big_endian(entry.substr(0, 4)), plain_at,
                                      load_big_endian(entry.substr(4, 4)), std::string(entry.substr(8))});
    if (frame.stored_size > stored_size - stored_at)
      in.fail(stored_at,
              fmt::format("a frame needs {} bytes, but {} are left", frame.stored_size, stored_size - stored_at));
    stored_at += frame.stored_size;
    plain_at += frame.plain_size;
  }
  return frames;
}

void check_ratio(std::size_t stored_size, std::size_t size) {
  if (size / kBestRatio > stored_size)
    throw Error({.offset = 0}, fmt::format("{} bytes cannot hold {}", stored_size, size));
}

}  // namespace

std::string decode_blte(std::string_view stored, std::string_view key, std::size_t size, Encrypted encrypted) {
  const std::size_t header_size = header_size_of(stored);
  check_ratio(stored.size(), size);
  const auto frames = frames_of(header_size == 0 ? stored : stored.substr(0, header_size), stored.size(), key, size);
  if (const std::size_t held = frames.empty() ? 0 : frames.back().plain_offset + frames.back().plain_size; held != size)
    throw Error({.offset = kBlteStartBytes}, fmt::format("the frames hold {} bytes; expected {}", held, size));
  std::string plain(size, '\0');
  // Nothing else can be read until a manifest is, and those are large.
  parallel_for(frames.size(), size >= kWorthThreads ? 0 : 1, {}, [&](std::size_t index, const Diagnostics&) {
    const BlteFrame& frame = frames[index];
    decode_frame(frame, stored.substr(frame.stored_offset, frame.stored_size),
                 std::span(plain).subspan(frame.plain_offset, frame.plain_size), encrypted);
  });
  return plain;
}

BlteParts::BlteParts(StoredReader read_stored, std::size_t stored_size, std::string_view key, std::size_t size)
    : read_stored_(std::move(read_stored)) {
  const std::size_t header_size = header_size_of(read_stored_(0, std::min(kBlteStartBytes, stored_size)));
  frames_ = frames_of(read_stored_(0, header_size == 0 ? stored_size : std::min(header_size, stored_size)), stored_size,
                      key, size);
}

std::string BlteParts::read(std::size_t offset, std::size_t size) {
  std::string bytes;
  auto frame = std::ranges::partition_point(
      frames_, [&](const BlteFrame& each) { return each.plain_offset + each.plain_size <= offset; });
  for (; bytes.size() < size; ++frame) {
    if (frame == frames_.end())
      throw Error({.offset = offset}, fmt::format("the file ends within {} bytes that it counts on", size));
    std::string& plain = decoded_[frame->plain_offset];
    if (plain.size() != frame->plain_size) {
      check_ratio(frame->stored_size, frame->plain_size);
      std::string fresh(frame->plain_size, '\0');
      decode_frame(*frame, read_stored_(frame->stored_offset, frame->stored_size), fresh, Encrypted::refused);
      plain = std::move(fresh);
    }
    bytes.append(plain, offset + bytes.size() - frame->plain_offset, size - bytes.size());
  }
  return bytes;
}

}  // namespace lode::casc
