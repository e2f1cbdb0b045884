// Every schema of many maps, with what they lose ranked by what it does to play.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/table.hpp"
#include "ta/report/summary.hpp"

namespace lode::ta {

/// Of all the schemas of one map together.
inline constexpr std::size_t kMaxAuditedLosses = 500'000;

struct AuditJob {
  std::string input;  ///< The path that led to this map.
  MapEntry map;
  std::shared_ptr<const Features> features;
};

struct MapAudit {
  std::string input;
  std::string name;
  Location location{};
  std::vector<Summary> schemas{};
  std::optional<Error> error{};  ///< Then there are no schemas.

  /// Whether all of it was read, and nothing is lost.
  bool passes() const;
};

/// `finished` is called once for each map, from any thread.
std::vector<MapAudit> audit(std::span<const AuditJob> jobs, const Rules& rules, unsigned threads,
                            const Diagnostics& diagnostics, const std::function<void()>& finished);

/// A lost feature, or a name that is undefined and unused. Borrows the audit.
struct Finding {
  const MapAudit* map;
  const Summary* schema;
  const Removal* removal;  ///< Null for an unused name.
  std::string_view name;

  Role role() const { return removal != nullptr ? removal->role : Role::unknown; }
  Reason reason() const { return removal != nullptr ? removal->reason : Reason::undefined; }
};

/// By role, and within one in the order of the maps.
std::vector<Finding> ranked_findings(std::span<const MapAudit> maps);

/// Borrows `findings`.
Table findings_table(std::span<const Finding> findings);

}  // namespace lode::ta
