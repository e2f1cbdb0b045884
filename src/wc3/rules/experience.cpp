#include <algorithm>

#include "core/numbers.hpp"
#include "lode/wc3/rules.hpp"

namespace lode::wc3 {
namespace {

/// The entry at an index, or the nearest entry if the index is outside the table.
template <class Table>
typename Table::value_type entry_of(const Table& table, std::int64_t index) {
  if (table.empty()) return {};
  return table[static_cast<std::size_t>(std::clamp<std::int64_t>(index, 0, std::ssize(table) - 1))];
}

double kill_worth(const Constants& constants, const Kill& kill) {
  if (kill.by_building && !constants.building_kills_give_experience) return 0;
  if (kill.is_building && !kill.has_attack) return 0;
  const double worth =
      entry_of(kill.is_hero ? constants.experience_for_hero : constants.experience_for_unit, kill.level);
  return kill.is_summoned ? worth * constants.summoned_kill_factor : worth;
}

}  // namespace

std::int32_t experience_for_level(const Constants& constants, std::int32_t level) {
  return entry_of(constants.experience_needed, level);
}

std::int32_t level_for_experience(const Constants& constants, std::int32_t experience, std::int32_t from) {
  std::int32_t level = from;
  while (level < constants.max_hero_level && experience >= experience_for_level(constants, level + 1)) ++level;
  return level;
}

std::vector<std::int32_t> kill_experience(const Constants& constants, const Kill& kill,
                                          std::span<const Receiver> receivers) {
  const auto can_rise = [&](const Receiver& hero) { return hero.level < constants.max_hero_level; };
  const auto is_eligible = [&](const Receiver& hero) { return can_rise(hero) || constants.top_level_heroes_drain; };
  const auto is_near = [&](const Receiver& hero) {
    return is_eligible(hero) && hero.distance <= constants.experience_range;
  };
  const bool is_global = constants.global_experience && std::ranges::none_of(receivers, is_near);
  const auto shares = [&](const Receiver& hero) { return is_global ? is_eligible(hero) : is_near(hero); };
  const auto sharers = static_cast<double>(std::ranges::count_if(receivers, shares));

  std::vector<std::int32_t> gains;
  gains.reserve(receivers.size());
  for (const Receiver& hero : receivers) {
    double gain = shares(hero) && can_rise(hero) ? kill_worth(constants, kill) / sharers : 0;
    if (kill.is_creep) gain = gain * entry_of(constants.creep_percent, hero.level - std::int64_t{1}) / 100;
    if (hero.is_only_hero) gain *= entry_of(constants.single_hero_factors, hero.tier - std::int64_t{1});
    // Rounds halves up, even when a float factor has left the value just below the half.
    gains.push_back(std::max(0, whole_part(gain * hero.handicap + 0.5001)));
  }
  return gains;
}

}  // namespace lode::wc3
