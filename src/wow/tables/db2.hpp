// The structure of a client table: where each block lies. Every view is checked, and no record has been read.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "lode/error.hpp"

namespace lode::wow {

enum class Version : std::uint8_t { wdbc, wdb2, wdb5, wdb6, wdc1, wdc2, wdc3, wdc4, wdc5 };

/// Numbered as in the file.
enum class Storage : std::uint8_t { plain, packed, common, pallet, pallet_array, signed_packed };

std::string_view to_string(Version version);
std::string_view to_string(Storage storage);

inline constexpr std::size_t kMaxRowValues = 65'536;
inline constexpr std::size_t kOffsetMapEntryBytes = 6;

struct StoredColumn {
  Storage storage = Storage::plain;  ///< WDC1's packed column with its sign flag counts as `signed_packed`.
  std::size_t offset_bits = 0;
  unsigned bits = 32;  ///< Of one plain element, or of the bit field.
  std::size_t length = 1;
  std::uint32_t fallback = 0;    ///< For a row that the common data does not list.
  std::string_view data{};       ///< Its pallet or its common data.
  std::size_t common_bytes = 4;  ///< Of a value in the common data, after its id.
};

struct Section {
  std::uint64_t key = 0;  ///< Names the key that it was encrypted with, if any.
  bool is_blank = false;  ///< Its extractor lacked that key, and left zeros.
  std::size_t record_count = 0;
  std::string_view records{};
  std::string_view strings{};
  std::string_view ids{};
  std::string_view copies{};
  std::string_view offset_map{};
  std::string_view offset_map_ids{};   ///< From WDC3 on. Before, the map has an entry for every id from the lowest.
  std::string_view relations{};        ///< The pairs, without their heading.
  std::string_view dense_relations{};  ///< In WDB5 and WDB6: a foreign id for every id from the lowest.
};

/// Borrows the file's bytes.
struct Db2 {
  Location file;
  std::string_view bytes;
  Version version = Version::wdbc;
  std::uint32_t record_count = 0;
  std::uint32_t field_count = 0;
  std::uint32_t record_size = 0;
  std::uint32_t string_bytes = 0;
  std::uint32_t table_hash = 0;
  std::uint32_t layout_hash = 0;
  std::uint32_t build = 0;  ///< In WDB2: the last number of the build that made the table.
  std::uint32_t min_id = 0;
  std::uint32_t max_id = 0;
  std::uint32_t locale = 0;
  std::uint16_t flags = 0;
  std::uint16_t id_column = 0;
  std::vector<StoredColumn> columns{};  ///< None for a flat table, which does not describe them.
  std::vector<Section> sections{};

  /// Whether it is WDBC or WDB2: plain records end to end, in any order, and then the strings.
  bool is_flat() const { return version <= Version::wdb2; }
  bool has_offset_map() const { return (flags & 1) != 0; }
  /// Then a relationship names its row by id, not by index.
  bool relates_by_id() const { return version >= Version::wdc4 && (flags & 2) != 0; }
  bool has_id_list() const;
  bool has_relations() const;
  /// The shape of the tables that `PathTables` writes.
  bool is_path_table() const;

  /// `at` points into `bytes`.
  [[noreturn]] void fail(const char* at, const std::string& problem) const;
};

/// Whether `bytes` start as a table does, in any format.
bool has_table_signature(std::string_view bytes);
Db2 read_db2(Location file, std::string_view bytes);

/// The hash that a WDC file has of its table's name.
std::uint32_t table_hash(std::string_view name);

}  // namespace lode::wow
