#include "ta/report/audit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/files.hpp"
#include "core/parallel.hpp"

namespace lode::ta {
namespace {

struct AuditJob {
  std::string input;
  MapEntry map;
  std::shared_ptr<const Features> features;
};

/// Inputs that bring no feature files of their own share one set of definitions.
using FeatureCache = std::map<std::vector<std::string>, std::shared_ptr<const Features>>;

FeatureCache::key_type feature_sources(const Install& install) {
  std::vector<std::string> sources;
  for (const Part* part : install.parts()) {
    const auto defines = [](const std::string& path) { return is_under(path, "features/", ".tdf"); };
    if (std::ranges::any_of(part->files, defines)) sources.push_back(part->source->name());
  }
  for (const Error& error : install.damaged()) sources.emplace_back(error.what());
  return sources;
}

/// The game sees one copy of each file, and no archive below the top of its folder.
void note_what_is_passed_over(const std::string& path, const Input& input, const Workspace& workspace) {
  if (!is_folder(to_path(path))) return;
  for (const MapEntry& map : input.maps) {
    for (const std::string& file : {map.name + ".tnt", map.name + ".ota"}) {
      const auto holders = map.folders.holders(file);
      for (std::size_t i = 1; i < holders.size() && !holders[0]->folder.empty(); ++i)
        workspace.note(fmt::format("{} in {} is not audited: that of {} hides it", file, holders[i]->source->name(),
                                   holders[0]->source->name()));
    }
  }
  for (const std::string& name : folder_entries(to_path(path))) {
    const auto inner = to_path(path) / to_path(name);
    const auto is_map = [&](const std::string& file) {
      return has_hpi_extension(to_path(file)) || is_map_file(inner / to_path(file));
    };
    if (!equal_ignoring_case(name, "maps") && std::ranges::any_of(folder_entries(inner), is_map))
      workspace.note(fmt::format("{} is not audited; name it as a path too", to_text(inner)));
  }
}

void add_failure(Audit& audit, const std::string& input, const std::string& map, const Error& error,
                 const Workspace& workspace) {
  workspace.report_failure(error);
  audit.failures.push_back({input, map, error.what()});
}

std::vector<AuditJob> find_jobs(const AuditRequest& request, const Setup& setup, Audit& audit,
                                const Workspace& workspace) {
  std::vector<AuditJob> jobs;
  FeatureCache cache;
  std::set<std::string> told;
  for (const std::string& path : request.paths) {
    const auto fail_once = [&](const Error& error) {
      if (told.insert(error.what()).second) add_failure(audit, path, {}, error, workspace);
    };
    try {
      Input input = open_input(path, setup, workspace);
      std::ranges::for_each(input.install.damaged(), fail_once);
      std::ranges::for_each(input.install.unreadable_in(to_path(path)), fail_once);
      note_what_is_passed_over(path, input, workspace);
      if (input.maps.empty()) {
        workspace.diagnostics().warn({.source = path}, "holds no map");
        continue;
      }
      auto& features = cache[feature_sources(input.install)];
      if (!features) features = std::make_shared<Features>(input.install, setup.threads, workspace.diagnostics());
      std::ranges::for_each(features->errors(), fail_once);
      if (features->types().empty())
        workspace.diagnostics().warn({.source = path}, "no feature is defined; name your copy of the game");
      for (MapEntry& map : input.maps) jobs.push_back({path, std::move(map), features});
    } catch (const Error& error) {
      add_failure(audit, path, {}, error, workspace);
    }
  }
  return jobs;
}

MapAudit audit_map(const AuditJob& job, const Rules& rules, const Diagnostics& diagnostics) {
  const Map map = read_map(job.map, diagnostics);
  MapAudit result{job.input, job.map.name, map.location()};
  std::size_t losses = 0;
  for (std::size_t schema = 0; schema < map.schema_count(); ++schema) {
    const Layout layout = lay_out(map, schema, *job.features, rules, diagnostics);
    if ((losses += layout.placement.lost.size() + layout.undefined.size()) > kMaxAuditedLosses)
      throw Error(map.location(), fmt::format("has over the limit of {} findings", kMaxAuditedLosses));
    result.schemas.push_back(summarise(layout));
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

Audit audit_maps(const AuditRequest& request, const Workspace& workspace, ProgressSink& progress) {
  const bool is_demo = std::ranges::all_of(request.paths, [](const std::string& path) { return path == kDemo; });
  const Setup setup = set_up(request, is_demo, workspace);
  Audit audit;
  const std::vector<AuditJob> jobs = find_jobs(request, setup, audit, workspace);
  if (jobs.empty() && audit.failures.empty()) throw Error("there is no map to audit");

  std::vector<std::variant<MapAudit, Error>> results(jobs.size());
  progress.start("maps", jobs.size());
  parallel_for(jobs.size(), setup.threads, workspace.diagnostics(), [&](std::size_t i, const Diagnostics& diagnostics) {
    try {
      results[i] = audit_map(jobs[i], setup.rules, diagnostics);
    } catch (const Error& error) {
      results[i] = error;
    }
    progress.step();
  });
  for (std::size_t i = 0; i < jobs.size(); ++i) {
    if (auto* map = std::get_if<MapAudit>(&results[i])) {
      audit.maps.push_back(std::move(*map));
    } else {
      add_failure(audit, jobs[i].input, jobs[i].map.name, std::get<Error>(results[i]), workspace);
    }
  }
  return audit;
}

bool Audit::passes() const {
  const auto is_sound = [](const Summary& schema) { return schema.complete && schema.removed.empty(); };
  return failures.empty() &&
         std::ranges::all_of(maps, [&](const MapAudit& map) { return std::ranges::all_of(map.schemas, is_sound); });
}

std::vector<Finding> Audit::findings() const {
  std::vector<Finding> found;
  for (const MapAudit& map : maps) {
    for (const Summary& schema : map.schemas) {
      for (const Removal& removal : schema.removed) found.push_back({&map, &schema, &removal, removal.feature.name});
      for (const UndefinedName& each : schema.undefined) {
        if (each.uses == 0) found.push_back({&map, &schema, nullptr, each.name});
      }
    }
  }
  std::ranges::stable_sort(found, {}, &Finding::role);
  return found;
}

std::vector<FindingGroup> Audit::grouped_findings() const {
  std::vector<FindingGroup> groups;
  std::map<std::pair<const MapAudit*, std::string>, std::size_t> places;
  for (const Finding& finding : findings()) {
    std::string key = lower(finding.name);
    if (finding.reason() != Reason::undefined)
      key += fmt::format("@{} {}", to_string(finding.removal->feature.anchor), circumstances(*finding.removal));
    const auto [place, is_new] = places.try_emplace({finding.map, std::move(key)}, groups.size());
    if (is_new) groups.push_back({finding});
    std::vector<std::string>& schemas = groups[place->second].schemas;
    if (const std::string schema = std::to_string(finding.schema->schema); schemas.empty() || schemas.back() != schema)
      schemas.push_back(schema);
  }
  return groups;
}

Table Audit::findings_table() const {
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
          [this](const RowSink& sink) {
            for (const Finding& finding : findings()) sink(row_of(finding));
          }};
}

void write_members(Json& json, const Finding& finding) {
  json.members({{"input", finding.map->input},
                {"map", finding.map->name},
                {"schema", finding.schema->schema},
                {"role", finding.role()}});
  if (finding.removal == nullptr) return json.members({{"name", finding.name}, {"reason", finding.reason()}});
  write_members(json, finding.removal->feature);
  write_cause(json, *finding.removal);
}

void write_members(Json& json, const Audit& audit) {
  const auto write_map = [&](const MapAudit& map) {
    json.members({{"input", map.input}, {"map", map.name}});
    write_members(json, map.location);
    json.members({{"schemas", map.schemas}});
  };
  json.members({{"findings", audit.findings()}});
  json.key("maps").objects(audit.maps, write_map, JsonLayout::indented);
  json.key("errors").objects(audit.failures, [&](const AuditFailure& failure) {
    json.members({{"input", failure.input}, {"map", failure.map, !failure.map.empty()}, {"message", failure.message}});
  });
}

}  // namespace lode::ta
