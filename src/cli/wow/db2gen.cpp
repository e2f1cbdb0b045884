#include <fmt/core.h>

#include <chrono>

#include "cli/common_flags.hpp"
#include "cli/samples.hpp"
#include "cli/wow/commands.hpp"
#include "cli/wow/open.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "wow/paths/themes.hpp"

namespace lode::cli {
namespace {

constexpr std::size_t kMostFaultsShown = 20;

struct FaultKind {
  wow::LineFaults wow::ListfileReport::* faults;
  const char* key;
  const char* noun;
  const char* outcome;
};

constexpr std::array kFaultKinds{
    FaultKind{&wow::ListfileReport::malformed, "malformed", "malformed line", "skipped"},
    FaultKind{&wow::ListfileReport::out_of_range, "out_of_range", "out-of-range id", "skipped"},
    FaultKind{&wow::ListfileReport::repeated, "repeated", "repeated id", "kept; the engine uses the last row"}};

std::vector<std::string> chosen_listfiles(const Db2genArguments& arguments, Console& console) {
  if (!arguments.listfiles.empty()) return arguments.listfiles;
  const auto paths = wow_settings(console).paths("listfile");
  if (paths.empty())
    throw Error("--listfile is missing",
                "name one, or set listfile under [wow] in lode.toml; --listfile demo is a sample");
  std::vector<std::string> names(paths.size());
  std::ranges::transform(paths, names.begin(), to_text);
  return names;
}

wow::ListfileReport add_listfile(wow::PathTables& tables, const std::string& name) {
  if (name == "-") {
    const std::string input = "standard input";
    return tables.add(input, [&](std::span<char> buffer) { return read_some(stdin, buffer, input); });
  }
  if (name != kDemo) return tables.add(to_path(name));
  const File sample = *sample_source("wow", "demo")->read("listfile.csv");
  std::size_t at = 0;
  return tables.add(name, [&](std::span<char> buffer) {
    const std::size_t size = sample.bytes.copy(buffer.data(), buffer.size(), at);
    at += size;
    return size;
  });
}

/// Says whether there were any.
bool tell_faults(const wow::ListfileReport& report, bool strict, Console& console) {
  const auto tell = [&](const Warning& fault) {
    strict ? console.error(to_string(fault), {}) : console.diagnostics().warn(fault.location, fault.problem);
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

struct Generated {
  std::vector<wow::ListfileReport> listfiles{};
  std::uint64_t lines = 0;
  std::uint64_t kept = 0;
  double seconds = 0;
  std::vector<wow::WrittenTable> tables{};
};

void print(const Generated& result, output::Terminal& out) {
  out.line(fmt::format("read {} lines, kept {} in {:.1f}s", result.lines, result.kept, result.seconds));
  for (const wow::WrittenTable& table : result.tables) {
    out.line(fmt::format("  {}: {} rows, string table {} bytes, file {} bytes", table.name, table.rows,
                         table.string_bytes, table.file_bytes));
    for (const wow::PathRow& row : table.first_rows)
      out.line(fmt::format("      verify id={} -> {}", row.id, row.path));
  }
}

void write(const Generated& result, Json& json) {
  json.key("lines").value(result.lines);
  json.key("kept").value(result.kept);
  json.key("tables").objects(result.tables, [&](const wow::WrittenTable& table) {
    json.key("name").value(table.name);
    json.key("rows").value(table.rows);
    json.key("string_bytes").value(table.string_bytes);
    json.key("file_bytes").value(table.file_bytes);
  });
  const auto write_listfile = [&](const wow::ListfileReport& report) {
    json.key("name").value(report.name);
    json.key("lines").value(report.lines);
    for (const FaultKind& kind : kFaultKinds) json.key(kind.key).value((report.*kind.faults).count);
    json.key("faults").array([&] {
      for (const FaultKind& kind : kFaultKinds) {
        for (const wow::LineFault& fault : (report.*kind.faults).first) {
          json.object(
              [&] {
                json.key("kind").value(kind.key);
                json.key("line").value(fault.line);
                json.key("message").value(fault.problem);
              },
              JsonLayout::one_line);
        }
      }
    });
  };
  json.key("listfiles").objects(result.listfiles, write_listfile, JsonLayout::indented);
}

}  // namespace

Exit wow_db2gen(const Db2genArguments& arguments, Console& console) {
  const auto start = std::chrono::steady_clock::now();
  if (arguments.folder.empty()) throw Error("--out is empty", "use . for the current folder");
  if (std::ranges::count(arguments.listfiles, "-") > 1) throw Error("standard input can be read only once");
  const auto users = arguments.theme_file.empty() ? std::vector<wow::Theme>()
                                                  : wow::read_themes(read_file(to_path(arguments.theme_file)));
  wow::PathTables tables(wow::choose_themes(users, arguments.themes, arguments.all_themes),
                         arguments.separator == "slash" ? wow::Separator::slash : wow::Separator::backslash,
                         thread_count(arguments.jobs));
  Generated result;
  bool has_faults = false;
  for (const std::string& name : chosen_listfiles(arguments, console)) {
    const wow::ListfileReport& report = result.listfiles.emplace_back(add_listfile(tables, name));
    result.lines += report.lines;
    has_faults |= tell_faults(report, arguments.strict, console);
  }
  if (has_faults && arguments.strict) throw Error("no table was written, because of --strict");
  result.kept = tables.kept();
  result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  result.tables = tables.write(to_path(arguments.folder), console.diagnostics(), console.overwrite());
  console.report(
      {arguments.json, {}}, [&](output::Terminal& out) { print(result, out); },
      [&](Json& json) { json.object([&] { write(result, json); }); });
  return Exit::success;
}

}  // namespace lode::cli
