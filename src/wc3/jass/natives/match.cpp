#include "wc3/jass/natives/match.hpp"

#include <fmt/format.h>

#include "wc3/jass/natives/families.hpp"

namespace lode::wc3::jass {
namespace {

/// The allowance is topped up, and destroyed objects freed, this often.
constexpr Time kSlice = std::chrono::milliseconds(100);

/// Picks a race from the bits of a `racepreference`, whose order is not that of `race`.
Word race_for(Word preference, RandomStream& dice) {
  constexpr auto kRaces = std::to_array<Word>({1, 2, 4, 3, 5});
  for (std::size_t bit = 0; bit < kRaces.size(); ++bit) {
    if ((preference >> bit & 1) != 0) return kRaces[bit];
  }
  return dice.between(1, 4);
}

}  // namespace

Match::Match(const Stage& compiled, const MatchOptions& options)
    : stage(compiled),
      catalogue(compiled.catalogue),
      world(catalogue, {.seed = options.seed, .landscape = &compiled.landscape, .has_script = true}),
      machine(compiled.program, {this, compiled.natives, options.operation_limit, options.profiles,
                                 [this] { mark_stored_strings(*this); },
                                 [this](std::int32_t global) { listeners.variable_changed(global); }}),
      listeners(*this),
      options_(options) {
  for (std::size_t slot = 0; slot < world.players.slots(); ++slot) {
    PlayerObject& made = *players_.emplace_back(&make<PlayerObject>());
    made.number = static_cast<PlayerId>(slot);
    made.name = fmt::format("Player {}", slot + 1);
    made.team = made.colour = static_cast<Word>(slot);
    if (slot < world.players.ordinary()) continue;
    made.slot = PlayerObject::kPlaying;
    made.controller = made.number == world.players.neutral_hostile() ? PlayerObject::kCreep : PlayerObject::kNeutral;
  }
  player(world.players.neutral_hostile()).states[kGivesBounty] = 1;
  world.events.subscribe<Created>(Subject::anyone(), [this](const Created& event) {
    auto& object = make<UnitObject>();
    object.unit = world.find(event.unit);
    object.stock_type = object.unit->type;
    unit_handles_.resize(std::max(unit_handles_.size(), std::size_t{event.unit.slot} + 1));
    unit_handles_[event.unit.slot] = {event.unit, object.id};
    log.omissions.add(*object.stock_type);
  });
  world.events.subscribe<Removed>(Subject::anyone(), [this](const Removed& event) {
    for (Item* item : world.find(event.unit)->inventory) handles.destroy(handle_of(item).id);
    listeners.forget(handle_of(event.unit).id);
    handles.destroy(handle_of(event.unit).id);
    unit_handles_[event.unit.slot] = {};
  });
  world.events.subscribe<Damaged>(Subject::anyone(), [this](const Damaged& hit) {
    log.has_seen_damage = true;
    note_fighter(hit.unit);
    note_fighter(hit.source);
  });
  relay_world_events(*this);
  machine.allow(kFirstAllowance);
}

void Match::note_fighter(UnitId id) {
  auto* object = handles.find_as<UnitObject>(handle_of(id).id);
  if (object == nullptr) return;
  const Unit& unit = *object->unit;
  for (const Item* item : unit.inventory) {
    if (item != nullptr && item->type != nullptr) log.in_fights.add(*item->type);
  }
  if (std::exchange(object->is_noted_as_fighter, true)) return;
  if (!object->abilities) return log.in_fights.add(*unit.type);
  std::vector<Rawcode> carried;
  for (const auto& [ability, level] : *object->abilities) carried.push_back(ability);
  log.in_fights.add(*unit.type, carried);
}

void Match::start() {
  for (const std::int32_t initialiser : stage.program.initialisers) machine.run(initialiser + 1, {}, false);
  run_function("config");
  fill_the_lobby();
  run_function("main");
  has_started_ = true;
}

void Match::run_function(const std::string& name) {
  const auto number = stage.program.find_function(name);
  if (number && !stage.program.function(*number).is_native && stage.program.function(*number).parameters.empty())
    machine.run(*number + 1, {}, true);
}

void Match::fill_the_lobby() {
  // A script with no `config` still has someone to play it.
  if (std::ranges::none_of(players_,
                           [](const PlayerObject* each) { return each->controller <= PlayerObject::kComputer; }))
    std::for_each_n(players_.begin(), std::min(options_.players.value_or(1), world.players.ordinary()),
                    [](PlayerObject* each) { each->controller = PlayerObject::kUser; });
  std::size_t humans = 0;
  for (PlayerObject* each : std::span(players_).first(world.players.ordinary())) {
    const bool is_human = each->controller == PlayerObject::kUser;
    if (each->controller == PlayerObject::kNobody) continue;
    each->race = race_for(each->race_preference, world.random.reactions);
    if (is_human && humans == options_.players.value_or(SIZE_MAX)) continue;
    if (is_human && humans++ == 0) local_player_ = each->number;
    each->slot = PlayerObject::kPlaying;
  }
}

void Match::run_until(Time end) {
  is_stopped_ = false;
  do {
    const Time next = std::min(end, world.now() + kSlice);
    machine.allow((next - world.now()).count() / (std::chrono::seconds(1) / Time(kAllowanceEachSecond)));
    world.run_until(next);
    handles.sweep();
  } while (world.now() < end && !is_stopped_ && !log.has_game_ended && !machine.is_exhausted());
}

void Match::stop() {
  is_stopped_ = true;
  world.interrupt();
}

void Match::chat(PlayerId from, const std::string& text) { listeners.chat(player(from), text); }

Handle Match::make_location(Point point) {
  auto& location = make<LocationObject>();
  location.point = point;
  return {location.id};
}

Handle Match::handle_of(UnitId unit) const {
  return {unit && unit.slot < unit_handles_.size() && unit_handles_[unit.slot].first == unit
              ? unit_handles_[unit.slot].second
              : 0};
}

Handle Match::handle_of(Item* item) {
  if (const auto known = widget_handles_.find(item); known != widget_handles_.end()) return {known->second};
  if (item == nullptr || item->type == nullptr) return {};
  auto& object = make<ItemObject>();
  object.item = item;
  object.item_type = item->type;
  object.life = static_cast<float>(std::max(item->type->row->life, 1));
  object.owner = player(world.players.neutral_passive()).id;
  object.drops_on_death = item->type->row->drops_on_death;
  object.is_pawnable = item->type->row->pawnable;
  items.push_back(object.id);
  log.omissions.add(*item->type);
  return {widget_handles_[item] = object.id};
}

Handle Match::handle_of(Destructable& destructable) {
  if (const auto known = widget_handles_.find(&destructable); known != widget_handles_.end()) return {known->second};
  auto& object = make<DestructableObject>();
  object.destructable = &destructable;
  return {widget_handles_[&destructable] = object.id};
}

void Match::check_pending() const {
  if (world.actions_pending() > kMostPendingTimers)
    throw Error(fmt::format("more than {} timers are pending", kMostPendingTimers));
}

bool Match::holds(Word boolexpr, const Responses& responses) {
  const auto* test = handles.find_as<BoolexprObject>(boolexpr);
  machine.spend_or_give_up(5);
  if (test == nullptr || machine.is_exhausted()) return test == nullptr;
  switch (test->form) {
    case BoolexprObject::Form::both:
      return holds(test->first, responses) && holds(test->second, responses);
    case BoolexprObject::Form::either:
      return holds(test->first, responses) || holds(test->second, responses);
    case BoolexprObject::Form::opposite:
      return !holds(test->first, responses);
    case BoolexprObject::Form::code:
      break;
  }
  // A condition that returns nothing counts as false.
  return machine.run(test->first, responses, false).value_or(0) != 0 &&
         stage.program.function(test->first - 1).result != Type::nothing;
}

bool Match::passes(Handle filter, Word candidate) {
  if (!filter) return true;
  Responses asked = responses();
  asked.filtered = candidate;
  return holds(filter.id, asked);
}

void Match::say(PlayerId to, std::string_view text) {
  std::string shown = catalogue.data().text(text);
  // Scripts show a line to everyone by showing it to each player, so those calls make one message.
  Message* last = log.messages.empty() ? nullptr : &log.messages.back();
  if (last != nullptr && last->time == world.now() && (last->shown_to & only(to)) == 0 && last->text == shown) {
    last->shown_to |= only(to);
    return;
  }
  if (log.messages.size() == kMostMessages || log.message_bytes > kMostMessageBytes)
    return machine.report(fmt::format("the log is full at {} messages or {} MiB; later ones are lost", kMostMessages,
                                      kMostMessageBytes >> 20));
  log.message_bytes += shown.size();
  log.messages.push_back({world.now(), std::move(shown), only(to)});
}

}  // namespace lode::wc3::jass
