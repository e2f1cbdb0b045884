// The code that a team compiles its map's script from: TypeScript, Lua, Wurst, vJASS or C#.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include <unordered_map>
#include "lode/wc3/map.hpp"
#include "wc3/uses/script_ids.hpp"

namespace lode::wc3 {

struct SourceFile {
  File file;  ///< Its `path` is the one on disk.
  Syntax syntax;
  /// Whether no lode.toml names it, and lode went by the toolchain's files. It is then only read.
  bool is_guessed = false;
};

struct SourceCode {
  std::vector<SourceFile> files{};
  std::filesystem::path project{};  ///< The folder of the lode.toml, or of the toolchain's own settings.

  /// Whether the code runs at build time too, as it does to make objects.
  bool makes_objects() const;
};

/// The `sources` of the lode.toml that is nearest above the map, so a map outside a project has none. Without that key
/// they are those of a toolchain beside the map. Throws `Error` for a folder that is named and is not there.
SourceCode find_source_code(const Map& map);

/// The lode.toml that is nearest above the map.
std::optional<std::filesystem::path> settings_file_of(const Map& map);

/// The paths, within the project, of all its files that are not the map's. A build may import any of them.
std::vector<std::string> files_of_project(const SourceCode& code, const Map& map);

/// The syntax of a script or a file of code, by its extension.
std::optional<Syntax> syntax_of(std::string_view path);

/// The constants that are declared and never named again. Code may still go through a whole table of them.
class IdleConstants {
 public:
  /// It borrows `sources`.
  explicit IdleConstants(const SourceCode& sources);

  /// Whether the id at this place is the value of one.
  bool has(const File& file, std::size_t offset) const;

 private:
  std::unordered_map<std::string_view, std::size_t> mentions_;
};

/// Finds the ids that code refers to. A generated file of constants lists every object, so one of its ids counts where
/// code names its constant, and not where that is declared.
class IdFinder {
 public:
  /// It borrows `sources`.
  explicit IdFinder(const SourceCode& sources);

  std::vector<ScriptId> ids_in(std::string_view code, Syntax syntax) const;

 private:
  std::unordered_multimap<std::string_view, Rawcode> constants_;
};

}  // namespace lode::wc3
