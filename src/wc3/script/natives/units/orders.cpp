#include "wc3/sim/orders.hpp"
#include "wc3/rules/order_ids.hpp"
#include "wc3/script/natives/units/families.hpp"
#include "wc3/sim/attack.hpp"
#include "wc3/sim/commands.hpp"
#include "wc3/sim/production/orders.hpp"

namespace lode::wc3::script {
namespace {

constexpr std::size_t kOrderCost = 200;

MaybeText order_name(Match& match, Word id) {
  return match.is_in_globals() ? MaybeText() : std::string(name_of_order(id));
}

/// Whether the order was accepted. One that is not simulated is noted.
bool was_accepted(Match& match, Word id, Answer answer) {
  match.engine.spend(kOrderCost);
  if (answer != Answer::not_simulated) return answer == Answer::accepted;
  match.log.note_ignored_order(name_of_order(id));
  return false;
}

/// An order is named by its number, by its name, or by the name of a unit to train or build.
Word id_of(Match& /*match*/, Word id) { return id; }
Word id_of(Match& match, Text name) {
  const Word order = order_named(name);
  const Word id = order != 0 ? order : static_cast<Word>(match.catalogue.unit_named(name).number());
  // It may be the name of an upgrade, or a typing mistake.
  if (id == 0 && !name.empty()) match.log.note_ignored_order(name);
  return id;
}

OrderTarget target_of() { return {}; }
OrderTarget target_of(float x, float y) { return Point{x, y}; }
OrderTarget target_of(Point point) { return point; }
OrderTarget target_of(WidgetObject& widget) { return widget.target(); }

template <class Name, class... Target>
bool order_unit(Match& match, Unit& unit, Name name, Target... target) {
  return issue_order(match, unit, {id_of(match, name), target_of(target...)});
}

template <class Name, class... Target>
bool order_for_player(Match& match, Player& player, Unit& shop, Name name, Target... target) {
  const Word id = id_of(match, name);
  return was_accepted(match, id, issue_for(match.world, player.id, shop, {id, target_of(target...)}));
}

template <class... Target>
bool queue_for_unit(Match& match, Unit& unit, Word id, Target... target) {
  return was_accepted(match, id, queue(match.world, unit, {id, target_of(target...)}));
}

template <class Name, class... Target>
bool order_group(Match& match, GroupObject& group, Name name, Target... target) {
  const Command command{id_of(match, name), target_of(target...)};
  std::vector<UnitId> members;
  for (std::size_t i = 0; i < group.units.size() && members.size() < kMostOrderedTogether; ++i) {
    if (const auto* member = match.handles.find_as<UnitObject>(group.units[i])) members.push_back(member->unit->id);
  }
  bool has_any = false;
  for (const UnitId id : members) {
    if (Unit* member = match.world.find(id)) has_any |= issue_order(match, *member, command);
  }
  return has_any;
}

void clear_orders(Match& match, Unit& unit, bool only_queued) {
  only_queued ? unit.queued_commands.clear() : void(give_order(match.world, unit, {}));
}

void force_stop(Match& match, Unit& unit, bool clears_queue) {
  clears_queue ? void(give_order(match.world, unit, {})) : end_order(match.world, unit);
}

}  // namespace

bool issue_order(Match& match, Unit& unit, const Command& command) {
  return was_accepted(match, command.id, issue(match.world, unit, command));
}

Natives order_natives() {
  return {
      {"OrderId", [](Match& match, Text name) { return match.is_in_globals() ? 0 : order_named(name); }},
      {"OrderId2String", order_name},
      {"GetUnitCurrentOrder", [](Match&, Unit& unit) { return current_order(unit); }},
      {"IssueImmediateOrder", &order_unit<Text>},
      {"IssueImmediateOrderById", &order_unit<Word>},
      {"IssuePointOrder", &order_unit<Text, float, float>},
      {"IssuePointOrderById", &order_unit<Word, float, float>},
      {"IssuePointOrderLoc", &order_unit<Text, Point>},
      {"IssuePointOrderByIdLoc", &order_unit<Word, Point>},
      {"IssueTargetOrder", &order_unit<Text, WidgetObject&>},
      {"IssueTargetOrderById", &order_unit<Word, WidgetObject&>},
      {"IssueBuildOrder", &order_unit<Text, float, float>},
      {"IssueBuildOrderById", &order_unit<Word, float, float>},
      {"IssueNeutralImmediateOrder", &order_for_player<Text>},
      {"IssueNeutralImmediateOrderById", &order_for_player<Word>},
      {"IssueNeutralPointOrder", &order_for_player<Text, float, float>},
      {"IssueNeutralPointOrderById", &order_for_player<Word, float, float>},
      {"IssueNeutralTargetOrder", &order_for_player<Text, WidgetObject&>},
      {"IssueNeutralTargetOrderById", &order_for_player<Word, WidgetObject&>},
      {"GroupImmediateOrder", &order_group<Text>},
      {"GroupImmediateOrderById", &order_group<Word>},
      {"GroupPointOrder", &order_group<Text, float, float>},
      {"GroupPointOrderById", &order_group<Word, float, float>},
      {"GroupPointOrderLoc", &order_group<Text, Point>},
      {"GroupPointOrderByIdLoc", &order_group<Word, Point>},
      {"GroupTargetOrder", &order_group<Text, WidgetObject&>},
      {"GroupTargetOrderById", &order_group<Word, WidgetObject&>},
      {"BlzQueueImmediateOrderById", &queue_for_unit<>},
      {"BlzQueuePointOrderById", &queue_for_unit<float, float>},
      {"BlzQueueTargetOrderById", &queue_for_unit<WidgetObject&>},
      {"BlzQueueBuildOrderById", &queue_for_unit<float, float>},
      {"BlzGetUnitOrderCount",
       [](Match&, Unit& unit) {
         return static_cast<Word>(unit.queued_commands.size()) + (current_order(unit) != 0 ? 1 : 0);
       }},
      {"BlzUnitClearOrders", clear_orders},
      {"BlzUnitForceStopOrder", force_stop},
      {"BlzUnitInterruptAttack", [](Match& match, Unit& unit) { interrupt_swing(match.world, unit); }},
  };
}

}  // namespace lode::wc3::script
