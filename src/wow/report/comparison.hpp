// What differs between two files, folders, archives or clients.
#pragma once

#include "wow/edit/diff.hpp"
#include "wow/report/client_table.hpp"

namespace lode::wow {

struct Comparison {
  struct FileChange {
    std::string path;
    ChangeKind kind;
  };

  std::vector<TableDiff> tables{};
  std::vector<FileChange> files{};  ///< Those that are no tables, or whose columns are not known.

  bool empty() const { return tables.empty() && files.empty(); }
};

struct DiffRequest : ReadingChoice {
  std::string old{}, fresh{};
  std::string name{};  ///< Where the file lives, if these are git's temporary copies.
};

/// Where one side is a file, only that table is compared. A mod leaves the tables that it lacks as they are: an
/// archive on anything but an archive, and a folder on a client.
Comparison compare(const DiffRequest& request, const Workspace& workspace);

void write_members(Json& json, const Comparison& comparison);

}  // namespace lode::wow
