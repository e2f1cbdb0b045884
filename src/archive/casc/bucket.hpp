// An index file, `Data/data/BBVVVVVVVV.idx`: where the keys of one of sixteen buckets are stored.
#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "archive/casc/numbers.hpp"

namespace lode::casc {

inline constexpr std::size_t kBuckets = 16;

std::size_t bucket_of(std::string_view key);

/// A record in a data file.
struct Place {
  /// Each starts with a header that newer launchers leave as zeros or rubbish, so it is skipped unread.
  static constexpr std::uint32_t kHeaderBytes = 30;

  std::uint32_t data_file = 0;  ///< The NNN of `data.NNN`.
  std::uint32_t offset = 0;
  std::uint32_t size = 0;  ///< With the header.
  bool is_whole = true;    ///< False while it is being downloaded.
};

class Bucket {
 public:
  /// Throws `Error` unless `file` is an index of the version and widths that the games use.
  explicit Bucket(File file);

  std::optional<Place> find(std::string_view key) const;

 private:
  File file_;
  std::size_t count_ = 0;
  std::map<Key, std::optional<Place>, std::less<>> updates_;  ///< Empty for a key that was deleted.
};

}  // namespace lode::casc
