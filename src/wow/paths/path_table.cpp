#include "wow/paths/path_table.hpp"

#include <fmt/format.h>
#include <tsl/robin_map.h>
#include <xxhash.h>

#include <array>
#include <bit>
#include <limits>

#include "core/files.hpp"
#include "core/reader.hpp"
#include "core/writer.hpp"
#include "wow/paths/line.hpp"

namespace lode::wow {
namespace {

/// How many rows ahead memory is asked for. In a shuffled listfile, every row's path is far from the last.
constexpr std::size_t kLookAhead = 16;

/// A set of hashes that allows false positives, so that it is small enough for a core's cache.
class HashFilter {
 public:
  explicit HashFilter(std::size_t bits) : words_(std::bit_ceil(bits / 64 + 1), 0) {}

  const std::uint64_t& word_of(std::uint64_t hash) const { return words_[place_of(hash)]; }
  bool may_have(std::uint64_t hash) const { return (word_of(hash) & pattern_of(hash)) == pattern_of(hash); }
  void add(std::uint64_t hash) { words_[place_of(hash)] |= pattern_of(hash); }

 private:
  std::size_t place_of(std::uint64_t hash) const { return hash >> 32 & (words_.size() - 1); }
  static std::uint64_t pattern_of(std::uint64_t hash) {
    return std::uint64_t{1} << (hash & 63) | std::uint64_t{1} << (hash >> 6 & 63) |
           std::uint64_t{1} << (hash >> 12 & 63);
  }

  std::vector<std::uint64_t> words_;
};

/// The rows whose path may also be another's. In a real listfile nearly all paths differ, and a hash table of every
/// row would miss the cache each time.
std::vector<std::uint32_t> suspected_repeats(std::span<const PathEntry> entries) {
  HashFilter seen(6 * entries.size());
  HashFilter seen_again(entries.size());
  for (std::size_t row = 0; row < entries.size(); ++row) {
    if (row + kLookAhead < entries.size()) platform::prefetch(&seen.word_of(entries[row + kLookAhead].hash));
    (seen.may_have(entries[row].hash) ? seen_again : seen).add(entries[row].hash);
  }
  std::vector<std::uint32_t> rows;
  for (std::uint32_t row = 0; row < entries.size(); ++row) {
    if (seen_again.may_have(entries[row].hash)) rows.push_back(row);
  }
  return rows;
}

/// Where each row's path lies in the string block, in which a path stands once, at its first use.
struct StringBlock {
  std::vector<std::uint32_t> offsets;
  std::uint32_t size;
};

StringBlock lay_out_strings(std::span<const PathEntry> entries) {
  const auto suspects = suspected_repeats(entries);
  tsl::robin_map<std::string_view, std::uint32_t> first_offsets(2 * suspects.size());
  auto suspect = suspects.begin();
  std::vector<std::uint32_t> offsets(entries.size());
  std::uint64_t size = 1;  // Offset 0 is the empty string.
  for (std::size_t row = 0; row < entries.size(); ++row) {
    offsets[row] = static_cast<std::uint32_t>(size);
    if (suspect != suspects.end() && *suspect == row)
      offsets[row] = first_offsets.try_emplace(entries[*suspect++].path(), offsets[row]).first->second;
    if (offsets[row] == size) size += entries[row].size + 1U;
  }
  if (size > std::numeric_limits<std::uint32_t>::max()) throw Error("a table's paths come to more than 4 GiB");
  return {std::move(offsets), static_cast<std::uint32_t>(size)};
}

}  // namespace

std::uint64_t write_path_table(std::span<const PathEntry> entries, const std::function<void(std::string_view)>& write) {
  const StringBlock strings = lay_out_strings(entries);
  Writer out(write);
  const auto words = [&](std::initializer_list<std::uint32_t> values) {
    for (const std::uint32_t value : values) {
      std::array<char, 4> bytes{};
      store_u32(bytes.data(), value);
      out << std::string_view(bytes.data(), bytes.size());
    }
  };
  words({load_u32("WDC1"), static_cast<std::uint32_t>(entries.size()), 2, 8, strings.size});
  words({0, 0});  // The hashes of the table's name and layout.
  words({entries.empty() ? 0 : entries.front().id, entries.empty() ? 0 : entries.back().id});
  words({0, 0, 0});        // The locale, no copies, no flags, and the id in field 0.
  words({2, 8, 0, 0, 0});  // The fields again, where packed ones would start, no lookups, offset map or id list.
  words({48, 0, 0, 0});    // The storage info, and no common, pallet or relationship data.
  words({0, 4U << 16});    // Both fields are 32 bits wide, at bytes 0 and 4.
  for (std::size_t row = 0; row < entries.size(); ++row) words({entries[row].id, strings.offsets[row]});

  std::string_view run("\0", 1);  // Paths that lie end to end in memory.
  std::uint32_t written = 1;
  for (std::size_t row = 0; row < entries.size(); ++row) {
    if (strings.offsets[row] != written) continue;
    if (entries[row].text != run.data() + run.size()) {
      if (row + kLookAhead < entries.size()) entries[row + kLookAhead].prefetch_path();
      out << std::exchange(run, entries[row].path().substr(0, 0));
    }
    run = {run.data(), run.size() + entries[row].size + 1};
    written += entries[row].size + 1U;
  }
  out << run;
  for (const std::uint32_t offset_bits : {0U, 32U}) words({32U << 16 | offset_bits, 0, 0, 0, 0, 0});
  out.flush();
  return strings.size;
}

std::vector<PathEntry> read_path_table(const std::filesystem::path& table, std::vector<char>& text) {
  const MappedFile file(table);
  const Db2 db2 = read_db2({.file = to_text(table)}, file.bytes());
  if (!db2.is_path_table()) throw Error(db2.file, "is no path table, so nothing can be added to it");
  const Section& section = db2.sections.front();
  text.assign(section.strings.begin(), section.strings.end());
  std::vector<PathEntry> entries;
  entries.reserve(db2.record_count);
  for (std::string_view rest = section.records; !rest.empty(); rest.remove_prefix(db2.record_size)) {
    const std::size_t offset = load_u32(rest.substr(4)), end = section.strings.find('\0', offset);
    if (end == std::string_view::npos || end == offset || end - offset > kMaxListedPathBytes)
      db2.fail(rest.data(), "a row has no path");
    entries.push_back({&text[offset], XXH3_64bits(&text[offset], end - offset), load_u32(rest),
                       static_cast<std::uint16_t>(end - offset), false});
  }
  std::ranges::stable_sort(entries, {}, &PathEntry::id);
  return entries;
}

void verify_shape(const TableReader& table, std::span<const PathEntry> entries) {
  if (!table.db2().is_path_table() || table.records().size() != entries.size() || !table.records().is_stored_in_order())
    throw Error(table.db2().file,
                fmt::format("does not read back as {} paths in the order of their ids", entries.size()));
}

void verify_rows(const TableReader& table, std::size_t first, std::span<const PathEntry> entries) {
  std::vector<Value> values;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    if (i + kLookAhead < entries.size()) entries[i + kLookAhead].prefetch_path();
    table.read(first + i, values);
    const auto id = std::get<std::int64_t>(values[0]);
    const auto path = std::get<std::string_view>(values[1]);
    if (id != entries[i].id || path != entries[i].path()) {
      throw Error(table.db2().file, fmt::format("row {} reads back as {};{} and not as {};{}", first + i + 1, id, path,
                                                entries[i].id, entries[i].path()));
    }
  }
}

}  // namespace lode::wow
