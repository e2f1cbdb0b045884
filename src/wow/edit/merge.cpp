#include "wow/edit/merge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "core/id_map.hpp"
#include "wow/edit/matching.hpp"

namespace lode::wow {
namespace {

using RowList = std::vector<std::size_t>;

struct Side {
  Side(const Draft& base, const Draft& version)
      : table(version), origins(match_rows(base, version)), fates(inverse_of(origins, base.size())) {}

  /// Its new rows, each under what makes it the same addition as one of the other side's: its id; or else its values;
  /// or, in a list of single numbers, its place.
  std::vector<std::pair<std::string, std::size_t>> additions() const {
    std::vector<std::pair<std::string, std::size_t>> added;
    std::unordered_map<std::string, std::size_t> repeats;
    std::size_t next_old = kNoRow;
    const bool has_id = table.layout().id() != nullptr, is_list = table.layout().slots().size() == 1;
    for (std::size_t row = table.size(); row-- > 0;) {
      if (origins[row] != kNoRow) next_old = origins[row];
      if (origins[row] == kNoRow)
        added.emplace_back(has_id    ? std::to_string(table.key(row))
                           : is_list ? std::to_string(next_old)
                                     : table.content(row),
                           row);
    }
    // Of rows with one id the last counts, so those are numbered from the end.
    if (!has_id) std::ranges::reverse(added);
    for (auto& [key, row] : added) key += fmt::format(" {}", repeats[key]++);
    if (has_id) std::ranges::reverse(added);
    return added;
  }

  const Draft& table;
  RowList origins;  // For each of its rows, the base's.
  RowList fates;    // For each of the base's rows, its own.
};

class TableMerge {
 public:
  TableMerge(const Draft& base, const Draft& ours, const Draft& theirs, MergeFindings& findings)
      : base_(base),
        ours_(base, ours),
        theirs_(base, theirs),
        result_(ours),
        findings_(findings),
        is_dropped_(ours.size()),
        their_places_(theirs.size(), kNoRow) {}

  Draft run() && {
    for (std::size_t row = 0; row < base_.size(); ++row) merge_row(row, ours_.fates[row], theirs_.fates[row]);
    take_additions();
    result_.arrange(merged_order());
    return std::move(result_);
  }

 private:
  void add_conflict(const Draft& table, std::size_t row, std::string problem, std::string column = {},
                    Sides<Cell> values = {}) {
    findings_.conflicts.push_back(
        {result_.name(), std::move(problem), table.key(row), table.label(row), std::move(column), std::move(values)});
  }

  void merge_row(std::size_t old, std::size_t ours, std::size_t theirs) {
    if (ours != kNoRow && theirs != kNoRow) {
      their_places_[theirs] = ours;
      if (!base_.is_same_row(old, theirs_.table, theirs)) merge_cells(old, ours, theirs);
    } else if (ours != kNoRow) {
      is_dropped_[ours] = base_.is_same_row(old, ours_.table, ours);
      if (!is_dropped_[ours]) report_removal(old, ours, true);
    } else if (theirs != kNoRow && !base_.is_same_row(old, theirs_.table, theirs)) {
      report_removal(old, theirs, false);
    }
  }

  /// The row is one conflict, at the first cell that the side which kept it has changed.
  void report_removal(std::size_t old, std::size_t row, bool is_ours) {
    const Draft& changed = is_ours ? ours_.table : theirs_.table;
    const std::vector<CellChange> cells = diff_row(base_, old, changed, row);
    const CellChange first = cells.empty() ? CellChange{} : cells.front();
    add_conflict(changed, row,
                 fmt::format("removed by {}, and changed by {} in {}", is_ours ? "them" : "us", is_ours ? "us" : "them",
                             counted(cells.size(), "cell")),
                 first.column, {first.old, is_ours ? first.fresh : Cell(), is_ours ? Cell() : first.fresh});
  }

  void merge_cells(std::size_t old, std::size_t ours, std::size_t theirs) {
    for (const Slot& slot : result_.layout().slots()) {
      const Sides<Value> cell{base_.value(old, slot), ours_.table.value(ours, slot), theirs_.table.value(theirs, slot)};
      if (is_same(cell.theirs, cell.base) || is_same(cell.theirs, cell.ours)) continue;
      if (is_same(cell.ours, cell.base)) {
        result_.set(ours, slot, cell.theirs);
      } else if (!slot.is_mask()) {
        add_conflict(ours_.table, ours, kChangedOnBothSides, slot.name, cell.map(to_cell));
      }
    }
  }

