#include "lode/wow/path_tables.hpp"

#include <algorithm>

#include "core/files.hpp"
#include "core/inputs.hpp"
#include "wow/paths/path_table.hpp"

namespace lode::wow {
namespace {

/// Both lists ascend. Gives the number of lines dropped.
std::uint64_t drop_ids(std::vector<PathEntry>& entries, std::span<const IdOnLine> ids) {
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

void merge_into(std::vector<PathEntry>& entries, std::vector<PathEntry> added) {
  if (entries.empty()) return entries.swap(added);
  const auto middle = entries.insert(entries.end(), added.begin(), added.end());
  std::ranges::inplace_merge(entries, middle, {}, &PathEntry::id);
}

}  // namespace

struct PathTables::State {
  std::vector<Theme> themes;
  Separator separator;
  unsigned threads;
  ThemeMatcher matcher{themes};
  std::vector<std::vector<PathEntry>> entries = std::vector<std::vector<PathEntry>>(themes.size());
  std::vector<std::vector<char>> text{};
  std::uint64_t kept = 0;
  bool has_begun = false;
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
  Listfile read =
      read_listfile(name, std::cref(listfile),
                    {&state.matcher, state.themes.size(), state.separator, state.threads, size_hint, state.has_begun});
  state.has_begun = true;
  std::ranges::move(read.text, std::back_inserter(state.text));
  state.kept += read.kept;
  for (std::size_t i = 0; i < state.themes.size(); ++i) {
    state.kept -= drop_ids(state.entries[i], read.ids) + drop_ids(state.entries[i], read.withdrawn);
    merge_into(state.entries[i], std::move(read.themes[i]));
  }
  return std::move(read.report);
}

void PathTables::start_from(const std::filesystem::path& folder) {
  State& state = *state_;
  state.has_begun = true;
  const Inspection inspection;  // What is written is their next version.
  for (std::size_t i = 0; i < state.themes.size(); ++i) {
    const std::filesystem::path table = folder / to_path(state.themes[i].table);
    if (is_file(table)) state.entries[i] = read_path_table(table, state.text.emplace_back());
  }
}

void PathTables::keep_only(std::span<const std::uint32_t> ids) {
  for (std::vector<PathEntry>& entries : state_->entries) {
    std::erase_if(entries, [&](const PathEntry& entry) {
      const bool is_dropped = !std::ranges::binary_search(ids, entry.id);
      if (is_dropped && entry.is_counted) --state_->kept;
      return is_dropped;
    });
  }
}

std::uint64_t PathTables::kept() const { return state_->kept; }

std::vector<WrittenTable> PathTables::write(const std::filesystem::path& folder, const Diagnostics& diagnostics,
                                            Overwrite overwrite) const {
  return replace_tables({folder, overwrite == Overwrite::anything}, state_->themes, state_->entries, state_->threads,
                        diagnostics);
}

}  // namespace lode::wow
