// A table that can be changed. It points into its file until a row is, so a small edit to a large table costs little.
#pragma once

#include <deque>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "wow/edit/values.hpp"
#include "wow/tables/table_reader.hpp"

namespace lode::wow {

inline constexpr std::size_t kNoRow = SIZE_MAX;

/// What a flat table's file says besides its rows.
struct Heading {
  Version version = Version::wdbc;
  std::uint32_t field_count = 0;
  /// The rest of a WDB2 header: its hash, build and time; and from build 12881 its ids, locale and copy table.
  std::vector<std::uint32_t> words{};
  std::size_t empty_strings = 1;  ///< The zero bytes with which its strings start.

  bool operator==(const Heading&) const = default;
};

/// A copy shares the file and nothing else. Text that it gives out lives as long as it does.
class Draft {
 public:
  /// Of a table in any format. Throws `Error` if its columns' types are not known.
  explicit Draft(std::shared_ptr<const TableReader> table);
  /// With no rows.
  Draft(std::shared_ptr<const Layout> layout, Heading heading, Location location);

  const Layout& layout() const { return *layout_; }
  const std::string& name() const { return layout_->schema().table; }
  const Heading& heading() const { return heading_; }
  const Location& location() const { return location_; }
  Draft without_rows() const { return {layout_, heading_, location_}; }

  std::size_t size() const { return rows_.size(); }
  /// Its id, or where the table has none its number, from 1.
  std::int64_t key(std::size_t row) const;
  /// Of several rows with this key the last, which is the one that counts. `kNoRow` if there is none.
  std::size_t find(std::int64_t key) const;
  Value value(std::size_t row, const Slot& slot) const;
  /// A text that tells people which row this is. It may be empty.
  std::string label(std::size_t row) const;
  /// `other` has a layout like this one's, as in each function that takes one.
  bool is_same_row(std::size_t row, const Draft& other, std::size_t other_row) const;
  /// Equal for rows with the same values.
  std::string content(std::size_t row) const;

  /// `value` is of the slot's type, and fits it.
  void set(std::size_t row, const Slot& slot, const Value& value);
  void assign(std::size_t row, const Draft& other, std::size_t other_row);
  /// Adds a blank row at the end, and returns its place.
  std::size_t add_row();
  /// Keeps just these rows, in this order.
  void arrange(std::span<const std::size_t> rows);

 private:
  friend class FlatWriter;

  struct AddedText {
    std::string text;
    std::optional<std::uint32_t> bad_offset{};  ///< What the file has here, where that is no string's.
  };

  bool is_own(std::size_t row) const { return rows_[row] >= stored_count_; }
  std::string_view record(std::size_t row) const;
  char* own_record(std::size_t row);
  /// Empty if no string of the file is at `offset`.
  std::optional<std::string_view> stored_text(std::uint32_t offset) const;
  /// Null unless the row's `offset` names one.
  const AddedText* added_text(std::size_t row, std::uint32_t offset) const;
  std::string_view text(std::size_t row, std::uint32_t offset) const;
  std::uint32_t add_text(AddedText added);
  bool is_zero_empty() const { return strings_.empty() || strings_.front() == '\0'; }

  std::shared_ptr<const Layout> layout_;
  Heading heading_;
  Location location_;
  std::shared_ptr<const TableReader> file_;  // Null unless the rows came from a flat table.
  std::string_view records_, strings_;       // The file's.
  std::size_t stored_count_ = 0;
  std::vector<std::size_t> rows_;  // Numbers of the file's records, and from `stored_count_` on of its own.
  std::string own_records_;
  std::deque<AddedText> added_;  // In its own records, an offset past the file's strings counts these.
  bool has_new_order_ = false;   // Whether strings or ids have changed, or rows have come, gone or moved.
};

}  // namespace lode::wow
