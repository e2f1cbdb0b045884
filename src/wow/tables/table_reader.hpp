// The reader behind a `ClientTable`: a file's structure, its schema and its records, turned into values.
#pragma once

#include <memory>
#include <vector>

#include "core/id_map.hpp"
#include "core/mapped_file.hpp"
#include "wow/tables/records.hpp"
#include "wow/tables/schema.hpp"

namespace lode::wow {

class TableReader {
 public:
  TableReader(const std::filesystem::path& path, const DefinitionChoice& definition, const Diagnostics& diagnostics);
  /// The other tables in `folder`, if there is one, help to tell the build.
  TableReader(Location name, std::unique_ptr<const MappedFile> file, const DefinitionChoice& definition,
              const Diagnostics& diagnostics, const std::filesystem::path& folder = {});

  const MappedFile& file() const { return *file_; }
  const Db2& db2() const { return db2_; }
  const Schema& schema() const { return schema_; }
  const Records& records() const { return records_; }

  /// Records of varying size hold their strings in place, so they cannot be told apart without types.
  bool can_read_rows() const { return schema_.has_types || !db2_.has_offset_map(); }
  std::optional<std::size_t> find(std::uint32_t id) const;
  void read(std::size_t row, std::vector<Value>& values) const;

 private:
  void read_words(std::size_t row, Value* values) const;
  /// `position` is within all sections' strings. What was `stored`, in which `field`, is for the error.
  std::string_view string_at(std::uint64_t position, std::uint64_t stored, const char* field) const;
  Value fixed_value(std::size_t field, const Record& record, std::size_t element) const;
  Value variable_value(std::size_t field, std::string_view& rest) const;

  std::unique_ptr<const MappedFile> file_;
  Db2 db2_;
  Schema schema_;
  Records records_;
  bool is_all_words_;
  std::vector<IdMap<std::uint32_t, std::uint32_t>> common_;  // For each field, by id.
  std::vector<std::uint64_t> string_starts_;                 // Of each section, were all their strings end to end.
};

}  // namespace lode::wow
