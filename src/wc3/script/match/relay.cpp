#include "wc3/script/match/relay.hpp"

#include "wc3/script/match/match.hpp"
#include "wc3/sim/economy.hpp"
#include "wc3/sim/spell.hpp"

namespace lode::wc3::script {
namespace {

/// Raises `ids` for the event's unit, with the responses that `describe` gives.
template <class Event, class Describe>
void relay(Match& match, event::OfUnit ids, Describe describe) {
  match.world.events.subscribe<Event>(Subject::anyone(), [&match, ids, describe](const Event& event) {
    const Unit* unit = match.world.find(event.unit);
    if (unit != nullptr && match.listeners.hears(ids, *unit)) match.listeners.raise(ids, *unit, describe(event));
  });
}

template <class Event>
void on(Match& match, void (*observe)(Match&, const Event&)) {
  match.world.events.subscribe<Event>(Subject::anyone(),
                                      [&match, observe](const Event& event) { observe(match, event); });
}

/// Triggers work on a copy of the hit, since one that sleeps may outlive it.
template <class Event, event::OfUnit Ids>
void relay_hit(Match& match, const Event& event) {
  const Unit* victim = match.world.find(event.unit);
  if (victim == nullptr || !match.listeners.hears(Ids, *victim)) return;
  const auto copy = std::make_shared<Hit>(event.hit);
  match.listeners.raise(Ids, *victim, {.other = match.handle_of(event.hit.source.unit).id, .hit = copy});
  event.hit = *copy;
}

void relay_widget_death(Match& match, Handle widget, Handle killer = {}) {
  match.listeners.raise(event::kWidgetDeath, widget.id, {.widget = widget.id, .other = killer.id});
}

void relay_death(Match& match, const Died& death) {
  const Unit* unit = match.world.find(death.unit);
  const Responses responses{.widget = match.handle_of(death.unit).id, .other = match.handle_of(death.killer).id};
  if (unit == nullptr) return;
  relay_widget_death(match, {responses.widget}, {responses.other});
  match.listeners.raise(event::kDeath, *unit, responses);
}

void relay_order(Match& match, const Ordered& order) {
  const Unit* unit = match.world.find(order.unit);
  const auto* point = std::get_if<Point>(&order.command.target);
  const event::OfUnit ids = point != nullptr                                               ? event::kPointOrder
                            : std::holds_alternative<std::monostate>(order.command.target) ? event::kOrder
                                                                                           : event::kTargetOrder;
  if (unit == nullptr || !match.listeners.hears(ids, *unit)) return;
  const Point place = point != nullptr ? *point : Point{};
  match.listeners.raise(ids, *unit,
                        {.other = match.handle_of_target(order.command.target).id,
                         .number = order.command.id,
                         .x = place.x,
                         .y = place.y});
}

void relay_spell(Match& match, const SpellEvent& cast) {
  const Unit& caster = *match.world.find(cast.unit);
  const event::OfUnit ids = event::kSpell[static_cast<std::size_t>(cast.step)];
  if (!match.listeners.hears(ids, caster)) return;
  const Point point = std::holds_alternative<std::monostate>(cast.target) ? Point{} : cast.spell.point;
  match.listeners.raise(ids, caster,
                        {.other = match.handle_of_target(cast.target).id,
                         .number = static_cast<Word>(cast.spell.rank.data->id.number()),
                         .detail = static_cast<Word>(cast.spell.serial),
                         .x = point.x,
                         .y = point.y});
}

/// A revival's events are about the hero, and all others about the building.
void relay_job(Match& match, const JobEvent& job) {
  const Unit* subject = match.world.find(job.kind == JobKind::revive ? job.product : job.unit);
  if (subject != nullptr)
    match.listeners.raise(event::kJobs[static_cast<std::size_t>(job.kind)][static_cast<std::size_t>(job.step)],
                          *subject,
                          {.other = match.handle_of(job.product).id, .number = static_cast<Word>(job.id.number())});
}

/// The player's event is about the summon, and the unit's about the summoner.
void relay_summon(Match& match, const Summoned& call) {
  const Word summon = match.handle_of(call.unit).id, summoner = match.handle_of(call.summoner).id;
  Responses responses{.widget = summon,
                      .player = match.player(match.world.find(call.unit)->owner).id,
                      .other = summon,
                      .detail = summoner};
  match.listeners.raise(event::kSummon.of_player, responses.player, responses);
  responses.widget = summoner;
  match.listeners.raise(event::kSummon.of_unit, summoner, responses);
}

void relay_sale(Match& match, const Sold& sale) {
  const Handle ware = sale.item != nullptr ? match.handle_of(sale.item) : match.handle_of(sale.sold_unit);
  match.listeners.raise(sale.item != nullptr ? event::kSellItem : event::kSell, *match.world.find(sale.unit),
                        {.other = ware.id, .detail = match.handle_of(sale.buyer).id});
}

/// The player of this event is the one who selects, and not the unit's owner.
void relay_selection(Match& match, const Selected& choice) {
  const event::OfUnit ids = choice.is_selected ? event::kSelected : event::kDeselected;
  const Responses responses{.widget = match.handle_of(choice.unit).id, .player = match.player(choice.player).id};
  match.listeners.raise(ids.of_player, responses.player, responses);
  match.listeners.raise(ids.of_unit, responses.widget, responses);
}

void relay_player_state(Match& match, const PlayerStateChanged& change) {
  const Word player = match.player(change.player).id;
  const auto value = static_cast<float>(player_state(match.world.players[change.player], change.state));
  match.listeners.raise_state(event::kPlayerState, player, static_cast<Word>(change.state), value, {.player = player});
}

void relay_alliance(Match& match, const AllianceChanged& change) {
  const Word player = match.player(change.player).id;
  match.listeners.raise_state(event::kAlliance, player, static_cast<Word>(change.what), 0, {.player = player});
}

void relay_player_removal(Match& match, const PlayerRemoved& removal) {
  if (removal.result != GameResult::victory && removal.result != GameResult::defeat) return;
  const Word player = match.player(removal.player).id;
  match.listeners.raise(removal.result == GameResult::victory ? event::kVictory : event::kDefeat, player,
                        {.player = player});
}

/// The match goes on knowing the destructable by the destroyed handle, so it never gets another.
void drop_destructable(Match& match, const DestructableRemoved& removal) {
  const Handle handle = match.handle_of(*removal.destructable);
  match.listeners.forget(handle.id);
  match.handles.destroy(handle.id);
}

/// The world would announce the food only once the running thread has ended, but a script expects it at once.
template <class Event>
void relay_food(Match& match, const Event& event) {
  if constexpr (requires { event.former; }) announce_food(match.world, match.world.players[event.former]);
  if (const Unit* unit = match.world.find(event.unit)) announce_food(match.world, match.world.players[unit->owner]);
}

void note_untaken_tax(Match& match, const Delivered& delivery) {
  const Unit* worker = match.world.find(delivery.unit);
  if (worker != nullptr && !match.world.players[worker->owner].tax_rates.empty())
    ++match.log.unsupported["SetPlayerTaxRate"];
}

}  // namespace

void relay_world_events(Match& match) {
  const auto nothing_more = [](const auto& /*event*/) { return Responses{}; };
  const auto with_item = [&match](const auto& event) { return Responses{.other = match.handle_of(event.item).id}; };
  relay<Attacked>(match, event::kAttacked,
                  [&match](const Attacked& swing) { return Responses{.other = match.handle_of(swing.attacker).id}; });
  relay<Decaying>(match, event::kDecay, nothing_more);
  relay<GainedLevel>(match, event::kLevel, nothing_more);
  relay<Learned>(match, event::kSkill, [](const Learned& step) {
    return Responses{.number = static_cast<Word>(step.skill.number()), .detail = step.rank};
  });
  relay<ChangedOwner>(match, event::kChangeOwner, [&match](const ChangedOwner& change) {
    return Responses{.other = match.player(change.former).id};
  });
  relay<Revivable>(match, event::kRevivable, nothing_more);
  relay<Loaded>(match, event::kLoaded,
                [&match](const Loaded& load) { return Responses{.other = match.handle_of(load.transport).id}; });
  relay<Pawned>(match, event::kPawn, [&match](const Pawned& deal) {
    return Responses{.other = match.handle_of(deal.item).id, .detail = match.handle_of(deal.shop).id};
  });
  relay<PickedUp>(match, event::kPickUpItem, with_item);
  relay<Dropping>(match, event::kDropItem, with_item);
  relay<UsedItem>(match, event::kUseItem, with_item);
  on(match, relay_hit<Damaging, event::kDamaging>);
  on(match, relay_hit<Damaged, event::kDamaged>);
  on(match, relay_death);
  on(match, relay_order);
  on(match, relay_spell);
  on(match, relay_job);
  on(match, relay_summon);
  on(match, relay_sale);
  on(match, relay_selection);
  on(match, relay_player_state);
  on(match, relay_alliance);
  on(match, relay_player_removal);
  on(match, drop_destructable);
  on(match, relay_food<Died>);
  on(match, relay_food<Revived>);
  on(match, relay_food<ChangedOwner>);
  on(match, note_untaken_tax);
  on<ItemDied>(match, [](Match& in, const ItemDied& death) { relay_widget_death(in, in.handle_of(death.item)); });
  on<DestructableDied>(match, [](Match& in, const DestructableDied& death) {
    relay_widget_death(in, in.handle_of(*death.destructable));
  });
}

}  // namespace lode::wc3::script
