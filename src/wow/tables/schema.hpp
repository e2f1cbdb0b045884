// A table's fields, each joined to where the file keeps its values.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lode/wow/client_table.hpp"
#include "wow/tables/db2.hpp"
#include "wow/tables/wdbc_version.hpp"

namespace lode::wow {

enum class Origin : std::uint8_t { column, id_list, relationship };

struct Binding {
  Origin origin = Origin::column;
  StoredColumn column{};
  bool is_id = false;
};

struct Schema {
  std::string table;                     ///< The definition's name, or else the file's.
  std::optional<Location> definition{};  ///< The version of the .dbd that was chosen.
  bool has_types = true;                 ///< False if nothing said which fields are text or real.
  std::vector<Field> fields{};
  std::vector<Binding> bindings{};  ///< One for each field.
  std::size_t row_values = 0;
  std::string_view chosen_by{};  ///< What told the version of a flat table whose build was not stated.

  void add(Field field, const Binding& binding);
  /// For a flat table: `field` lies right after those that are stored already.
  void add_next(const Field& field, bool is_id);
  std::size_t stored_bytes() const;
};

/// `neighbours` may be null.
Schema choose_schema(const Db2& db2, const Electorate* neighbours, const DefinitionChoice& choice,
                     const Diagnostics& diagnostics);

/// The folder of `dbd` that has the .dbd files.
std::filesystem::path definitions_in(const std::filesystem::path& dbd);

/// Such as "uint16[3]".
std::string type_name(const Field& field);

/// A name for each of a row's values. An array's are `Name_0` and on.
std::vector<std::string> value_names(const Schema& schema);

}  // namespace lode::wow
