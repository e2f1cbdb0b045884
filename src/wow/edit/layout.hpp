// A table's columns as people edit them: one for each value of a row, at a fixed place in a record.
//
// edit/ changes, compares and merges tables in memory. It knows nothing of folders or archives.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "wow/tables/schema.hpp"

namespace lode::wow {

struct Slot {
  std::string name;  ///< As in an export: "Effect_0".
  Field field;       ///< That it is an element of.
  std::size_t offset;
  bool is_id;

  bool is_text() const { return field.type == FieldType::text; }
  /// The flags after a localised string, which the client ignores.
  bool is_mask() const { return name.ends_with("_mask") && !field.is_signed; }
  std::size_t size() const { return field.bits / 8; }
};

class Layout {
 public:
  /// The fields of `schema` end to end. For a flat table that is how the file has them, and `record_size` is its own:
  /// what the file does not store is left out, and its padding becomes a last column.
  Layout(const Schema& schema, std::optional<std::size_t> record_size);

  const Schema& schema() const { return schema_; }
  const std::vector<Slot>& slots() const { return slots_; }
  std::size_t record_size() const { return record_size_; }
  /// Null for a table whose rows are known only by their place.
  const Slot* id() const { return id_ ? &slots_[*id_] : nullptr; }
  const std::vector<std::size_t>& text_offsets() const { return text_offsets_; }
  /// The stretches of a record between its strings: where each starts, and its size.
  const std::vector<std::pair<std::size_t, std::size_t>>& number_runs() const { return number_runs_; }

  /// In any letter case. `Effect[0]` is `Effect_0`, and `Name_lang_frFR` is that language's string.
  const Slot* find(std::string_view name) const;
  /// Throws `Error`, at `where` and with the nearest names, if there is none.
  const Slot& require(std::string_view name, const Location& where) const;
  /// Whether their records mean the same, whatever the columns are called.
  bool is_like(const Layout& other) const;

 private:
  Schema schema_;
  std::vector<Slot> slots_;
  std::size_t record_size_;
  std::optional<std::size_t> id_;
  std::vector<std::size_t> text_offsets_;
  std::vector<std::pair<std::size_t, std::size_t>> number_runs_;
  NameMap<std::size_t> by_name_;
};

}  // namespace lode::wow
