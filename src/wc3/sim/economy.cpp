#include "wc3/sim/economy.hpp"

#include "core/numbers.hpp"
#include "wc3/sim/production/queue.hpp"

namespace lode::wc3 {
namespace {

/// Patch 1.29 raised this limit along with that on players.
std::int32_t most_resources(const World& world) { return world.players.ordinary() > 12 ? 9'999'999 : 1'000'000; }

/// For food, `Player::states` has how far a script has moved it from this.
std::int64_t given_by_units(const Player& player, PlayerState state) {
  return state == PlayerState::food_cap ? player.food_made : state == PlayerState::food_used ? player.food_used : 0;
}

void announce(World& world, Player& player, PlayerState state) {
  if (state == PlayerState::food_cap) player.announced_food_cap = player_state(player, state);
  if (state == PlayerState::food_used) player.announced_food_used = player_state(player, state);
  world.events.publish(PlayerStateChanged{player.id, state});
  if (state == PlayerState::food_cap || state == PlayerState::food_used || state == PlayerState::food_ceiling)
    feed_queues(world);
}

}  // namespace

std::int32_t player_state(const Player& player, PlayerState state) {
  if (state == PlayerState::gold || state == PlayerState::lumber)
    return state == PlayerState::gold ? player.gold : player.lumber;
  if (state >= PlayerState::count) return 0;
  return whole_part(
      static_cast<double>(given_by_units(player, state) + player.states[static_cast<std::size_t>(state)]));
}

void set_player_state(World& world, Player& player, PlayerState state, std::int32_t value) {
  if (state >= PlayerState::count) return;
  const std::int32_t before = player_state(player, state);
  if (state == PlayerState::gold || state == PlayerState::lumber) {
    (state == PlayerState::gold ? player.gold : player.lumber) = std::clamp(value, 0, most_resources(world));
  } else {
    player.states[static_cast<std::size_t>(state)] =
        whole_part(static_cast<double>(value - given_by_units(player, state)));
  }
  if (player_state(player, state) != before) announce(world, player, state);
}

void add_to_player_state(World& world, Player& player, PlayerState state, double amount) {
  set_player_state(world, player, state, whole_part(player_state(player, state) + amount));
}

std::int32_t upkeep_percent(const World& world, const Player& player) {
  const Constants& constants = world.constants();
  const auto used = static_cast<float>(player_state(player, PlayerState::food_used));
  const auto tier = static_cast<std::size_t>(
      std::ranges::count_if(constants.upkeep_limits, [used](float limit) { return used > limit; }));
  const float tax = constants.upkeep_gold_tax[std::min(tier, constants.upkeep_gold_tax.size() - 1)];
  return static_cast<std::int32_t>(std::lround(std::clamp(tax, 0.0F, 1.0F) * 100));
}

void gather(World& world, const Unit& gatherer, std::int32_t gold, std::int32_t lumber) {
  Player& owner = world.players[gatherer.owner];
  const Delivered delivery{gatherer.id,
                           whole_part(static_cast<double>(gold) * (100 - upkeep_percent(world, owner)) / 100), lumber};
  for (const auto& [state, amount] : {std::pair(PlayerState::gold, delivery.gold),
                                      {PlayerState::gold_gathered, delivery.gold},
                                      {PlayerState::lumber, delivery.lumber},
                                      {PlayerState::lumber_gathered, delivery.lumber}})
    add_to_player_state(world, owner, state, amount);
  if (gatherer.is_alive()) world.events.publish(delivery, gatherer.owner);
}

void announce_food(World& world, Player& player) {
  if (player_state(player, PlayerState::food_cap) != player.announced_food_cap)
    announce(world, player, PlayerState::food_cap);
  if (player_state(player, PlayerState::food_used) != player.announced_food_used)
    announce(world, player, PlayerState::food_used);
}

void set_tax_rate(Player& payer, PlayerId to, PlayerState resource, std::int32_t percent) {
  payer.tax_rates.erase({to, resource});
  if (percent > 0 && (resource == PlayerState::gold || resource == PlayerState::lumber))
    payer.tax_rates[{to, resource}] = std::min(percent, 100);
}

std::int32_t tax_rate(const Player& payer, PlayerId to, PlayerState resource) {
  const auto found = payer.tax_rates.find({to, resource});
  return found != payer.tax_rates.end() ? found->second : 0;
}

}  // namespace lode::wc3
