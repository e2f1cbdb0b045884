#include "wc3/script/match/match.hpp"

#include <fmt/format.h>

#include "wc3/data/markup.hpp"
#include "wc3/script/match/relay.hpp"
#include "wc3/sim/ability_rule.hpp"
#include "wc3/sim/hits.hpp"
#include "wc3/sim/lobby.hpp"

namespace lode::wc3::script {
namespace {

/// The allowance is topped up, and destroyed objects freed, this often.
constexpr Time kSlice = std::chrono::milliseconds(100);

bool is_caught_error(std::string_view shown) {
  constexpr std::size_t kColourCodeSize = 10;
  if (shown.starts_with("|c")) shown.remove_prefix(std::min(kColourCodeSize, shown.size()));
  return shown.starts_with("ERROR at ");
}

}  // namespace

Match::Match(const Stage& compiled, const MatchOptions& options)
    : engine_(compiled.program.make_engine(
          {*this, compiled.natives, options.operation_limit, options.profiles, options.counts_lines})),
      engine(*engine_),
      stage(compiled),
      catalogue(compiled.catalogue),
      world(catalogue, {.seed = options.seed, .landscape = &compiled.landscape, .has_script = true}),
      searches(world),
      handles(engine),
      threads(engine),
      listeners(*this),
      options_(options) {
  for (std::size_t slot = 0; slot < world.players.slots(); ++slot)
    players_.emplace_back(&make<PlayerObject>())->number = static_cast<PlayerId>(slot);
  keep_handles_in_step();
  note_what_is_not_simulated();
  relay_world_events(*this);
  engine.allow(kFirstAllowance);
}

void Match::keep_handles_in_step() {
  world.events.subscribe<Created>(Subject::anyone(), [this](const Created& event) {
    auto& object = make<UnitObject>();
    object.unit = world.find(event.unit);
    unit_handles_.resize(std::max(unit_handles_.size(), std::size_t{event.unit.slot} + 1));
    unit_handles_[event.unit.slot] = {event.unit, object.id};
  });
  world.events.subscribe<Removed>(Subject::anyone(), [this](const Removed& event) { drop_unit_handle(event.unit); });
  world.events.subscribe<ItemRemoved>(Subject::anyone(), [this](const ItemRemoved& event) {
    const auto known = widget_handles_.extract(event.item);
    if (!known) return;
    listeners.forget(known.mapped());
    handles.destroy(known.mapped());
  });
}

void Match::drop_unit_handle(UnitId unit) {
  const Word handle = handle_of(unit).id;
  if (handle == threads.responses().widget || handle == threads.responses().other) {
    lingering_[handle] = {handles.find_as<UnitObject>(handle), unit, world.now()};
  } else {
    listeners.forget(handle);
  }
  handles.destroy(handle);
  unit_handles_[unit.slot] = {};
}

const UnitObject* Match::find_lingering(Word handle) const {
  const auto found = lingering_.find(handle);
  if (found == lingering_.end()) return nullptr;
  const auto& [object, unit, removed_at] = found->second;
  // A newer unit may have taken its place in the world.
  return object != nullptr && removed_at == world.now() && object->unit->id == unit ? object : nullptr;
}

void Match::sweep() {
  for (const auto& [handle, unit] : std::exchange(lingering_, {})) listeners.forget(handle);
  handles.sweep();
}

void Match::note_what_is_not_simulated() {
  world.events.subscribe<Created>(Subject::anyone(),
                                  [this](const Created& event) { log.omissions.add(*world.find(event.unit)->type); });
  world.events.subscribe<AbilitiesChanged>(Subject::anyone(), [this](const AbilitiesChanged& event) {
    auto* object = handles.find_as<UnitObject>(handle_of(event.unit).id);
    if (object == nullptr) return;
    object->is_noted_as_fighter = false;
    for (const Ability& ability : object->unit->abilities) {
      if (!ability.rule->is_simulated()) log.omissions.add(*ability.data);
    }
  });
  world.events.subscribe<EffectLeftOut>(Subject::anyone(), [this](const EffectLeftOut& event) {
    log.omissions.add(*event.ability);
    log.casts.add_cast(*event.ability);
  });
  world.events.subscribe<Damaging>(Subject::anyone(), [this](const Damaging& event) {
    log.has_seen_damage = true;
    note_fighter(event.unit);
    note_fighter(event.hit.source.unit);
  });
}

void Match::note_fighter(UnitId id) {
  auto* object = handles.find_as<UnitObject>(handle_of(id).id);
  if (object == nullptr || std::exchange(object->is_noted_as_fighter, true)) return;
  const Unit& unit = *object->unit;
  for (const Item* item : unit.inventory) {
    if (item != nullptr) log.in_fights.add(*item->type);
  }
  std::vector<Rawcode> carried;
  for (const Ability& ability : unit.abilities) {
    if (ability.item != nullptr) continue;
    carried.push_back(ability.data->id);
    log.in_fights.add(*ability.data);
  }
  log.in_fights.add(*unit.type, carried);
  log.in_fights.add_fighter(world, &unit);
}

void Match::start() {
  is_in_globals_ = stage.program.language() == ScriptLanguage::jass;
  for (const KeptCode& preamble : engine.preambles(false)) {
    threads.run(preamble.get(), {});
    if (engine.was_cut_short()) {
      if (engine.faults().empty()) engine.report("the script slept or yielded outside a function, so it does not load");
      return;
    }
  }
  is_in_globals_ = false;
  run_function("config");
  local_player_ = fill_lobby(world, options_.players);
  run_function("main");
  has_started_ = true;
}

void Match::run_function(std::string_view name) {
  try {
    const KeptCode code = engine.find(name);
    log.lacks_main |= name == "main" && !code.get();
    threads.run_sleepable(code.get(), {});
  } catch (const Error& error) {
    engine.report(error.what());
  }
}

void Match::mark_strings() {
  for (const auto& mark : markers_) mark();
}

void Match::variable_changed(Word variable, float value) {
  listeners.raise_state(event::kVariable, variable, 0, value, {});
}

void Match::run_until(Time end) {
  is_stopped_ = false;
  do {
    const Time next = std::min(end, world.now() + kSlice);
    engine.allow((next - world.now()).count() / (std::chrono::seconds(1) / Time(kAllowanceEachSecond)));
    world.run_until(next);
    sweep();
  } while (world.now() < end && !is_stopped_ && !log.has_game_ended && !engine.is_exhausted());
}

void Match::stop() {
  is_stopped_ = true;
  world.interrupt();
}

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
  if (item == nullptr || item->is_removed) return {};
  auto& object = make<ItemObject>();
  object.item = item;
  log.omissions.add(*item->type);
  return {widget_handles_[item] = object.id};
}

