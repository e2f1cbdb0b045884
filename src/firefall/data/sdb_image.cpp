#include "firefall/data/sdb_image.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <new>

#include "core/files.hpp"
#include "core/reader.hpp"

namespace lode::firefall {
namespace {

constexpr std::uint32_t kSdbMagic = 0xDA7ABA5E;
constexpr std::uint32_t kScrambledOldMagic = 0xBE7AFA5E;
constexpr std::uint32_t kObfuscatedFlag = 1;
constexpr std::uint32_t kBigEndianFlag = 2;
constexpr std::uint32_t kVersionWithoutSize = 7;

SdbHeader read_header(Reader& in) {
  if (in.u32("the signature") != kSdbMagic) {
    const std::uint32_t second = in.left() >= 4 ? load_u32(in.rest()) : 0;
    in.fail(0, second == kSdbMagic || second == kScrambledOldMagic
                   ? "is the older .sdb format, from before build 1297, which lode does not read"
                   : "is no Firefall database: it does not start with 5E BA 7A DA");
  }
  SdbHeader header{.file_version = in.u32("the version")};
  const std::uint32_t payload = in.u32("the payload's size");
  header.flags = in.u32("the flags");
  header.created = load_u64(in.take(8, "the time"));
  const std::string_view patch = in.take(104, "the patch's name");
  header.patch = patch.substr(0, patch.find('\0'));
  if ((header.flags & kBigEndianFlag) != 0) in.fail(12, "is big-endian, which lode does not read");
  if (payload > in.left())
    in.fail(8, fmt::format("the payload is said to have {} bytes, but {} follow", payload, in.left()));
  in.shorten(payload);
  return header;
}

/// Some writers leave out zlib's checksum, so the data is inflated raw, and the checksum is compared only if it is
/// there.
std::vector<char> inflate_image(Reader& in, std::uint64_t most) {
  z_stream zlib{};
  if (inflateInit2(&zlib, -MAX_WBITS) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&zlib, inflateEnd);
  zlib.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(in.rest().data()));
  zlib.avail_in = static_cast<uInt>(in.left());
  std::vector<char> image;
  int status = Z_OK;
  while (status == Z_OK && zlib.total_out <= most) {
    // The size in the header may be false, so memory grows only as data is inflated.
    if (zlib.avail_out == 0)
      image.resize(std::min<std::uint64_t>(most + 1, std::max(8 * in.left(), 2 * image.size()) + 1));
    zlib.next_out = reinterpret_cast<Bytef*>(image.data()) + zlib.total_out;
    zlib.avail_out = static_cast<uInt>(image.size() - zlib.total_out);
    status = inflate(&zlib, Z_NO_FLUSH);
  }
  const std::size_t end = in.position() + zlib.total_in;
  if (zlib.total_out > most) in.fail(end, fmt::format("the payload unpacks to more than {} bytes", most));
  if (status != Z_STREAM_END)
    in.fail(end, status == Z_BUF_ERROR ? "the compressed data is cut off" : "the compressed data is damaged");
  image.resize(zlib.total_out);
  if (zlib.avail_in == 4) {
    uLong stored = 0;
    for (std::size_t i = 0; i < 4; ++i) stored = stored << 8 | zlib.next_in[i];
    if (stored != adler32(1, reinterpret_cast<const Bytef*>(image.data()), static_cast<uInt>(image.size())))
      in.fail(end, "the unpacked data fails its checksum");
  }
  return image;
}

}  // namespace

SdbImage read_sdb_image(File file) {
  Reader in(file);
  SdbImage image{to_string(file.location()), read_header(in), {}};
  if ((image.header.flags & kObfuscatedFlag) != 0)
    apply_key_stream(std::span(file.bytes).subspan(in.position(), in.left()), Name(image.header.patch).hash());
  const std::size_t size_at = in.position();
  std::optional<std::uint32_t> size;
  if (image.header.file_version != kVersionWithoutSize) size = load_u32(in.take(8, "the image's size"));
  const std::string_view zlib = in.take(2, "the zlib header");
  if ((zlib[0] & 15) != 8 || (static_cast<std::uint8_t>(zlib[0]) << 8 | static_cast<std::uint8_t>(zlib[1])) % 31 != 0)
    in.fail(in.position() - 2,
            fmt::format("no zlib data starts here: the file is damaged, or '{}' is not its key", image.header.patch));
  if (size > kMaxFileBytes)
    in.fail(size_at, fmt::format("the image has {} bytes, over the limit of {}", *size, kMaxFileBytes));
  image.bytes = inflate_image(in, size.value_or(kMaxFileBytes));
  if (size && image.bytes.size() != *size)
    in.fail(size_at, fmt::format("the image is said to have {} bytes, but unpacks to {}", *size, image.bytes.size()));
  return image;
}

}  // namespace lode::firefall
