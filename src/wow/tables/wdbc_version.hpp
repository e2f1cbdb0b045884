// Which version of a definition a WDBC table has. The file names neither its build nor its layout.
#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string_view>

#include "wow/tables/db2.hpp"
#include "wow/tables/dbd.hpp"

namespace lode::wow {

/// Up to 3.3.5 a localised string is one for each language, then a mask. From 4.0 it is a plain string, and this is 0.
std::size_t languages_in(const Build& build);

struct WdbcVersion {
  const DbdVersion* version;
  std::size_t languages;
  std::string_view chosen_by;  ///< "shape", "folder" or "strings".
};

/// For a table whose build was not stated. Of the `versions` of `dbd` that have the table's shape, the other tables in
/// `folder` choose one, or else its strings do. `folder` is empty for a table that is not on disk.
/// Throws `BuildNeeded` if none fits, or if several with different columns remain.
WdbcVersion find_wdbc_version(const Db2& table, const std::filesystem::path& folder,
                              std::span<const DbdVersion> versions, const std::filesystem::path& dbd);

}  // namespace lode::wow