Handle Match::handle_of(Destructable& destructable) {
  if (const auto known = widget_handles_.find(&destructable); known != widget_handles_.end()) return {known->second};
  auto& object = make<DestructableObject>();
  object.destructable = &destructable;
  return {widget_handles_[&destructable] = object.id};
}

Handle Match::handle_of_target(const OrderTarget& target) {
  if (const auto* unit = std::get_if<UnitId>(&target)) return handle_of(*unit);
  if (const auto* item = std::get_if<Item*>(&target)) return handle_of(*item);
  const auto* destructable = std::get_if<Destructable*>(&target);
  return destructable != nullptr ? handle_of(**destructable) : Handle{};
}

void Match::check_pending() const {
  if (world.actions_pending() > kMostPendingTimers)
    throw Error(fmt::format("more than {} timers are pending", kMostPendingTimers));
}

void Match::say(PlayerId to, std::string_view text) {
  std::string shown = catalogue.data().text(text);
  // Debug Utils catches the error of every callback, and only shows it.
  if (is_caught_error(shown) && stage.program.language() == ScriptLanguage::lua)
    engine.report("the map caught an error, and showed: " + plain_text(shown.substr(0, shown.find('\n'))));
  // Scripts show a line to everyone by showing it to each player, so those calls make one message.
  Message* last = log.messages.empty() ? nullptr : &log.messages.back();
  if (last != nullptr && last->time == world.now() && (last->shown_to & only(to)) == 0 && last->text == shown) {
    last->shown_to |= only(to);
    return;
  }
  if (log.messages.size() == kMostMessages || log.message_bytes > kMostMessageBytes)
    return engine.report(fmt::format("the log is full at {} messages or {} MiB; later ones are lost", kMostMessages,
                                     kMostMessageBytes >> 20));
  log.message_bytes += shown.size();
  log.messages.push_back({world.now(), std::move(shown), only(to)});
}

}  // namespace lode::wc3::script
