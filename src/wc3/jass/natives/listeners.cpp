#include "wc3/jass/natives/listeners.hpp"

#include <bit>

#include "wc3/jass/natives/families.hpp"
#include "wc3/sim/inventory.hpp"

namespace lode::wc3::jass {
namespace {

enum Limitop : std::uint8_t { kLess, kAtMost, kEqual, kAtLeast, kGreater };

bool meets(const Listener& listener, float value) {
  const std::array results{value < listener.limit, value <= listener.limit, value == listener.limit,
                           value >= listener.limit, value > listener.limit};
  return listener.comparison >= kLess && listener.comparison <= kGreater
             ? results[static_cast<std::size_t>(listener.comparison)]
             : value != listener.limit;
}

bool is_about_place(Word id) { return id == event::kEnterRegion || id == event::kLeaveRegion || id == event::kInRange; }

void pay_bounty(Match& match, const Unit& victim, const Unit& killer) {
  const UnitBalance& row = victim.type->rows->balance;
  if (match.player(victim.owner).states[kGivesBounty] == 0 || !match.world.players.is_enemy(killer.owner, victim.owner))
    return;
  const double gold = match.world.players[killer.owner].gold + row.bounty_base * 1.0 +
                      match.world.random.attacks.roll(row.bounty_dice, row.bounty_sides);
  set_player_state(match, match.player(killer.owner), kGoldState, whole_part(gold));
}

void relay_death(Match& match, const Died& death) {
  Unit& unit = *match.world.find(death.unit);
  if (match.object_of(unit).is_born_dead) return;
  const Responses responses{.widget = match.handle_of(death.unit).id, .other = match.handle_of(death.killer).id};
  if (const Unit* killer = match.world.find(death.killer)) pay_bounty(match, unit, *killer);
  for (Item* item : std::array(unit.inventory)) {
    const auto* object = match.handles.find_as<ItemObject>(match.handle_of(item).id);
    if (object != nullptr && (object->drops_on_death || !unit.is_hero())) drop_item(match.world, *item);
  }
  match.listeners.raise(event::kWidgetDeath, responses.widget, responses);
  match.listeners.raise(event::kDeath, unit, responses);
  const auto* object = match.handles.find_as<UnitObject>(responses.widget);
  if (object == nullptr || !object->explodes || unit.is_hero()) return;
  match.world.at(match.world.now(), [id = death.unit](World& world) {
    if (Unit* remains = world.find(id)) world.remove(*remains);
  });
}

}  // namespace

bool event::is_caused(Word id) {
  const std::array alone{kVariable, kGameState, kTimer, kEnterRegion, kLeaveRegion, kPlayerState, kAlliance,
                         kDefeat,   kVictory,   kLeave, kChat,        kUnitState,   kWidgetDeath};
  const std::array pairs{kAttacked, kDeath, kSelected, kDeselected, kOrder,   kPointOrder,  kTargetOrder,
                         kLevel,    kSkill, kDropItem, kPickUpItem, kUseItem, kChangeOwner, kDamaged};
  return std::ranges::count(alone, id) > 0 ||
         std::ranges::any_of(pairs, [id](OfUnit pair) { return pair.of_player == id || pair.of_unit == id; });
}

Handle Listeners::add(Word event, Listener listener) {
  const Handle made{match_.make<OpaqueObject>("event").id};
  if (auto* trigger = match_.handles.find_as<TriggerObject>(listener.trigger)) trigger->events.push_back(made.id);
  const auto shared = std::make_shared<Listener>(std::move(listener));
  // Registered as plain events, these have no region, range or limit to poll.
  const bool is_polled =
      event == event::kGameState ? shared->subject == 0
      : event == event::kUnitState || event == event::kInRange
          ? match_.handles.find_as<UnitObject>(shared->subject) != nullptr
          : is_about_place(event) && match_.handles.find_as<RegionObject>(shared->subject) != nullptr;
  if (!is_polled) {
    by_subject_[{shared->subject, event}].push_back(shared);
    return made;
  }
  // A condition that already holds when it is registered does not fire the trigger.
  if (!is_about_place(event)) shared->last = polled_value(event, *shared);
  for (const UnitId id :
       event == event::kEnterRegion || event == event::kLeaveRegion ? match_.world.units() : std::vector<UnitId>()) {
    const auto* unit = match_.handles.find_as<UnitObject>(match_.handle_of(id).id);
    if (unit != nullptr && covers(event, *shared, *unit)) shared->inside.insert(unit->id);
    match_.machine.spend(5);
  }
  polled_.emplace_back(event, shared);
  await_poll();
  return made;
}

void Listeners::forget(Word subject) {
  by_subject_.erase(by_subject_.lower_bound({subject, INT32_MIN}), by_subject_.upper_bound({subject, INT32_MAX}));
}

bool Listeners::evaluate(TriggerObject& trigger, Responses responses) {
  ++trigger.evaluations;
  responses.trigger = trigger.id;
  bool all_hold = true;
  for (const TriggerObject::Part& condition : std::vector(trigger.conditions))
    all_hold &= match_.holds(condition.body, responses);
  return all_hold;
}

void Listeners::execute(TriggerObject& trigger, Responses responses) {
  ++trigger.executions;
  responses.trigger = trigger.id;
  for (const TriggerObject::Part& action : std::vector(trigger.actions))
    match_.machine.run(action.body, responses, true);
}

void Listeners::fire(Word id, const Responses& responses) {
  auto* trigger = match_.handles.find_as<TriggerObject>(id);
  match_.machine.spend_or_give_up(20);
  if (trigger != nullptr && trigger->is_enabled && evaluate(*trigger, responses)) execute(*trigger, responses);
}

Listeners::Shared Listeners::live(Word event, Word subject) {
  const auto found = by_subject_.find({subject, event});
  if (found == by_subject_.end()) return {};
  std::erase_if(found->second,
                [this](const auto& listener) { return match_.handles.find(listener->trigger) == nullptr; });
  match_.machine.spend(5 * found->second.size());
  return found->second;
}

void Listeners::raise(Word event, Word subject, const Responses& responses) {
  Responses asked = responses;
  asked.event = event;
  for (const auto& listener : live(event, subject)) {
    if (match_.passes({listener->filter}, responses.widget)) fire(listener->trigger, asked);
  }
}

void Listeners::raise(event::OfUnit event, const Unit& unit, Responses responses) {
  if (responses.widget == 0) responses.widget = match_.handle_of(unit.id).id;
  responses.player = match_.player(unit.owner).id;
  raise(event.of_player, responses.player, responses);
  raise(event.of_unit, responses.widget, responses);
}

void Listeners::raise_state(Word event, Word subject, Word state, float value, Responses responses) {
  responses.event = event;
  responses.number = state;
  for (const auto& listener : live(event, subject)) {
    if ((listener->state == state || listener->state == kAnyState) &&
        (event == event::kAlliance || meets(*listener, value)))
      fire(listener->trigger, responses);
  }
}

void Listeners::variable_changed(std::int32_t global) {
  raise_state(event::kVariable, global, 0, std::bit_cast<float>(match_.machine.global(global)), {});
}

void Listeners::chat(const PlayerObject& from, const std::string& text) {
  for (const auto& listener : live(event::kChat, from.id)) {
    const bool matches = listener->is_exact ? equal_ignoring_case(text, listener->text)
                                            : lower(text).find(lower(listener->text)) != std::string::npos;
    if (!matches) continue;
    match_.machine.spend(1000 + 8 * text.size());
    said_.push_back({text, listener->text});
    fire(listener->trigger, {.event = event::kChat, .player = from.id, .chat = &said_.back()});
  }
}

bool Listeners::is_stale(const Listener& listener) const {
  return match_.handles.find(listener.trigger) == nullptr ||
         (listener.subject != 0 && match_.handles.find(listener.subject) == nullptr);
}

bool Listeners::covers(Word event, const Listener& listener, const UnitObject& candidate) const {
  const Unit& unit = *candidate.unit;
  if (event != event::kInRange) return match_.handles.find_as<RegionObject>(listener.subject)->holds(unit.position);
  const Unit& centre = *match_.handles.find_as<UnitObject>(listener.subject)->unit;
  return &unit != &centre && unit.is_alive() && !unit.is_hidden &&
         distance(unit.position, centre.position) - unit.stats.radius <= listener.limit;
}

float Listeners::polled_value(Word event, const Listener& listener) const {
  if (event == event::kGameState) return game_state(match_, listener.state);
  return unit_state(match_.world, *match_.handles.find_as<UnitObject>(listener.subject)->unit, listener.state);
}

void Listeners::await_poll() {
  if (std::exchange(is_poll_due_, true)) return;
  match_.world.at((match_.world.now() / kUpdatePeriod + 1) * kUpdatePeriod, [this](World& /*world*/) { poll(); });
}

void Listeners::poll() {
  is_poll_due_ = false;
  std::erase_if(polled_, [this](const auto& entry) { return is_stale(*entry.second); });
  std::vector<Word> moved;
  if (std::ranges::any_of(polled_, [](const auto& entry) { return is_about_place(entry.first); })) {
    match_.world.for_each_unit([&](const Unit& unit) {
      UnitObject& object = match_.object_of(unit);
      if (std::exchange(object.last_seen, unit.position) != unit.position) moved.push_back(object.id);
    });
  }
  // Those that a trigger adds meanwhile wait for the next poll.
  for (std::size_t i = 0, count = polled_.size(); i < count && !match_.machine.is_exhausted(); ++i) {
    const auto [event, listener] = polled_[i];
    match_.machine.spend_or_give_up(10 + moved.size());
    if (!is_stale(*listener))
      is_about_place(event) ? poll_place(event, *listener, moved) : poll_state(event, *listener);
  }
  if (!polled_.empty()) await_poll();
}

void Listeners::poll_place(Word event, Listener& listener, const std::vector<Word>& units) {
  std::vector<Word> near;
  if (event == event::kInRange) {
    const Point centre = match_.handles.find_as<UnitObject>(listener.subject)->unit->position;
    for (const UnitId id :
         match_.world.neighbours.within(centre, listener.limit + match_.world.neighbours.largest_radius()))
      near.push_back(match_.handle_of(id).id);
    std::erase_if(listener.inside, [&](Word id) { return std::ranges::count(near, id) == 0; });
  }
  for (const Word id : event == event::kInRange ? near : units) {
    const auto* unit = match_.handles.find_as<UnitObject>(id);
    if (unit == nullptr || is_stale(listener)) continue;
    const bool is_inside = covers(event, listener, *unit);
    const bool has_changed = is_inside ? listener.inside.insert(id).second : listener.inside.erase(id) > 0;
    if (has_changed && is_inside != (event == event::kLeaveRegion) && match_.passes({listener.filter}, id))
      fire(listener.trigger, {.event = event, .widget = id, .other = listener.subject});
  }
}

void Listeners::poll_state(Word event, Listener& listener) {
  const float now = polled_value(event, listener);
  const float before = std::exchange(listener.last, now);
  // The hour passes a limit between two polls, and starts again at midnight.
  const bool is_hour = event == event::kGameState && listener.comparison == kEqual;
  const bool has_passed = is_hour && now != before && now - before < 1 &&
                          (now > before ? before < listener.limit && listener.limit <= now
                                        : now < 1 && before > 23 && listener.limit <= now);
  if (has_passed || (meets(listener, now) && !meets(listener, before)))
    fire(listener.trigger, {.event = event, .widget = listener.subject, .number = listener.state});
}

void relay_world_events(Match& match) {
  Events& events = match.world.events;
  events.subscribe<Died>(Subject::anyone(), [&match](const Died& death) { relay_death(match, death); });
  events.subscribe<Attacked>(Subject::anyone(), [&match](const Attacked& swing) {
    match.listeners.raise(event::kAttacked, *match.world.find(swing.unit),
                          {.other = match.handle_of(swing.attacker).id});
  });
  events.subscribe<Damaged>(Subject::anyone(), [&match](const Damaged& hit) {
    match.listeners.raise(event::kDamaged, *match.world.find(hit.unit),
                          {.other = match.handle_of(hit.source).id, .amount = hit.amount});
  });
  events.subscribe<GainedLevel>(Subject::anyone(), [&match](const GainedLevel& gain) {
    match.listeners.raise(event::kLevel, *match.world.find(gain.unit));
  });
  events.subscribe<Arrived>(Subject::anyone(),
                            [&match](const Arrived& arrival) { on_arrival(match, *match.world.find(arrival.unit)); });
  events.subscribe<FelledTree>(Subject::anyone(), [&match](const FelledTree& felling) {
    const Word tree = match.handle_of(*felling.tree).id;
    match.listeners.raise(event::kWidgetDeath, tree, {.widget = tree});
  });
  events.subscribe<Delivered>(Subject::anyone(), [&match](const Delivered& load) {
    PlayerObject& owner = match.player(match.world.find(load.unit)->owner);
    const Word state = load.gold > 0 ? kGoldState : kLumberState;
    match.listeners.raise_state(event::kPlayerState, owner.id, state,
                                static_cast<float>(player_state(match, owner, state)), {.player = owner.id});
  });
}

}  // namespace lode::wc3::jass
