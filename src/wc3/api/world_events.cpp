// The world's many events, as the one struct that listeners get.
#include "wc3/api/world_state.hpp"
#include "wc3/sim/hits.hpp"
#include "wc3/sim/spell.hpp"

namespace lode::wc3::sim {
namespace {

struct Details {
  wc3::UnitId other{};
  Rawcode id{};
  float amount = 0;
  Item* item = nullptr;
};

using Told = std::optional<Details>;

/// A listener may cause events, and so come here again before the others have heard. Only a removal cannot wait for a
/// hit.
void tell_listeners(World::State& state, bool can_wait) {
  const CallOut call(state);
  while (!state.news.empty() && !(can_wait && state.news.front().may_change)) {
    World::State::News& news = state.news.front();
    const auto next = state.listeners.upper_bound(news.told_up_to);
    if (next == state.listeners.end() || next->first > news.last) {
      state.news.pop_front();
      continue;
    }
    news.told_up_to = next->first;
    const auto listener = std::shared_ptr(next->second);  // It may remove itself.
    (*listener)(Event(news.event));
  }
}

/// Hits nest, so the latest that is still open is this one, unless a removal has had it told already.
void settle_hit(World::State& state, const Damaged& hit) {
  const auto open = std::find_if(state.news.rbegin(), state.news.rend(), std::mem_fn(&World::State::News::may_change));
  if (open == state.news.rend()) return;
  open->event.amount = hit.hit.damage.amount;
  open->may_change = false;
}

/// An event is noted before the script's triggers run, since they may remove its unit, and told after them.
template <class Own, class Describe>
void relay_as(World::State& state, Describe describe) {
  Events& events = state.world().events;
  events.subscribe_first<Own>([&state, describe](const Own& own) {
    if (const std::optional<Event> event = state.listeners.empty() ? std::nullopt : describe(own))
      state.news.push_back({*event, {}, static_cast<ListenerId>(state.listeners_added), std::is_same_v<Own, Damaged>});
  });
  events.subscribe<Own>(Subject::anyone(), [&state](const Own& own) {
    if constexpr (std::is_same_v<Own, Damaged>) settle_hit(state, own);
    tell_listeners(state, !std::is_same_v<Own, Removed>);
  });
}

/// `describe` gives nothing for an event that is not to be told.
template <class Own>
void relay(World::State& state, Event::Kind kind, Told (*describe)(const Own&) = nullptr) {
  relay_as<Own>(state, [&state, kind, describe](const Own& own) -> std::optional<Event> {
    const Unit* unit = state.world().find(own.unit);
    const auto details = describe != nullptr ? describe(own) : Details{};
    if (unit == nullptr || !details) return std::nullopt;
    return Event{kind,        public_id(own.unit), static_cast<int>(unit->owner),   public_id(details->other),
                 details->id, details->amount,     state.items.id_of(details->item)};
  });
}

template <class Own>
Told item_of(const Own& event) {
  return Details{.id = event.item->type->row->id, .item = event.item};
}

Told spell_of(const SpellEvent& event) {
  const auto* target = std::get_if<wc3::UnitId>(&event.target);
  if (event.step != CastStep::effect) return std::nullopt;
  return Details{target != nullptr ? *target : wc3::UnitId(), event.spell.rank.data->id};
}

}  // namespace

void World::State::relay_events() {
  using Kind = Event::Kind;
  relay<Created>(*this, Kind::created);
  relay<Removed>(*this, Kind::removed);
  relay<Attacked>(*this, Kind::attacked, [](const Attacked& event) -> Told { return {{event.attacker}}; });
  relay<Damaged>(*this, Kind::damaged,
                 [](const Damaged& event) -> Told { return {{event.hit.source.unit, {}, event.hit.damage.amount}}; });
  relay<Healed>(*this, Kind::healed,
                [](const Healed& event) { return event.life > 0 ? Told({event.healer, {}, event.life}) : Told(); });
  relay<Died>(*this, Kind::died, [](const Died& event) -> Told { return {{event.killer}}; });
  relay<Revived>(*this, Kind::revived);
  relay<Arrived>(*this, Kind::arrived);
  relay<ChangedOwner>(*this, Kind::changed_owner);
  relay<ChangedType>(*this, Kind::changed_type,
                     [](const ChangedType& event) -> Told { return {{{}, event.former->id()}}; });
  relay<GainedExperience>(*this, Kind::gained_experience, [](const GainedExperience& event) -> Told {
    return {{{}, {}, static_cast<float>(event.amount)}};
  });
  relay<GainedLevel>(*this, Kind::gained_level,
                     [](const GainedLevel& event) -> Told { return {{{}, {}, static_cast<float>(event.level)}}; });
  relay<Learned>(*this, Kind::learned,
                 [](const Learned& event) -> Told { return {{{}, event.skill, static_cast<float>(event.rank)}}; });
  relay<SpellEvent>(*this, Kind::cast, spell_of);
  relay<Summoned>(*this, Kind::summoned, [](const Summoned& event) -> Told { return {{event.summoner}}; });
  relay<PickedUp>(*this, Kind::picked_up, item_of);
  relay<Dropping>(*this, Kind::dropped, item_of);
  relay<UsedItem>(*this, Kind::used_item, item_of);
  relay<JobEvent>(*this, Kind::finished, [](const JobEvent& event) {
    return event.step == JobStep::finish ? Told({event.product, event.id}) : Told();
  });
  relay_as<DestructableDied>(*this, [this](const DestructableDied& event) {
    return std::optional(Event{.kind = Kind::destructable_died,
                               .id = event.destructable->type->id,
                               .destructable = destructables.id_of(event.destructable)});
  });

  Events& events = world().events;
  events.subscribe<Refused>(Subject::anyone(), [this](const Refused& event) { refusal = event.cause; });
  if (match) return;  // That keeps its own account of what is left out.
  events.subscribe<Created>(Subject::anyone(), [this](const Created& event) {
    if (const Unit* unit = world().find(event.unit)) omissions.add(*unit->type);
  });
  events.subscribe<AbilitiesChanged>(Subject::anyone(), [this](const AbilitiesChanged& event) {
    if (const Unit* unit = world().find(event.unit)) {
      for (const Ability& ability : unit->abilities) omissions.add_carried(*ability.data);
    }
  });
  events.subscribe<Damaged>(Subject::anyone(), [this](const Damaged& event) {
    for (const auto id : {event.unit, event.hit.source.unit}) omissions.add_fighter(world(), world().find(id));
  });
  events.subscribe<EffectLeftOut>(Subject::anyone(),
                                  [this](const EffectLeftOut& event) { omissions.add_cast(*event.ability); });
}

ListenerId World::listen(std::function<void(const Event&)> listener) {
  if (!listener) throw Error("a listener must be a function");
  const auto id = static_cast<ListenerId>(++state_->listeners_added);
  state_->listeners[id] = std::make_shared<std::function<void(const Event&)>>(std::move(listener));
  return id;
}

void World::stop_listening(ListenerId id) { state_->listeners.erase(id); }

}  // namespace lode::wc3::sim
