// The game's numbers for its orders, which no data file has.
#pragma once

#include <cstdint>
#include <string_view>

namespace lode::wc3 {

namespace order_id {
inline constexpr std::int32_t kSmart = 851971, kStop = 851972, kGetItem = 851981, kAttack = 851983, kMove = 851986;
inline constexpr std::int32_t kPatrol = 851990, kHold = 851993, kDropItem = 852001, kHarvest = 852018;
inline constexpr std::int32_t kRally = 851970, kStunned = 851973, kCancel = 851976, kSetRally = 851980;
inline constexpr std::int32_t kRevive = 852039, kBoard = 852043, kAwaken = 852466, kChooseBuyer = 852566;
/// The orders to use the items of the other five slots follow this.
inline constexpr std::int32_t kUseFirstItem = 852008;
}  // namespace order_id

/// The id of an order, whose name may be in any letter case. 0 if there is no such order.
std::int32_t order_named(std::string_view name);
/// Empty if there is no such order.
std::string_view name_of_order(std::int32_t id);

}  // namespace lode::wc3
