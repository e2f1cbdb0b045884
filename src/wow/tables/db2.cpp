#include "wow/tables/db2.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/reader.hpp"
#include "core/text.hpp"
#include "wow/tables/wdb.hpp"

namespace lode::wow {
namespace {

constexpr auto kMagics =
    std::to_array<std::string_view>({"WDBC", "WDB2", "WDB5", "WDB6", "WDC1", "WDC2", "WDC3", "WDC4", "WDC5"});
constexpr std::size_t kStorageInfoBytes = 24;
/// A version number and the name of a build, after the signature.
constexpr std::size_t kWdc5PreambleBytes = 4 + 128;

/// The sizes that a header gives of the blocks that describe the columns.
struct ColumnSizes {
  std::uint32_t count = 0;
  std::uint32_t storage_info = 0;
  std::uint32_t common = 0;
  std::uint32_t pallet = 0;
};

/// The sizes that a header gives of a section's blocks, in bytes.
struct SectionSizes {
  std::uint32_t start = 0;
  std::uint32_t strings = 0;
  std::uint32_t variable_end = 0;
  std::uint32_t ids = 0;
  std::uint64_t copies = 0;
  std::uint64_t map_entries = 0;
  std::uint32_t relations = 0;
};

class Db2Parser {
 public:
  explicit Db2Parser(Db2& db2) : db2_(db2), in_(db2.file, db2.bytes) {}

  void parse() {
    read_version();
    if (db2_.version == Version::wdc5) in_.take(kWdc5PreambleBytes, "the header");
    db2_.record_count = in_.u32("the record count");
    db2_.field_count = in_.u32("the field count");
    db2_.record_size = in_.u32("the record size");
    db2_.string_bytes = in_.u32("the size of the strings");
    if (db2_.field_count > kMaxRowValues)
      in_.fail(8, fmt::format("has {} fields, over the limit of {}", db2_.field_count, kMaxRowValues));
    if (db2_.version < Version::wdc1) {
      read_wdb(db2_, in_);
    } else {
      for (std::uint32_t* value : {&db2_.table_hash, &db2_.layout_hash, &db2_.min_id, &db2_.max_id, &db2_.locale})
        *value = in_.u32("the header");
      if (db2_.version == Version::wdc1) {
        parse_wdc1();
      } else {
        parse_with_sections();
      }
    }
    // A count or a size that is too small shifts every later block, and would give wrong values in silence.
    if (in_.left() > 0 && !db2_.sections.empty())
      in_.fail(in_.position(),
               fmt::format("the header accounts for {} of the file's {} bytes, so a count or a size is wrong",
                           in_.position(), db2_.bytes.size()));
  }

 private:
  void read_version() {
    if (db2_.bytes.empty()) throw Error(db2_.file, "is empty, as some of a client's unused tables are");
    const std::string_view magic = in_.take(4, "the signature");
    const auto found = std::ranges::find(kMagics, magic);
    if (found != kMagics.end()) {
      db2_.version = static_cast<Version>(found - kMagics.begin());
    } else if (has_table_signature(magic)) {
      throw Error(db2_.file, fmt::format("is a {} table, which lode does not read", magic),
                  "it reads WDBC, WDB2, WDB5, WDB6 and WDC1 to WDC5");
    } else {
      in_.fail(0, "is no client table: expected a signature such as WDBC or WDC3");
    }
  }

  void read_flags(ColumnSizes& sizes) {
    db2_.flags = in_.u16("the flags");
    db2_.id_column = in_.u16("the id's column");
    sizes.count = in_.u32("the total field count");
    if (sizes.count != db2_.field_count && db2_.record_count > 0)
      in_.fail(in_.position() - 4, fmt::format("the header has both {} and {} fields", db2_.field_count, sizes.count));
    in_.take(8, "the header");
  }

