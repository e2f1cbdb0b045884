#pragma once

#include <cstdint>
#include <optional>

#include "lode/wc3/object_data.hpp"

namespace lode::wc3 {

/// What a map changes, whether by object files, by tables and profiles of its own, or by constants.
class Changes {
 public:
  /// Resolves the game without the map, to compare with.
  explicit Changes(const ObjectData& data);

  /// Whether the game lacks it: it is custom, or a row that an optimised map added to its tables.
  bool is_new(const Object& object) const;
  /// False for an object in the map's own tables, if the game has no table to compare with.
  bool can_tell_if_new(const Object& object) const;
  bool has_changed(const Object& object) const;
  bool has_changed(const Object& object, const Field& field, std::int32_t level) const;

  const ObjectData& data() const { return data_; }
  const ObjectData& game_alone() const { return game_alone_; }

  /// What the game alone has under the id of the object's row. Null for a row that the map added.
  const Object* stock(const Object& object) const;
  /// What the game alone gives the object, or a custom object's base. Empty if the game has no such object or field.
  std::optional<Value> original(const Object& object, const Field& field, std::int32_t level) const;

 private:
  ObjectData data_;
  ObjectData game_alone_;
  bool has_own_tables_;
};

/// Resolves another `map` with the game, the options and the data set of `data`, so that the two can be compared.
ObjectData resolve_like(const ObjectData& data, const Map& map);

}  // namespace lode::wc3