  void take_additions() {
    const auto our_additions = ours_.additions();
    const std::unordered_map<std::string, std::size_t> ours_by_key(our_additions.begin(), our_additions.end());
    for (const auto& [key, theirs] : theirs_.additions()) {
      const auto ours = ours_by_key.find(key);
      their_places_[theirs] = ours != ours_by_key.end() ? ours->second : result_.add_row();
      ours != ours_by_key.end() ? compare_additions(ours->second, theirs)
                                : result_.assign(their_places_[theirs], theirs_.table, theirs);
    }
  }

  /// Two things that happen to have one id are not mixed, so their row is one conflict, at its first difference.
  void compare_additions(std::size_t ours, std::size_t theirs) {
    std::vector<CellChange> cells = diff_row(ours_.table, ours, theirs_.table, theirs);
    std::erase_if(cells, [&](const CellChange& cell) { return theirs_.table.layout().find(cell.column)->is_mask(); });
    if (result_.layout().id() != nullptr)
      findings_.shared_ids.push_back({result_.name(), result_.key(ours), cells.empty()});
    if (!cells.empty())
      add_conflict(ours_.table, ours, "added on both sides, and differs in " + counted(cells.size(), "cell"),
                   cells.front().column, {{}, cells.front().old, cells.front().fresh});
  }

  RowList merged_order() {
    RowList ours, theirs;
    for (std::size_t row = 0; row < is_dropped_.size(); ++row) {
      if (!is_dropped_[row]) ours.push_back(row);
    }
    std::ranges::copy_if(their_places_, std::back_inserter(theirs), [](std::size_t row) { return row != kNoRow; });
    if (!is_reordered(theirs_.origins)) return interleaved(ours, theirs);
    if (!is_reordered(ours_.origins)) return interleaved(theirs, ours);
    // The order counts only in some tables, and lode cannot know in which.
    RowList in_their_order;
    std::ranges::copy_if(theirs, std::back_inserter(in_their_order),
                         [&](std::size_t row) { return row < ours_.origins.size() && ours_.origins[row] != kNoRow; });
    if (is_reordered(in_their_order))
      findings_.conflicts.push_back({result_.name(), "its rows were put in another order on each side"});
    return interleaved(ours, theirs);
  }

  /// `first`, and each row that only `second` has after the one that it follows there.
  RowList interleaved(const RowList& first, const RowList& second) const {
    std::vector<bool> is_in_first(result_.size()), is_in_second(result_.size());
    for (const std::size_t row : first) is_in_first[row] = true;
    IdMap<std::size_t, RowList> followers;
    std::size_t leader = kNoRow;
    for (const std::size_t row : second) {
      is_in_second[row] = true;
      is_in_first[row] ? void(leader = row) : followers[leader].push_back(row);
    }
    RowList order;
    leader = kNoRow;
    for (auto own = first.begin();; order.push_back(leader = *own++)) {
      const auto shared = std::find_if(own, first.end(), [&](std::size_t row) { return is_in_second[row]; });
      const auto others = followers.find(leader);
      join_runs(order, {own, shared}, others != followers.end() ? others->second : std::span<const std::size_t>());
      if ((own = shared) == first.end()) return order;
    }
  }

  /// Rows that both sides put in one place keep the order of their ids, if each side's are in it.
  void join_runs(RowList& order, std::span<const std::size_t> first, std::span<const std::size_t> second) const {
    const auto id_of = [&](std::size_t row) { return result_.layout().id() != nullptr ? result_.key(row) : 0; };
    if (std::ranges::is_sorted(first, {}, id_of) && std::ranges::is_sorted(second, {}, id_of)) {
      std::ranges::merge(first, second, std::back_inserter(order), {}, id_of, id_of);
    } else {
      order.insert(order.end(), first.begin(), first.end());
      order.insert(order.end(), second.begin(), second.end());
    }
  }

  const Draft& base_;
  Side ours_, theirs_;
  Draft result_;  // Our rows, in our order, and then those that it takes from them.
  MergeFindings& findings_;
  std::vector<bool> is_dropped_;  // For each of our rows.
  RowList their_places_;          // For each of their rows, its place in `result_`.
};

}  // namespace

Draft merge_tables(const Draft& base, const Draft& ours, const Draft& theirs, MergeFindings& findings) {
  return TableMerge(base, ours, theirs, findings).run();
}

void write_members(Json& json, const Conflict& conflict) {
  json.members({{"table", conflict.table}, {"id", conflict.key}});
  conflict.column.empty() ? json.key("column").null() : json.key("column").value(conflict.column);
  json.members({{"problem", conflict.problem}});
  write_cell(json.key("base"), conflict.values.base);
  write_cell(json.key("ours"), conflict.values.ours);
  write_cell(json.key("theirs"), conflict.values.theirs);
}

void write_members(Json& json, const SharedId& shared) {
  json.members({{"table", shared.table}, {"id", shared.id}, {"same", shared.is_same}});
}

}  // namespace lode::wow
