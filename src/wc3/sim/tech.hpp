// Research, how many units of a type a player has, and what a player is allowed.
#pragma once

#include "wc3/sim/world.hpp"

namespace lode::wc3 {

/// For how many ids a player can have a limit.
inline constexpr std::size_t kMostTechLimits = 100'000;

/// The level is held between 0 and the upgrade's highest.
void set_upgrade_level(World& world, PlayerId player, const Upgrade& upgrade, std::int32_t level);
void raise_upgrade(World& world, PlayerId player, const Upgrade& upgrade, std::int32_t levels);
/// As in the game, a negative number of levels does nothing.
void lower_upgrade(World& world, PlayerId player, const Upgrade& upgrade, std::int32_t levels);
/// Makes a unit's modifiers those of its owner's upgrades. Call `refresh_stats` afterwards.
void grant_upgrades(const World& world, Unit& unit);

/// Whether a building also counts as those from which it is upgraded, as a keep counts as a town hall.
enum class Upgraded : std::uint8_t { left_out, counted };
/// Whether a building counts before it is finished.
enum class Sites : std::uint8_t { left_out, counted };

// These count living units. The first leaves out buildings.
std::int32_t count_units(const World& world, PlayerId player);
std::int32_t count_buildings(const World& world, PlayerId player, Sites sites);
std::int32_t count_of_type(const World& world, PlayerId player, Rawcode type, Upgraded upgraded, Sites sites);
/// The type or group itself, and its stand-ins.
std::set<Rawcode> types_that_count_as(const World& world, Rawcode id, Upgraded upgraded);
/// What a requirement looks at: the level of an upgrade, or the number of units of a type and of its stand-ins
/// (`DependencyOr`). The id may be that of a group such as 'HERO', 'TALT' or 'TWN2', which has only stand-ins.
std::int32_t tech_count(const World& world, PlayerId player, Rawcode id, Upgraded upgraded = Upgraded::counted);

/// Why something cannot be done, as a clause: "it needs hbla (Blacksmith)". Empty if it can.
using Obstacle = std::optional<std::string>;

/// The first of the requirements that the player does not meet.
Obstacle obstacle_among(const World& world, PlayerId player, const Requirements& requirements);
bool meets_requirements(const World& world, PlayerId player, const AbilityData& ability);
/// The sum of the groups 'TWN1' to 'TWN9', in which each hall counts as often as its tier.
std::int32_t count_town_halls(const World& world, PlayerId player);

/// The most units of a type, or levels of an upgrade, that the player may have. A negative limit is none.
void set_tech_limit(Player& player, Rawcode id, std::int32_t most);
/// `INT32_MAX` if there is none.
std::int32_t tech_limit(const Player& player, Rawcode id);
void allow_ability(Player& player, const AbilityData& ability, bool is_allowed);

}  // namespace lode::wc3
