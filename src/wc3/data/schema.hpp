// The fields of one kind of object, and where each is stored.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "lode/wc3/object_data.hpp"
#include "wc3/data/formulas.hpp"
#include "wc3/data/inputs.hpp"

namespace lode::wc3::detail {

/// The most fields of one kind, counting metadata rows, other columns, unknown codes and the constants' other keys.
/// Real kinds have about 900.
inline constexpr std::size_t kMaxFields = 10'000;

enum class Storage : std::uint8_t {
  edits_only,  ///< A code that the metadata does not know.
  table,
  profile,
  constant,  ///< A key of the Misc files.
  computed,
};

/// Which part of a profile key's list is the value.
enum class Pick : std::uint8_t {
  element,
  whole_list,
  element_per_level,
  key_per_level,  ///< `Requires`, `Requires1`, `Requires2`, ...
};

/// Where a value is stored. Several codes can name one slot, as 'Hbz1' and 'Htb1' both name `DataA`, and an edit
/// through any of them sets it.
struct Slot {
  Storage storage = Storage::edits_only;
  std::string name{};  ///< The column or key, without a level.
  bool has_levels = false;
  std::uint8_t table = 0;  ///< Among those of the kind.
  Pick pick = Pick::element;
  std::uint8_t element = 0;
  std::string section{};  ///< For a constant.
  const Formula* formula = nullptr;

  // `Schema` works out the rest.
  ProfileKey key{};
  /// One for each level that tables have. For a profile slot, a column of that name in `table`, if there is one.
  std::vector<std::optional<Slk::ColumnId>> columns{};
};

/// Which objects list a field.
enum class Listing : std::uint8_t {
  all,
  specific,  ///< Abilities with one of the codes that it names.
  if_edited,
  on_request,  ///< A column with no metadata. Never listed, but it can be asked for.
};

/// What lode needs to know of a field and users do not.
struct FieldFacts {
  Listing listing = Listing::all;
  std::uint32_t slot = 0;
  bool in_metadata = false;
  bool for_heroes_only = false;
  /// The metadata's `netsafe`: saved in the skin file from version 3. Empty in metadata older than 1.33.
  std::optional<bool> in_skin{};
  bool is_cosmetic = false;       ///< Art, text or sound.
  std::int32_t data_pointer = 0;  ///< 1 for `DataA`.
  std::optional<float> least{};   ///< The editor's range.
  std::optional<float> most{};
  std::string sort{};              ///< The editor's order within a category.
  std::vector<Rawcode> used_by{};  ///< The metadata's `useSpecific`.
};

/// A slot's column in `table` for a level, or nothing if the table lacks it.
std::optional<Slk::ColumnId> find_column(const Slk& table, ObjectKind kind, const Slot& slot, std::int32_t level);

/// The column of an ability table without its level: "DataA" for both "DataA2" and Reign of Chaos's "Data21".
struct LevelColumn {
  std::string name;
  std::int32_t level;
};
std::optional<LevelColumn> split_level(std::string_view column);

class Schema {
 public:
  Schema(ObjectKind kind, const Inputs& inputs) : kind_(kind), inputs_(&inputs) {}
  Schema(const Schema&) = delete;
  Schema& operator=(const Schema&) = delete;

  ObjectKind kind() const { return kind_; }
  bool has_metadata() const { return inputs_->metadata[kind_] != nullptr; }
  const Slk* table(std::size_t index) const { return inputs_->tables[kind_][index].get(); }

  const std::deque<Field>& fields() const { return fields_; }
  /// Throws `std::invalid_argument` for a field of another kind or another `ObjectData`.
  const FieldFacts& facts(const Field& field) const {
    if (field.index >= addresses_.size() || addresses_[field.index] != &field) fail_foreign(field);
    return facts_[field.index];
  }
  const Slot& slot(const Field& field) const { return slots_[facts(field).slot]; }

  const Field* by_code(Rawcode code) const;
  /// In the order they were added.
  std::span<const Field* const> by_column(std::string_view column) const;
  std::span<const Field* const> common() const { return common_; }
  /// The fields that abilities with this `code` have beyond the common ones.
  std::span<const Field* const> specific(Rawcode behaviour) const;

  const Field& add(Field field, Slot slot, FieldFacts facts);
  void add_specific(Rawcode behaviour, const Field& field);

 private:
  [[noreturn]] static void fail_foreign(const Field& field);
  std::uint32_t intern(Slot slot);
  void bind_columns(Slot& slot) const;

  ObjectKind kind_;
  const Inputs* inputs_;
  std::deque<Field> fields_;
  std::vector<const Field*> addresses_;
  std::vector<FieldFacts> facts_;
  std::vector<Slot> slots_;
  NameMap<std::vector<std::uint32_t>> slots_by_name_;
  std::unordered_map<Rawcode, const Field*> by_code_;
  NameMap<std::vector<const Field*>, std::string_view> by_column_;
  std::vector<const Field*> common_;
  std::unordered_map<Rawcode, std::vector<const Field*>> specific_;
};

// In metadata.cpp.

/// Adds a field for each row of the kind's metadata, for each formula, and for each column or constant left over.
void add_fields(Schema& schema, const Inputs& inputs);

/// The `code` of an ability's row, which names its behaviour. Its own id if the row has none.
Rawcode behaviour_of(const Slk& abilities, const Slk::Row& row);

}  // namespace lode::wc3::detail
