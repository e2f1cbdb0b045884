// Every schema of many maps, with what they lose ranked by what it does to play.
#pragma once

#include "core/workspace.hpp"
#include "ta/report/summary.hpp"

namespace lode::ta {

/// The limit for all the schemas of one map together.
inline constexpr std::size_t kMaxAuditedLosses = 500'000;

struct AuditRequest : GameChoice {
  std::vector<std::string> paths{};  ///< Installs, folders of maps or archives, archives, maps, or the demo.
};

struct MapAudit {
  std::string input;  ///< The path that led to this map.
  std::string name;
  Location location{};
  std::vector<Summary> schemas{};
};

/// A lost feature, or a name that is undefined and unused.
struct Finding {
  const MapAudit* map;
  const Summary* schema;
  const Removal* removal;  ///< Null for an unused name.
  std::string_view name;

  Role role() const { return removal != nullptr ? removal->role : Role::unknown; }
  Reason reason() const { return removal != nullptr ? removal->reason : Reason::undefined; }
};

/// The same loss in several schemas of one map, or every use of one undefined name there.
struct FindingGroup {
  Finding first;
  std::vector<std::string> schemas{};
};

struct AuditFailure {
  std::string input;
  std::string map;  ///< Empty if the input itself could not be read.
  std::string message;
};

struct Audit {
  std::vector<MapAudit> maps;
  std::vector<AuditFailure> failures;

  /// Whether every map was read whole and loses nothing.
  bool passes() const;

  // These borrow the audit. They are ordered by role, and then as the maps are.
  std::vector<Finding> findings() const;
  std::vector<FindingGroup> grouped_findings() const;
  Table findings_table() const;
};

/// An input or a map that cannot be read is reported to `workspace`, and the audit goes on.
Audit audit_maps(const AuditRequest& request, const Workspace& workspace, ProgressSink& progress);

void write_members(Json& json, const Finding& finding);
void write_members(Json& json, const Audit& audit);

}  // namespace lode::ta
