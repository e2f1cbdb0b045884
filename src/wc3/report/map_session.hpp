// What all jobs that change a map share: where the result goes, the lock on it, and saving.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include "core/source.hpp"
#include "wc3/data/open.hpp"

namespace lode::wc3 {

/// What every edit is told. The result needs an `output`, unless one of the two switches is on.
struct EditRequest {
  std::string map;
  GameChoice game;
  std::string output;
  bool in_place = false;  ///< Saves over `map`.
  bool dry_run = false;   ///< Saves nothing.
};

/// Where the result goes. A map inside a campaign is changed in place by saving the campaign.
std::filesystem::path target_of(const EditRequest& request);

/// An edit goes to the file at the map's root, which a copy for other graphics hides.
void warn_of_own_copies(const Map& map, const Diagnostics& diagnostics);

/// A map that is open for editing. Its target is locked from before the map is read.
class MapSession {
  const bool is_dry_run_;
  const std::filesystem::path target_;
  const std::unique_ptr<WriteLock> lock_;

 public:
  MapSession(const EditRequest& request, const Workspace& its_workspace);

  /// Whether the result takes the map's own place.
  bool is_in_place() const;
  /// Calls `write`, unless it is a dry run.
  void save(const std::function<void(const Destination&)>& write) const;
  void save(const FileChanges& changes) const;

  const Workspace& workspace;
  const Setup setup;
  const ObjectData data;
};

}  // namespace lode::wc3
