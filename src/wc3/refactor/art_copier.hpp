// Bringing imported models, textures and icons from one map into another.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "core/source.hpp"
#include "wc3/uses/games_art.hpp"

namespace lode::wc3 {

struct CopiedFile {
  std::string path;
  std::string new_path;  ///< Another one, where a file that differs has `path`.
  std::size_t size;
  bool is_reused;  ///< The map had it already.
};

class ArtCopier {
 public:
  ArtCopier(const ObjectData& from, const ObjectData& into);

  /// Brings what `from` has imported for the art, and what that needs in turn. Returns the name to use for it, which
  /// is `name` unless other art has the path. `name` is the path, or its end.
  std::string bring(const Art& art, std::string_view name);

  const FileChanges& changes() const { return changes_; }
  const std::vector<CopiedFile>& files() const { return files_; }
  /// Warns of art that could not be brought, and of imports that may replace the game's.
  void warn(const Diagnostics& diagnostics) const;

 private:
  /// The bytes of each file, by its index among `paths_of_family`.
  using Family = std::map<std::size_t, std::string>;

  Family read_family(const Art& art);
  bool has_room_for(const Family& family, const Art& art) const;
  /// Returns what is added to the art's name: nothing, or "_2".
  std::string place(const Art& art);
  std::string relinked(std::string model);
  /// Empty if neither the map, its game nor an earlier copy has a file there.
  std::optional<std::string> bytes_at(const std::string& path) const;

  Layers from_;
  const Layers& into_;
  const ObjectData game_alone_;
  const GamesArt game_;
  std::vector<std::string> not_found_;
  std::vector<std::string> perhaps_games_;
  std::map<std::pair<std::string, ArtSort>, std::string> suffixes_;
  std::map<std::string, std::string> spellings_;  // Of the changes, by `path_key`.
  FileChanges changes_;
  std::vector<CopiedFile> files_;
  std::size_t depth_ = 0;
};

}  // namespace lode::wc3
