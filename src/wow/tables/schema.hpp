// A table's fields, each joined to where the file keeps its values.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lode/wow/client_table.hpp"
#include "wow/tables/db2.hpp"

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
  std::string_view chosen_by{};  ///< What told the version of a WDBC table whose build was not stated.
};

/// `folder` is where the table lies, or empty if it is not on disk.
Schema choose_schema(const Db2& db2, const std::filesystem::path& folder, const DefinitionChoice& choice,
                     const Diagnostics& diagnostics);

}  // namespace lode::wow
