#include "ta/report/audit.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

#include "cli/progress.hpp"
#include "cli/samples.hpp"
#include "cli/ta/open.hpp"
#include "cli/ta/reporting.hpp"
#include "core/files.hpp"
#include "core/folder.hpp"

namespace lode::cli {
namespace {

using output::Terminal;

struct Failure {
  std::string input;
  std::string map;
  Error error;
};

struct Audit {
  std::vector<ta::MapAudit> maps;
  std::vector<ta::Finding> findings;
  std::vector<Failure> failures;
};

/// Inputs that bring no feature files of their own share one set of definitions.
class FeatureCache {
 public:
  std::shared_ptr<const ta::Features> get(const ta::Install& install, unsigned threads,
                                          const Diagnostics& diagnostics) {
    std::vector<std::string> key;
    for (const ta::Part* part : install.parts()) {
      const auto defines = [](const std::string& path) { return ta::is_under(path, "features/", ".tdf"); };
      if (std::ranges::any_of(part->files, defines)) key.push_back(part->source->name());
    }
    for (const Error& error : install.damaged()) key.emplace_back(error.what());
    auto& features = cache_[key];
    if (!features) features = std::make_shared<ta::Features>(install, threads, diagnostics);
    return features;
  }

 private:
  std::map<std::vector<std::string>, std::shared_ptr<const ta::Features>> cache_;
};

/// The game sees one copy of each file, and no archive below the top of its folder.
void note_what_is_passed_over(const std::string& path, const TaInput& input, Console& console) {
  if (!is_folder(to_path(path))) return;
  for (const ta::MapEntry& map : input.maps) {
    for (const std::string& file : {map.name + ".tnt", map.name + ".ota"}) {
      const auto holders = map.folders.holders(file);
      for (std::size_t i = 1; i < holders.size() && !holders[0]->folder.empty(); ++i)
        console.note(fmt::format("{} in {} is not audited: that of {} hides it", file, holders[i]->source->name(),
                                 holders[0]->source->name()));
    }
  }
  for (const std::string& name : folder_entries(to_path(path))) {
    const auto inner = to_path(path) / to_path(name);
    const auto is_map = [&](const std::string& file) {
      return ta::has_hpi_extension(to_path(file)) || ta::is_map_file(inner / to_path(file));
    };
    if (!equal_ignoring_case(name, "maps") && std::ranges::any_of(folder_entries(inner), is_map))
      console.note(fmt::format("{} is not audited; name it as a PATH too", to_text(inner)));
  }
}

std::vector<ta::AuditJob> find_jobs(const TaArguments& arguments, const TaSetup& setup, Audit& audit,
                                    Console& console) {
  std::vector<ta::AuditJob> jobs;
  FeatureCache cache;
  std::set<std::string> told;
  for (const std::string& path : arguments.paths) {
    const auto fail_once = [&](const Error& error) {
      if (told.insert(error.what()).second) audit.failures.push_back({path, {}, error});
    };
    try {
      TaInput input = open_ta_input(path, setup, console);
      std::ranges::for_each(input.install.damaged(), fail_once);
      std::ranges::for_each(input.install.unreadable_in(to_path(path)), fail_once);
      note_what_is_passed_over(path, input, console);
      if (input.maps.empty()) {
        console.diagnostics().warn({.source = path}, "holds no map");
        continue;
      }
      const auto features = cache.get(input.install, setup.threads, console.diagnostics());
      std::ranges::for_each(features->errors(), fail_once);
      if (features->types().empty())
        console.diagnostics().warn({.source = path}, "no feature is defined; add --game DIR");
      for (ta::MapEntry& map : input.maps) jobs.push_back({path, std::move(map), features});
    } catch (const Error& error) {
      audit.failures.push_back({path, {}, error});
    }
  }
  return jobs;
}

/// One line stands for the same loss in several schemas, and for every use of one undefined name.
struct Line {
  const ta::Finding* finding;
  std::vector<std::string> schemas{};
};

std::vector<Line> lines_of(std::span<const ta::Finding> findings) {
  std::vector<Line> lines;
  std::map<std::pair<const ta::MapAudit*, std::string>, std::size_t> places;
  for (const ta::Finding& finding : findings) {
    std::string key = lower(finding.name);
    if (finding.reason() != ta::Reason::undefined)
      key += fmt::format("@{} {}", ta::to_string(finding.removal->feature.anchor), circumstances(*finding.removal));
    const auto [place, is_new] = places.try_emplace({finding.map, std::move(key)}, lines.size());
    if (is_new) lines.push_back({&finding});
    std::vector<std::string>& schemas = lines[place->second].schemas;
    if (const std::string schema = std::to_string(finding.schema->schema); schemas.empty() || schemas.back() != schema)
      schemas.push_back(schema);
  }
  return lines;
}

Terminal::GridRow row_of(const Line& line) {
  const ta::Finding& finding = *line.finding;
  const bool is_undefined = finding.reason() == ta::Reason::undefined;
  return {{{{finding.map->name, Style::strong}}},
          {{{"schema " + join(line.schemas, ","), Style::faint}}},
          {{{std::string(finding.name), Style::name}}},
          {{{is_undefined ? "" : ta::to_string(finding.removal->feature.anchor)}}, true},
          {{{is_undefined ? "" : std::string(to_string(finding.reason())), Style::removed}}},
          {{{!is_undefined                ? circumstances(*finding.removal)
             : finding.removal != nullptr ? "first at " + ta::to_string(finding.removal->feature.anchor)
                                          : "named in the TNT, though no cell uses it"}}}};
}

void print(const Audit& audit, Terminal& out) {
  constexpr auto kHeadings =
      std::to_array<const char*>({"Lost metal deposits", "Lost vents", "Names with no definition, which stop the game",
                                  "Lost obstacles", "Lost scenery"});
  const std::vector<Line> lines = lines_of(audit.findings);
  for (auto line = lines.begin(); line != lines.end(); out.line()) {
    const ta::Role role = line->finding->role();
    std::vector<Terminal::GridRow> rows;
    for (; line != lines.end() && line->finding->role() == role; ++line) rows.push_back(row_of(*line));
    out.line(kHeadings.at(static_cast<std::size_t>(role)), role <= ta::Role::vent ? Style::error : Style::strong);
    out.grid(rows, 2);
  }
  std::vector<std::vector<Cell>> rows;
  for (const ta::MapAudit& map : audit.maps) {
    for (const ta::Summary& schema : map.schemas) {
      const auto number = [](std::size_t count) { return Cell(static_cast<std::int64_t>(count)); };
      rows.push_back({map.name, number(schema.schema), schema.type, number(schema.candidates()), number(schema.kept),
                      number(schema.removed.size()), schema.complete ? "" : "incomplete", to_string(map.location)});
    }
  }
  if (rows.empty()) return;
  out.table(make_table("maps", {{"map"}, {"schema"}, {"type"}, {"candidates"}, {"kept"}, {"lost"}, {""}, {"from"}},
                       std::move(rows)));
}

void write(const Audit& audit, Json& json) {
  json.key("findings").objects(audit.findings, [&](const ta::Finding& finding) {
    json.key("input").value(finding.map->input);
    json.key("map").value(finding.map->name);
    json.key("schema").value(finding.schema->schema);
    json.key("role").value(to_string(finding.role()));
    if (finding.removal != nullptr) {
      write_members(json, finding.removal->feature);
      write_cause(json, *finding.removal);
    } else {
      json.key("name").value(finding.name);
      json.key("reason").value(to_string(finding.reason()));
    }
  });
  json.key("maps").objects(
      audit.maps,
      [&](const ta::MapAudit& map) {
        json.key("input").value(map.input);
        json.key("map").value(map.name);
        write_members(json, map.location);
        json.key("schemas").objects(map.schemas, [&](const ta::Summary& schema) { write_members(json, schema); });
      },
      JsonLayout::indented);
  json.key("errors").objects(audit.failures, [&](const Failure& failure) {
    json.key("input").value(failure.input);
    if (!failure.map.empty()) json.key("map").value(failure.map);
    json.key("message").value(failure.error.what());
  });
}

}  // namespace

Exit ta_audit(const TaArguments& arguments, Console& console) {
  const bool is_demo = std::ranges::all_of(arguments.paths, [](const std::string& path) { return path == kDemo; });
  const TaSetup setup = set_up_ta(arguments, is_demo, console);
  Audit audit;
  const std::vector<ta::AuditJob> jobs = find_jobs(arguments, setup, audit, console);
  {
    Progress progress("maps", jobs.size(), console);
    audit.maps = ta::audit(jobs, setup.rules, setup.threads, console.diagnostics(), [&] { progress.step(); });
  }
  for (const ta::MapAudit& map : audit.maps) {
    if (map.error) audit.failures.push_back({map.input, map.name, *map.error});
  }
  std::erase_if(audit.maps, [](const ta::MapAudit& map) { return map.error.has_value(); });
  audit.findings = ranked_findings(audit.maps);
  for (const Failure& failure : audit.failures) console.error(failure.error.what(), failure.error.hint());
  if (jobs.empty() && audit.failures.empty()) throw Error("there is no map to audit");

  if (!arguments.report.wants_table()) {
    console.report(
        arguments.report, [&](Terminal& out) { print(audit, out); },
        [&](Json& json) { json.object([&] { write(audit, json); }); });
  } else {
    console.report(arguments.report, findings_table(audit.findings));
  }
  if (!audit.failures.empty()) return Exit::bad_input;
  return std::ranges::all_of(audit.maps, &ta::MapAudit::passes) ? Exit::success : Exit::findings;
}

}  // namespace lode::cli
