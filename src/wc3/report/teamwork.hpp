// The jobs for keeping a map in git: to text, back again, and merging.
#pragma once

#include "wc3/merge/merge.hpp"
#include "wc3/report/report.hpp"

namespace lode::wc3 {

struct PackingRequest {
  std::string input;
  GameChoice game;
  std::string output;
  bool skip_unnamed = false;  ///< In unpacking, leaves out the members whose names the archive has lost.
};

void unpack_to_text(const PackingRequest& request, const Workspace& workspace);
void pack_from_text(const PackingRequest& request, const Workspace& workspace);

struct MergeRequest {
  std::string base;
  std::string ours;
  std::string theirs;
  GameChoice game;
  std::string output;  ///< It may be `ours`.
  std::string name;    ///< The file's real path, where the versions are git's temporary files.
};

struct MergeReport {
  ObjectData ours;
  std::vector<Conflict> conflicts;
  bool must_be_saved = false;  ///< Whether the script may not match the map until the editor has written it anew.

  /// For people: "unit hfoo (Footman) uhpm (Hit Points)".
  std::string subject_of(const Conflict& conflict) const;
};

/// Saves the result even if there are conflicts.
MergeReport merge_maps(const MergeRequest& request, const Workspace& workspace);
void write_members(Json& json, const MergeReport& report);

}  // namespace lode::wc3
