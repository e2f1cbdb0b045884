#include "wc3/sim/production/shops.hpp"

#include <fmt/format.h>

#include "core/numbers.hpp"
#include "wc3/sim/heroes.hpp"
#include "wc3/sim/inventory.hpp"
#include "wc3/sim/production/placement.hpp"
#include "wc3/sim/production/prices.hpp"

namespace lode::wc3 {
namespace {

/// Empty for an unknown id. It appears with its stock full.
std::optional<Ware> ware_of(const World& world, Rawcode id, bool is_item) {
  const auto from = [&](const auto& row) {
    return Ware{id, is_item, true, row.stock_max, row.stock_max, to_time(row.stock_start), to_time(row.stock_regen)};
  };
  if (const ItemType* item = is_item ? world.catalogue().find_item(id) : nullptr) return from(*item->row);
  const UnitType* unit = is_item ? nullptr : world.catalogue().find_unit(id);
  return unit != nullptr ? std::optional(from(unit->rows->balance)) : std::nullopt;
}

bool is_made_here(const Unit& shop, Rawcode id) {
  return std::ranges::count(shop.type->rows->profile.makes_items, id) > 0;
}

/// A shop that has become another type sells what that one lists.
void list_wares(const World& world, const Unit& shop, std::vector<Ware>& stock) {
  const UnitProfile& profile = shop.type->rows->profile;
  const std::array lists{&profile.sells_items, &profile.makes_items, &profile.sells_units};
  std::erase_if(stock, [&](const Ware& ware) {
    return ware.is_listed &&
           std::ranges::none_of(lists, [&](const auto* list) { return std::ranges::count(*list, ware.id) > 0; });
  });
  for (const auto* list : lists) {
    for (const Rawcode id : *list) {
      auto ware = std::ranges::count(stock, id, &Ware::id) == 0 ? ware_of(world, id, list != &profile.sells_units)
                                                                : std::nullopt;
      if (ware && list == &profile.makes_items) ware->on_sale_from = {};
      if (ware) stock.push_back(*ware);
    }
  }
}

void restock(Ware& ware, Time now) {
  if (ware.count >= ware.most || now < ware.next_restock) return;
  const std::int64_t missing = std::int64_t{ware.most} - ware.count;
  const std::int64_t due =
      ware.restock_time > Time{} ? std::min(1 + (now - ware.next_restock) / ware.restock_time, missing) : missing;
  ware.count = static_cast<std::int32_t>(ware.count + due);
  ware.next_restock += ware.restock_time * due;
}

bool is_at_counter(const Unit& shop, const Unit& customer) {
  return shop.capabilities.shop_range && gap_between(shop, customer) <= *shop.capabilities.shop_range;
}

bool serves(const World& world, const Unit& shop, PlayerId player) {
  if (!shop.is_alive() || shop.has(status::unfinished)) return false;
  const bool is_shunned = shop.capabilities.serves_only_allies && world.players.is_enemy(shop.owner, player);
  return shop.owner == player || (shop.capabilities.shop_range && !is_shunned);
}

void sell_item(World& world, Unit& shop, const ItemType& type, Unit& buyer) {
  Item& item = world.create_item(type, buyer.position);
  give_item(world, buyer, item);
  if (shop.condition != Condition::removed) world.events.publish(Sold{shop.id, buyer.id, {}, &item}, shop.owner);
}

void sell_unit(World& world, Unit& shop, const UnitType& type, PlayerId player, UnitId buyer) {
  const UnitId sold = world.create(type, {player, exit_of(world, shop, type), 270});
  if (shop.condition != Condition::removed) world.events.publish(Sold{shop.id, buyer, sold, nullptr}, shop.owner);
}

Obstacle obstacle_to_sale(const World& world, PlayerId player, const Unit& shop, const Ware& ware) {
  if (!serves(world, shop, player)) return "the shop does not serve that player";
  if (world.now() < ware.on_sale_from) return fmt::format("it is on sale from {} s", to_seconds(ware.on_sale_from));
  if (ware.count <= 0) return "it is out of stock";
  if (ware.is_item) {
    const ItemData& row = *world.catalogue().find_item(ware.id)->row;
    return is_made_here(shop, ware.id)
               ? obstacle_among(world, player, requirements_of(row.requirements, row.requirement_amounts))
               : std::nullopt;
  }
  const UnitType& type = *world.catalogue().find_unit(ware.id);
  if (!has_food_for(world.players[player], type.rows->balance.food_used)) return "the player has too little food";
  return obstacle_to_having(world, player, type);
}

}  // namespace

std::vector<Ware>& stock_of(World& world, Unit& shop) {
  std::vector<Ware>& stock = shop.production.stock;
  list_wares(world, shop, stock);
  for (Ware& ware : stock) restock(ware, world.now());
  return stock;
}

void add_to_stock(World& world, Unit& shop, Rawcode id, bool is_item, std::int32_t count, std::int32_t most) {
  auto ware = ware_of(world, id, is_item);
  if (!ware || !(is_item ? shop.capabilities.stocks_items : shop.capabilities.stocks_units)) return;
  remove_from_stock(shop, id, is_item);
  std::vector<Ware>& stock = stock_of(world, shop);
  const ShopSlots slots = shop.production.slots.value_or(world.shop_slots);
  const auto taken =
      std::ranges::count_if(stock, [&](const Ware& each) { return !each.is_listed && each.is_item == is_item; });
  if (std::ranges::count(stock, id, &Ware::id) == 0 && taken < (is_item ? slots.items : slots.units))
    stock.push_back({id, is_item, false, count, most, {}, ware->restock_time, world.now() + ware->restock_time});
}

void remove_from_stock(Unit& shop, Rawcode id, bool is_item) {
  std::erase_if(shop.production.stock,
                [&](const Ware& ware) { return ware.id == id && ware.is_item == is_item && !ware.is_listed; });
}

Unit* buyer_at(World& world, const Unit& shop, PlayerId player, bool needs_inventory) {
  Unit* best = nullptr;
  const auto rank = [&](const Unit& unit) {
    const bool is_chosen = std::ranges::count(shop.production.chosen_buyers, std::pair(player, unit.id)) > 0;
    return std::tuple(!is_chosen, gap_between(shop, unit), unit.id.slot);
  };
  const float reach = shop.capabilities.shop_range.value_or(0) + shop.stats.radius + world.neighbours.largest_radius();
  world.neighbours.for_each(shop.position, std::max(reach, 0.0F), only(player), [&](Unit& unit) {
    const bool can_buy = (!needs_inventory || unit.inventory_slots > 0) &&
                         !unit.has(status::illusion | status::locust) && &unit != &shop;
    if (can_buy && is_at_counter(shop, unit) && (best == nullptr || rank(unit) < rank(*best))) best = &unit;
  });
  return best;
}

bool choose_buyer(World& world, Unit& shop, PlayerId player, const Unit& buyer) {
  if (!serves(world, shop, player) || buyer.owner != player || !is_at_counter(shop, buyer)) return false;
  std::erase_if(shop.production.chosen_buyers, [&](const auto& entry) { return entry.first == player; });
  shop.production.chosen_buyers.emplace_back(player, buyer.id);
  return true;
}

Obstacle buy(World& world, PlayerId player, Unit& shop, Rawcode id) {
  const World::Cause cause(world);
  std::vector<Ware>& stock = stock_of(world, shop);
  const auto ware = std::ranges::find(stock, id, &Ware::id);
  if (ware == stock.end()) return "that is not on offer there";
  if (Obstacle obstacle = obstacle_to_sale(world, player, shop, *ware)) return obstacle;
  const bool is_item = ware->is_item;
  Unit* buyer = buyer_at(world, shop, player, is_item);
  // A shop that has no counter sells to its owner alone, who needs nobody to stand there.
  if (buyer == nullptr && shop.owner == player && (!is_item || !shop.capabilities.shop_range)) buyer = &shop;
  if (buyer == nullptr) return "nobody who could take it stands at the shop";
  const Price price = is_item ? price_of(*world.catalogue().find_item(id))
                              : price_of(world.players[player], *world.catalogue().find_unit(id));
  if (Obstacle obstacle = obstacle_to_paying(world.players[player], price)) return obstacle;
  if (ware->count-- >= ware->most) ware->next_restock = world.now() + ware->restock_time;
  pay(world, player, price);
  is_item ? sell_item(world, shop, *world.catalogue().find_item(id), *buyer)
          : sell_unit(world, shop, *world.catalogue().find_unit(id), player, buyer->id);
  return std::nullopt;
}

bool pawn(World& world, Unit& seller, Item& item, Unit& shop) {
  if (item.carrier != seller.id || !item.is_pawnable || item.is_spent || !shop.capabilities.buys_items ||
      world.players.is_enemy(shop.owner, seller.owner))
    return false;
  const std::int32_t full = item.type->row->charges;
  const float left = full > 0 && item.charges > 0 ? static_cast<float>(item.charges) / static_cast<float>(full) : 1;
  item.is_spent = true;
  refund(world, {seller.owner, price_of(*item.type)}, world.constants().pawn_rate * left);
  if (seller.condition != Condition::removed) world.events.publish(Pawned{seller.id, shop.id, &item}, seller.owner);
  remove_item(world, item);
  return true;
}

bool awaken(World& world, PlayerId player, Unit& tavern, Unit& hero) {
  const RevivalConstants& terms = world.constants().tavern;
  const RevivalCost cost = revival_cost(terms, hero.type->rows->balance, hero.level);
  const Price price{cost.gold, cost.lumber};
  if (!tavern.capabilities.awakens_heroes || !serves(world, tavern, player) || hero.owner != player ||
      !can_pay(world.players[player], price) ||
      (tavern.owner != player && buyer_at(world, tavern, player, false) == nullptr) ||
      !revive(world, hero, exit_of(world, tavern, *hero.type), terms))
    return false;
  pay(world, player, price);
  if (tavern.condition != Condition::removed)
    world.events.publish(JobEvent{tavern.id, JobKind::revive, JobStep::finish, hero.type->id(), hero.id}, tavern.owner);
  return true;
}

}  // namespace lode::wc3
