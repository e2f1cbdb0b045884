#include "ta/report/audit.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/parallel.hpp"

namespace lode::ta {
namespace {

MapAudit audit_map(const AuditJob& job, const Rules& rules, const Diagnostics& diagnostics) {
  MapAudit result{job.input, job.map.name};
  try {
    const Map map = read_map(job.map, diagnostics);
    result.location = map.location();
    std::size_t losses = 0;
    for (std::size_t schema = 0; schema < map.schema_count(); ++schema) {
      const Layout layout = lay_out(map, schema, *job.features, rules, diagnostics);
      if ((losses += layout.placement.lost.size() + layout.undefined.size()) > kMaxAuditedLosses)
        throw Error(map.location(), fmt::format("has over the limit of {} findings", kMaxAuditedLosses));
      result.schemas.push_back(summarise(layout));
    }
  } catch (const Error& error) {
    result.schemas.clear();
    result.error = error;
  }
  return result;
}

std::vector<Cell> row_of(const Finding& finding) {
  std::vector<Cell> row{finding.map->input,
                        finding.map->name,
                        static_cast<std::int64_t>(finding.schema->schema),
                        finding.schema->type,
                        std::string(to_string(finding.role())),
                        std::string(finding.name)};
  const auto add = [&](const Position* cell) {
    for (const auto axis : {&Position::x, &Position::z}) {
      Cell& number = row.emplace_back();
      if (cell != nullptr) number = std::int64_t{cell->*axis};
    }
  };
  const Removal* removal = finding.removal;
  const Mention* other = removal != nullptr && removal->other ? &*removal->other : nullptr;
  add(removal != nullptr ? &removal->feature.anchor : nullptr);
  row.emplace_back(std::string(to_string(finding.reason())));
  row.emplace_back(other != nullptr ? other->name : "");
  add(other != nullptr ? &other->anchor : nullptr);
  add(removal != nullptr && removal->cell ? &*removal->cell : nullptr);
  row.emplace_back(removal != nullptr ? removal->feature.listed_in : "tnt");
  return row;
}

}  // namespace

bool MapAudit::passes() const {
  return !error &&
         std::ranges::all_of(schemas, [](const Summary& each) { return each.complete && each.removed.empty(); });
}

std::vector<MapAudit> audit(std::span<const AuditJob> jobs, const Rules& rules, unsigned threads,
                            const Diagnostics& diagnostics, const std::function<void()>& finished) {
  std::vector<MapAudit> results(jobs.size());
  parallel_for(jobs.size(), threads, diagnostics, [&](std::size_t index, const Diagnostics& sink) {
    results[index] = audit_map(jobs[index], rules, sink);
    finished();
  });
  return results;
}

std::vector<Finding> ranked_findings(std::span<const MapAudit> maps) {
  std::vector<Finding> findings;
  for (const MapAudit& map : maps) {
    for (const Summary& schema : map.schemas) {
      for (const Removal& removal : schema.removed) findings.push_back({&map, &schema, &removal, removal.feature.name});
      for (const UndefinedName& each : schema.undefined) {
        if (each.uses == 0) findings.push_back({&map, &schema, nullptr, each.name});
      }
    }
  }
  std::ranges::stable_sort(findings, {}, &Finding::role);
  return findings;
}

Table findings_table(std::span<const Finding> findings) {
  constexpr auto kText = ColumnType::text;
  constexpr auto kInteger = ColumnType::integer;
  return {"findings",
          {{"input", kText},
           {"map", kText},
           {"schema", kInteger},
           {"type", kText},
           {"role", kText},
           {"name", kText},
           {"x", kInteger},
           {"z", kInteger},
           {"reason", kText},
           {"other_name", kText},
           {"other_x", kInteger},
           {"other_z", kInteger},
           {"cell_x", kInteger},
           {"cell_z", kInteger},
           {"listed_in", kText}},
          [findings](const RowSink& sink) {
            for (const Finding& finding : findings) sink(row_of(finding));
          }};
}

}  // namespace lode::ta
