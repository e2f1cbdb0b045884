// What every part of a merge shares: what could not be settled between the three versions.
//
// merge/ takes what they changed into our map. It may use diff/ and edit/.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/sides.hpp"
#include "lode/wc3/rawcode.hpp"

namespace lode::wc3 {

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

}  // namespace lode::wc3
