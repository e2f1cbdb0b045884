// Which version of a definition a flat table has. WDBC names no build, and WDB2 one that definitions often lack.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <mutex>
#include <span>
#include <string_view>

#include "core/mapped_file.hpp"
#include "wow/tables/db2.hpp"
#include "wow/tables/dbd.hpp"

namespace lode::wow {

/// Up to 3.3.5 a localised string is one for each language, then a mask. From 4.0 it is a plain string, and this is 0.
std::size_t languages_in(const Build& build);

struct WdbcVersion {
  const DbdVersion* version;
  std::size_t languages;
  std::string_view chosen_by;  ///< "shape", "folder", "strings" or "header".
};

/// The tables that lie together, whose shapes tell their build. They are read once, when one of them is first in doubt.
class Electorate {
 public:
  struct Ballot {
    std::string table;
    std::vector<BuildRange> builds;  ///< Those that it could be of.
  };

  /// `open` takes each of the file names that `list` gives.
  Electorate(std::function<std::vector<std::string>()> list,
             std::function<std::shared_ptr<const MappedFile>(const std::string&)> open)
      : list_(std::move(list)), open_(std::move(open)) {}
  explicit Electorate(const std::filesystem::path& folder);

  /// One for each table that some build fits.
  std::span<const Ballot> ballots(const std::filesystem::path& definitions) const;

 private:
  std::function<std::vector<std::string>()> list_;
  std::function<std::shared_ptr<const MappedFile>(const std::string&)> open_;
  mutable std::mutex mutex_;
  mutable std::optional<std::vector<Ballot>> ballots_;
};

/// For a table whose build was not stated. Of the `versions` of `dbd` that have the table's shape, its `neighbours`
/// choose one, or else its strings do. `neighbours` may be null.
/// Throws `BuildNeeded` if none fits, or if several with different columns remain.
WdbcVersion find_wdbc_version(const Db2& table, const Electorate* neighbours, std::span<const DbdVersion> versions,
                              const std::filesystem::path& dbd);

/// Of the versions that have the table's shape, that of the build in its header, or else the nearest with a warning.
WdbcVersion find_wdb2_version(const Db2& table, std::span<const DbdVersion> versions, const std::filesystem::path& dbd,
                              const Diagnostics& diagnostics);

}  // namespace lode::wow
