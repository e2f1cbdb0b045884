#include "wc3/script/natives/responses.hpp"
#include "wc3/script/natives/units/families.hpp"
#include "wc3/sim/activities.hpp"
#include "wc3/sim/production/queue.hpp"
#include "wc3/sim/production/shops.hpp"

namespace lode::wc3::script {
namespace {

/// Calls `act` with every unit, and takes the cost of that from the allowance.
template <class Act>
void in_all_shops(Match& match, Act act) {
  match.engine.spend(50 + 5 * match.world.neighbours.size());
  match.world.for_each_unit(act);
}

template <bool IsItem>
void stock_one(Match& match, Unit& shop, Rawcode id, Word count, Word most) {
  add_to_stock(match.world, shop, id, IsItem, count, most);
}
template <bool IsItem>
void stock_all(Match& match, Rawcode id, Word count, Word most) {
  in_all_shops(match, [&](Unit& shop) { add_to_stock(match.world, shop, id, IsItem, count, most); });
}
template <bool IsItem>
void unstock_one(Match& /*match*/, Unit& shop, Rawcode id) {
  remove_from_stock(shop, id, IsItem);
}
template <bool IsItem>
void unstock_all(Match& match, Rawcode id) {
  in_all_shops(match, [&](Unit& shop) { remove_from_stock(shop, id, IsItem); });
}

template <std::int32_t ShopSlots::* Kind>
void set_slots(Match& match, Unit& shop, Word slots) {
  shop.production.slots = shop.production.slots.value_or(match.world.shop_slots);
  (*shop.production.slots).*Kind = slots;
}
template <std::int32_t ShopSlots::* Kind>
void set_all_slots(Match& match, Word slots) {
  match.world.shop_slots.*Kind = slots;
}

template <JobKind Kind>
void set_progress(Match& match, Unit& building, Word percent) {
  set_job_progress(match.world, building, Kind, static_cast<float>(percent) / 100);
}

/// With no rally point it is the building itself.
OrderTarget rally_of(const Unit& building) {
  return std::holds_alternative<std::monostate>(building.production.rally) ? building.id : building.production.rally;
}

template <class Kind>
Handle rally_widget(Match& match, Unit& building) {
  return std::holds_alternative<Kind>(rally_of(building)) ? match.handle_of_target(rally_of(building)) : Handle{};
}

template <event::OfUnit... Events>
Word number_of(Match& match) {
  const Responses& responses = now(match);
  return ((responses.event == Events.of_player || responses.event == Events.of_unit) || ...) ? responses.number : 0;
}

}  // namespace

Natives production_natives() {
  using namespace event;
  return {
      {"AddItemToStock", stock_one<true>},
      {"AddUnitToStock", stock_one<false>},
      {"AddItemToAllStock", stock_all<true>},
      {"AddUnitToAllStock", stock_all<false>},
      {"RemoveItemFromStock", unstock_one<true>},
      {"RemoveUnitFromStock", unstock_one<false>},
      {"RemoveItemFromAllStock", unstock_all<true>},
      {"RemoveUnitFromAllStock", unstock_all<false>},
      {"SetItemTypeSlots", set_slots<&ShopSlots::items>},
      {"SetUnitTypeSlots", set_slots<&ShopSlots::units>},
      {"SetAllItemTypeSlots", set_all_slots<&ShopSlots::items>},
      {"SetAllUnitTypeSlots", set_all_slots<&ShopSlots::units>},
      {"UnitSetConstructionProgress", set_progress<JobKind::construct>},
      {"UnitSetUpgradeProgress", set_progress<JobKind::upgrade>},
      {"GetUnitRallyPoint",
       [](Match& match, Unit& building) {
         return place_of(match.world, rally_of(building)).value_or(building.position);
       }},
      {"GetUnitRallyUnit", rally_widget<UnitId>},
      {"GetUnitRallyDestructable", rally_widget<Destructable*>},

      {"GetConstructingStructure", kSubjectOf<kConstruct[0]>},
      {"GetCancelledStructure", kSubjectOf<kConstruct[1]>},
      {"GetConstructedStructure", kSubjectOf<kConstruct[2]>},
      {"GetTrainedUnit", kOtherOf<UnitObject, kTrain[2]>},
      {"GetTrainedUnitType", number_of<kTrain[0], kTrain[1], kTrain[2]>},
      {"GetResearchingUnit", kSubjectOf<kResearch[0], kResearch[1], kResearch[2]>},
      {"GetResearched", number_of<kResearch[0], kResearch[1], kResearch[2]>},
      {"GetRevivableUnit", kSubjectOf<kRevivable>},
      {"GetRevivingUnit", kSubjectOf<kRevive[0], kRevive[1], kRevive[2]>},
      {"GetSellingUnit", kSubjectOf<kSell, kSellItem, kPawn>},
      {"GetSoldUnit", kOtherOf<UnitObject, kSell>},
      {"GetSoldItem", kOtherOf<ItemObject, kSellItem, kPawn>},
      {"GetBuyingUnit", response_to<&Responses::detail, UnitObject, kSell.of_player, kSell.of_unit, kSellItem.of_player,
                                    kSellItem.of_unit, kPawn.of_player, kPawn.of_unit>},
  };
}

}  // namespace lode::wc3::script