  void read_sizes(ColumnSizes& sizes) {
    sizes.storage_info = in_.u32("the size of the storage info");
    if (sizes.storage_info != std::uint64_t{sizes.count} * kStorageInfoBytes &&
        (sizes.storage_info > 0 || db2_.record_count > 0)) {
      in_.fail(in_.position() - 4, fmt::format("the storage info has {} bytes; expected {} for each of {} fields",
                                               sizes.storage_info, kStorageInfoBytes, sizes.count));
    }
    sizes.common = in_.u32("the size of the common data");
    sizes.pallet = in_.u32("the size of the pallet");
  }

  void parse_wdc1() {
    ColumnSizes columns;
    SectionSizes sizes{.strings = db2_.string_bytes, .copies = in_.u32("the size of the copy table")};
    read_flags(columns);
    sizes.variable_end = in_.u32("the offset of the offset map");
    sizes.ids = in_.u32("the size of the id list");
    read_sizes(columns);
    sizes.relations = in_.u32("the size of the relationship data");
    const std::string_view structure = in_.take(4 * std::uint64_t{columns.count}, "the field structure");
    Section& section = db2_.sections.emplace_back(Section{.record_count = db2_.record_count});
    read_records(section, sizes);
    read_ids_and_copies(section, sizes);
    read_columns(structure, columns);
    read_relations(section, sizes);
  }

  void parse_with_sections() {
    ColumnSizes columns;
    read_flags(columns);
    read_sizes(columns);
    db2_.sections.resize(in_.count(db2_.version == Version::wdc2 ? 36 : 40, "the section count"));
    std::vector<SectionSizes> sizes;
    std::uint64_t records = 0;
    for (Section& section : db2_.sections) {
      sizes.push_back(read_section_header(section));
      records += section.record_count;
    }
    if (records != db2_.record_count)
      in_.fail(4, fmt::format("the header counts {} records, and its sections {}", db2_.record_count, records));
    read_columns(in_.take(4 * std::uint64_t{columns.count}, "the field structure"), columns);
    for (std::size_t i = 0; i < sizes.size(); ++i) read_section(db2_.sections[i], sizes[i], i);
  }

  SectionSizes read_section_header(Section& section) {
    const auto next = [&] { return in_.u32("a section's header"); };
    SectionSizes sizes;
    section.key = load_u64(in_.take(8, "a section's key"));
    sizes.start = next();
    section.record_count = next();
    sizes.strings = next();
    if (db2_.version == Version::wdc2) sizes.copies = next();
    sizes.variable_end = next();
    sizes.ids = next();
    sizes.relations = next();
    if (db2_.version == Version::wdc2) return sizes;
    sizes.map_entries = next();
    sizes.copies = 8 * std::uint64_t{next()};
    return sizes;
  }

  void read_section(Section& section, const SectionSizes& sizes, std::size_t number) {
    take_until(sizes.start, fmt::format("section {}", number));
    read_records(section, sizes);
    read_ids_and_copies(section, sizes);
    if (db2_.version > Version::wdc2)
      section.offset_map = in_.take(sizes.map_entries * kOffsetMapEntryBytes, "the offset map");
    if (!db2_.relates_by_id()) read_relations(section, sizes);
    section.offset_map_ids = in_.take(4 * sizes.map_entries, "the offset map's ids");
    if (db2_.relates_by_id()) read_relations(section, sizes);
    const auto is_zero = [](std::string_view bytes) { return bytes.find_first_not_of('\0') == std::string_view::npos; };
    section.is_blank = section.key != 0 && is_zero(section.records) && is_zero(section.ids.substr(0, 4)) &&
                       is_zero(section.offset_map_ids.substr(0, 4));
  }

  /// Skips to `offset`, and returns what lies before it. It never goes back, so no two sections can share their bytes.
  std::string_view take_until(std::uint32_t offset, std::string_view what) {
    if (offset < in_.position() || offset > db2_.bytes.size()) {
      in_.fail(in_.position(), fmt::format("{} is said to be at byte {}, which is not between here and the end at {}",
                                           what, offset, db2_.bytes.size()));
    }
    return in_.take(offset - in_.position(), what);
  }

