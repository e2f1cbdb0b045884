#include "wc3/sim/production/prices.hpp"

#include <fmt/format.h>

#include "core/numbers.hpp"
#include "wc3/sim/economy.hpp"

namespace lode::wc3 {
namespace {

void credit(World& world, PlayerId player, double gold, double lumber, double hero_tokens) {
  for (const auto& [state, amount] :
       {std::pair(PlayerState::gold, gold), {PlayerState::lumber, lumber}, {PlayerState::hero_tokens, hero_tokens}})
    add_to_player_state(world, world.players[player], state, std::floor(amount));
}

/// The units that the player has or has ordered, of those types that `counts` is true of. Dead heroes count.
template <class Counts>
std::int64_t count_with_ordered(const World& world, PlayerId player, Counts counts) {
  std::int64_t count = 0;
  for (const UnitId id : world.units()) {
    const Unit& unit = *world.find(id);
    if (unit.owner != player || unit.has(status::illusion)) continue;
    count += (unit.is_alive() || unit.is_hero()) && counts(unit.type->id()) ? 1 : 0;
    for (const Job& job : unit.production.jobs)
      count += job.kind != JobKind::construct && job.kind != JobKind::revive && counts(job.id) ? 1 : 0;
  }
  return count;
}

bool is_within_limits(const World& world, PlayerId player, Rawcode type) {
  return std::ranges::all_of(world.players[player].tech_limits, [&](const auto& limit) {
    const auto& [id, most] = limit;
    // Only a group, such as 'HERO', limits other types than its own.
    if (id != type && (world.catalogue().find_unit(id) != nullptr || world.catalogue().find_upgrade(id) != nullptr))
      return true;
    const std::set<Rawcode> types = id == type ? std::set{type} : types_that_count_as(world, id, Upgraded::left_out);
    return !types.contains(type) ||
           count_with_ordered(world, player, [&](Rawcode each) { return types.contains(each); }) < most;
  });
}

/// An upgrade with a positive amount takes a type away, and one with a negative amount brings it.
bool is_swapped_out(const World& world, const Player& player, Rawcode type) {
  return std::ranges::any_of(world.catalogue().upgrades_that_swap(type), [&](const Upgrade* upgrade) {
    return std::ranges::any_of(upgrade->effects, [&](const Upgrade::Effect& effect) {
      return effect.code == kSwapsUnits && effect.subject == type &&
             (effect.amount.base > 0) == (player.upgrade_level(upgrade->id) > 0);
    });
  });
}

Requirements requirements_for(const World& world, PlayerId player, const UnitType& type) {
  const UnitProfile& profile = type.rows->profile;
  const auto is_hero = [&](Rawcode id) {
    const UnitType* other = world.catalogue().find_unit(id);
    return other != nullptr && other->is_hero();
  };
  const std::int64_t heroes = type.is_hero() ? count_with_ordered(world, player, is_hero) : 0;
  if (heroes == 0) return requirements_of(profile.requirements, profile.requirement_amounts);
  return requirements_of(heroes == 1 ? profile.second_requirements : profile.third_requirements);
}

}  // namespace

Price price_of(const Player& player, const UnitType& type) {
  if (type.is_hero() && player_state(player, PlayerState::hero_tokens) > 0) return {.hero_tokens = 1};
  return {type.rows->balance.gold_cost, type.rows->balance.lumber_cost};
}

Price price_of(const ItemType& type) { return {type.row->gold_cost, type.row->lumber_cost}; }

Price price_of(const Upgrade& upgrade, std::int32_t level) {
  return {whole_part(upgrade.gold.at(level)), whole_part(upgrade.lumber.at(level))};
}

bool can_pay(const Player& player, const Price& price) {
  return player.gold >= price.gold && player.lumber >= price.lumber;
}

Obstacle obstacle_to_paying(const Player& player, const Price& price) {
  if (can_pay(player, price)) return std::nullopt;
  return fmt::format("it costs {} gold and {} lumber, and the player has {} and {}", price.gold, price.lumber,
                     player.gold, player.lumber);
}

Payment pay(World& world, PlayerId payer, const Price& price) {
  credit(world, payer, -static_cast<double>(price.gold), -static_cast<double>(price.lumber), -price.hero_tokens);
  return {payer, price};
}

void refund(World& world, const Payment& payment, float share) {
  const Price& price = payment.price;
  credit(world, payment.payer, price.gold * widen(share), price.lumber * widen(share), price.hero_tokens);
}

bool charge_gradually(World& world, PlayerId payer, Ability& account, float gold, float lumber) {
  // A sum of many small parts may be a hair above the whole number that it stands for.
  constexpr float kNoise = 0.001F;
  const float gold_owed = account.gold_owed + gold, lumber_owed = account.lumber_owed + lumber;
  const Price due{whole_part(std::ceil(gold_owed - kNoise)), whole_part(std::ceil(lumber_owed - kNoise))};
  if (!can_pay(world.players[payer], due)) return false;
  account.gold_owed = gold_owed - static_cast<float>(due.gold);
  account.lumber_owed = lumber_owed - static_cast<float>(due.lumber);
  pay(world, payer, due);
  return true;
}

Obstacle obstacle_to_having(const World& world, PlayerId player, const UnitType& type) {
  if (is_swapped_out(world, world.players[player], type.id())) return "an upgrade decides between it and another unit";
  if (!is_within_limits(world, player, type.id())) return "the player may have no more of its kind";
  return obstacle_among(world, player, requirements_for(world, player, type));
}

Obstacle obstacle_to_research(const World& world, PlayerId player, const Upgrade& upgrade) {
  const std::int32_t level = world.players[player].upgrade_level(upgrade.id);
  if (level >= std::min(upgrade.max_level, tech_limit(world.players[player], upgrade.id)))
    return "it has no further level";
  if (count_with_ordered(world, player, [&](Rawcode id) { return id == upgrade.id; }) > 0) return "it is under way";
  if (std::cmp_greater_equal(level, upgrade.requirements.size())) return std::nullopt;
  return obstacle_among(world, player, upgrade.requirements[static_cast<std::size_t>(level)]);
}

bool has_food_for(const Player& player, std::int32_t food) {
  const std::int64_t cap =
      std::min(player_state(player, PlayerState::food_cap), player_state(player, PlayerState::food_ceiling));
  return food <= 0 || std::int64_t{player_state(player, PlayerState::food_used)} + food <= cap;
}

}  // namespace lode::wc3
