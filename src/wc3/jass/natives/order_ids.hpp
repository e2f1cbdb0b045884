// The game's numbers for its orders, which no data file has.
#pragma once

#include <cstdint>
#include <string_view>

namespace lode::wc3::jass {

/// The id of an order, whose name may be in any letter case. 0 if there is no such order.
std::int32_t order_named(std::string_view name);
/// Empty if there is no such order.
std::string_view name_of_order(std::int32_t id);

}  // namespace lode::wc3::jass
