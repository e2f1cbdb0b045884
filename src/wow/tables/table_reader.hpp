// The reader behind a `ClientTable`: a file's structure, its schema and its records, turned into values.
#pragma once

#include <memory>
#include <vector>

#include "core/id_map.hpp"
#include "core/mapped_file.hpp"
#include "wow/tables/records.hpp"
#include "wow/tables/schema.hpp"

namespace lode::wow {

/// The file has raw bits. The definition says how many of them count, and what they mean.
Value typed(std::uint64_t raw, const Field& field);

class TableReader {
 public:
  using SchemaChooser = std::function<Schema(const Db2&)>;

  /// The tables beside it help to tell the build.
  TableReader(const std::filesystem::path& path, const DefinitionChoice& definition, const Diagnostics& diagnostics);
  TableReader(Location name, std::shared_ptr<const MappedFile> file, const DefinitionChoice& definition,
              const Diagnostics& diagnostics, const Electorate* neighbours = nullptr);
  TableReader(const SchemaChooser& choose, Location name, std::shared_ptr<const MappedFile> file,
              const Diagnostics& diagnostics);

  const MappedFile& file() const { return *file_; }
  const std::shared_ptr<const MappedFile>& shared_file() const { return file_; }
  const Db2& db2() const { return db2_; }
  const Schema& schema() const { return schema_; }
  const Records& records() const { return records_; }

  /// Records of varying size hold their strings in place, so they cannot be told apart without types.
  bool can_read_rows() const { return schema_.has_types || !db2_.has_offset_map(); }
  std::optional<std::size_t> find(std::uint32_t id) const;
  void read(std::size_t row, std::vector<Value>& values) const;
  /// A string that does not lie within the strings reads as empty. This looks at every one, and warns if there are
  /// such.
  void check_strings(const Diagnostics& diagnostics) const;

 private:
  void read_words(std::size_t row, Value* values) const;
  /// `position` is within all sections' strings. Empty if no string is there.
  std::optional<std::string_view> string_at(std::uint64_t position) const;
  std::uint64_t raw_value(std::size_t field, const Record& record, std::size_t element) const;
  std::optional<std::string_view> fixed_string(std::size_t field, const Record& record, std::size_t element) const;
  Value fixed_value(std::size_t field, const Record& record, std::size_t element) const;
  Value variable_value(std::size_t field, std::string_view& rest) const;

  std::shared_ptr<const MappedFile> file_;
  Db2 db2_;
  Schema schema_;
  Records records_;
  bool is_all_words_;
  std::vector<IdMap<std::uint32_t, std::uint32_t>> common_;  // For each field, by id.
  std::vector<std::uint64_t> string_starts_;                 // Of each section, were all their strings end to end.
};

}  // namespace lode::wow
