#pragma once

#include <cstddef>
#include <functional>
#include <ranges>
#include <span>
#include <type_traits>
#include <vector>

namespace lode {

/// What `convert`, a function or a member, gives for each of `items`.
template <std::ranges::sized_range Items, class Convert>
auto collect(Items&& items, Convert convert) {
  std::vector<std::remove_cvref_t<std::invoke_result_t<Convert&, std::ranges::range_reference_t<Items>>>> converted;
  converted.reserve(std::ranges::size(items));
  for (auto&& item : items) converted.push_back(std::invoke(convert, item));
  return converted;
}

/// As `std::ranges::lower_bound`, but an index, and with no branch on the items. On the short lists that are searched
/// for every value, those branches are mispredicted half the time and cost more than the rest.
template <class Item, class Key, class Projection = std::identity>
std::size_t count_below(std::span<const Item> sorted, Key key, Projection key_of = {}) {
  std::size_t first = 0;
  for (std::size_t size = sorted.size(); size > 1; size -= size / 2)
    first += std::invoke(key_of, sorted[first + size / 2 - 1]) < key ? size / 2 : 0;
  return first + (!sorted.empty() && std::invoke(key_of, sorted[first]) < key ? 1 : 0);
}

}  // namespace lode
