// A game folder, and any mods on top of it, as one stack of file layers.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "lode/source.hpp"

namespace lode::ta {

/// Within one game folder a lower rank wins. It goes by the extension alone.
enum class Rank : std::uint8_t { loose, gp3, ccx, ufo, hpi };

/// An archive, or a folder's loose files.
struct Part {
  std::shared_ptr<const Source> source;
  Rank rank = Rank::loose;
  std::filesystem::path path{};  ///< Empty if it is not on disk.
  /// What it has under features/ and maps/, in the order in which the game searches.
  std::vector<std::string> files{};
};

Part archive_part(const std::filesystem::path& archive, const Diagnostics& diagnostics);
Part loose_part(std::shared_ptr<const Source> files);

inline constexpr const char* kStockPatch = "rev31.gp3";

class Install {
 public:
  /// Puts a game folder, or one archive, above all that is there. Of a folder's .gp3 files only `patches` are loaded.
  void add(const std::filesystem::path& game, std::span<const std::string> patches, const Diagnostics& diagnostics);
  /// Puts `part` above all that is there.
  void add(Part part);
  /// Puts `archive` where it would rank if it were copied into the lowest game folder, unless it is there already.
  void drop_in(Part archive);

  bool empty() const { return games_.empty(); }
  /// From the top down.
  std::vector<const Part*> parts() const;
  /// The parts of a game folder that was added. None if it was not.
  std::vector<const Part*> parts_of(const std::filesystem::path& folder) const;
  Layers layers() const;

  /// The archives that the game would load, but that are too damaged to list.
  const std::vector<Error>& damaged() const { return damaged_; }
  /// The archives in `folder` that the game ignores, since they are cut short or no HPI at all. Not empty ones.
  std::vector<Error> unreadable_in(const std::filesystem::path& folder) const;

 private:
  std::vector<std::vector<Part>> games_;  // The lowest first.
  std::vector<Error> damaged_;
  std::vector<std::pair<std::filesystem::path, Error>> unreadable_;  // Each with its game folder.
};

/// Whether `path`, in any letter case, lies under `folder` and ends in `extension`.
bool is_under(std::string_view path, std::string_view folder, std::string_view extension);

}  // namespace lode::ta