  void read_records(Section& section, const SectionSizes& sizes) {
    if (!db2_.has_offset_map()) {
      if (db2_.record_size == 0 && sizes.ids == 0 && section.record_count > 0)
        in_.fail(12, "the records have a size of 0");
      section.records = in_.take(std::uint64_t{db2_.record_size} * section.record_count,
                                 fmt::format("a block of {} records", section.record_count));
      section.strings = in_.take(sizes.strings, "the string block");
      return;
    }
    section.records = take_until(sizes.variable_end, "the end of the records");
    if (db2_.version > Version::wdc2 || db2_.record_count == 0) return;
    if (db2_.max_id < db2_.min_id) in_.fail(28, fmt::format("the ids go from {} down to {}", db2_.min_id, db2_.max_id));
    section.offset_map =
        in_.take((std::uint64_t{db2_.max_id} - db2_.min_id + 1) * kOffsetMapEntryBytes, "the offset map");
  }

  void read_ids_and_copies(Section& section, const SectionSizes& sizes) {
    if (sizes.ids != 0 && sizes.ids != 4 * std::uint64_t{section.record_count} && !db2_.has_offset_map())
      in_.fail(in_.position(), fmt::format("the id list has {} bytes for {} records", sizes.ids, section.record_count));
    section.ids = in_.take(sizes.ids, "the id list");
    if (sizes.copies % 8 != 0)
      in_.fail(in_.position(), fmt::format("the copy table has {} bytes; a pair has 8", sizes.copies));
    section.copies = in_.take(sizes.copies, "the copy table");
  }

  void read_relations(Section& section, const SectionSizes& sizes) {
    if (sizes.relations == 0) return;
    const std::string_view block = in_.take(sizes.relations, "the relationship data");
    if (block.size() < 12 || load_u32(block) > (block.size() - 12) / 8)
      db2_.fail(block.data(),
                fmt::format("the relationship data counts more pairs than fit in its {} bytes", block.size()));
    section.relations = block.substr(12, 8 * std::size_t{load_u32(block)});
  }

  void read_columns(std::string_view structure, const ColumnSizes& sizes) {
    const std::string_view infos = in_.take(sizes.storage_info, "the storage info");
    std::string_view pallets = in_.take(sizes.pallet, "the pallet");
    std::string_view commons = in_.take(sizes.common, "the common data");
    std::size_t values = 0;
    for (std::size_t i = 0; i < infos.size() / kStorageInfoBytes; ++i) {
      const std::string_view info = infos.substr(i * kStorageInfoBytes);
      StoredColumn& column = db2_.columns.emplace_back(read_column(i, structure.substr(4 * i), info));
      if ((values += column.length) > kMaxRowValues)
        db2_.fail(info.data(), fmt::format("a row has over the limit of {} values", kMaxRowValues));
      if (column.storage < Storage::common || column.storage > Storage::pallet_array) continue;
      std::string_view& pool = column.storage == Storage::common ? commons : pallets;
      const std::uint32_t size = load_u32(info.substr(4));
      if (size > pool.size())
        db2_.fail(info.data(), fmt::format("column {} owns {} bytes of {} data, but {} are left", i, size,
                                           to_string(column.storage), pool.size()));
      column.data = pool.substr(0, size);
      pool.remove_prefix(size);
    }
  }

