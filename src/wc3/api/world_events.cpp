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
};

using Told = std::optional<Details>;

void tell_listeners(World::State& state, const Event& event) {
  const CallOut call(state);
  // A listener may add or remove any other, or itself.
  const auto last = static_cast<ListenerId>(state.listeners_added);
  for (auto next = state.listeners.begin(); next != state.listeners.end() && next->first <= last;) {
    const auto [id, listener] = *next;
    (*listener)(event);
    next = state.listeners.upper_bound(id);
  }
}

/// `describe` gives nothing for an event that is not to be told.
template <class Own>
void relay(World::State& state, Event::Kind kind, Told (*describe)(const Own&) = nullptr) {
  state.world().events.subscribe<Own>(Subject::anyone(), [&state, kind, describe](const Own& own) {
    const Unit* unit = state.listeners.empty() ? nullptr : state.world().find(own.unit);
    const auto details = describe != nullptr ? describe(own) : Details{};
    if (unit != nullptr && details)
      tell_listeners(state, {kind, public_id(own.unit), static_cast<int>(unit->owner), public_id(details->other),
                             details->id, details->amount});
  });
}

template <class Own>
Told item_of(const Own& event) {
  return Details{.id = event.item->type->row->id};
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
