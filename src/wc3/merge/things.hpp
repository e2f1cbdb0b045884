// Merging three versions of a list of things, value by value.
#pragma once

#include <deque>

#include "wc3/diff/renumbering.hpp"
#include "wc3/merge/conflict.hpp"

namespace lode::wc3 {

/// One thing, as each version has it.
struct ThingRow {
  Sides<Thing*> sides;      ///< Null where that version lacks it.
  std::int32_t serial = 0;  ///< Its number from now on. One that is removed keeps a number of its own too.
  Thing* result = nullptr;

  /// Ours, or else theirs, or else the base's.
  Thing& foremost() const {
    return *(sides.ours != nullptr ? sides.ours : sides.theirs != nullptr ? sides.theirs : sides.base);
  }
};

/// Whether one of our things must keep its serial number.
using IsPinned = std::function<bool(const ThingView&)>;

class ThingMerge {
 public:
  /// Pairs the versions' things off, and orders and numbers them. Where both gave out one number, theirs gives way, as
  /// its names can be followed. With `is_pinned` they cannot, and ours gives way unless it is pinned.
  ThingMerge(const ThingKind& kind, Sides<std::vector<Thing>> things, const IsPinned& is_pinned = {});
  ThingMerge(const ThingMerge&) = delete;
  ThingMerge& operator=(const ThingMerge&) = delete;

  /// For each version, the numbers that change.
  Sides<NewNumbers> new_serials() const;
  /// Changes a property that holds the number of another of these things.
  void renumber(std::string_view property);

  /// How the values whose role is `lines` merge.
  std::function<std::string(const Sides<std::string_view>&, const Conflict& where, Conflicts&)> blend;
  /// How a conflict shows a value, where that is not as it is spelt.
  std::function<std::optional<std::string>(const ThingView&, std::string_view property)> show;

  void merge(std::string_view member, Conflicts& conflicts);
  /// Brings back one that a side removed.
  void restore(ThingRow& row);

  std::span<ThingRow> rows() { return rows_; }
  std::vector<Thing> results() &&;
  const ThingKind& kind() const { return kind_; }
  /// `thing` with the number of `row`.
  Thing numbered(const Thing& thing, const ThingRow& row) const;
  /// Their new things that got another number because a pinned one has theirs.
  std::span<const std::size_t> displaced() const { return displaced_; }
  Conflict conflict_at(const ThingRow& row, std::string_view member) const;

 private:
  Thing* keep(Thing& thing, const ThingRow& row);
  void merge_removal(ThingRow& row, std::string_view member, Conflicts& conflicts);
  Thing merge_values(const ThingRow& row, std::string_view member, Conflicts& conflicts) const;
  std::optional<std::string> shown(const Thing* thing, const std::function<bool(std::size_t)>& is_wanted) const;
  Conflict conflict_in(std::string_view aspect, const ThingRow& row, std::string_view member) const;
  void check_keys(std::string_view member, Conflicts& conflicts) const;

  const ThingKind& kind_;
  Sides<std::vector<Thing>> things_;
  std::vector<ThingRow> rows_;
  std::deque<Thing> made_;
  std::vector<std::size_t> displaced_;
};

}  // namespace lode::wc3
