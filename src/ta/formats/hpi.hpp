// HPI archives (.hpi, .ufo, .ccx, .gp3): a tree of directory records, and members stored whole or in chunks.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/random_access.hpp"
#include "lode/source.hpp"

namespace lode::ta {

inline constexpr std::string_view kHpiMagic = "HAPI";
inline constexpr std::uint32_t kHpiVersion = 0x10000;
inline constexpr std::size_t kHpiHeaderBytes = 20;
/// The game takes any year.
inline constexpr std::string_view kHpiTrailer = "Copyright 1997 Cavedog Entertainment";

inline constexpr std::size_t kMaxHpiDirectoryBytes = std::size_t{64} << 20;
inline constexpr std::size_t kMaxHpiEntries = 200'000;
inline constexpr std::size_t kMaxHpiPathBytes = 512;

enum class Packing : std::uint8_t { stored, lz77, zlib };

struct HpiMember {
  std::string path;  ///< In UTF-8.
  std::uint32_t offset = 0;
  std::uint32_t size = 0;
  Packing packing = Packing::stored;
};

/// Whether the file starts as an archive does. A saved game and a Kingdoms archive start so too.
bool starts_like_hpi(const std::filesystem::path& path);
bool has_hpi_extension(const std::filesystem::path& path);

/// Why the game would pass over this file in its folder, if it would.
std::optional<std::string> reason_to_skip_archive(const std::filesystem::path& path);

class HpiArchive final : public Source {
 public:
  HpiArchive(const std::filesystem::path& path, const Diagnostics& diagnostics);

  std::string name() const override { return file_.name(); }
  bool contains(std::string_view path) const override;
  std::optional<File> read(std::string_view path) const override;
  std::optional<File> read_at_most(std::string_view path, std::size_t most_bytes) const override;
  std::vector<Member> list() const override;

  /// In the order of the directory, which is the order in which the game searches.
  const std::vector<HpiMember>& members() const { return members_; }

 private:
  std::string deciphered(std::uint64_t offset, std::uint64_t size, const Location& owner, std::string_view what) const;
  std::string unpack(const HpiMember& member) const;

  RandomAccessFile file_;
  std::optional<std::uint8_t> cipher_;
  std::vector<HpiMember> members_;
  std::unordered_map<std::string, std::size_t> by_path_;
};

/// An archive of `files`, in their order, packed with zlib and not enciphered. No two may have the same path.
std::string write_hpi(std::span<const File> files);

/// A member is stored in SQSH chunks: a header with a checksum, then LZ77, zlib or raw bytes, perhaps scrambled.
/// Each but the last unpacks to this size.
inline constexpr std::size_t kChunkBytes = 65536;

/// Fills `out` exactly, or says what is wrong with the chunk. It is unscrambled in place.
std::optional<std::string> unpack_chunk(std::string& chunk, std::span<char> out);

/// Compresses with zlib, and does not scramble.
std::string pack_chunk(std::string_view bytes);

}  // namespace lode::ta
