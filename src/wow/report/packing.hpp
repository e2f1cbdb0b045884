// Tables to text and back, and into a patch archive.
#pragma once

#include "wow/report/client_table.hpp"

namespace lode::wow {

struct PackRequest : ReadingChoice {
  std::string input{}, output{};
  std::vector<std::string> tables{};  ///< Only these, and no other files.
};

struct PackReport {
  std::string output;
  std::size_t tables = 0;
  std::size_t files = 0;            ///< Other files, and tables that are copied as they are.
  std::vector<std::string> kept{};  ///< Text with changes of its own, whose table has none.
};

/// Each text is read back, and gives the table's bytes. A table whose columns are not known is copied.
PackReport unpack(const PackRequest& request, const Workspace& workspace);
/// To an archive if the output ends in .MPQ, and else to a folder.
PackReport pack(const PackRequest& request, const Workspace& workspace);

/// Warns if a client will not load the archive at `path` under that name, or has a stronger one with one of `tables`.
void check_patch_name(const std::filesystem::path& path, std::span<const std::string> tables, const Reading& reading,
                      const Diagnostics& diagnostics);

void write_members(Json& json, const PackReport& report);

}  // namespace lode::wow
