// For arrays of millions of plain items, where taking memory a page at a time would cost more than the work.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <numeric>
#include <utility>
#include <vector>

#include "core/platform.hpp"

namespace lode {

/// Takes large blocks straight from the system, and leaves new items uninitialised.
template <class T>
struct BulkAllocator {
  using value_type = T;
  static constexpr std::size_t kSmallestBytes = std::size_t{1} << 20;

  BulkAllocator() = default;
  template <class U>
  explicit BulkAllocator(const BulkAllocator<U>& /*other*/) {}
  bool operator==(const BulkAllocator&) const = default;

  T* allocate(std::size_t count) {
    if (count * sizeof(T) < kSmallestBytes) return std::allocator<T>().allocate(count);
    return static_cast<T*>(platform::allocate_pages(count * sizeof(T)));
  }
  void deallocate(T* items, std::size_t count) {
    if (count * sizeof(T) < kSmallestBytes) return std::allocator<T>().deallocate(items, count);
    platform::free_pages(items, count * sizeof(T));
  }
  template <class U>
  void construct(U* item) {
    ::new (static_cast<void*>(item)) U;
  }
};

template <class T>
using BulkVector = std::vector<T, BulkAllocator<T>>;

/// Asks for memory that will be needed soon.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
  __builtin_prefetch(address);
#endif
}

/// A stable sort by the `id` of each item, in linear time.
template <class T>
void sort_by_id(BulkVector<T>& items) {
  constexpr unsigned kDigitBits = 11;
  constexpr std::uint32_t kDigitMask = (1U << kDigitBits) - 1;
  std::array<std::array<std::size_t, kDigitMask + 1>, 3> starts{};
  for (const T& item : items) {
    for (unsigned pass = 0; pass < starts.size(); ++pass) ++starts[pass][item.id >> pass * kDigitBits & kDigitMask];
  }
  BulkVector<T> sorted(items.size());
  for (unsigned pass = 0; pass < starts.size(); ++pass) {
    std::exclusive_scan(starts[pass].begin(), starts[pass].end(), starts[pass].begin(), std::size_t{0});
    for (const T& item : items) sorted[starts[pass][item.id >> pass * kDigitBits & kDigitMask]++] = item;
    items.swap(sorted);
  }
}

}  // namespace lode
