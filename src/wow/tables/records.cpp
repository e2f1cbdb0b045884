#include "wow/tables/records.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/reader.hpp"
#include "core/text.hpp"

namespace lode::wow {
namespace {

std::uint32_t word_at(std::string_view words, std::size_t index) { return load_u32({words.data() + 4 * index, 4}); }

}  // namespace

std::uint64_t bits_of(std::string_view record, std::size_t offset, unsigned count) {
  if (count == 32 && offset % 8 == 0) return load_u32({record.data() + offset / 8, 4});
  std::uint64_t value = 0;
  for (unsigned done = 0; done < count;) {
    const unsigned skipped = (offset + done) % 8;
    value |= std::uint64_t{static_cast<std::uint8_t>(record[(offset + done) / 8])} >> skipped << done;
    done += 8 - skipped;
  }
  return count == 64 ? value : value & ((std::uint64_t{1} << count) - 1);
}

std::uint64_t stored_value(const Db2& db2, const StoredColumn& column, std::string_view record, std::size_t element) {
  if (column.storage == Storage::plain) return bits_of(record, column.offset_bits + element * column.bits, column.bits);
  const std::uint64_t field = bits_of(record, column.offset_bits, column.bits);
  if (column.storage == Storage::packed || (column.bits == 0 && column.storage == Storage::signed_packed)) return field;
  if (column.storage == Storage::signed_packed) {
    const std::uint64_t sign = std::uint64_t{1} << (column.bits - 1);
    return (field ^ sign) - sign;
  }
  const std::size_t entries = column.data.size() / 4 / column.length;
  if (field >= entries)
    db2.fail(record.data() + column.offset_bits / 8,
             fmt::format("a record picks entry {} of a pallet of {}", field, entries));
  return word_at(column.data, field * column.length + element);
}

Records::Records(const Db2& db2, const std::optional<StoredColumn>& id_column, const Diagnostics& diagnostics)
    : db2_(db2), id_column_(id_column), firsts_{0} {
  for (const Section& section : db2.sections) {
    const std::uint32_t first = firsts_.back();
    if (db2.has_offset_map()) list_variable_records(section, first);
    firsts_.push_back(
        static_cast<std::uint32_t>(db2.has_offset_map() ? variable_.size() : first + section.record_count));
    if (!section.is_blank) read_relations(section, first);
  }
  const bool is_simple = db2.sections.size() == 1 && !db2.sections[0].is_blank;
  if (is_simple) {
    const std::string_view ids = db2.sections[0].ids;
    ids_are_blank_ = !ids.empty() && ids.find_first_not_of('\0') == std::string_view::npos;
  }
  stored_in_order_ =
      db2.is_flat() || (is_simple && !db2.has_offset_map() && db2.sections[0].copies.empty() && ids_ascend());
  if (!stored_in_order_) list_rows(diagnostics);
}

void Records::list_variable_records(const Section& section, std::uint32_t first) {
  if (section.is_blank) return;
  const auto start = static_cast<std::size_t>(section.records.data() - db2_.bytes.data());
  for (std::size_t i = 0; i < section.offset_map.size() / 6; ++i) {
    const std::string_view entry = section.offset_map.substr(6 * i);
    const std::size_t offset = load_u32(entry);
    const std::size_t size = load_u16(entry.substr(4));
    const bool lists_ids = db2_.version > Version::wdc2;
    if (!lists_ids && (offset == 0 || size == 0)) continue;
    if (offset < start || offset + size > start + section.records.size())
      db2_.fail(entry.data(),
                fmt::format("a record of {} bytes at {} lies outside the records, which are bytes {} to {}", size,
                            offset, start, start + section.records.size()));
    variable_.push_back({db2_.bytes.substr(offset, size), static_cast<std::uint32_t>(variable_.size()),
                         lists_ids ? word_at(section.offset_map_ids, i) : db2_.min_id + static_cast<std::uint32_t>(i)});
  }
  if (variable_.size() - first < section.record_count)
    db2_.fail(section.offset_map.data(),
              fmt::format("the offset map has {} of the {} records", variable_.size() - first, section.record_count));
}

void Records::read_relations(const Section& section, std::uint32_t first) {
  for (std::size_t i = 0; i < section.relations.size() / 8; ++i) {
    const std::uint32_t owner = word_at(section.relations, 2 * i + 1);
    if (!db2_.relates_by_id() && owner >= firsts_.back() - first)
      db2_.fail(&section.relations[8 * i],
                fmt::format("a relationship names record {} of {}", owner, firsts_.back() - first));
    relations_[db2_.relates_by_id() ? owner : first + owner] = word_at(section.relations, 2 * i);
  }
}

bool Records::ids_ascend() const {
  std::uint32_t last = 0;
  if (db2_.is_path_table()) {  // These have millions of rows.
    for (std::size_t number = 0; number < db2_.record_count; ++number) {
      const std::uint32_t id = word_at(db2_.sections[0].records, 2 * number);
      if (id < std::exchange(last, id)) return false;
    }
    return true;
  }
  for (std::uint32_t number = 0; number < db2_.record_count; ++number) {
    const std::uint32_t id = record(number).id;
    if (id < std::exchange(last, id)) return false;
  }
  return true;
}

void Records::list_rows(const Diagnostics& diagnostics) {
  for (std::size_t i = 0; i < db2_.sections.size(); ++i) {
    const Section& section = db2_.sections[i];
    if (section.is_blank) {
      diagnostics.warn(db2_.file, fmt::format("section {} is encrypted with the key {:016X}, and gives none of its {}",
                                              i, section.key, counted(section.record_count, "record")));
      continue;
    }
    for (std::uint32_t number = firsts_[i]; number < firsts_[i + 1]; ++number)
      rows_.push_back({record(number).id, number});
  }
  add_copies(diagnostics);
  std::ranges::stable_sort(rows_, {}, &Row::id);
}

void Records::add_copies(const Diagnostics& diagnostics) {
  if (std::ranges::all_of(db2_.sections, [](const Section& each) { return each.copies.empty(); })) return;
  IdMap<std::uint32_t, std::uint32_t> by_id;
  for (const Row& row : rows_) by_id[row.id] = row.record;
  std::size_t orphans = 0;
  for (const Section& section : db2_.sections) {
    for (std::size_t i = 0; i < section.copies.size() / 8; ++i) {
      const std::uint32_t id = word_at(section.copies, 2 * i);
      const std::uint32_t original = word_at(section.copies, 2 * i + 1);
      if (id == original) continue;
      if (const auto found = by_id.find(original); found != by_id.end()) {
        rows_.push_back({id, found->second});
        by_id[id] = rows_.back().record;
        ++copies_;
      } else {
        ++orphans;
      }
    }
  }
  if (orphans > 0)
    diagnostics.warn(db2_.file,
                     fmt::format("{} left out: each copies a row that is not there", counted(orphans, "row")));
}

Row Records::row(std::size_t index) const {
  if (!stored_in_order_) return rows_[index];
  return {record(static_cast<std::uint32_t>(index)).id, static_cast<std::uint32_t>(index)};
}

Record Records::record(std::uint32_t number) const {
  if (db2_.has_offset_map()) return variable_[number];
  const auto place = firsts_.size() == 2
                         ? 0
                         : static_cast<std::size_t>(std::ranges::upper_bound(firsts_, number) - firsts_.begin()) - 1;
  const Section& section = db2_.sections[place];
  const std::size_t index = number - firsts_[place];
  const std::string_view bytes(section.records.data() + index * db2_.record_size, db2_.record_size);
  if (!section.ids.empty()) return {bytes, number, ids_are_blank_ ? db2_.min_id + number : word_at(section.ids, index)};
  return {bytes, number,
          id_column_ ? static_cast<std::uint32_t>(stored_value(db2_, *id_column_, bytes, 0)) : number + 1};
}

std::uint32_t Records::relation_of(const Record& record) const {
  if (const std::string_view dense = db2_.sections.front().dense_relations; !dense.empty())
    return record.id >= db2_.min_id && record.id <= db2_.max_id ? word_at(dense, record.id - db2_.min_id) : 0;
  const auto found = relations_.find(db2_.relates_by_id() ? record.id : record.number);
  return found == relations_.end() ? 0 : found->second;
}

}  // namespace lode::wow
