#include <fmt/format.h>

#include "wc3/jass/natives/families.hpp"

namespace lode::wc3::jass {
namespace {

using Trigger = TriggerObject;
using Logic = BoolexprObject::Form;

constexpr Time kWakePeriod = std::chrono::milliseconds(100);
constexpr int kDeepestBoolexpr = 100;

/// Sleepers wake only at multiples of `kWakePeriod`. Where a thread may not sleep, it ends.
void sleep(Match& match, float seconds) {
  Thread& thread = match.machine.current();
  const Time earliest = match.world.now() + to_time(seconds) + kWakePeriod / 2;
  if (thread.can_sleep)
    match.at((earliest / kWakePeriod + 1) * kWakePeriod,
             [&match, &thread](World& /*world*/) { match.machine.resume(thread); });
  thread.state = thread.can_sleep ? Thread::State::sleeping : Thread::State::stopped;
}

void execute_function(Match& match, Text name) {
  const Program& program = match.stage.program;
  const auto number = program.find_function(std::string(name));
  if (!number || program.function(*number).is_native) return;
  if (!program.function(*number).parameters.empty())
    throw Error(fmt::format("ExecuteFunc cannot call {}, which takes arguments; the game would crash", name));
  match.machine.run(*number + 1, match.responses(), true);
}

Handle filter_of(Match& match, Code code) {
  if (code.number == 0) return {};
  Word& known = match.filters[code.number];
  if (match.handles.find(known) != nullptr) return {known};
  auto& made = match.make<BoolexprObject>("conditionfunc");
  made.first = code.number;
  return {known = made.id};
}

Handle combined(Match& match, Logic form, const BoolexprObject* first, const BoolexprObject* second) {
  const int depth = 1 + std::max(first != nullptr ? first->depth : 0, second != nullptr ? second->depth : 0);
  if (depth > kDeepestBoolexpr)
    throw Error(fmt::format("And, Or and Not are nested more than {} deep", kDeepestBoolexpr));
  auto& made = match.make<BoolexprObject>();
  made.form = form;
  made.first = first != nullptr ? first->id : 0;
  made.second = second != nullptr ? second->id : 0;
  made.depth = depth;
  return {made.id};
}

Handle add_part(Match& match, std::vector<Trigger::Part>& parts, Text type, Word body) {
  return {body == 0 ? 0 : parts.emplace_back(Trigger::Part{match.make<OpaqueObject>(type).id, body}).handle};
}

/// Removes the condition or action `only`, or all of them if that is empty.
void remove_parts(Match& match, std::vector<Trigger::Part>& parts, std::optional<Word> only = {}) {
  match.machine.spend(parts.size());
  std::erase_if(parts, [&](const Trigger::Part& part) {
    if (part.handle == only.value_or(part.handle)) match.handles.destroy(part.handle);
    return part.handle == only.value_or(part.handle);
  });
}

void destroy_trigger(Match& match, Trigger& trigger) {
  // A trigger that destroys itself in a condition still runs its actions, so those stay in it.
  for (const auto* parts : {&trigger.conditions, &trigger.actions}) {
    for (const Trigger::Part& part : *parts) match.handles.destroy(part.handle);
  }
  for (const Word event : trigger.events) {
    match.listeners.forget(event);
    match.handles.destroy(event);
  }
  destroy(match, trigger);
}

Handle listen(Match& match, const Trigger& trigger, Word event, Word subject, Handle filter = {}) {
  if (!event::is_caused(event)) match.log.silent_events.insert(event);
  return match.listeners.add(event, {trigger.id, filter.id, subject});
}

Handle listen_to_state(Match& match, const Trigger& trigger, Word event, Word subject, Word state, Handle comparison,
                       float limit) {
  return match.listeners.add(
      event, {.trigger = trigger.id, .subject = subject, .state = state, .comparison = comparison.id, .limit = limit});
}

Handle listen_to_variable(Match& match, Trigger& trigger, Text name, Handle comparison, float limit) {
  const std::vector<Global>& globals = match.stage.program.globals;
  const auto found = std::ranges::find(globals, name, &Global::name);
  match.machine.spend(globals.size());
  if (found == globals.end() || found->type != Type::real) return {};
  const auto number = static_cast<Word>(found - globals.begin());
  match.machine.watch(number);
  return listen_to_state(match, trigger, event::kVariable, number, 0, comparison, limit);
}

Handle listen_to_time(Match& match, Trigger& trigger, float timeout, bool is_periodic) {
  auto& timer = match.make<TimerObject>("event");
  trigger.events.push_back(timer.id);
  start_timer(match, timer, timeout, is_periodic, {});
  return listen(match, trigger, event::kTimer, timer.id);
}

template <Word Responses::* Member>
Handle response(Match& match) {
  return {match.machine.current().responses.*Member};
}

/// Null unless the event is one of `Events`, and the handle is a `Kind`.
template <Word Responses::* Member, class Kind, Word... Events>
Handle response_to(Match& match) {
  const Responses& responses = match.machine.current().responses;
  const bool applies = sizeof...(Events) == 0 || ((responses.event == Events) || ...);
  const HandleObject* object = match.handles.find(responses.*Member);
  // A handle that has been destroyed meanwhile still compares equal.
  return {applies && (object == nullptr || dynamic_cast<const Kind*>(object) != nullptr) ? responses.*Member : 0};
}

template <event::OfUnit Event>
constexpr auto kSubjectOf = response_to<&Responses::widget, UnitObject, Event.of_player, Event.of_unit>;
template <class Kind, event::OfUnit... Events>
constexpr auto kOtherOf = response_to<&Responses::other, Kind, Events.of_player..., Events.of_unit...>;

const Responses& now(Match& match) { return match.machine.current().responses; }

Word learned_level(Match& match) { return whole_part(now(match).amount); }

}  // namespace

Natives trigger_natives() {
  return {
      {"CreateTrigger", create<Trigger>},
      {"DestroyTrigger", destroy_trigger},
      {"ResetTrigger", [](Match&, Trigger& trigger) { trigger.evaluations = trigger.executions = 0; }},
      {"EnableTrigger", [](Match&, Trigger& trigger) { trigger.is_enabled = true; }},
      {"DisableTrigger", [](Match&, Trigger& trigger) { trigger.is_enabled = false; }},
      {"IsTriggerEnabled", [](Match&, Trigger& trigger) { return trigger.is_enabled; }},
      {"GetTriggerEvalCount", [](Match&, Trigger& trigger) { return trigger.evaluations; }},
      {"GetTriggerExecCount", [](Match&, Trigger& trigger) { return trigger.executions; }},
      {"TriggerAddCondition",
       [](Match& match, Trigger& trigger, Handle test) {
         return add_part(match, trigger.conditions, "triggercondition", test.id);
       }},
      {"TriggerAddAction", [](Match& match, Trigger& trigger,
                              Code code) { return add_part(match, trigger.actions, "triggeraction", code.number); }},
      {"TriggerRemoveCondition",
       [](Match& match, Trigger& trigger, Handle part) { remove_parts(match, trigger.conditions, part.id); }},
      {"TriggerRemoveAction",
       [](Match& match, Trigger& trigger, Handle part) { remove_parts(match, trigger.actions, part.id); }},
      {"TriggerClearConditions", [](Match& match, Trigger& trigger) { remove_parts(match, trigger.conditions); }},
      {"TriggerClearActions", [](Match& match, Trigger& trigger) { remove_parts(match, trigger.actions); }},
      {"TriggerEvaluate",
       [](Match& match, Trigger& trigger) { return match.listeners.evaluate(trigger, match.responses()); }},
      {"TriggerExecute", [](Match& match, Trigger& trigger) { match.listeners.execute(trigger, match.responses()); }},
      {"TriggerSleepAction", sleep},
      {"TriggerWaitForSound", [](Match& match, OpaqueObject& sound,
                                 float early) { sleep(match, static_cast<float>(sound.number) / 1000 - early); }},
      {"ExecuteFunc", execute_function},

      {"Condition", filter_of},
      {"Filter", filter_of},
      {"And", [](Match& match, BoolexprObject* first,
                 BoolexprObject* second) { return combined(match, Logic::both, first, second); }},
      {"Or", [](Match& match, BoolexprObject* first,
                BoolexprObject* second) { return combined(match, Logic::either, first, second); }},
      {"Not", [](Match& match, BoolexprObject* test) { return combined(match, Logic::opposite, test, nullptr); }},
      {"DestroyBoolExpr", destroy<BoolexprObject>},
      {"DestroyCondition", destroy<BoolexprObject>},
      {"DestroyFilter", destroy<BoolexprObject>},

      {"TriggerRegisterTimerEvent", listen_to_time},
      {"TriggerRegisterVariableEvent", listen_to_variable},
      {"TriggerRegisterTimerExpireEvent",
       [](Match& match, Trigger& t, TimerObject& timer) { return listen(match, t, event::kTimer, timer.id); }},
      {"TriggerRegisterGameEvent",
       [](Match& match, Trigger& t, Handle event) { return listen(match, t, event.id, -1); }},
      {"TriggerRegisterGameStateEvent",
       [](Match& match, Trigger& t, Handle state, Handle op, float limit) {
         return listen_to_state(match, t, event::kGameState, 0, state.id, op, limit);
       }},
      {"TriggerRegisterEnterRegion",
       [](Match& match, Trigger& t, RegionObject& region, Handle filter) {
         return listen(match, t, event::kEnterRegion, region.id, filter);
       }},
      {"TriggerRegisterLeaveRegion",
       [](Match& match, Trigger& t, RegionObject& region, Handle filter) {
         return listen(match, t, event::kLeaveRegion, region.id, filter);
       }},
      {"TriggerRegisterPlayerEvent", [](Match& match, Trigger& t, PlayerObject& player,
                                        Handle event) { return listen(match, t, event.id, player.id); }},
      {"TriggerRegisterPlayerUnitEvent", [](Match& match, Trigger& t, PlayerObject& player, Handle event,
                                            Handle filter) { return listen(match, t, event.id, player.id, filter); }},
      {"TriggerRegisterPlayerAllianceChange",
       [](Match& match, Trigger& t, PlayerObject& player, Handle what) {
         return listen_to_state(match, t, event::kAlliance, player.id, what.id, {}, 0);
       }},
      {"TriggerRegisterPlayerStateEvent",
       [](Match& match, Trigger& t, PlayerObject& player, Handle state, Handle op, float limit) {
         return listen_to_state(match, t, event::kPlayerState, player.id, state.id, op, limit);
       }},
      {"TriggerRegisterPlayerChatEvent",
       [](Match& match, Trigger& t, PlayerObject& player, Text text, bool is_exact) {
         return match.listeners.add(
             event::kChat, {.trigger = t.id, .subject = player.id, .text = std::string(text), .is_exact = is_exact});
       }},
      {"TriggerRegisterDeathEvent",
       [](Match& match, Trigger& t, WidgetObject& widget) { return listen(match, t, event::kWidgetDeath, widget.id); }},
      {"TriggerRegisterUnitEvent",
       [](Match& match, Trigger& t, UnitObject& unit, Handle event) { return listen(match, t, event.id, unit.id); }},
      {"TriggerRegisterFilterUnitEvent", [](Match& match, Trigger& t, UnitObject& unit, Handle event,
                                            Handle filter) { return listen(match, t, event.id, unit.id, filter); }},
      {"TriggerRegisterUnitStateEvent",
       [](Match& match, Trigger& t, UnitObject& unit, Handle state, Handle op, float limit) {
         return listen_to_state(match, t, event::kUnitState, unit.id, state.id, op, limit);
       }},
      {"TriggerRegisterUnitInRange",
       [](Match& match, Trigger& t, UnitObject& unit, float range, Handle filter) {
         return match.listeners.add(
             event::kInRange,
             {.trigger = t.id, .filter = filter.id, .subject = unit.id, .limit = std::clamp(range, 0.0F, kFarthest)});
       }},
      {"TriggerRegisterDialogEvent",
       [](Match& match, Trigger& t, Handle dialog) { return listen(match, t, event::kDialogClick, dialog.id); }},
      {"TriggerRegisterDialogButtonEvent",
       [](Match& match, Trigger& t, Handle button) { return listen(match, t, event::kButtonClick, button.id); }},
  };
}

Natives response_natives() {
  using namespace event;
  return {
      {"GetTriggerEventId", response<&Responses::event>},
      {"GetTriggeringTrigger", response<&Responses::trigger>},
      {"GetTriggerPlayer", response<&Responses::player>},
      {"GetTriggerWidget", response<&Responses::widget>},
      {"GetTriggerUnit", response_to<&Responses::widget, UnitObject>},
      {"GetTriggerDestructable", response_to<&Responses::widget, DestructableObject>},
      {"GetExpiredTimer", response<&Responses::timer>},
      {"GetEnumUnit", response<&Responses::enumerated_unit>},
      {"GetEnumPlayer", response<&Responses::enumerated_player>},
      {"GetEnumItem", response<&Responses::enumerated_item>},
      {"GetEnumDestructable", response<&Responses::enumerated_destructable>},
      {"GetFilterUnit", response_to<&Responses::filtered, UnitObject>},
      {"GetFilterPlayer", response_to<&Responses::filtered, PlayerObject>},
      {"GetFilterItem", response_to<&Responses::filtered, ItemObject>},
      {"GetFilterDestructable", response_to<&Responses::filtered, DestructableObject>},

      {"GetDyingUnit", response_to<&Responses::widget, UnitObject, kDeath.of_player, kDeath.of_unit, kWidgetDeath>},
      {"GetKillingUnit", response_to<&Responses::other, UnitObject, kDeath.of_player, kDeath.of_unit, kWidgetDeath>},
      {"GetAttacker", kOtherOf<UnitObject, kAttacked>},
      {"GetEventDamage", [](Match& match) { return now(match).amount; }},
      {"GetEventDamageSource", kOtherOf<UnitObject, kDamaged>},
      {"BlzGetEventDamageTarget", kSubjectOf<kDamaged>},
      {"GetLevelingUnit", kSubjectOf<kLevel>},
      {"GetLearningUnit", kSubjectOf<kSkill>},
      {"GetLearnedSkill", [](Match& match) { return now(match).number; }},
      {"GetLearnedSkillLevel", learned_level},
      {"GetChangingUnit", kSubjectOf<kChangeOwner>},
      {"GetChangingUnitPrevOwner", kOtherOf<PlayerObject, kChangeOwner>},
      {"GetManipulatingUnit", response_to<&Responses::widget, UnitObject>},
      {"GetManipulatedItem", kOtherOf<ItemObject, kPickUpItem, kDropItem, kUseItem>},
      {"GetEnteringUnit", response_to<&Responses::widget, UnitObject, kEnterRegion, kInRange>},
      {"GetLeavingUnit", response_to<&Responses::widget, UnitObject, kLeaveRegion>},
      {"GetTriggeringRegion", response_to<&Responses::other, RegionObject, kEnterRegion, kLeaveRegion>},
      {"GetOrderedUnit", response_to<&Responses::widget, UnitObject>},
      {"GetIssuedOrderId", [](Match& match) { return now(match).number; }},
      {"GetOrderPointX", [](Match& match) { return now(match).x; }},
      {"GetOrderPointY", [](Match& match) { return now(match).y; }},
      {"GetOrderPointLoc", [](Match& match) { return Point{now(match).x, now(match).y}; }},
      {"GetOrderTarget", kOtherOf<WidgetObject, kTargetOrder>},
      {"GetOrderTargetUnit", kOtherOf<UnitObject, kTargetOrder>},
      {"GetOrderTargetItem", kOtherOf<ItemObject, kTargetOrder>},
      {"GetOrderTargetDestructable", kOtherOf<DestructableObject, kTargetOrder>},
      {"GetEventGameState", response<&Responses::number>},
      {"GetEventPlayerState", response<&Responses::number>},
      {"GetEventUnitState", response<&Responses::number>},
      {"GetEventPlayerChatString",
       [](Match& match) { return now(match).chat != nullptr ? MaybeText(now(match).chat->text) : std::nullopt; }},
      {"GetEventPlayerChatStringMatched",
       [](Match& match) { return now(match).chat != nullptr ? MaybeText(now(match).chat->matched) : std::nullopt; }},
  };
}

}  // namespace lode::wc3::jass
