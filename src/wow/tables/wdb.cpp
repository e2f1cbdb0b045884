#include "wow/tables/wdb.hpp"

#include <fmt/format.h>

#include <array>

namespace lode::wow {
namespace {

/// Of WDB2's index: a row's number, and the bytes of its strings.
constexpr std::size_t kIndexEntryBytes = 6;

std::uint64_t ids_in_range(const Db2& db2, const Reader& in) {
  if (db2.max_id < db2.min_id)
    in.fail(in.position(), fmt::format("the ids go from {} down to {}", db2.min_id, db2.max_id));
  return std::uint64_t{db2.max_id} - db2.min_id + 1;
}

void read_plain_records(Db2& db2, Reader& in, Section& section) {
  if (db2.record_size == 0 && db2.record_count > 0 && (db2.flags & 4) == 0) in.fail(12, "the records have a size of 0");
  section.records = in.take(std::uint64_t{db2.record_size} * db2.record_count,
                            fmt::format("a block of {} records", db2.record_count));
  section.strings = in.take(db2.string_bytes, "the string block");
}

void read_wdb2(Db2& db2, Reader& in, Section& section) {
  db2.table_hash = in.u32("the header");
  db2.build = in.u32("the header");
  in.take(4, "the header");
  std::uint32_t copy_bytes = 0;
  if (db2.build > kLastBuildWithShortWdb2) {
    for (std::uint32_t* value : {&db2.min_id, &db2.max_id, &db2.locale, &copy_bytes}) *value = in.u32("the header");
  }
  if (db2.max_id != 0) in.take(ids_in_range(db2, in) * kIndexEntryBytes, "the index of ids");
  read_plain_records(db2, in, section);
  // No client is known to read a copy table here.
  if (in.left() == copy_bytes) in.take(copy_bytes, "the copy table");
}

/// A column's length is as many elements as fit before the next. Its definition may say that some of that is padding.
void read_field_structure(Db2& db2, Reader& in) {
  const std::string_view structure = in.take(4 * std::uint64_t{db2.field_count}, "the field structure");
  std::size_t values = 0;
  for (std::size_t i = 0; i < db2.field_count; ++i) {
    const std::string_view field = structure.substr(4 * i);
    const int bits = 32 - static_cast<std::int16_t>(load_u16(field));
    if (bits < 8 || bits > 64 || bits % 8 != 0)
      db2.fail(field.data(), fmt::format("column {} is {} bits wide", i, bits));
    const std::size_t width = static_cast<std::size_t>(bits) / 8, start = load_u16(field.substr(2));
    const bool is_last = i + 1 == db2.field_count;
    const std::size_t end = !is_last               ? load_u16(field.substr(6))
                            : db2.has_offset_map() ? start + width
                                                   : db2.record_size;
    if (end < start + width || (!db2.has_offset_map() && end > db2.record_size))
      db2.fail(field.data(), fmt::format("column {} is said to lie from byte {} to {} of a record", i, start, end));
    const bool is_id = i == db2.id_column && !db2.has_id_list();
    db2.columns.push_back({Storage::plain, 8 * start, static_cast<unsigned>(bits), is_id ? 1 : (end - start) / width});
    if ((values += db2.columns.back().length) > kMaxRowValues)
      db2.fail(field.data(), fmt::format("a row has over the limit of {} values", kMaxRowValues));
  }
}

/// Empty unless this reading ends with the block. From build 24473 on, every value `is_padded` to four bytes.
std::optional<std::vector<StoredColumn>> common_columns(std::string_view block, std::size_t count, bool is_padded) {
  constexpr std::array<std::size_t, 5> kWidthOfType{4, 2, 1, 4, 4};
  constexpr std::size_t kHeadingBytes = 5;
  std::vector<StoredColumn> columns;
  while (columns.size() < count && block.size() >= kHeadingBytes &&
         static_cast<std::uint8_t>(block[4]) < kWidthOfType.size()) {
    const std::size_t width = is_padded ? 4 : kWidthOfType.at(static_cast<std::uint8_t>(block[4]));
    const std::uint64_t size = std::uint64_t{load_u32(block)} * (4 + width);
    if (size > block.size() - kHeadingBytes) break;
    columns.push_back(
        {.storage = Storage::common, .bits = 0, .data = block.substr(kHeadingBytes, size), .common_bytes = width});
    block.remove_prefix(kHeadingBytes + size);
  }
  return columns.size() == count && block.empty() ? std::optional(std::move(columns)) : std::nullopt;
}

/// The columns past those of the record exist only here.
void read_common_data(Db2& db2, std::string_view block, std::size_t total) {
  if (block.empty()) return db2.columns.resize(total, {.storage = Storage::common, .bits = 0});
  const bool has_count = block.size() >= 4 && load_u32(block) == total;
  auto columns = has_count ? common_columns(block.substr(4), total, true) : std::nullopt;
  if (has_count && !columns) columns = common_columns(block.substr(4), total, false);
  if (!columns)
    db2.fail(block.data(), fmt::format("the common data is not that of {} columns in {} bytes", total, block.size()));
  db2.columns.insert(db2.columns.end(), columns->begin() + db2.field_count, columns->end());
}

void read_wdb5(Db2& db2, Reader& in, Section& section) {
  std::uint32_t copy_bytes = 0;
  for (std::uint32_t* value : {&db2.table_hash, &db2.layout_hash, &db2.min_id, &db2.max_id, &db2.locale, &copy_bytes})
    *value = in.u32("the header");
  db2.flags = in.u16("the flags");
  db2.id_column = in.u16("the id's column");
  const bool is_wdb6 = db2.version == Version::wdb6;
  const std::uint32_t total = is_wdb6 ? in.u32("the total field count") : db2.field_count;
  const std::uint32_t common_bytes = is_wdb6 ? in.u32("the size of the common data") : 0;
  if (total < db2.field_count || total > kMaxRowValues)
    in.fail(48, fmt::format("the header has {} fields in a record, and {} in all", db2.field_count, total));
  read_field_structure(db2, in);
  if (db2.has_offset_map()) {
    // The size of the strings is then where the records end.
    const std::size_t end = std::exchange(db2.string_bytes, 0);
    if (end < in.position()) in.fail(16, fmt::format("the records are said to end at byte {}, before they start", end));
    section.records = in.take(end - in.position(), "the records");
    section.offset_map = in.take(ids_in_range(db2, in) * kOffsetMapEntryBytes, "the offset map");
  } else {
    read_plain_records(db2, in, section);
  }
  if ((db2.flags & 2) != 0) section.dense_relations = in.take(4 * ids_in_range(db2, in), "the foreign ids");
  if ((db2.flags & 4) != 0) section.ids = in.take(4 * std::uint64_t{db2.record_count}, "the id list");
  if (copy_bytes % 8 != 0) in.fail(40, fmt::format("the copy table has {} bytes; a pair has 8", copy_bytes));
  section.copies = in.take(copy_bytes, "the copy table");
  read_common_data(db2, in.take(common_bytes, "the common data"), total);
}

}  // namespace

void read_wdb(Db2& db2, Reader& in) {
  Section& section = db2.sections.emplace_back(Section{.record_count = db2.record_count});
  if (db2.version == Version::wdbc) return read_plain_records(db2, in, section);
  db2.version == Version::wdb2 ? read_wdb2(db2, in, section) : read_wdb5(db2, in, section);
}

}  // namespace lode::wow
