#include "wow/store/save.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "archive/mpq/seal.hpp"
#include "archive/mpq/writer.hpp"
#include "core/files.hpp"
#include "core/folder_update.hpp"
#include "core/inputs.hpp"
#include "wow/edit/flat_writer.hpp"
#include "wow/edit/merge.hpp"
#include "wow/edit/text_form.hpp"

namespace lode::wow {
namespace fs = std::filesystem;
namespace {

bool holds_table(const fs::path& file) {
  const std::string head = read_head(file, 16);
  return has_table_signature(head) || is_table_text(head);
}

/// Empty unless `old` is a table with the columns of `like`.
std::optional<Draft> read_like(const fs::path& old, const Draft& like) {
  try {
    const Workspace silent;
    const TableSet set(to_text(fs::absolute(old)), {}, silent);
    const std::string& name = set.tables().front();
    const Draft table(set.open(set.load(name), name, {}, &like));
    return table.layout().is_like(like.layout()) ? std::optional(table) : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

void protect_table(const fs::path& old, const Draft& fresh, const Draft& source) {
  const std::optional<Draft> there = read_like(old, source);
  if (!there)
    throw Refusal({.file = to_text(old)}, "is already there, and is another table than " + source.name(),
                  "write elsewhere");
  // What merging it in would bring is what only it has.
  MergeFindings ignored;
  const TableDiff work = diff_tables(fresh, merge_tables(source, fresh, *there, ignored));
  if (work.empty()) return;
  std::vector<std::string> places;
  places.reserve(work.rows.size());
  for (const RowChange& row : work.rows)
    places.push_back(row.cells.empty() ? fmt::format("row {} {}", row.key, to_string(row.kind))
                                       : fmt::format("{} of {}", row.cells.front().column, row.key));
  throw Refusal({.file = to_text(old)},
                "is already there, with changes that would be lost: " +
                    (places.empty() ? "the order of its rows" : some_of(places)),
                "to keep them, edit that file in place");
}

void protect_archive(const fs::path& old, const Source& fresh, const Ledger& ledger) {
  const auto archive = open_archive(old);
  // Text knows what it has packed. Without that, an untouched output with no other members is taken for an earlier
  // run's.
  const bool is_earlier_run = !ledger.is_kept() && mpq::seal_of(archive->file()) == mpq::Seal::output;
  std::vector<std::string> lost;
  for (const Member& member : archive->list()) {
    if (mpq::is_bookkeeping(member.path) || (is_earlier_run && fresh.contains(member.path))) continue;
    const std::string bytes = archive->read(member.path).value().bytes;
    const std::optional<File> next = fresh.read(member.path);
    const bool is_table = starts_ignoring_case(member.path, kTableFolder) && is_table_name(member.path);
    const std::string name = member.path.substr(is_table ? kTableFolder.size() : 0);
    if (next ? bytes == next->bytes || ledger.has_had(name, bytes) : ledger.is_shared(name, bytes)) continue;
    lost.push_back(member.path);
  }
  if (!lost.empty())
    throw Refusal(
        {.file = to_text(old)},
        fmt::format("is already there, and {} of it would be lost: {}", counted(lost.size(), "file"), some_of(lost)),
        "choose a free name, or merge the two");
}

}  // namespace

bool names_table_text(const fs::path& path) {
  constexpr auto kOtherKinds =
      std::to_array<std::string_view>({".mpq", ".csv", ".xlsx", ".json", ".jsonl", ".sql", ".sqlite"});
  if (std::ranges::count(kOtherKinds, extension_of(path)) > 0 || is_folder(path))
    throw Error({.file = to_text(path)}, "one table is written to a .dbc or .db2, or as text to a .dbc.txt",
                "pack makes a folder or an archive, and export a sheet");
  return extension_of(path) == kTextExtension;
}

void save_table(const Destination& to, bool as_text, const Draft& fresh, const Draft& source) {
  check_writable(fresh);
  PendingFile file(to,
                   {.name = "a client table",
                    .describes = holds_table,
                    .protect_work = [&](const fs::path& old, const fs::path&) { protect_table(old, fresh, source); },
                    .shows_if_short = !as_text});
  Writer out([&](std::string_view bytes) { file.write(bytes); });
  as_text ? write_text(out, fresh) : write_table(out, fresh);
  out.flush();
  file.commit();
}

std::string table_folder_for(const TableSet& source) {
  return source.form() == TableSet::Form::folder || !source.others().empty() ? source.folder() : "";
}

std::string table_folder_in(const fs::path& folder, std::string_view otherwise) {
  if (const auto inner = find_entry(folder, "DBFilesClient")) return to_text(inner->filename()) + '/';
  if (extension_of(without_last_slash(folder)) == ".mpq") return std::string(kTableFolder);
  const auto is_table = [](const std::string& name) { return !table_in(name).empty(); };
  return std::string(std::ranges::any_of(folder_entries(folder), is_table) ? "" : otherwise);
}

void save_folder(const Destination& to, const Mod& mod, const std::string& table_folder, const Ledger& ledger) {
  FolderUpdate update(to);
  std::vector<std::string> lost;
  const auto write = [&](const std::string& name, const std::string& path, const std::string& bytes) {
    update.write(path, bytes);
    const Inspection inspection;
    const fs::path target = to.path / to_path(path);
    if (is_file(target) && !has_bytes(target, bytes) && !ledger.has_had(name, read_file(target).bytes))
      lost.push_back(path);
  };
  for (const auto& [name, bytes] : mod.tables) write(name, table_folder + name, bytes);
  for (const auto& [path, bytes] : mod.others) write(path, path, bytes);
  if (!lost.empty() && !to.is_forced && !to.is_next_version)
    throw Refusal(
        {.file = to_text(to.path)},
        fmt::format("has its own version of {}, which would be lost: {}", counted(lost.size(), "file"), some_of(lost)),
        "unpack or merge its changes first, or write to another folder");
  update.commit();
}

void save_archive(const Destination& to, const Mod& mod, const Ledger& ledger) {
  std::vector<std::pair<std::string, std::string>> files(mod.others.begin(), mod.others.end());
  for (const auto& [name, bytes] : mod.tables) files.emplace_back(std::string(kTableFolder) + name, bytes);
  const auto members = memory_source(to_text(to.path), std::move(files));
  FileKind kind = kind_with_signature("a patch archive", "MPQ");
  kind.protect_work = [&](const fs::path& old, const fs::path&) { protect_archive(old, *members, ledger); };
  write_file(to, kind,
             mpq::sealed(mpq::create(*members, {}), to.is_next_version ? mpq::Seal::edited : mpq::Seal::output));
}

}  // namespace lode::wow
