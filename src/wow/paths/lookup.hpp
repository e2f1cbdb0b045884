// Finding rows in a path table without reading all of it into memory.
#pragma once

#include <filesystem>
#include <vector>

#include "core/mapped_file.hpp"
#include "lode/wow/path_tables.hpp"
#include "wow/tables/db2.hpp"

namespace lode::wow {

class PathLookup {
 public:
  /// Throws `Error` unless `table` is a path table.
  explicit PathLookup(const std::filesystem::path& table);

  std::vector<PathRow> by_id(std::uint32_t id) const;
  /// Letter case and slash direction are ignored.
  std::vector<PathRow> by_path(std::string_view path) const;

 private:
  std::uint32_t id_at(std::size_t row) const;
  /// The strings from the row's path on.
  std::string_view text_at(std::size_t row) const;
  void add_row(std::size_t row, std::vector<PathRow>& found) const;

  MappedFile file_;
  Db2 db2_;
};

}  // namespace lode::wow