  StoredColumn read_column(std::size_t number, std::string_view structure, std::string_view info) const {
    const auto fail = [&](const std::string& problem) {
      db2_.fail(info.data(), fmt::format("column {} {}", number, problem));
    };
    const unsigned size_bits = load_u16(info.substr(2));
    const std::uint32_t kind = load_u32(info.substr(8));
    const std::uint32_t last = load_u32(info.substr(20));
    if (kind > static_cast<std::uint32_t>(Storage::signed_packed))
      fail(fmt::format("has the unknown storage kind {}", kind));
    StoredColumn column{static_cast<Storage>(kind), load_u16(info), size_bits};
    if (column.storage == Storage::common) {
      column.bits = 0;
      column.fallback = load_u32(info.substr(12));
      return column;
    }
    if (column.storage == Storage::plain) {
      const int element = 32 - static_cast<std::int16_t>(load_u16(structure));
      if (element != 0) column.bits = static_cast<unsigned>(element);
      if (element < 0 || column.bits == 0 || size_bits % column.bits != 0)
        fail(fmt::format("has {} bits in elements of {}", size_bits, element));
      column.length = size_bits / column.bits;
    }
    if (column.storage == Storage::packed && (last & 1) != 0) column.storage = Storage::signed_packed;
    if (column.storage == Storage::pallet_array) column.length = last;
    if (column.length == 0) fail("has no elements");
    if (column.bits > (column.storage == Storage::pallet || column.storage == Storage::pallet_array ? 32U : 64U))
      fail(fmt::format("is {} bits wide", column.bits));
    if (db2_.has_offset_map() && (column.storage != Storage::plain || column.bits % 8 != 0))
      fail("is not plain whole bytes, as a table with an offset map needs");
    if (!db2_.has_offset_map() && db2_.record_count > 0 &&
        column.offset_bits + size_bits > 8 * std::uint64_t{db2_.record_size})
      fail(fmt::format("ends at bit {}, in a record of {} bytes", column.offset_bits + size_bits, db2_.record_size));
    return column;
  }

  Db2& db2_;
  Reader in_;
};

}  // namespace

std::string_view to_string(Version version) { return kMagics.at(static_cast<std::size_t>(version)); }

std::string_view to_string(Storage storage) {
  constexpr auto kNames =
      std::to_array<std::string_view>({"plain", "packed", "common", "pallet", "pallet array", "signed packed"});
  return kNames.at(static_cast<std::size_t>(storage));
}

bool Db2::has_id_list() const {
  return has_offset_map() || (flags & 4) != 0 ||
         std::ranges::any_of(sections, [](const Section& each) { return !each.ids.empty(); });
}

bool Db2::has_relations() const {
  return std::ranges::any_of(
      sections, [](const Section& each) { return !each.relations.empty() || !each.dense_relations.empty(); });
}

bool Db2::is_path_table() const {
  const auto is_word_at = [](const StoredColumn& column, std::size_t bit) {
    return column.storage == Storage::plain && column.offset_bits == bit && column.bits == 32;
  };
  return version == Version::wdc1 && layout_hash == 0 && record_size == 8 && id_column == 0 && !has_id_list() &&
         sections[0].copies.empty() && columns.size() == 2 && is_word_at(columns[0], 0) && is_word_at(columns[1], 32);
}

void Db2::fail(const char* at, const std::string& problem) const {
  throw Error({file.source, file.file, std::nullopt, static_cast<std::uint64_t>(at - bytes.data())}, problem);
}

bool has_table_signature(std::string_view bytes) {
  if (bytes.starts_with("WDBC") || bytes.starts_with("1SLC")) return true;
  return bytes.size() >= 4 && is_digit(bytes[3]) && (bytes.starts_with("WD") || bytes.starts_with("WCH"));
}

Db2 read_db2(Location file, std::string_view bytes) {
  Db2 db2{std::move(file), bytes};
  Db2Parser(db2).parse();
  return db2;
}

std::uint32_t table_hash(std::string_view name) {
  constexpr std::array<std::uint32_t, 16> kSalt{0x486E26EE, 0xDCAA16B3, 0xE1918EEF, 0x202DAFDB, 0x341C7DC7, 0x1C365303,
                                                0x40EF2D37, 0x65FD5E49, 0xD6057177, 0x904ECE93, 0x1C38024F, 0x98FD323B,
                                                0xE3061AE7, 0xA39B0FA1, 0x9797F25F, 0xE4444563};
  std::uint32_t hash = 0x7FED7FED;
  std::uint32_t shift = 0xEEEEEEEE;
  for (const char each : name) {
    const std::uint32_t c = static_cast<std::uint8_t>(upper(each));
    hash = (kSalt[c >> 4] - kSalt[c & 15]) ^ (hash + shift);
    shift = c + hash + 33 * shift + 3;
  }
  return hash;
}

}  // namespace lode::wow
