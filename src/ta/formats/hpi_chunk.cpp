#include "ta/formats/hpi.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <new>

#include "core/reader.hpp"

namespace lode::ta {
namespace {

using Fault = std::optional<std::string>;

constexpr std::string_view kChunkMagic = "SQSH";
constexpr std::size_t kChunkHeaderBytes = 19;
enum Method : char { kRaw = 0, kLz77 = 1, kZlib = 2 };

std::uint32_t checksum(std::string_view bytes) {
  std::uint32_t sum = 0;
  for (const char byte : bytes) sum += static_cast<std::uint8_t>(byte);
  return sum;
}

std::string overrun(std::size_t size) { return fmt::format("unpacks past its size of {} bytes", size); }

Fault check_size(std::size_t made, std::size_t size) {
  if (made == size) return std::nullopt;
  return made > size ? overrun(size) : fmt::format("unpacks to {} bytes; expected {}", made, size);
}

/// A copy names a place in a ring of the latest output, which starts at 1. Place 0 ends the chunk.
Fault unpack_lz77(std::string_view in, std::span<char> out) {
  constexpr std::size_t kRingBytes = 4096;
  std::array<char, kRingBytes> ring{};
  std::size_t made = 0;
  const auto put = [&](char byte) {
    out[made] = byte;
    ring[++made % kRingBytes] = byte;
  };
  for (unsigned flags = 1; !in.empty();) {
    const std::size_t item_bytes = flags == 1 || (flags & 1) == 0 ? 1 : 2;
    if (in.size() < item_bytes) break;
    if (flags == 1) {
      flags = static_cast<std::uint8_t>(in[0]) | 0x100U;  // The ninth bit marks when eight are used up.
    } else if (item_bytes == 1) {
      if (made == out.size()) return overrun(out.size());
      put(in[0]);
      flags >>= 1;
    } else {
      const std::size_t from = load_u16(in) >> 4U;
      const std::size_t length = (load_u16(in) & 15U) + 2;
      if (from == 0) break;
      if (length > out.size() - made) return overrun(out.size());
      for (std::size_t i = 0; i < length; ++i) put(ring[(from + i) % kRingBytes]);
      flags >>= 1;
    }
    in.remove_prefix(item_bytes);
  }
  return check_size(made, out.size());
}

Fault unpack_zlib(std::string_view in, std::span<char> out) {
  auto made = static_cast<uLongf>(out.size());
  const int status = uncompress(reinterpret_cast<Bytef*>(out.data()), &made, reinterpret_cast<const Bytef*>(in.data()),
                                static_cast<uLong>(in.size()));
  if (status == Z_MEM_ERROR) throw std::bad_alloc();
  if (status == Z_BUF_ERROR) return overrun(out.size());
  if (status != Z_OK) return "has damaged zlib data";
  return check_size(made, out.size());
}

}  // namespace

Fault unpack_chunk(std::string& chunk, std::span<char> out) {
  const std::string_view bytes = chunk;
  if (bytes.size() < kChunkHeaderBytes || !bytes.starts_with(kChunkMagic)) return "does not start with a SQSH header";
  const std::uint32_t packed_size = load_u32(bytes.substr(7));
  const std::uint32_t size = load_u32(bytes.substr(11));
  const std::uint32_t stored_sum = load_u32(bytes.substr(15));
  const std::string_view payload = bytes.substr(kChunkHeaderBytes, packed_size);
  if (payload.size() < packed_size) return fmt::format("claims {} bytes, but has {}", packed_size, payload.size());
  if (size != out.size()) return fmt::format("claims to unpack to {} bytes; expected {}", size, out.size());
  if (const std::uint32_t sum = checksum(payload); sum != stored_sum)
    return fmt::format("fails its checksum: {} is stored, and the bytes add up to {}", stored_sum, sum);
  if (bytes[6] != 0) {
    std::uint8_t i = 0;
    for (char& byte : std::span(chunk).subspan(kChunkHeaderBytes)) {
      byte = static_cast<char>((byte - i) ^ i);
      ++i;
    }
  }
  switch (bytes[5]) {
    case kLz77:
      return unpack_lz77(payload, out);
    case kZlib:
      return unpack_zlib(payload, out);
    case kRaw:
      std::ranges::copy(payload.substr(0, out.size()), out.begin());
      return check_size(payload.size(), out.size());
    default:
      return fmt::format("has the unknown method {}", static_cast<std::uint8_t>(bytes[5]));
  }
}

std::string pack_chunk(std::string_view bytes) {
  uLongf size = compressBound(static_cast<uLong>(bytes.size()));
  std::string payload(size, '\0');
  if (compress(reinterpret_cast<Bytef*>(payload.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
               static_cast<uLong>(bytes.size())) != Z_OK) {
    throw std::bad_alloc();
  }
  payload.resize(size);
  std::string chunk(kChunkMagic);
  chunk += {2, kZlib, 0};
  append_u32(chunk, static_cast<std::uint32_t>(payload.size()));
  append_u32(chunk, static_cast<std::uint32_t>(bytes.size()));
  append_u32(chunk, checksum(payload));
  return chunk + payload;
}

}  // namespace lode::ta
