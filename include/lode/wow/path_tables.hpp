// From listfiles (`FileDataID;path` on each line) to the WDC1 tables through which an engine finds a file by its id.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "lode/error.hpp"
#include "lode/overwrite.hpp"

namespace lode::wow {

/// A table takes every path that has one of its extensions or suffixes, in any letter case, whatever other tables take.
struct Theme {
  std::string name;
  std::string table;                    ///< The file's name: "TextureFilePath.db2".
  std::vector<std::string> extensions;  ///< Without the dot.
  std::vector<std::string> suffixes{};
};

/// Textures and models.
std::vector<Theme> default_themes();
/// Those two, then every other that lode knows.
std::vector<Theme> all_themes();

enum class Separator : std::uint8_t { backslash, slash };

struct LineFault {
  std::uint64_t line = 0;
  std::string problem;
};

struct LineFaults {
  std::uint64_t count = 0;
  std::vector<LineFault> first{};  ///< Up to 1,000 of them, in order.
};

struct ListfileReport {
  std::string name;
  std::uint64_t lines = 0;
  LineFaults malformed{};     ///< Skipped.
  LineFaults out_of_range{};  ///< Skipped: an id is 0 to 2,147,483,647.
  LineFaults repeated{};      ///< Kept, after the earlier row of that id.
};

struct PathRow {
  std::uint32_t id = 0;
  std::string path;
};

struct WrittenTable {
  std::string name;
  std::uint64_t rows = 0;
  std::uint64_t string_bytes = 0;
  std::uint64_t file_bytes = 0;
  std::vector<PathRow> first_rows{};  ///< Up to two, as they were read back.
};

/// Fills as much of the buffer as it likes, and says how much. 0 is the end.
using ByteStream = std::function<std::size_t(std::span<char>)>;

/// The tables' bytes depend on the listfiles and the options alone, never on `threads` (0: one a core, up to 8).
class PathTables {
 public:
  explicit PathTables(std::vector<Theme> themes = default_themes(), Separator separator = Separator::backslash,
                      unsigned threads = 0);
  PathTables(PathTables&&) noexcept;
  PathTables& operator=(PathTables&&) noexcept;
  ~PathTables();

  /// Adds a listfile, plain or gzipped. For each id in it, what earlier listfiles gave is dropped, so a line with
  /// an id and no path takes that id away.
  /// Throws `Error`, and adds nothing, if it has no usable line.
  ListfileReport add(const std::filesystem::path& listfile);
  ListfileReport add(const std::string& name, const ByteStream& listfile);
  /// Starts from the rows of the themes' tables in `folder`, where it has them. Call it before any `add`.
  void start_from(const std::filesystem::path& folder);
  /// Drops every row whose id is not among `ids`, which ascend.
  void keep_only(std::span<const std::uint32_t> ids);

  /// The lines that are in at least one table.
  std::uint64_t kept() const;

  /// Writes a table for each theme, and checks every row through the reader. No old table is replaced unless all pass.
  /// Throws `Refusal` rather than replace another kind of file, or a table that has rows by one that has none.
  std::vector<WrittenTable> write(const std::filesystem::path& folder, const Diagnostics& diagnostics = {},
                                  Overwrite overwrite = Overwrite::safely) const;

 private:
  struct State;

  ListfileReport add(const std::string& name, const ByteStream& listfile, std::uint64_t size_hint);

  std::unique_ptr<State> state_;
};

}  // namespace lode::wow
