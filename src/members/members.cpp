#include "members/members.hpp"

#include <fmt/format.h>

#include "archive/casc/storage.hpp"
#include "core/folder_update.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "ta/formats/hpi.hpp"
#include "wc3/store/archive.hpp"

namespace lode {
namespace {

std::shared_ptr<const Source> open_any(const std::string& name, const Workspace& workspace) {
  if (name == kDemo) return workspace.sample("wc3/map", name);
  const auto path = to_path(name);
  if (is_folder(path)) {
    auto build = casc::find_build(path, "w3");
    return build ? std::make_shared<casc::Storage>(*build) : open_folder(path);
  }
  if (!is_file(path)) return wc3::open_store(path, {}, workspace.diagnostics());  // A map in a campaign.
  if (ta::has_hpi_extension(path) || ta::starts_like_hpi(path))
    return std::make_shared<ta::HpiArchive>(path, workspace.diagnostics());
  return wc3::open_archive(path, workspace.diagnostics());
}

std::string shown_name(const std::string& path) {
  return is_valid_utf8(path) ? path : percent_encode(path, [](char c) { return c >= ' ' && c <= '~'; });
}

File member_of(const Source& archive, const std::string& name) {
  if (auto file = archive.read(archive.contains(name) ? name : percent_decode(name))) return std::move(*file);
  Suggestions nearest(path_key(name));
  for (const Member& member : archive.list()) nearest.consider(shown_name(member.path));
  throw Error({.source = archive.name()}, fmt::format("has no member '{}'", name), nearest.hint());
}

/// All of `source` if there are no `names`. Returns how many were written, and how many failed.
std::pair<std::size_t, std::size_t> copy_out(const Source& source, std::vector<std::string> names,
                                             const std::string& folder, const std::string& origin,
                                             const Workspace& workspace) {
  if (names.empty()) {
    for (Member& member : source.list()) names.push_back(std::move(member.path));
  }
  FolderUpdate update(workspace.destination(folder));
  std::size_t failures = 0;
  for (const std::string& name : names) {
    try {
      const File file = member_of(source, name);
      const std::string path = escape_for_file_systems(file.path);
      if (!safe_relative_path(path))
        throw Error(file.location(), "this name could lead out of the folder", "lode cat can still read the member");
      update.write(path, file.bytes);
    } catch (const Refusal&) {
      throw;
    } catch (const WriteFailure&) {
      throw;
    } catch (const Error& error) {
      workspace.report_failure(error);
      ++failures;
    }
  }
  update.protect_differing_files(origin);
  update.commit();
  return {names.size() - failures, failures};
}

}  // namespace

Table list_archive(const MembersRequest& request, const Workspace& workspace) {
  std::vector<std::vector<Cell>> rows;
  std::size_t unnamed = 0;
  for (const Member& member : open_any(request.archive, workspace)->list()) {
    rows.push_back({static_cast<std::int64_t>(member.size), shown_name(member.path)});
    if (!member.named) ++unnamed;
  }
  if (unnamed > 0)
    workspace.note(
        fmt::format("the archive has lost the names of {}, listed as FileNNNNNNNN.xxx", counted(unnamed, "member")));
  return make_table("members", {{"size", ColumnType::integer}, {"name", ColumnType::text}}, std::move(rows));
}

std::string read_member(const std::string& archive, const std::string& member, const Workspace& workspace) {
  return member_of(*open_any(archive, workspace), member).bytes;
}

bool extract_members(const MembersRequest& request, const Workspace& workspace) {
  const std::string folder = request.folder.empty() ? to_text(to_path(request.archive).stem()) : request.folder;
  const auto [written, failures] =
      copy_out(*open_any(request.archive, workspace), request.members, folder, "the archive", workspace);
  workspace.note(fmt::format("extracted {} to {}", counted(written, "file"), folder));
  return failures == 0;
}

void write_sample(const std::string& game, const std::string& folder, const Workspace& workspace) {
  const auto [written, failures] = copy_out(*workspace.sample(game, "sample"), {}, folder, "the sample", workspace);
  if (failures > 0) throw Error({.file = folder}, "lacks a part of the sample");
  workspace.note(fmt::format("wrote {} to {}; its README.md says what to try", counted(written, "file"), folder));
}

}  // namespace lode
