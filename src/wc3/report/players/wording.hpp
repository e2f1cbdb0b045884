// Values as a player reads them: names for ids, Heavy for `large`, and tooltips with their numbers.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "lode/wc3/object_data.hpp"
#include "wc3/report/players/hidden.hpp"

namespace lode::wc3 {

// Each without colours, and empty if the object has none.
bool is_hero(const Object& object);
std::string plain_name(const Object& object);
std::string plain_suffix(const Object& object);
std::vector<std::string> proper_names(const Object& object);

/// One id of a list.
struct Listed {
  const Object* object;  ///< Null for a group, such as any altar, and for an id that names nothing.
  std::string name;
  std::string amount;  ///< For a requirement of more than one: "level 2" or "×2".
};

/// What stands in a list for an id that has no name, as in optimised maps, or names nothing.
enum class Nameless : std::uint8_t { as_id, left_out };

/// Nothing that it gives holds a hidden id or name. It borrows its arguments, and threads can share it.
class Wording {
 public:
  Wording(const ObjectData& data, const Hidden& hidden, Nameless nameless = Nameless::as_id);

  /// With its colour codes, and its numbers filled in. One that cannot be found is "?".
  std::string markup(std::string_view text) const;
  std::string plain(std::string_view text) const;
  /// Or the heading of its tooltip. Empty if it has neither.
  std::string name(const Object& object) const;

  /// The game's word for a choice of one of the metadata's types, such as `defenseType`.
  std::string choice(std::string_view type, std::string_view word) const;
  /// `amounts` is the `Requiresamount` that goes with a list of requirements.
  std::vector<Listed> listed(const Field& field, std::string_view ids, std::string_view amounts = {}) const;
  /// The parts of a list of ids or choices, or else the value alone. None for an empty value.
  std::vector<std::string> parts(const Field& field, const Value& value, std::string_view amounts = {}) const;
  std::string text(const Field& field, const Value& value) const;

  /// Whether its values are sets, whose order means nothing.
  bool is_set(const Field& field) const;

 private:
  void add_editors_words();
  void add_maps_words();

  const ObjectData& data_;
  const Hidden& hidden_;
  Nameless nameless_;
  NameMap<NameMap<std::string>> words_;  // By type, and then by what the files have.
};

}  // namespace lode::wc3
