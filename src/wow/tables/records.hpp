// Which records a table has, their ids and relations, and the order of its rows.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/id_map.hpp"
#include "wow/tables/db2.hpp"

namespace lode::wow {

/// `count` bits of `record`, taken as one little-endian number, from bit `offset`. They must lie within it.
std::uint64_t bits_of(std::string_view record, std::size_t offset, unsigned count);

/// Element `element` of a column that is not common data, with the sign extended where the column has one.
std::uint64_t stored_value(const Db2& db2, const StoredColumn& column, std::string_view record, std::size_t element);

struct Record {
  std::string_view bytes;
  std::uint32_t number;  ///< Counted across all sections, the blank ones too.
  std::uint32_t id;
};

/// A row of the table. A copied row has an id of its own, and shares the record of another.
struct Row {
  std::uint32_t id;
  std::uint32_t record;
};

class Records {
 public:
  /// Borrows `db2`. `id_column` is where a record holds its id, if it does.
  Records(const Db2& db2, const std::optional<StoredColumn>& id_column, const Diagnostics& diagnostics);

  std::size_t size() const { return is_stored_in_order() ? db2_.record_count : rows_.size(); }
  Row row(std::size_t index) const;
  Record record(std::uint32_t number) const;
  std::uint32_t relation_of(const Record& record) const;
  /// Whether the rows are just the records as they lie. Then they take no memory.
  bool is_stored_in_order() const { return stored_in_order_; }
  std::size_t copies() const { return copies_; }

 private:
  void list_variable_records(const Section& section, std::uint32_t first);
  void read_relations(const Section& section, std::uint32_t first);
  bool ids_ascend() const;
  void list_rows(const Diagnostics& diagnostics);
  void add_copies(const Diagnostics& diagnostics);

  const Db2& db2_;
  std::optional<StoredColumn> id_column_;
  std::vector<std::uint32_t> firsts_;              // The number of each section's first record, and then their total.
  std::vector<Record> variable_;                   // By number, for a table with an offset map.
  IdMap<std::uint32_t, std::uint32_t> relations_;  // By number or by id, as the file has them.
  bool ids_are_blank_ = false;
  bool stored_in_order_ = false;
  std::vector<Row> rows_;
  std::size_t copies_ = 0;
};

}  // namespace lode::wow
