// Firefall's static database: clientdb.sd2, or a folder of tables as CSV or JSON.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <variant>
#include <vector>

#include "lode/source.hpp"

namespace lode::firefall {

/// The file keeps only a hash of each table's and column's name. Letter case counts.
class Name {
 public:
  consteval Name(const char* text) : Name(std::string_view(text)) {}
  constexpr explicit Name(std::uint32_t hash) : hash_(hash) {}
  constexpr explicit Name(std::string_view text) : hash_(0x811C9DC5) {
    for (const char c : text) hash_ = (hash_ ^ static_cast<std::uint8_t>(c)) * 0x01000193;
    hash_ *= 8193;
    hash_ = (hash_ ^ hash_ >> 7) * 9;
    hash_ = (hash_ ^ hash_ >> 17) * 33;
  }

  constexpr std::uint32_t hash() const { return hash_; }
  bool operator==(const Name&) const = default;

 private:
  std::uint32_t hash_;
};

/// Numbered as in the file. A column of a CSV or JSON table has the type that its values suggest.
enum class FieldType : std::uint8_t {
  unknown,
  u8,
  u16,
  u32,
  u64,
  i8,
  i16,
  i32,
  i64,
  f32,
  f64,
  string,
  vector2,
  vector3,
  vector4,
  matrix4x4,
  blob,
  box3,
  vector2_array,
  vector3_array,
  vector4_array,
  ascii_char,
  u8_array,
  u16_array,
  u32_array,
  half_matrix4x3,
  half
};

/// The game's name for it: "UInt", "Vector3Array".
std::string_view to_string(FieldType type);

struct Field {
  Name name;
  FieldType type = FieldType::unknown;
};

/// Null is `std::monostate`. Only `u64` gives `std::uint64_t`. Vectors, matrices and arrays of them are flat.
using Value = std::variant<std::monostate, std::int64_t, std::uint64_t, float, double, std::string,
                           std::vector<std::int64_t>, std::vector<float>>;

class DataTable;

/// Borrows its table. A default one stands for a row that is not there: all its cells are null.
class Row {
 public:
  Row() = default;
  Row(const DataTable& table, std::size_t index) : table_(&table), index_(index) {}

  explicit operator bool() const { return table_ != nullptr; }
  const DataTable* table() const { return table_; }
  Location location() const;

  /// Null if the table has no such column. Strings and arrays are decoded now.
  Value value(Name column) const;
  // Null reads as 0 or empty. A number is expected to be one: anything else throws `Error`.
  double number(Name column) const;
  float real(Name column) const;
  std::uint32_t id(Name column) const;
  bool flag(Name column) const { return number(column) != 0; }
  std::string text(Name column) const;

 private:
  const DataTable* table_ = nullptr;
  std::size_t index_ = 0;
};

class DataTable {
 public:
  DataTable(Name name, std::vector<Field> fields, std::size_t size)
      : name_(name), fields_(std::move(fields)), size_(size) {}
  virtual ~DataTable() = default;

  Name name() const { return name_; }
  std::span<const Field> fields() const { return fields_; }
  std::size_t size() const { return size_; }
  Row row(std::size_t index) const { return {*this, index}; }
  /// The first row with this `id`. The index is built on first use.
  Row find(std::uint32_t id) const;

  /// Both indices must be in range. Throws `Error` where the file is damaged.
  virtual Value value(std::size_t row, std::size_t field) const = 0;
  virtual Location location(std::size_t row) const = 0;

 private:
  Name name_;
  std::vector<Field> fields_;
  std::size_t size_;
  mutable std::once_flag indexed_;
  mutable std::vector<std::pair<std::uint32_t, std::uint32_t>> by_id_;  // Each id and its row, sorted.
};

struct SdbHeader {
  std::uint32_t file_version = 0;
  std::uint32_t memory_version = 0;
  std::uint32_t flags = 0;
  std::uint64_t created = 0;  ///< Microseconds since 1970.
  std::string patch{};        ///< "prod-1962".
};

/// Once it is set up, threads may share it. A copy shares the tables.
class Database {
 public:
  /// An .sd2 file, or a folder of tables.
  static Database open(const std::filesystem::path& path, const Diagnostics& diagnostics = {});
  static Database parse(File sd2);

  /// Lays the CSV and JSON tables of `folder` on top: their cells replace those of the row with the same id.
  /// Do this first: a `Row` or a `Runtime` from before may point into a table that is replaced.
  void add_tables(const Source& folder, const Diagnostics& diagnostics = {});
  /// Lets `name_of` give `text` for its hash. lode knows the names that Aptitude needs.
  void add_name(std::string_view text);

  /// Empty for a folder.
  const std::optional<SdbHeader>& header() const { return header_; }
  std::span<const std::shared_ptr<const DataTable>> tables() const { return tables_; }
  /// Null if there is none.
  const DataTable* table(Name name) const;
  Row find(Name table, std::uint32_t id) const;
  /// "0x1A2B3C4D" where the name is not known.
  std::string name_of(Name name) const;

 private:
  void put(std::shared_ptr<const DataTable> table);

  std::optional<SdbHeader> header_;
  std::vector<std::shared_ptr<const DataTable>> tables_;
  std::unordered_map<std::uint32_t, std::size_t> places_;
  std::unordered_map<std::uint32_t, std::string> names_;
};

}  // namespace lode::firefall
