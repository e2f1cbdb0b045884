#include "wow/paths/path_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "core/files.hpp"
#include "core/parallel.hpp"
#include "core/reader.hpp"
#include "core/text.hpp"

namespace lode::wow {
namespace {

/// Rows are verified in runs, so that threads can share a table and give its pages back as they go.
constexpr std::size_t kRowsInRun = 1 << 16;

void verify(PendingFile& file, std::span<const PathEntry> entries, unsigned threads, WrittenTable& result) {
  const std::filesystem::path& path = file.hand_over();
  try {
    const TableReader table(file.location(), std::make_unique<MappedFile>(path), {}, {});
    verify_shape(table, entries);
    parallel_for((entries.size() + kRowsInRun - 1) / kRowsInRun, threads, {}, [&](std::size_t run, const Diagnostics&) {
      const std::size_t first = run * kRowsInRun;
      verify_rows(table, first, entries.subspan(first, std::min(kRowsInRun, entries.size() - first)));
      table.file().forget();
    });
    result.file_bytes = table.file().bytes().size();
    // These have just been read back.
    for (const PathEntry& entry : entries.first(std::min<std::size_t>(entries.size(), 2)))
      result.first_rows.push_back({entry.id, std::string(entry.path())});
  } catch (const Error& error) {
    throw Error(std::string("verification failed: ") + error.what(), "no table was replaced");
  }
}

/// A truncated or wrong listfile must not replace a table that has rows with an empty one.
FileKind path_table_kind(bool is_empty) {
  // The signature, then the counts of rows and fields, and a record's size.
  const auto word = [](const std::filesystem::path& table, std::size_t index) {
    const std::string head = read_head(table, 16);
    return head.size() == 16 ? load_u32(std::string_view(head).substr(4 * index)) : 0;
  };
  FileKind kind{"a path table", [word](const std::filesystem::path& old) {
                  return word(old, 0) == load_u32("WDC1") && word(old, 2) == 2 && word(old, 3) == 8;
                }};
  kind.protect_work = [word, is_empty](const std::filesystem::path& old, const std::filesystem::path&) {
    const std::uint32_t rows = word(old, 1);
    if (is_empty && rows > 0) {
      throw Refusal({.file = to_text(old)},
                    fmt::format("has {}, and the new table would have none", counted(rows, "row")),
                    "no table was replaced; check the listfile, or leave this theme out");
    }
  };
  return kind;
}

}  // namespace

std::vector<WrittenTable> replace_tables(const Destination& folder, std::span<const Theme> themes,
                                         std::span<const std::vector<PathEntry>> entries, unsigned threads,
                                         const Diagnostics& diagnostics, const TableWriter& writer) {
  make_folder(folder.path);
  const WriteLock lock(folder.path);
  std::deque<PendingFile> files;
  for (std::size_t i = 0; i < themes.size(); ++i)
    files.emplace_back(Destination{folder.path / to_path(themes[i].table), folder.is_forced},
                       path_table_kind(entries[i].empty()));
  std::vector<WrittenTable> results(files.size());
  parallel_for(files.size(), threads, {}, [&](std::size_t i, const Diagnostics&) {
    results[i] = {themes[i].table, entries[i].size(),
                  writer(entries[i], [&](std::string_view bytes) { files[i].write(bytes); })};
    verify(files[i], entries[i], threads, results[i]);
  });
  for (PendingFile& file : files) file.prepare();
  const auto held = hold_interruptions();
  for (std::size_t i = 0; i < files.size(); ++i) {
    files[i].commit();
    if (results[i].rows == 0)
      diagnostics.warn(files[i].location(), "has no rows, and the engine rejects an empty table");
  }
  return results;
}

}  // namespace lode::wow
