#include "wc3/script/natives/responses.hpp"

#include "wc3/script/natives/units/families.hpp"

namespace lode::wc3::script {

Natives unit_response_natives() {
  using namespace event;
  return {
      {"GetDyingUnit", response_to<&Responses::widget, UnitObject, kDeath.of_player, kDeath.of_unit, kWidgetDeath>},
      {"GetKillingUnit", response_to<&Responses::other, UnitObject, kDeath.of_player, kDeath.of_unit, kWidgetDeath>},
      {"GetDecayingUnit", kSubjectOf<kDecay>},
      {"GetAttacker", kOtherOf<UnitObject, kAttacked>},
      {"GetLevelingUnit", kSubjectOf<kLevel>},
      {"GetLearningUnit", kSubjectOf<kSkill>},
      {"GetLearnedSkill", [](Match& match) { return now(match).number; }},
      {"GetLearnedSkillLevel", [](Match& match) { return now(match).detail; }},
      {"GetChangingUnit", kSubjectOf<kChangeOwner>},
      {"GetChangingUnitPrevOwner", kOtherOf<PlayerObject, kChangeOwner>},
      {"GetManipulatingUnit", response_to<&Responses::widget, UnitObject>},
      {"GetManipulatedItem", kOtherOf<ItemObject, kPickUpItem, kDropItem, kUseItem>},
      {"GetSummonedUnit", kOtherOf<UnitObject, kSummon>},
      {"GetSummoningUnit", response_to<&Responses::detail, UnitObject, kSummon.of_player, kSummon.of_unit>},
      {"GetLoadedUnit", kSubjectOf<kLoaded>},
      {"GetTransportUnit", kOtherOf<UnitObject, kLoaded>},
      {"GetOrderedUnit", response_to<&Responses::widget, UnitObject>},
      {"GetIssuedOrderId", [](Match& match) { return now(match).number; }},
      {"GetOrderPointX", [](Match& match) { return now(match).x; }},
      {"GetOrderPointY", [](Match& match) { return now(match).y; }},
      {"GetOrderPointLoc", [](Match& match) { return Point{now(match).x, now(match).y}; }},
      {"GetOrderTarget", kOtherOf<WidgetObject, kTargetOrder>},
      {"GetOrderTargetUnit", kOtherOf<UnitObject, kTargetOrder>},
      {"GetOrderTargetItem", kOtherOf<ItemObject, kTargetOrder>},
      {"GetOrderTargetDestructable", kOtherOf<DestructableObject, kTargetOrder>},
  };
}

}  // namespace lode::wc3::script
