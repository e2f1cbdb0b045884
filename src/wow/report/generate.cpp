#include "wow/report/generate.hpp"

#include <fmt/format.h>

#include <chrono>

#include "core/files.hpp"
#include "core/parallel.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "wow/client/install.hpp"
#include "wow/paths/text_stream.hpp"
#include "wow/paths/themes.hpp"

namespace lode::wow {
namespace {

constexpr std::size_t kMostFaultsShown = 20;

struct FaultKind {
  LineFaults ListfileReport::* faults;
  const char* key;
  const char* noun;
  const char* outcome;
};

constexpr std::array kFaultKinds{
    FaultKind{&ListfileReport::malformed, "malformed", "malformed line", "skipped"},
    FaultKind{&ListfileReport::out_of_range, "out_of_range", "out-of-range id", "skipped"},
    FaultKind{&ListfileReport::repeated, "repeated", "repeated id", "kept; the engine uses the last row"}};

std::vector<std::string> chosen_listfiles(const GenerateRequest& request, const Workspace& workspace) {
  if (!request.listfiles.empty()) return request.listfiles;
  const auto paths = load_settings(workspace.diagnostics()).paths("listfile");
  if (paths.empty())
    throw OptionError({}, "the listfile is missing", "set listfile under [wow] in lode.toml, or name a file or demo",
                      "listfile");
  return collect(paths, to_text);
}

ListfileReport add_listfile(PathTables& tables, const std::string& name, const Workspace& workspace) {
  if (name == "-") {
    const std::string input = "standard input";
    return tables.add(input, [&](std::span<char> buffer) { return read_some(stdin, buffer, input); });
  }
  if (name != kDemo) return tables.add(to_path(name));
  return tables.add(name, stream_of(workspace.sample("wow", "demo")->read("listfile.csv")->bytes));
}

/// Reports the first few faulty lines of each kind, and their count. Returns whether there were any.
bool tell_faults(const ListfileReport& report, bool strict, const Workspace& workspace) {
  const auto tell = [&](const Warning& fault) {
    strict ? workspace.report_failure(Error(fault.location, fault.problem))
           : workspace.diagnostics().warn(fault.location, fault.problem);
  };
  bool any = false;
  for (const FaultKind& kind : kFaultKinds) {
    const auto& [count, first] = report.*kind.faults;
    if (count == 0) continue;
    any = true;
    for (std::size_t i = 0; i < std::min(first.size(), kMostFaultsShown); ++i)
      tell({{.file = report.name, .line = first[i].line}, first[i].problem});
    tell({{.file = report.name},
          fmt::format("{}{}{}", counted(count, kind.noun), strict ? "" : std::string(", ") + kind.outcome,
                      count > kMostFaultsShown ? fmt::format(" (the first {} are shown)", kMostFaultsShown) : "")});
  }
  return any;
}

void keep_installed(PathTables& tables, const GenerateRequest& request, const Workspace& workspace) {
  const auto build = find_install(to_path(request.client));
  if (!build)
    throw Error({.source = request.client}, "is no client that Battle.net installed",
                "name the folder that has .build.info, or one such as _retail_ in it");
  const std::uint64_t listed = tables.kept();
  tables.keep_only(Install(*build, request.locale).file_ids());
  workspace.note(
      fmt::format("left out {} whose files {} lacks", counted(listed - tables.kept(), "line"), request.client));
}

void write_listfile(Json& json, const ListfileReport& report) {
  json.members({{"name", report.name}, {"lines", report.lines}});
  for (const FaultKind& kind : kFaultKinds) json.key(kind.key).value((report.*kind.faults).count);
  json.key("faults").array([&] {
    for (const FaultKind& kind : kFaultKinds) {
      for (const LineFault& fault : (report.*kind.faults).first)
        json.object([&] { json.members({{"kind", kind.key}, {"line", fault.line}, {"message", fault.problem}}); },
                    JsonLayout::one_line);
    }
  });
}

}  // namespace

Settings load_settings(const Diagnostics& diagnostics) {
  return Settings::load("wow", std::to_array<std::string_view>({"build", "dbd", "listfile", "locale"}), diagnostics);
}

Generated generate_tables(const GenerateRequest& request, const Workspace& workspace) {
  const auto start = std::chrono::steady_clock::now();
  if (request.folder.empty())
    throw OptionError({}, "the name of the output folder is empty", "name the current folder as .", "out");
  if (std::ranges::count(request.listfiles, "-") > 1) throw Error("standard input can be read only once");
  const auto user_themes =
      request.theme_file.empty() ? std::vector<Theme>() : read_themes(read_file(to_path(request.theme_file)));
  PathTables tables(choose_themes(user_themes, request.themes, request.all_themes),
                    request.separator == "slash" ? Separator::slash : Separator::backslash, thread_count(request.jobs));
  std::unique_ptr<WriteLock> lock;
  if (request.adds && is_folder(to_path(request.folder))) lock = workspace.lock(to_path(request.folder));
  if (request.adds) tables.start_from(to_path(request.folder));
  Generated result;
  bool has_faults = false;
  for (const std::string& name : chosen_listfiles(request, workspace)) {
    const ListfileReport& report = result.listfiles.emplace_back(add_listfile(tables, name, workspace));
    result.lines += report.lines;
    has_faults |= tell_faults(report, request.strict, workspace);
  }
  if (has_faults && request.strict) throw Error("no table was written, because the check is strict");
  if (!request.client.empty()) keep_installed(tables, request, workspace);
  result.kept = tables.kept();
  result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  result.tables = tables.write(to_path(request.folder), workspace.diagnostics(), workspace.overwrite());
  return result;
}

void write_members(Json& json, const Generated& result) {
  json.members({{"lines", result.lines}, {"kept", result.kept}});
  json.key("tables").objects(result.tables, [&](const WrittenTable& table) {
    json.members({{"name", table.name},
                  {"rows", table.rows},
                  {"string_bytes", table.string_bytes},
                  {"file_bytes", table.file_bytes}});
  });
  json.key("listfiles")
      .objects(
          result.listfiles, [&](const ListfileReport& report) { write_listfile(json, report); }, JsonLayout::indented);
}

}  // namespace lode::wow
