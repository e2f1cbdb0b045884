#include "archive/mpq/codecs.hpp"

#include <StormLib.h>
#define ZLIB_CONST
#include <zlib.h>

#include <new>

namespace lode::mpq {
namespace {

using StormCodec = decltype(&SCompExplode);

/// Returns how many bytes it made.
std::size_t run(StormCodec codec, std::string_view packed, std::span<char> unpacked) {
  // Some of StormLib's codecs read a little past the end of damaged input.
  constexpr std::size_t kSlack = 256;
  std::string input = std::string(packed) + std::string(kSlack, '\0');
  auto size = static_cast<int>(unpacked.size());
  return codec(unpacked.data(), &size, input.data(), static_cast<int>(packed.size())) != 0
             ? static_cast<std::size_t>(size)
             : 0;
}

}  // namespace

bool Decompressor::decompress(std::string_view packed, std::span<char> unpacked) {
  constexpr unsigned kSound = MPQ_COMPRESSION_ADPCM_MONO | MPQ_COMPRESSION_ADPCM_STEREO;
  constexpr unsigned kHuffmanTables = 9;
  if (packed.size() < 2) return false;
  const unsigned methods = static_cast<unsigned char>(packed[0]);
  if (methods == MPQ_COMPRESSION_ZLIB) return inflate_whole(packed.substr(1), unpacked);
  // Only StarCraft II has LZMA, and StormLib aborts on its mark.
  if (methods == MPQ_COMPRESSION_LZMA) return false;
  // StormLib takes the number of a Huffman table on trust.
  if ((methods & MPQ_COMPRESSION_HUFFMANN) != 0 &&
      ((methods & ~kSound) != MPQ_COMPRESSION_HUFFMANN || static_cast<unsigned char>(packed[1]) >= kHuffmanTables))
    return false;
  const std::size_t size = run(SCompDecompress, packed, unpacked);
  // Sound is compressed with loss, and may come back a sample short.
  return size == unpacked.size() || (size > 0 && (methods & kSound) != 0);
}

bool Decompressor::explode(std::string_view packed, std::span<char> unpacked) {
  return !packed.empty() && run(SCompExplode, packed, unpacked) == unpacked.size();
}

bool Decompressor::inflate_whole(std::string_view packed, std::span<char> unpacked) {
  if (!stream_) {
    stream_.reset(new z_stream{}, [](z_stream* stream) {
      inflateEnd(stream);
      delete stream;
    });
    if (inflateInit(stream_.get()) != Z_OK) throw std::bad_alloc();
  }
  inflateReset(stream_.get());
  stream_->next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream_->avail_in = static_cast<uInt>(packed.size());
  stream_->next_out = reinterpret_cast<Bytef*>(unpacked.data());
  stream_->avail_out = static_cast<uInt>(unpacked.size());
  return inflate(stream_.get(), Z_FINISH) == Z_STREAM_END && stream_->avail_out == 0;
}

std::string compress_sector(std::string_view sector) {
  // zlib's usual level takes up to half as long again on terrain and pathing, and saves a fiftieth.
  constexpr int kLevel = 5;
  if (sector.size() <= 2) return std::string(sector);
  std::string packed(sector.size() - 1, MPQ_COMPRESSION_ZLIB);
  auto size = static_cast<uLongf>(packed.size() - 1);
  if (compress2(reinterpret_cast<Bytef*>(packed.data() + 1), &size, reinterpret_cast<const Bytef*>(sector.data()),
                static_cast<uLong>(sector.size()), kLevel) != Z_OK)
    return std::string(sector);
  packed.resize(size + 1);
  return packed;
}

}  // namespace lode::mpq
