// World of Warcraft's client tables: .dbc (WDBC) and .db2 (WDB2, WDB5, WDB6, and WDC1 to WDC5).
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "lode/source.hpp"

namespace lode::wow {

/// A client's version, such as 3.3.5.12340.
using Build = std::array<std::uint32_t, 4>;

/// A table holds no names or types. They come from a WoWDBDefs definition.
struct DefinitionChoice {
  std::filesystem::path
      dbd{};  ///< A .dbd file, or a folder of them. Without it, every value but a path table's is an integer.
  /// For a table whose layout hash picks no version. Without it, a WDBC table's version is told from its shape, the
  /// tables beside it and its strings, and opening it throws `Error` if they leave a doubt.
  std::optional<Build> build{};
  std::string table{};  ///< Which .dbd of the folder, if neither the table's hash nor its file's name says.
};

enum class FieldType : std::uint8_t { integer, real, text };

struct Field {
  std::string name;
  FieldType type = FieldType::integer;
  unsigned bits = 32;
  bool is_signed = true;
  bool is_array = false;
  std::size_t length = 1;
  std::size_t first_value = 0;  ///< Where its values start in a row.
  std::string refers_to{};      ///< "Map::ID", for a foreign key.
};

/// Only an unsigned field of 64 bits gives `std::uint64_t`. Text is borrowed from the table.
using Value = std::variant<std::int64_t, std::uint64_t, float, std::string_view>;

class TableReader;  ///< lode's own.

/// Immutable and cheap to copy. Rows ascend by id, copies included; those of WDBC and WDB2 stay in the file's order.
class ClientTable {
 public:
  /// Maps the file into memory, so it must not shrink while the table lives.
  static ClientTable open(const std::filesystem::path& path, const DefinitionChoice& definition = {},
                          const Diagnostics& diagnostics = {});
  static ClientTable parse(File file, const DefinitionChoice& definition = {}, const Diagnostics& diagnostics = {});

  std::span<const Field> fields() const;
  std::size_t size() const;
  /// The row with this id, or the last of several. A WDBC table with no id field has none.
  std::optional<std::size_t> find(std::uint32_t id) const;
  /// Fills `values` with every field's elements, end to end. Throws `Error` where the record is damaged.
  /// A string whose offset is wrong is empty, and opening the table has warned of it.
  void read(std::size_t row, std::vector<Value>& values) const;

 private:
  explicit ClientTable(std::shared_ptr<const TableReader> reader) : reader_(std::move(reader)) {}

  std::shared_ptr<const TableReader> reader_;
};

}  // namespace lode::wow
