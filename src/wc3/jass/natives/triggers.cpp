#include <fmt/core.h>

#include "wc3/jass/natives/families.hpp"

namespace lode::wc3::jass {
namespace {

using Trigger = TriggerObject;
using Logic = BoolexprObject::Form;

constexpr Time kWakePeriod = std::chrono::milliseconds(100);
constexpr int kDeepestBoolexpr = 100;

/// Sleepers wake only at multiples of `kWakePeriod`. Where a thread may not sleep, it ends.
void sleep(M match, float seconds) {
  Thread& thread = match.machine.current();
  const Time earliest = match.world.now() + to_time(seconds) + kWakePeriod / 2;
  if (thread.can_sleep)
    match.at((earliest / kWakePeriod + 1) * kWakePeriod,
             [&match, &thread](World& /*world*/) { match.machine.resume(thread); });
  thread.state = thread.can_sleep ? Thread::State::sleeping : Thread::State::stopped;
}

void execute_function(M match, Text name) {
  const Program& program = match.stage.program;
  const auto number = program.find_function(std::string(name));
  if (!number || program.function(*number).is_native) return;
  if (!program.function(*number).parameters.empty())
    throw Error(fmt::format("ExecuteFunc cannot call {}, which takes arguments; the game would crash", name));
  match.machine.run(*number + 1, match.responses(), true);
}

Handle filter_of(M match, Code code) {
  if (code.number == 0) return {};
  Word& known = match.filters[code.number];
  if (match.handles.find(known) != nullptr) return {known};
  auto& made = match.make<BoolexprObject>("conditionfunc");
  made.first = code.number;
  return {known = made.id};
}

Handle combined(M match, Logic form, const BoolexprObject* first, const BoolexprObject* second) {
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

Handle add_part(M match, std::vector<Trigger::Part>& parts, Text type, Word body) {
  return {body == 0 ? 0 : parts.emplace_back(Trigger::Part{match.make<OpaqueObject>(type).id, body}).handle};
}

/// All of them, without `only`.
void remove_parts(M match, std::vector<Trigger::Part>& parts, std::optional<Word> only = {}) {
  match.machine.spend(parts.size());
  std::erase_if(parts, [&](const Trigger::Part& part) {
    if (part.handle == only.value_or(part.handle)) match.handles.destroy(part.handle);
    return part.handle == only.value_or(part.handle);
  });
}

void destroy_trigger(M match, Trigger& trigger) {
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

Handle listen(M match, const Trigger& trigger, Word event, Word subject, Handle filter = {}) {
  if (!event::is_caused(event)) match.log.silent_events.insert(event);
  return match.listeners.add(event, {trigger.id, filter.id, subject});
}

Handle listen_to_state(M match, const Trigger& trigger, Word event, Word subject, Word state, Handle comparison,
                       float limit) {
  return match.listeners.add(
      event, {.trigger = trigger.id, .subject = subject, .state = state, .comparison = comparison.id, .limit = limit});
}

Handle listen_to_variable(M match, Trigger& trigger, Text name, Handle comparison, float limit) {
  const std::vector<Global>& globals = match.stage.program.globals;
  const auto found = std::ranges::find(globals, name, &Global::name);
  match.machine.spend(globals.size());
  if (found == globals.end() || found->type != Type::real) return {};
  const auto number = static_cast<Word>(found - globals.begin());
  match.machine.watch(number);
  return listen_to_state(match, trigger, event::kVariable, number, 0, comparison, limit);
}

Handle listen_to_time(M match, Trigger& trigger, float timeout, bool is_periodic) {
  auto& timer = match.make<TimerObject>("event");
  trigger.events.push_back(timer.id);
  start_timer(match, timer, timeout, is_periodic, {});
  return listen(match, trigger, event::kTimer, timer.id);
}

template <Word Responses::* Member>
Handle response(M match) {
  return {match.machine.current().responses.*Member};
}

/// Null unless the event is one of `Events`, and the handle is a `Kind`.
template <Word Responses::* Member, class Kind, Word... Events>
Handle response_to(M match) {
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

const Responses& now(M match) { return match.machine.current().responses; }

Word learned_level(M match) { return whole_part(now(match).amount); }

}  // namespace

Natives trigger_natives() {
  return {
      {"CreateTrigger", create<Trigger>},
      {"DestroyTrigger", destroy_trigger},
      {"ResetTrigger", [](M, Trigger& trigger) { trigger.evaluations = trigger.executions = 0; }},
      {"EnableTrigger", [](M, Trigger& trigger) { trigger.is_enabled = true; }},
      {"DisableTrigger", [](M, Trigger& trigger) { trigger.is_enabled = false; }},
      {"IsTriggerEnabled", [](M, Trigger& trigger) { return trigger.is_enabled; }},
      {"GetTriggerEvalCount", [](M, Trigger& trigger) { return trigger.evaluations; }},
      {"GetTriggerExecCount", [](M, Trigger& trigger) { return trigger.executions; }},
      {"TriggerAddCondition",
       [](M m, Trigger& trigger, Handle test) { return add_part(m, trigger.conditions, "triggercondition", test.id); }},
      {"TriggerAddAction",
       [](M m, Trigger& trigger, Code code) { return add_part(m, trigger.actions, "triggeraction", code.number); }},
      {"TriggerRemoveCondition",
       [](M m, Trigger& trigger, Handle part) { remove_parts(m, trigger.conditions, part.id); }},
      {"TriggerRemoveAction", [](M m, Trigger& trigger, Handle part) { remove_parts(m, trigger.actions, part.id); }},
      {"TriggerClearConditions", [](M m, Trigger& trigger) { remove_parts(m, trigger.conditions); }},
      {"TriggerClearActions", [](M m, Trigger& trigger) { remove_parts(m, trigger.actions); }},
      {"TriggerEvaluate", [](M m, Trigger& trigger) { return m.listeners.evaluate(trigger, m.responses()); }},
      {"TriggerExecute", [](M m, Trigger& trigger) { m.listeners.execute(trigger, m.responses()); }},
      {"TriggerSleepAction", sleep},
      {"TriggerWaitForSound",
       [](M m, OpaqueObject& sound, float early) { sleep(m, static_cast<float>(sound.number) / 1000 - early); }},
      {"ExecuteFunc", execute_function},

      {"Condition", filter_of},
      {"Filter", filter_of},
      {"And",
       [](M m, BoolexprObject* first, BoolexprObject* second) { return combined(m, Logic::both, first, second); }},
      {"Or",
       [](M m, BoolexprObject* first, BoolexprObject* second) { return combined(m, Logic::either, first, second); }},
      {"Not", [](M m, BoolexprObject* test) { return combined(m, Logic::opposite, test, nullptr); }},
      {"DestroyBoolExpr", destroy<BoolexprObject>},
      {"DestroyCondition", destroy<BoolexprObject>},
      {"DestroyFilter", destroy<BoolexprObject>},

      {"TriggerRegisterTimerEvent", listen_to_time},
      {"TriggerRegisterVariableEvent", listen_to_variable},
      {"TriggerRegisterTimerExpireEvent",
       [](M m, Trigger& t, TimerObject& timer) { return listen(m, t, event::kTimer, timer.id); }},
      {"TriggerRegisterGameEvent", [](M m, Trigger& t, Handle event) { return listen(m, t, event.id, -1); }},
      {"TriggerRegisterGameStateEvent",
       [](M m, Trigger& t, Handle state, Handle op, float limit) {
         return listen_to_state(m, t, event::kGameState, 0, state.id, op, limit);
       }},
      {"TriggerRegisterEnterRegion",
       [](M m, Trigger& t, RegionObject& region, Handle filter) {
         return listen(m, t, event::kEnterRegion, region.id, filter);
       }},
      {"TriggerRegisterLeaveRegion",
       [](M m, Trigger& t, RegionObject& region, Handle filter) {
         return listen(m, t, event::kLeaveRegion, region.id, filter);
       }},
      {"TriggerRegisterPlayerEvent",
       [](M m, Trigger& t, PlayerObject& player, Handle event) { return listen(m, t, event.id, player.id); }},
      {"TriggerRegisterPlayerUnitEvent", [](M m, Trigger& t, PlayerObject& player, Handle event,
                                            Handle filter) { return listen(m, t, event.id, player.id, filter); }},
      {"TriggerRegisterPlayerAllianceChange",
       [](M m, Trigger& t, PlayerObject& player, Handle what) {
         return listen_to_state(m, t, event::kAlliance, player.id, what.id, {}, 0);
       }},
      {"TriggerRegisterPlayerStateEvent",
       [](M m, Trigger& t, PlayerObject& player, Handle state, Handle op, float limit) {
         return listen_to_state(m, t, event::kPlayerState, player.id, state.id, op, limit);
       }},
      {"TriggerRegisterPlayerChatEvent",
       [](M m, Trigger& t, PlayerObject& player, Text text, bool is_exact) {
         return m.listeners.add(
             event::kChat, {.trigger = t.id, .subject = player.id, .text = std::string(text), .is_exact = is_exact});
       }},
      {"TriggerRegisterDeathEvent",
       [](M m, Trigger& t, WidgetObject& widget) { return listen(m, t, event::kWidgetDeath, widget.id); }},
      {"TriggerRegisterUnitEvent",
       [](M m, Trigger& t, UnitObject& unit, Handle event) { return listen(m, t, event.id, unit.id); }},
      {"TriggerRegisterFilterUnitEvent", [](M m, Trigger& t, UnitObject& unit, Handle event,
                                            Handle filter) { return listen(m, t, event.id, unit.id, filter); }},
      {"TriggerRegisterUnitStateEvent",
       [](M m, Trigger& t, UnitObject& unit, Handle state, Handle op, float limit) {
         return listen_to_state(m, t, event::kUnitState, unit.id, state.id, op, limit);
       }},
      {"TriggerRegisterUnitInRange",
       [](M m, Trigger& t, UnitObject& unit, float range, Handle filter) {
         return m.listeners.add(
             event::kInRange,
             {.trigger = t.id, .filter = filter.id, .subject = unit.id, .limit = std::clamp(range, 0.0F, kFarthest)});
       }},
      {"TriggerRegisterDialogEvent",
       [](M m, Trigger& t, Handle dialog) { return listen(m, t, event::kDialogClick, dialog.id); }},
      {"TriggerRegisterDialogButtonEvent",
       [](M m, Trigger& t, Handle button) { return listen(m, t, event::kButtonClick, button.id); }},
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
      {"GetEventDamage", [](M m) { return now(m).amount; }},
      {"GetEventDamageSource", kOtherOf<UnitObject, kDamaged>},
      {"BlzGetEventDamageTarget", kSubjectOf<kDamaged>},
      {"GetLevelingUnit", kSubjectOf<kLevel>},
      {"GetLearningUnit", kSubjectOf<kSkill>},
      {"GetLearnedSkill", [](M m) { return now(m).number; }},
      {"GetLearnedSkillLevel", learned_level},
      {"GetChangingUnit", kSubjectOf<kChangeOwner>},
      {"GetChangingUnitPrevOwner", kOtherOf<PlayerObject, kChangeOwner>},
      {"GetManipulatingUnit", response_to<&Responses::widget, UnitObject>},
      {"GetManipulatedItem", kOtherOf<ItemObject, kPickUpItem, kDropItem, kUseItem>},
      {"GetEnteringUnit", response_to<&Responses::widget, UnitObject, kEnterRegion, kInRange>},
      {"GetLeavingUnit", response_to<&Responses::widget, UnitObject, kLeaveRegion>},
      {"GetTriggeringRegion", response_to<&Responses::other, RegionObject, kEnterRegion, kLeaveRegion>},
      {"GetOrderedUnit", response_to<&Responses::widget, UnitObject>},
      {"GetIssuedOrderId", [](M m) { return now(m).number; }},
      {"GetOrderPointX", [](M m) { return now(m).x; }},
      {"GetOrderPointY", [](M m) { return now(m).y; }},
      {"GetOrderPointLoc", [](M m) { return Point{now(m).x, now(m).y}; }},
      {"GetOrderTarget", kOtherOf<WidgetObject, kTargetOrder>},
      {"GetOrderTargetUnit", kOtherOf<UnitObject, kTargetOrder>},
      {"GetOrderTargetItem", kOtherOf<ItemObject, kTargetOrder>},
      {"GetOrderTargetDestructable", kOtherOf<DestructableObject, kTargetOrder>},
      {"GetEventGameState", response<&Responses::number>},
      {"GetEventPlayerState", response<&Responses::number>},
      {"GetEventUnitState", response<&Responses::number>},
      {"GetEventPlayerChatString",
       [](M m) { return now(m).chat != nullptr ? MaybeText(now(m).chat->text) : std::nullopt; }},
      {"GetEventPlayerChatStringMatched",
       [](M m) { return now(m).chat != nullptr ? MaybeText(now(m).chat->matched) : std::nullopt; }},
  };
}

}  // namespace lode::wc3::jass
