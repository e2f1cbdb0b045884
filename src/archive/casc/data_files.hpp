// An install's `Data` folder: its config, and its stored files by their keys. Nothing here knows their names.
#pragma once

#include <fmt/format.h>

#include <array>
#include <mutex>

#include "archive/casc/blte.hpp"
#include "archive/casc/bucket.hpp"
#include "archive/casc/build.hpp"
#include "core/error.hpp"

namespace lode::casc {

inline constexpr const char* kHowToMend =
    "if Battle.net is updating the game, let it finish; otherwise close the game and use Battle.net's Scan and Repair";

/// Adds to an error of `work` which step it was, and what to do.
template <class Work>
auto step(std::string_view doing, std::string_view what, Work work) {
  try {
    return work();
  } catch (const Error& error) {
    if (error.hint() == kHowToMend) throw;
    throw Error(error.location(), fmt::format("{} {}: {}", doing, what, problem_of(error)), kHowToMend);
  }
}

class DataFiles {
 public:
  explicit DataFiles(const Build& build);

  const std::filesystem::path& config() const { return config_; }
  /// Empty unless the file is installed.
  std::optional<Place> locate(const Key& key) const;
  /// The file must be installed.
  std::string read(const Span& span, Encrypted encrypted = Encrypted::refused) const;
  /// For a large file of which little is needed. `span.size` may be 0 if the file has a table of frames.
  BlteParts read_in_parts(const Span& span) const;

 private:
  Place whole_place(const Key& key) const;

  std::filesystem::path folder_, config_;
  // Each is read when it is first needed.
  mutable std::mutex mutex_;
  mutable std::array<std::optional<Bucket>, kBuckets> buckets_;
};

}  // namespace lode::casc
