#include "cli/archives.hpp"

#include <fmt/core.h>

#include "cli/samples.hpp"
#include "core/files.hpp"
#include "core/folder_update.hpp"
#include "core/source.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"
#include "lode/wc3/map.hpp"
#include "ta/formats/hpi.hpp"
#include "wc3/formats/mpq.hpp"

namespace lode::cli {
namespace {

struct ArchiveArguments {
  std::string archive;
  std::string member;
  std::vector<std::string> members;
  std::string folder;
  ReportFlags report;
};

std::shared_ptr<const Source> open_any(const std::string& name, const Diagnostics& diagnostics) {
  if (name == kDemo) return sample_source("wc3/map", "demo");
  const auto path = to_path(name);
  if (is_folder(path)) return open_folder(path);
  if (is_file(path) && (ta::has_hpi_extension(path) || ta::starts_like_hpi(path)))
    return std::make_shared<ta::HpiArchive>(path, diagnostics);
  if (is_file(path)) return wc3::open_archive(path, diagnostics);
  return wc3::Map::open(path, diagnostics).files();  // A map in a campaign, or an error with the nearest names.
}

[[noreturn]] void fail_no_member(const Source& archive, const std::string& name) {
  Suggestions near(path_key(name));
  for (const Member& member : archive.list()) near.consider(member.path);
  throw Error({.source = archive.name()}, fmt::format("has no member '{}'", name), near.hint());
}

Exit list(const ArchiveArguments& arguments, Console& console) {
  std::vector<std::vector<Cell>> rows;
  std::size_t unnamed = 0;
  for (const Member& member : open_any(arguments.archive, console.diagnostics())->list()) {
    rows.push_back({static_cast<std::int64_t>(member.size), member.path});
    if (!member.named) ++unnamed;
  }
  if (unnamed > 0)
    console.note(
        fmt::format("the archive has lost the names of {}, listed as FileNNNNNNNN.xxx", counted(unnamed, "member")));
  console.report(arguments.report,
                 make_table("members", {{"size", ColumnType::integer}, {"name", ColumnType::text}}, std::move(rows)));
  return Exit::success;
}

Exit print(const ArchiveArguments& arguments, Console& console) {
  const auto archive = open_any(arguments.archive, console.diagnostics());
  const auto file = archive->read(arguments.member);
  if (!file) fail_no_member(*archive, arguments.member);
  console.report({}, [&](output::Terminal& out) { out.contents(file->bytes); }, {});
  return Exit::success;
}

void extract_member(const Source& archive, const std::string& name, FolderUpdate& folder) {
  const auto file = archive.read(name);
  if (!file) fail_no_member(archive, name);
  const std::string path = escape_for_file_systems(file->path);
  if (!safe_relative_path(path))
    throw Error(file->location(), "this name could lead out of the folder", "lode cat can still read the member");
  folder.write(path, file->bytes);
}

Exit extract(const ArchiveArguments& arguments, Console& console) {
  const auto archive = open_any(arguments.archive, console.diagnostics());
  std::vector<std::string> names = arguments.members;
  if (names.empty()) {
    for (Member& member : archive->list()) names.push_back(std::move(member.path));
  }
  const std::string folder = arguments.folder.empty() ? to_text(to_path(arguments.archive).stem()) : arguments.folder;
  FolderUpdate update(console.destination(folder));
  std::size_t done = 0;
  for (const std::string& name : names) {
    try {
      extract_member(*archive, name, update);
      ++done;
    } catch (const Refusal&) {
      throw;
    } catch (const WriteFailure&) {
      throw;
    } catch (const Error& error) {
      console.report_failure(error);
    }
  }
  update.protect_differing_files("the archive");
  update.commit();
  console.note(fmt::format("extracted {} to {}", counted(done, "file"), folder));
  return done == names.size() ? Exit::success : Exit::bad_input;
}

std::vector<Argument> archive_argument(ArchiveArguments& values) {
  return {required(
      {"ARCHIVE", &values.archive,
       "An MPQ (.mpq, .w3x, .w3m, .w3n), an HPI (.hpi, .ufo, .ccx, .gp3), a map in a campaign, a folder, or demo"})};
}

}  // namespace

std::vector<Command> archive_commands() {
  return {
      command("ls", "List the members of an archive", {"lode ls Siege.w3x", "lode ls Tides.w3n/Chapter1.w3x --json"},
              list,
              [](ArchiveArguments& values) { return archive_argument(values) + report_arguments(values.report); }),
      command(
          "cat", "Print one member of an archive", {"lode cat Siege.w3x war3map.j", "lode cat demo war3map.wts"}, print,
          [](ArchiveArguments& values) {
            return archive_argument(values) +
                   std::vector{required({"MEMBER", &values.member, "Its path, in any letter case, with either slash"})};
          }),
      command("extract", "Write the members of an archive into a folder",
              {"lode extract Siege.w3x -o siege", "lode extract War3x.mpq Units/UnitData.slk -o tables"}, extract,
              [](ArchiveArguments& values) {
                return archive_argument(values) +
                       std::vector<Argument>{
                           {"MEMBER", &values.members, "Only these; without any, all of them"},
                           {"-o,--output", &values.folder,
                            "The folder; by default, the archive's name without its extension", "DIR"}};
              }),
  };
}

}  // namespace lode::cli
