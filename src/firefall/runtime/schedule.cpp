// What happens as time passes: effects are checked, and proximity is watched.
#include <algorithm>

#include "core/ranges.hpp"
#include "firefall/runtime/geometry.hpp"
#include "firefall/runtime/machine.hpp"

namespace lode::firefall {

void Machine::advance_to(Time time) {
  const auto move_clock = [&](Time to) {
    if (to <= now_) return;
    world.time_passed(now_ = to);
    begin();
  };
  while (!checks_.empty() && std::get<Time>(checks_.begin()->first) <= time) {
    const auto due = checks_.extract(checks_.begin());
    move_clock(std::get<Time>(due.key()));
    if (const auto* effect = std::get_if<std::weak_ptr<EffectInstance>>(&due.mapped())) {
      if (const auto alive = effect->lock(); alive && !alive->is_removed) check_effect(alive);
    } else if (const auto watch = std::get<std::weak_ptr<Watch>>(due.mapped()).lock()) {
      check_watch(watch);
    }
  }
  move_clock(time);
}

void Machine::schedule_check(const std::shared_ptr<EffectInstance>& effect) {
  if (effect->row.id("duration_chain") == 0) return;
  const Time period(effect->row.id("update_frequency"));
  checks_.emplace(Turn{now_ + (period == Time::zero() ? kTick : period), effect->context.self, effect->order},
                  std::weak_ptr(effect));
}

void Machine::check_effect(const std::shared_ptr<EffectInstance>& effect) {
  const bool lasts = run_effect_chain(effect, "duration_chain");
  if (effect->is_removed) return;
  if (!lasts) return remove_effect(effect->id, effect->context.self);
  run_effect_chain(effect, "update_chain");
  schedule_check(effect);
}

std::vector<EntityId> Machine::entities_within(Vector centre, float radius) const {
  std::vector<std::pair<float, EntityId>> found;
  for (const EntityId id : world.entities_near(centre, radius)) {
    const auto entity = world.entity(id);
    if (entity && length(entity->position - centre) <= radius)
      found.emplace_back(length(entity->position - centre), id);
  }
  std::ranges::sort(found);
  return collect(found, &std::pair<float, EntityId>::second);
}

void Machine::watch(const Frame& frame, const Command& command, float radius) {
  std::shared_ptr<Watch>& entry = state_of(frame.context.self).watches[command.id];
  if (!entry) {
    entry = std::make_shared<Watch>(Watch{frame.context.self, command, radius, ++applications_});
    if (options.proximity == Proximity::measured)
      checks_.emplace(Turn{now_, entry->owner, entry->order}, std::weak_ptr(entry));
  }
  entry->radius = radius;
  entry->is_held = frame.is_applying;
  entry->holder = frame.effect;
}

bool Machine::has_lapsed(const Watch& watch) const {
  const auto holder = watch.holder.lock();
  return !world.entity(watch.owner) || (watch.is_held && (!holder || holder->is_removed));
}

bool Machine::can_set_off(const Watch& watch, EntityId id) const {
  const auto entity = world.entity(id);
  return entity && id != watch.owner && entity->kind == EntityKind::character && !world.has_state(id, "npc");
}

bool Machine::report_proximity(EntityId owner, std::uint32_t command, std::vector<EntityId> players) {
  const EntityState* state = find_state(owner);
  if (state == nullptr || !state->watches.contains(command)) return false;
  const std::shared_ptr<Watch> watch = state->watches.at(command);
  if (has_lapsed(*watch)) return false;
  // It comes from a client, so it may name anything, any number of times.
  const Time retry = std::max(Time(watch->command.parameters.id("retry_interval")), kTick);
  std::erase_if(watch->reported, [&](const auto& entry) { return now_ - entry.second >= retry; });
  std::erase_if(players,
                [&](EntityId id) { return !can_set_off(*watch, id) || !watch->reported.emplace(id, now_).second; });
  if (players.empty()) return false;
  if (const std::uint32_t most = watch->command.parameters.id("max_targets"); most != 0 && players.size() > most)
    players.resize(most);
  trigger(*watch, std::move(players));
  return true;
}

void Machine::check_watch(const std::shared_ptr<Watch>& watch) {
  if (has_lapsed(*watch)) return void(state_of(watch->owner).watches.erase(watch->command.id));
  checks_.emplace(Turn{now_ + kTick, watch->owner, watch->order}, std::weak_ptr(watch));

  const Row& parameters = watch->command.parameters;
  std::vector<EntityId> players = entities_within(world.entity(watch->owner)->position, watch->radius);
  std::erase_if(players, [&](EntityId id) { return !can_set_off(*watch, id); });
  if (const std::uint32_t most = parameters.id("max_targets"); most != 0 && players.size() > most) players.resize(most);
  std::erase_if(watch->reported, [&](const auto& entry) { return std::ranges::count(players, entry.first) == 0; });

  const Time retry(parameters.id("retry_interval"));
  bool is_due = false;
  for (const EntityId player : players) {
    const auto [last, is_new] = watch->reported.try_emplace(player, now_);
    if (!is_new && (retry == Time::zero() || now_ - last->second < retry)) continue;
    last->second = now_;
    is_due = true;
    say("{}ProximityAbilitySuccess: {} is near {} (command {})",
        world.has_state(player, "local_player") ? "Local" : "Remote", world.name_of(player),
        world.name_of(watch->owner), watch->command.id);
  }
  if (is_due) trigger(*watch, std::move(players));
}

void Machine::trigger(const Watch& watch, std::vector<EntityId> players) {
  const Row& parameters = watch.command.parameters;
  const std::uint32_t ability = parameters.id("ability_id");
  Context context = context_for(watch.owner, ability);
  context.targets = std::move(players);
  if (ability != 0 && !catalog.row_of({Kind::ability, ability}))
    fault_in(watch.command, fmt::format("apt::AbilityData has no row for ability {}", ability));
  if (Context own = context; ability != 0) run_ability(ability, own);
  Frame frame{context};
  run_chain(parameters.id("chain"), frame,
            [&] { return fmt::format("chain of proximity command {}", watch.command.id); });
}

}  // namespace lode::firefall
