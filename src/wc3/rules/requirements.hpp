// What a player must have before a unit, an upgrade, an item or an ability is theirs to use.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "lode/wc3/rawcode.hpp"

namespace lode::wc3 {

struct Requirement {
  Rawcode id;           ///< A unit, an upgrade, or a group such as 'TWN2'.
  std::int32_t amount;  ///< How many of the unit, or which level of the upgrade.
};
using Requirements = std::vector<Requirement>;

/// An id that has no amount needs 1.
Requirements requirements_of(std::span<const Rawcode> ids, std::span<const std::int32_t> amounts = {});
/// The same from two lists as the tables have them.
Requirements parse_requirements(std::string_view ids, std::string_view amounts);

}  // namespace lode::wc3
