#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "wc3/rules/catalogue.hpp"
#include "wc3/sim/unit_id.hpp"

namespace lode::wc3 {

/// From 0, as scripts count.
enum class PlayerId : std::uint8_t {};

inline constexpr std::size_t kMostPlayerSlots = 28;

constexpr std::size_t index_of(PlayerId player) { return static_cast<std::size_t>(player); }

/// A bit for each player.
using PlayerSet = std::uint32_t;

inline constexpr PlayerSet kAllPlayers = ~PlayerSet{0};

constexpr PlayerSet only(PlayerId player) { return PlayerSet{1} << index_of(player); }

/// What one player grants another, in the order of the scripts' `alliancetype`.
enum class Alliance : std::uint8_t {
  passive,
  help_request,
  help_response,
  shared_experience,
  shared_spells,
  shared_vision,
  shared_control,
  shared_advanced_control,
  rescuable,
  shared_vision_forced,
};

// These are in the order of the scripts' `playergameresult`, `mapcontrol`, `playerslotstate` and `playerstate`.
enum class GameResult : std::uint8_t { victory, defeat, tie, neutral };
enum class Controller : std::uint8_t { user, computer, rescuable, neutral, creep, nobody };
enum class SlotState : std::uint8_t { empty, playing, left };
enum class PlayerState : std::uint8_t {
  game_result,
  gold,
  lumber,
  hero_tokens,
  food_cap,
  food_used,
  food_ceiling,
  gives_bounty,
  observer = 11,
  gold_gathered = 15,
  lumber_gathered,
  count = 26,
};

struct Player {
  PlayerId id{};
  std::string name;
  Controller controller = Controller::nobody;
  SlotState slot = SlotState::empty;
  std::int32_t team = 0, colour = 0, race = 0, race_preference = 0, start_location = -1;  ///< As scripts number them.
  bool is_race_selectable = true;
  std::vector<UnitId> selection;

  /// Read and change these through economy.hpp.
  std::array<std::int32_t, static_cast<std::size_t>(PlayerState::count)> states{};
  std::int32_t announced_food_cap = 0, announced_food_used = 0;
  /// In per cent, by who gets the tax and by resource. Nothing is taken yet.
  std::map<std::pair<PlayerId, PlayerState>, std::int32_t> tax_rates;

  std::map<Rawcode, std::int32_t> tech_limits;
  std::set<Rawcode> barred_abilities;
  std::array<PlayerSet, 10> grants{};  ///< By `Alliance`.
  std::vector<std::pair<const Upgrade*, std::int32_t>> upgrades;
  float experience_handicap = 1;
  float life_handicap = 1;
  float damage_handicap = 1;
  float revival_handicap = 1;  ///< A factor of the time that a hero's revival takes.
  PlayerSet revealed_to = 0;   ///< Those who see all its buildings.
  std::int32_t tier = 1;       ///< For `Constants::single_hero_factors`.
  bool casts_freely = false;   ///< Whether its units cast all their spells by themselves, as in a duel.
  std::int32_t gold = 0;
  std::int32_t lumber = 0;
  std::int64_t food_used = 0, food_made = 0;

  std::int32_t upgrade_level(Rawcode upgrade) const;
};

class Players {
 public:
  /// With 12 or 24 ordinary players, as the map's editor had, and four neutral ones after them.
  explicit Players(const Map& map);

  Player& operator[](PlayerId id) { return players_[index_of(id)]; }
  const Player& operator[](PlayerId id) const { return players_[index_of(id)]; }

  std::span<Player> ordinary_players() { return std::span(players_).first(ordinary_); }
  std::size_t ordinary() const { return ordinary_; }
  std::size_t slots() const { return ordinary_ + 4; }
  PlayerId neutral_hostile() const { return static_cast<PlayerId>(ordinary_); }
  PlayerId neutral_passive() const { return static_cast<PlayerId>(ordinary_ + 3); }

  PlayerSet granted(PlayerId from, Alliance what) const { return (*this)[from].grants[static_cast<std::size_t>(what)]; }
  bool grants(PlayerId from, PlayerId to, Alliance what) const { return (granted(from, what) & only(to)) != 0; }
  /// Use `World::set_alliance`, so that idle units notice.
  void grant(PlayerId from, PlayerId to, Alliance what, bool is_granted);

  PlayerSet enemies_of(PlayerId player) const { return ~granted(player, Alliance::passive); }
  bool is_enemy(PlayerId of, PlayerId other) const { return !grants(of, other, Alliance::passive); }
  /// `trait::own`, `ally`, `neutral` or `enemy`.
  Traits side(PlayerId seen_by, PlayerId other) const;

 private:
  std::array<Player, kMostPlayerSlots> players_;
  std::size_t ordinary_;
};

}  // namespace lode::wc3
