// The serial numbers that things have after a merge.
#include <unordered_set>

#include "wc3/merge/rows.hpp"

namespace lode::wc3 {
namespace {

bool is_their_addition(const ThingRow& row) { return row.sides.ours == nullptr && row.sides.base == nullptr; }

/// Each row wants the number that it has in our map, or else in theirs. They are served in turns.
class RowNumberer {
 public:
  RowNumberer(const ThingKind& kind, std::span<ThingRow> rows) : kind_(kind), rows_(rows), is_done_(rows.size()) {
    for (ThingRow& row : rows_) want(row, kind_.serial_of(row.foremost()));
  }

  void serve_pinned(const IsPinned& is_pinned) {
    for (std::size_t index = 0; index < rows_.size(); ++index) {
      const Sides<Thing*>& sides = rows_[index].sides;
      if (sides.ours == nullptr || !is_pinned(ThingView(kind_, *sides.ours))) continue;
      // If only they renumbered it, their script is the one that git takes.
      if (sides.base != nullptr && sides.theirs != nullptr)
        want(rows_[index], sides.map([&](const Thing* thing) { return kind_.serial_of(*thing); }).newer());
      serve(index);
    }
  }

  /// An optimiser gives all things one number, so ours may share theirs among themselves.
  void serve_ours() {
    std::unordered_set<std::int32_t> others;
    for (const ThingRow& row : rows_) {
      if (row.sides.ours == nullptr) others.insert(row.serial);
    }
    std::vector<std::int32_t> contested;
    for (std::size_t index = 0; index < rows_.size(); ++index) {
      ThingRow& row = rows_[index];
      if (row.sides.ours == nullptr || is_done_[index]) continue;
      is_done_[index] = true;
      if (taken_.contains(row.serial)) renumber(row);
      if (others.contains(row.serial)) contested.push_back(row.serial);
    }
    taken_.insert(contested.begin(), contested.end());
  }

  /// Returns those whose number was taken.
  std::vector<std::size_t> serve_each(bool (*is_wanted)(const ThingRow&)) {
    std::vector<std::size_t> displaced;
    for (std::size_t index = 0; index < rows_.size(); ++index) {
      if (!is_done_[index] && is_wanted(rows_[index]) && !serve(index)) displaced.push_back(index);
    }
    return displaced;
  }

 private:
  /// A trigger's number has its sort in its highest byte, and a new one keeps that.
  std::uint32_t& highest_like(std::int32_t serial) { return highest_.at(static_cast<std::uint32_t>(serial) >> 24); }
  void renumber(ThingRow& row) { row.serial = static_cast<std::int32_t>(++highest_like(row.serial)); }

  void want(ThingRow& row, std::int32_t serial) {
    row.serial = serial;
    highest_like(serial) = std::max(highest_like(serial), static_cast<std::uint32_t>(serial));
  }

  bool serve(std::size_t index) {
    is_done_[index] = true;
    const bool is_free = taken_.insert(rows_[index].serial).second;
    if (!is_free) renumber(rows_[index]);
    return is_free;
  }

  const ThingKind& kind_;
  std::span<ThingRow> rows_;
  std::vector<bool> is_done_;
  std::unordered_set<std::int32_t> taken_;
  std::array<std::uint32_t, 256> highest_{};
};

}  // namespace

std::vector<std::size_t> number_rows(const ThingKind& kind, std::span<ThingRow> rows, const IsPinned& is_pinned) {
  RowNumberer numberer(kind, rows);
  std::vector<std::size_t> displaced;
  if (is_pinned) {
    numberer.serve_pinned(is_pinned);
    displaced = numberer.serve_each(is_their_addition);
  }
  numberer.serve_ours();
  numberer.serve_each(is_their_addition);
  numberer.serve_each([](const ThingRow&) { return true; });
  return displaced;
}

}  // namespace lode::wc3
