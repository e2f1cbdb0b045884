#pragma once

#include <variant>

#include "wc3/rules/maths.hpp"
#include "wc3/sim/unit_id.hpp"

namespace lode::wc3 {

struct Destructable;
struct Item;

using OrderTarget = std::variant<std::monostate, Point, UnitId, Item*, Destructable*>;

}  // namespace lode::wc3
