// What every part of a merge shares: the three versions of something, and what could not be settled between them.
//
// merge/ takes what they changed into our map. It may use diff/ and edit/.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "lode/wc3/rawcode.hpp"

namespace lode::wc3 {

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

struct Conflict {
  std::optional<ObjectKind> kind{};  ///< Empty for all but an object.
  std::string id{};                  ///< Of the object, a thing's key, or the member's name.
  std::string field{};  ///< A code, a key or a string's reference. Empty for a whole object, thing or member.
  std::int32_t level = 0;
  std::string problem{};
  /// Empty where that side has no value.
  std::optional<std::string> base{}, ours{}, theirs{};
  std::vector<std::string> uses{};  ///< Of what one side removed and the other uses.

  std::string chapter{};  ///< The campaign's map that it is in.

  // Of a thing within a member.
  std::string member{};
  std::string thing{};  ///< Its kind, such as "placed_unit".
  std::string label{};  ///< "region Gate".
  Rawcode type{};       ///< Of one that is placed.

  void set_values(const Sides<std::optional<std::string>>& values) {
    base = values.base;
    ours = values.ours;
    theirs = values.theirs;
  }
};

using Conflicts = std::vector<Conflict>;

inline constexpr const char* kChangedOnBothSides = "changed on both sides";

}  // namespace lode::wc3
