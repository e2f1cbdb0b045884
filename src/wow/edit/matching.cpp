#include "wow/edit/matching.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "core/line_diff.hpp"

namespace lode::wow {
namespace {

using Matches = std::vector<std::size_t>;

Matches match_by_place(const Draft& old, const Draft& fresh) {
  Matches matches(fresh.size(), kNoRow);
  std::iota(matches.begin(), matches.begin() + static_cast<std::ptrdiff_t>(std::min(old.size(), fresh.size())),
            std::size_t{0});
  return matches;
}

/// Each row's id and place, the highest first.
std::vector<std::pair<std::int64_t, std::size_t>> descending_ids(const Draft& table) {
  std::vector<std::pair<std::int64_t, std::size_t>> ids;
  ids.reserve(table.size());
  for (std::size_t row = table.size(); row-- > 0;) ids.emplace_back(table.key(row), row);
  if (!std::ranges::is_sorted(ids, std::greater())) std::ranges::sort(ids, std::greater());
  return ids;
}

Matches match_by_id(const Draft& old, const Draft& fresh) {
  Matches matches(fresh.size(), kNoRow);
  const auto old_ids = descending_ids(old);
  auto next = old_ids.begin();
  for (const auto& [id, row] : descending_ids(fresh)) {
    while (next != old_ids.end() && next->first > id) ++next;
    if (next != old_ids.end() && next->first == id) matches[row] = (next++)->second;
  }
  return matches;
}

/// Whether one row is the other with a few changes: most of the cells that either fills are the same.
bool resembles(const Draft& old, std::size_t old_row, const Draft& fresh, std::size_t row) {
  std::size_t same = 0, different = 0;
  for (const Slot& slot : old.layout().slots()) {
    const Value value = old.value(old_row, slot);
    if (!is_same(value, fresh.value(row, slot))) {
      ++different;
    } else if (!is_blank(value)) {
      ++same;
    }
  }
  return same > different;
}

/// For a table with no id.
class Alignment {
 public:
  Alignment(const Draft& old, const Draft& fresh)
      : old_(old),
        fresh_(fresh),
        old_rows_(contents_of(old)),
        fresh_rows_(contents_of(fresh)),
        matches_(fresh.size(), kNoRow),
        is_taken_(old.size()) {}

  Matches find() && {
    const std::vector<LineEdit> edits =
        edits_between(std::vector<std::string_view>(old_rows_.begin(), old_rows_.end()),
                      std::vector<std::string_view>(fresh_rows_.begin(), fresh_rows_.end()));
    LineEdit done{};
    for (const LineEdit& edit : edits) {
      pair_up({done.before.end, edit.before.begin}, done.after.end);
      done = edit;
    }
    pair_up({done.before.end, old_.size()}, done.after.end);
    // Where a row is a single number, an equal one elsewhere is no sign that it has moved.
    if (old_.layout().slots().size() == 1) {
      for (const LineEdit& edit : edits)
        pair_up({edit.before.begin, edit.before.begin + std::min(edit.before.size(), edit.after.size())},
                edit.after.begin);
    } else {
      find_moved();
      for (const LineEdit& edit : edits) find_changed(edit);
    }
    return std::move(matches_);
  }

 private:
  /// How far a changed row is looked for, among rows that were removed beside it.
  static constexpr std::size_t kRowsSearched = 64;

  static std::vector<std::string> contents_of(const Draft& table) {
    std::vector<std::string> rows(table.size());
    for (std::size_t row = 0; row < rows.size(); ++row) rows[row] = table.content(row);
    return rows;
  }

  void pair_up(LineRange old_rows, std::size_t first) {
    for (std::size_t row = old_rows.begin; row < old_rows.end; ++row) {
      matches_[first++] = row;
      is_taken_[row] = true;
    }
  }

  void find_moved() {
    std::unordered_map<std::string_view, std::vector<std::size_t>> left;
    for (std::size_t row = old_.size(); row-- > 0;) {
      if (!is_taken_[row]) left[old_rows_[row]].push_back(row);
    }
    for (std::size_t row = 0; row < fresh_.size(); ++row) {
      const auto found = matches_[row] == kNoRow ? left.find(fresh_rows_[row]) : left.end();
      if (found == left.end() || found->second.empty()) continue;
      pair_up({found->second.back(), found->second.back() + 1}, row);
      found->second.pop_back();
    }
  }

  void find_changed(const LineEdit& edit) {
    std::size_t next = edit.before.begin;
    for (std::size_t row = edit.after.begin; row < edit.after.end; ++row) {
      for (std::size_t old = next; matches_[row] == kNoRow && old < std::min(edit.before.end, next + kRowsSearched);
           ++old) {
        if (is_taken_[old] || !resembles(old_, old, fresh_, row)) continue;
        pair_up({old, old + 1}, row);
        next = old + 1;
      }
    }
  }

  const Draft &old_, &fresh_;
  std::vector<std::string> old_rows_, fresh_rows_;
  Matches matches_;
  std::vector<bool> is_taken_;
};

}  // namespace

Matches match_rows(const Draft& old, const Draft& fresh) {
  if (old.layout().id() != nullptr && fresh.layout().id() != nullptr) return match_by_id(old, fresh);
  // A list of numbers that has kept its length, such as one for each level, was changed in place.
  const bool is_same_list = old.layout().slots().size() == 1 && old.size() == fresh.size();
  return is_same_list || !old.layout().is_like(fresh.layout()) ? match_by_place(old, fresh)
                                                               : Alignment(old, fresh).find();
}

Matches inverse_of(std::span<const std::size_t> matches, std::size_t old_rows) {
  Matches inverse(old_rows, kNoRow);
  for (std::size_t row = 0; row < matches.size(); ++row) {
    if (matches[row] != kNoRow) inverse[matches[row]] = row;
  }
  return inverse;
}

bool is_reordered(std::span<const std::size_t> matches) {
  std::size_t last = 0;
  return std::ranges::any_of(matches, [&](std::size_t row) { return row != kNoRow && row < std::exchange(last, row); });
}

Draft revised(Draft old, const Draft& wanted) {
  Matches rows = match_rows(old, wanted);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (rows[row] == kNoRow) rows[row] = old.add_row();
    old.assign(rows[row], wanted, row);
  }
  old.arrange(rows);
  return old;
}

}  // namespace lode::wow
