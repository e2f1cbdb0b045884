// What a sheet has already given to a map. It is kept beside the sheet, as units.csv.imported.
//
// A cell that was imported and then set back looks exactly like one that nobody touched while a teammate changed the
// map. Only this log tells them apart. The sheet cannot hold it, since the spreadsheet saves its own copy over the
// file, nor can the map, since two people's exports are equal.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>

namespace lode::wc3 {

/// How imports changed one cell of the map. Each value is a `Fingerprint::share`.
struct ImportedCell {
  std::uint64_t before = 0;
  std::uint64_t after = 0;
  bool is_taken = false;  ///< False if it only followed another cell, as the name does in the rows of later levels.

  bool operator==(const ImportedCell&) const = default;
};

/// By column.
using ImportedRow = std::map<std::string, ImportedCell, std::less<>>;

struct ImportLog {
  std::map<std::uint64_t, ImportedRow> rows{};  ///< By the digest in the row's fingerprint.
  std::string encoding{};  ///< The code page that the sheet was last imported in, if it was not Unicode.

  bool operator==(const ImportLog&) const = default;
};

/// Empty if `sheet` has none. Throws `Error` for one that cannot be read.
ImportLog read_import_log(const std::filesystem::path& sheet);

/// An empty log removes the file. A sheet that is no file, such as a pipe, gets none.
void write_import_log(const std::filesystem::path& sheet, const ImportLog& log);

}  // namespace lode::wc3
