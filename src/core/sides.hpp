// The three versions of something in a merge.
#pragma once

#include <array>
#include <functional>
#include <type_traits>

namespace lode {

template <class T>
struct Sides {
  T base{};
  T ours{};
  T theirs{};

  std::array<T*, 3> all() { return {&base, &ours, &theirs}; }
  std::array<const T*, 3> all() const { return {&base, &ours, &theirs}; }
  template <class Convert>
  auto map(Convert convert) const {
    using Result = std::remove_cvref_t<std::invoke_result_t<Convert&, const T&>>;
    return Sides<Result>{std::invoke(convert, base), std::invoke(convert, ours), std::invoke(convert, theirs)};
  }

  bool clash() const { return ours != base && theirs != base && ours != theirs; }
  /// Theirs, unless we changed it.
  const T& newer() const { return ours == base ? theirs : ours; }
};

inline constexpr const char* kChangedOnBothSides = "changed on both sides";

}  // namespace lode
