// The edits that people ask for by name: changing cells, and adding rows.
#pragma once

#include "wow/edit/draft.hpp"

namespace lode::wow {

/// A client and a server each keep a pointer for every id up to a table's highest.
inline constexpr std::int64_t kHighestUsualId = 5'000'000;

/// COLUMN=VALUE. With +=, -=, *= or /= it calculates, |= sets bits, and &=~ clears them.
class Assignment {
 public:
  /// Borrows `table`'s layout. Throws `Error` for a column that it lacks.
  Assignment(const Draft& table, std::string_view text);

  /// Throws `Error` if the result does not fit the column.
  void apply(Draft& table, std::size_t row) const;
  const Slot& slot() const { return *slot_; }

 private:
  bool is_bitwise() const { return operation_ == '|' || operation_ == '&'; }
  std::string result_from(const Value& current) const;

  const Slot* slot_;
  char operation_ = '=';
  std::string operand_;
};

/// Adds blank rows, but for each language mask, which gets the table's commonest.
class RowMaker {
 public:
  explicit RowMaker(Draft& table) : table_(table) {}
  std::size_t add();

 private:
  Draft& table_;
  std::optional<std::vector<std::pair<const Slot*, Value>>> masks_;
};

/// Each id that several rows have, in ascending order.
std::vector<std::int64_t> repeated_ids(const Draft& table);
/// Empty unless the id would waste much memory.
std::string problem_of_id(std::int64_t id);
/// Warns of repeated ids, and of a highest one that is huge.
void check_ids(const Draft& table, const Diagnostics& diagnostics);

}  // namespace lode::wow
