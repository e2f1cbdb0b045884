#include "lode/wow/path_tables.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>

#include "core/files.hpp"
#include "core/parallel.hpp"
#include "wow/paths/path_table.hpp"

namespace lode::wow {
namespace {

/// Rows are verified in runs, so that threads can share a table and give its pages back as they go.
constexpr std::size_t kRowsInRun = 1 << 16;

/// Both lists ascend. Gives the number of lines dropped.
std::uint64_t drop_ids(BulkVector<PathEntry>& entries, std::span<const IdOnLine> ids) {
  std::uint64_t lines = 0;
  auto next = ids.begin();
  std::erase_if(entries, [&](const PathEntry& entry) {
    while (next != ids.end() && next->id < entry.id) ++next;
    const bool is_dropped = next != ids.end() && next->id == entry.id;
    if (is_dropped && entry.is_counted) ++lines;
    return is_dropped;
  });
  return lines;
}

void merge_into(BulkVector<PathEntry>& entries, BulkVector<PathEntry> added) {
  if (entries.empty()) return entries.swap(added);
  const auto middle = entries.insert(entries.end(), added.begin(), added.end());
  std::ranges::inplace_merge(entries, middle, {}, &PathEntry::id);
}

std::vector<PathRow> first_rows_of(const TableReader& table) {
  std::vector<PathRow> rows;
  std::vector<Value> values;
  while (rows.size() < std::min<std::size_t>(table.records().size(), 2)) {
    table.read(rows.size(), values);
    rows.push_back({static_cast<std::uint32_t>(std::get<std::int64_t>(values[0])),
                    std::string(std::get<std::string_view>(values[1]))});
  }
  return rows;
}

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
    result.first_rows = first_rows_of(table);
  } catch (const Error& error) {
    throw Error(std::string("verification failed: ") + error.what(), "no table was replaced");
  }
}

}  // namespace

struct PathTables::State {
  std::vector<Theme> themes;
  Separator separator;
  unsigned threads;
  ThemeMatcher matcher{themes};
  std::vector<BulkVector<PathEntry>> entries = std::vector<BulkVector<PathEntry>>(themes.size());
  std::vector<BulkVector<char>> text{};
  std::uint64_t kept = 0;
};

PathTables::PathTables(std::vector<Theme> themes, Separator separator, unsigned threads)
    : state_(new State{std::move(themes), separator, threads}) {}
PathTables::PathTables(PathTables&&) noexcept = default;
PathTables& PathTables::operator=(PathTables&&) noexcept = default;
PathTables::~PathTables() = default;

ListfileReport PathTables::add(const std::filesystem::path& listfile) {
  const FileHandle file = open_for_reading(listfile);
  std::error_code no_size;
  const std::uint64_t size = std::filesystem::file_size(listfile, no_size);
  const std::string name = to_text(listfile);
  return add(name, [&](std::span<char> buffer) { return read_some(file.get(), buffer, name); }, no_size ? 0 : size);
}

ListfileReport PathTables::add(const std::string& name, const ByteStream& listfile) { return add(name, listfile, 0); }

ListfileReport PathTables::add(const std::string& name, const ByteStream& listfile, std::uint64_t size_hint) {
  State& state = *state_;
  // The stream is passed by reference, so that one which keeps its place in itself is not copied.
  Listfile read = read_listfile(name, std::cref(listfile),
                                {&state.matcher, state.themes.size(), state.separator, state.threads, size_hint});
  std::ranges::move(read.text, std::back_inserter(state.text));
  state.kept += read.kept;
  for (std::size_t i = 0; i < state.themes.size(); ++i) {
    state.kept -= drop_ids(state.entries[i], read.ids);
    merge_into(state.entries[i], std::move(read.themes[i]));
  }
  return std::move(read.report);
}

std::uint64_t PathTables::kept() const { return state_->kept; }

std::vector<WrittenTable> PathTables::write(const std::filesystem::path& folder, const Diagnostics& diagnostics) const {
  const State& state = *state_;
  make_folder(folder);
  std::deque<PendingFile> files;
  for (const Theme& theme : state.themes) files.emplace_back(folder / to_path(theme.table));
  std::vector<WrittenTable> results(files.size());
  parallel_for(files.size(), state.threads, {}, [&](std::size_t i, const Diagnostics&) {
    results[i] = {state.themes[i].table, state.entries[i].size(),
                  write_path_table(state.entries[i], [&](std::string_view bytes) { files[i].write(bytes); })};
    verify(files[i], state.entries[i], state.threads, results[i]);
  });
  for (std::size_t i = 0; i < files.size(); ++i) {
    files[i].commit(Durability::remakeable);
    if (results[i].rows == 0)
      diagnostics.warn(files[i].location(), "has no rows, and the engine rejects an empty table");
  }
  return results;
}

}  // namespace lode::wow
