// What differs between two maps, or between one map under two patches.
#pragma once

#include "core/image.hpp"
#include "wc3/diff/diff.hpp"
#include "wc3/diff/places.hpp"
#include "wc3/report/players/hiding.hpp"
#include "wc3/report/report.hpp"

namespace lode::wc3 {

/// The objects that differ between two sides. It is also the result of every edit.
struct Comparison {
  Comparison() = default;
  Comparison(const ObjectData& before, const ObjectData& after) : sides{before, after}, objects(diff(before, after)) {}

  std::vector<ObjectData> sides;  ///< What `objects` points into.
  std::vector<ObjectDiff> objects;
};

void write_members(Json& json, const Comparison& comparison);

/// For people: "removed", or "new, based on hfoo (Footman)". Empty if only its fields changed.
std::string remark_on(const ObjectDiff& object);

struct DiffRequest {
  std::string before;
  std::string after;  ///< May be empty if there are `games_after`, to compare `before` with itself.
  GameChoice game;
  std::vector<std::string> games_after;  ///< The game under `after`, where it is another patch.
  std::string name;                      ///< The file's real path, where the sides are git's temporary files.
  bool tolerates_unreadable = false;     ///< A side that is no map then gives a `problem`, and does not throw.
};

struct DiffReport {
  std::string name{};  ///< The request's.
  Comparison comparison{};
  std::vector<MemberDiff> members{};
  std::vector<DiffEntry> entries{};
  std::string problem{};  ///< Why the two could not be compared. Empty if they were.

  bool has_findings() const {
    return !comparison.objects.empty() || !members.empty() || !entries.empty() || !problem.empty();
  }
};

DiffReport diff_maps(const DiffRequest& request, const Workspace& workspace);
void write_members(Json& json, const DiffReport& report);

/// Where the map changed.
Image draw_diff(const DiffReport& report);

/// The report as lines of Markdown, for players.
std::vector<std::string> patch_notes(const DiffReport& report, const Hiding& hiding, const Workspace& workspace);

/// The member that the file of this path is, or empty if it is named like none that can be compared alone.
std::string member_named(const std::string& path);

/// As `open_map`, and also for one member, and for the files that git hands to a driver: one with no extension whose
/// real path is `name`, and an empty one for a side that has no such file.
Map open_version(const std::string& path, const std::string& name, const Setup& setup, const Workspace& workspace);

}  // namespace lode::wc3
