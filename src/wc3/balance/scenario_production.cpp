// A scenario's verbs for training, building and trade. Each pays the price and takes the time that the tables give.
#include "wc3/balance/scenario_values.hpp"
#include "wc3/rules/order_ids.hpp"
#include "wc3/sim/commands.hpp"
#include "wc3/sim/production/shops.hpp"

namespace lode::wc3 {
namespace {

Deed ordering(Rawcode id, const OrderTarget& target = {}, bool is_queued = false) {
  return [command = Command{static_cast<std::int32_t>(id.number()), target}, is_queued](World& world, Unit& unit,
                                                                                        const Cast& /*cast*/) {
    return (is_queued ? queue : issue)(world, unit, command) == Answer::accepted;
  };
}

/// An upgrade in place is ordered like a unit.
Deed read_train(const VerbInput& in) { return ordering(in.values.unit_type(in.item).id()); }

Deed read_study(const VerbInput& in) {
  const Upgrade& upgrade = *located(in.item, [&] { return &in.values.catalogue.upgrade(in.item.text()); });
  in.values.scenario.omissions.add(upgrade);
  return ordering(upgrade.id);
}

Deed read_build(const VerbInput& in) {
  bool is_queued = false;
  in.keys.read("queue", is_queued, &TomlItem::flag);
  return ordering(in.values.unit_type(in.item).id(), in.values.point(in.keys.require("position")), is_queued);
}

Deed read_cancel(const VerbInput& in) {
  require_true(in.item);
  return ordering(Rawcode(order_id::kCancel));
}

Deed read_rally(const VerbInput& in) { return ordering(Rawcode(order_id::kSetRally), in.values.point(in.item)); }

Deed buying(Rawcode ware, const VerbInput& in) {
  return [ware, shops = in.values.group(in.keys.require("shop"))](World& world, Unit& buyer, const Cast& cast) {
    Unit* shop = world.find(nearest_member(world, buyer, cast[shops]));
    if (shop == nullptr || !choose_buyer(world, *shop, buyer.owner, buyer))
      return fail(world, buyer, "it stands at no shop that serves it");
    const Obstacle obstacle = buy(world, buyer.owner, *shop, ware);
    return !obstacle || fail(world, buyer, *obstacle);
  };
}

Deed read_buy(const VerbInput& in) { return buying(in.values.item_type(in.item).row->id, in); }
Deed read_hire(const VerbInput& in) { return buying(in.values.unit_type(in.item).id(), in); }

Deed read_pawn(const VerbInput& in) {
  return [type = &in.values.item_type(in.item), shops = in.values.group(in.keys.require("shop"))](
             World& world, Unit& seller, const Cast& cast) {
    const Unit* shop = world.find(nearest_member(world, seller, cast[shops]));
    const auto item =
        std::ranges::find_if(seller.inventory, [&](const Item* each) { return each != nullptr && each->type == type; });
    return shop != nullptr && shop->capabilities.buys_items && item != seller.inventory.end() &&
           order_drop(world, seller, **item, shop->id);
  };
}

}  // namespace

std::span<const Verb> production_verbs() {
  static constexpr auto kProductionVerbs = std::to_array<Verb>({
      {"train", read_train},
      {"study", read_study},
      {"build", read_build},
      {"cancel", read_cancel},
      {"rally", read_rally},
      {"buy", read_buy},
      {"hire", read_hire},
      {"pawn", read_pawn},
  });
  return kProductionVerbs;
}

}  // namespace lode::wc3
