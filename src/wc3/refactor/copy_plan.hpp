// What a copy brings into a map, and under which ids.
#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include <functional>
#include "wc3/data/changes.hpp"
#include "wc3/edit/free_ids.hpp"
#include "wc3/refactor/art_copier.hpp"
#include "wc3/uses/index.hpp"

namespace lode::wc3 {

enum class CopyOutcome : std::uint8_t {
  added,       ///< Under its own id.
  renumbered,  ///< Under another, since its own is not free.
  edited,      ///< It is the game's, and the map's gets its values.
  reused,      ///< The map has its equal.
};

/// The enumerator's own name.
std::string_view to_string(CopyOutcome outcome);

struct CopiedObject {
  const Object* object;
  const Object* needed_by;  ///< Null for one that was asked for.
  Rawcode new_id{};
  CopyOutcome outcome = CopyOutcome::reused;
};

class CopyPlan {
 public:
  CopyPlan(const ObjectData& from, std::span<const Object* const> wanted, const ObjectData& into, ArtCopier& art,
           const Diagnostics& diagnostics);

  /// Those that were asked for come first.
  const std::vector<CopiedObject>& objects() const { return objects_; }
  const ObjectData& game_alone() const { return changes_of_map_.game_alone(); }
  /// Whether either map has made the object or changed it, so that it is worth a mention.
  bool is_notable(const CopiedObject& copied) const;

  /// The object's value as the map must have it: with the new ids and paths.
  Value carried_value(const Object& object, const Field& field, std::int32_t level) const;

  /// Calls `visit` with each value in which `other`, an object of the map, differs from that, until it returns false.
  /// The field that it gets is `other`'s.
  void for_each_difference(const Object& object, const Object& other,
                           const std::function<bool(const Field&, std::int32_t level, Value)>& visit) const;

 private:
  void gather(std::span<const Object* const> wanted, const Diagnostics& diagnostics);
  std::vector<const Object*> possible_equals(const Object& object);
  bool may_edit(const CopiedObject& copied) const;
  bool are_both_stock(const Object& object, const Object& other) const;
  bool differs_beyond_ids(const Object& object, const Object& other) const;
  bool equals(const Object& object, const Object& other) const;
  void rule_out_by_references(std::vector<std::vector<const Object*>>& candidates) const;
  void find_equals();
  void give_ids();
  Rawcode carried_id(std::span<const ObjectKind> kinds, Rawcode id) const;

  const ObjectData& from_;
  const ObjectData& into_;
  ArtCopier& art_;
  const UseIndex index_;
  const Changes changes_of_source_;
  const Changes changes_of_map_;
  FreeIds ids_;
  std::vector<CopiedObject> objects_;
  std::unordered_map<const Object*, std::size_t> places_;  // In `objects_`.
};

}  // namespace lode::wc3
