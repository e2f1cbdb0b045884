#include "wc3/merge/rows.hpp"

#include <algorithm>

#include "wc3/things/matching.hpp"

namespace lode::wc3 {
namespace {

using Indices = std::vector<std::size_t>;

bool keeps_order(const Indices& in_base) {
  std::size_t least = 0;
  for (const std::size_t index : in_base) {
    if (index == kNoThing) continue;
    if (index < least) return false;
    least = index;
  }
  return true;
}

/// Gives each thing that a side added a row, and one that both added the same row.
void add_rows(const ThingKind& kind, const Sides<std::vector<Thing>>& things, Indices& ours, Indices& theirs,
              std::vector<ThingRow>& rows) {
  const auto new_ones = [](const Indices& side, const std::vector<Thing>& all) {
    std::pair<Indices, std::vector<Thing>> found;
    for (std::size_t index = 0; index < side.size(); ++index) {
      if (side[index] != kNoThing) continue;
      found.first.push_back(index);
      found.second.push_back(all[index]);
    }
    return found;
  };
  const auto [our_places, our_things] = new_ones(ours, things.ours);
  const auto [their_places, their_things] = new_ones(theirs, things.theirs);
  const auto new_row = [&] {
    rows.emplace_back();
    return rows.size() - 1;
  };
  for (const std::size_t index : our_places) ours[index] = new_row();
  const Indices twins = match_additions(kind, our_things, their_things);
  for (std::size_t each = 0; each < twins.size(); ++each)
    theirs[their_places[each]] = twins[each] != kNoThing ? ours[our_places[twins[each]]] : new_row();
}

/// `lead` and `other` are the rows of two versions. Rows from `first_new` on are not in the base.
Indices interleaved(const Indices& lead, const Indices& other, std::size_t first_new, std::size_t count) {
  Indices place(count, kNoThing);
  for (std::size_t index = 0; index < lead.size(); ++index) place[lead[index]] = index;
  std::vector<bool> is_in_other(count);
  for (const std::size_t row : other) is_in_other[row] = true;

  std::vector<std::pair<std::size_t, std::size_t>> insertions;  // The place in `lead` to go before, and the row.
  std::size_t before = 0;
  for (const std::size_t row : other) {
    if (place[row] != kNoThing) {
      before = place[row] + 1;
      continue;
    }
    while (before < lead.size() && lead[before] >= first_new && !is_in_other[lead[before]]) ++before;
    insertions.emplace_back(before, row);
  }
  std::ranges::stable_sort(insertions, {}, [](const auto& each) { return each.first; });

  Indices order;
  order.reserve(count);
  auto next = insertions.begin();
  for (std::size_t index = 0; index <= lead.size(); ++index) {
    for (; next != insertions.end() && next->first == index; ++next) order.push_back(next->second);
    if (index < lead.size()) order.push_back(lead[index]);
  }
  for (std::size_t row = 0; row < first_new; ++row) {
    if (place[row] == kNoThing && !is_in_other[row]) order.push_back(row);
  }
  return order;
}

}  // namespace

std::vector<ThingRow> rows_of(const ThingKind& kind, Sides<std::vector<Thing>>& things) {
  // A row of the base has the index of its thing, so these become the rows of each side's things.
  Indices ours = match_things(kind, things.base, things.ours);
  Indices theirs = match_things(kind, things.base, things.theirs);
  const bool do_they_lead = keeps_order(ours) && !keeps_order(theirs);
  std::vector<ThingRow> rows(things.base.size());
  add_rows(kind, things, ours, theirs, rows);
  for (std::size_t index = 0; index < things.base.size(); ++index) rows[index].sides.base = &things.base[index];
  for (std::size_t index = 0; index < ours.size(); ++index) rows[ours[index]].sides.ours = &things.ours[index];
  for (std::size_t index = 0; index < theirs.size(); ++index) rows[theirs[index]].sides.theirs = &things.theirs[index];

  std::vector<ThingRow> ordered;
  ordered.reserve(rows.size());
  for (const std::size_t row :
       interleaved(do_they_lead ? theirs : ours, do_they_lead ? ours : theirs, things.base.size(), rows.size()))
    ordered.push_back(rows[row]);
  return ordered;
}

}  // namespace lode::wc3
