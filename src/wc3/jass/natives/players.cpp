#include "wc3/jass/natives/families.hpp"
#include "wc3/sim/vitals.hpp"

namespace lode::wc3::jass {
namespace {

using Who = PlayerObject&;

constexpr Word kFoodCap = 4, kFoodUsed = 5, kFoodCeiling = 6, kObserver = 11, kLastState = 25;
constexpr Word kUsualFoodCeiling = 100;
constexpr Word kMostResources = 1'000'000;
constexpr std::size_t kMostTechEntries = 100'000;

template <Word PlayerObject::* Member, class As>
As property(M /*match*/, Who player) {
  return As{player.*Member};
}
template <Word PlayerObject::* Member, class As>
void set_property(M /*match*/, Who player, As value) {
  player.*Member = std::bit_cast<Word>(value);
}

bool is_alliance(Handle what) { return what.id >= 0 && what.id <= static_cast<Word>(Alliance::shared_vision_forced); }

void set_alliance(M match, Who from, Who to, Handle what, bool is_granted) {
  if (!is_alliance(what) ||
      match.world.players.grants(from.number, to.number, static_cast<Alliance>(what.id)) == is_granted)
    return;
  match.world.set_alliance(from.number, to.number, static_cast<Alliance>(what.id), is_granted);
  match.listeners.raise_state(event::kAlliance, from.id, what.id, 0, {.player = from.id});
}

bool is_ally(M match, Who player, Who other) { return !match.world.players.is_enemy(player.number, other.number); }

template <class Counts>
Word count_units(M match, const PlayerObject& owner, Counts counts) {
  Word count = 0;
  match.world.for_each_unit([&](const Unit& unit) {
    match.machine.spend(2);
    count += unit.owner == owner.number && unit.is_alive() && counts(*unit.type) ? 1 : 0;
  });
  return count;
}

Word tech_count(M match, Who player, Rawcode id, bool /*is_specific*/) {
  if (match.catalogue.find_upgrade(id) != nullptr) return match.world.players[player.number].upgrade_level(id);
  return count_units(match, player, [&](const UnitType& type) { return type.id() == id; });
}

void research(M match, Who player, Rawcode id, Word level) {
  const Upgrade* upgrade = match.catalogue.find_upgrade(id);
  if (upgrade == nullptr) return;
  match.machine.spend(100 + 10 * match.world.neighbours.size());
  set_upgrade_level(match.world, player.number, *upgrade, level);
  match.log.omissions.add(*upgrade);
  if (level > 0) match.log.in_fights.add(*upgrade);
}

void research_more(M match, Who player, Rawcode id, double levels) {
  research(match, player, id, whole_part(levels + match.world.players[player.number].upgrade_level(id)));
}

void remove_player(M match, Who player, Handle result) {
  if (std::exchange(player.slot, PlayerObject::kLeft) == PlayerObject::kLeft) return;
  player.states[0] = result.id;
  // Victory is 0 and defeat 1.
  if (result.id <= 1)
    match.listeners.raise(result.id == 0 ? event::kVictory : event::kDefeat, player.id, {.player = player.id});
}

void set_life_handicap(M match, Who player, float handicap) {
  match.world.players[player.number].life_handicap = std::max(bounded(handicap), 0.0F);
  match.world.for_each_unit([&](Unit& unit) {
    match.machine.spend(50);
    if (unit.owner == player.number) refresh_stats(match.world, unit);
  });
}

bool anyone(Who /*player*/) { return true; }

template <class Admits>
void enumerate_players(M match, ForceObject& force, Handle filter, Word most, Admits admits) {
  force.players = 0;
  for (std::size_t slot = 0; slot < match.world.players.slots() && std::popcount(force.players) < most; ++slot) {
    Who player = match.player(static_cast<PlayerId>(slot));
    const bool is_present = slot < match.world.players.ordinary() && player.slot != PlayerObject::kEmpty;
    if (is_present && admits(player) && match.passes(filter, player.id)) force.players |= only(player.number);
  }
}

void for_force(M match, ForceObject& force, Code callback) {
  Responses responses = match.responses();
  for (PlayerSet left = force.players; left != 0; left &= left - 1) {
    responses.enumerated_player = match.player(static_cast<PlayerId>(std::countr_zero(left))).id;
    match.machine.run(callback.number, responses, false);
  }
}

bool is_in_force(M /*match*/, Who player, ForceObject& force) { return (force.players & only(player.number)) != 0; }

}  // namespace

Word player_state(M match, Who player, Word state) {
  const Player& kept = match.world.players[player.number];
  const auto set = player.states.find(state);
  const Word stored = set != player.states.end() ? set->second : state == kFoodCeiling ? kUsualFoodCeiling : 0;
  if (state == kGoldState || state == kLumberState) return state == kGoldState ? kept.gold : kept.lumber;
  // For food, what is stored is how far a script has moved it from what the units give.
  if (state == kFoodCap || state == kFoodUsed)
    return whole_part(static_cast<double>((state == kFoodCap ? kept.food_made : kept.food_used) + stored));
  return stored;
}

void set_player_state(M match, Who player, Word state, Word value) {
  Player& kept = match.world.players[player.number];
  if (state < 0 || state > kLastState) return;
  const Word before = player_state(match, player, state);
  if (state == kGoldState || state == kLumberState) {
    (state == kGoldState ? kept.gold : kept.lumber) = std::clamp(value, 0, kMostResources);
  } else {
    const std::int64_t of_units = state == kFoodCap ? kept.food_made : state == kFoodUsed ? kept.food_used : 0;
    player.states[state] = whole_part(static_cast<double>(value - of_units));
  }
  const Word after = player_state(match, player, state);
  if (after != before)
    match.listeners.raise_state(event::kPlayerState, player.id, state, static_cast<float>(after),
                                {.player = player.id});
}

Natives player_natives() {
  using P = PlayerObject;

  return {
      {"Player",
       [](M m, Word number) {
         return Handle{number >= 0 && std::cmp_less(number, m.world.players.slots())
                           ? m.player(static_cast<PlayerId>(number)).id
                           : 0};
       }},
      {"GetLocalPlayer", [](M m) { return Handle{m.player(m.local_player()).id}; }},
      {"GetPlayerId", [](M, Who player) { return static_cast<Word>(player.number); }},
      {"GetPlayerName", [](M, Who player) { return player.name; }},
      {"SetPlayerName", [](M m, Who player, Text name) { player.name = m.catalogue.data().text(name); }},
      {"SetPlayerTeam", set_property<&P::team, Word>},
      {"GetPlayerTeam", property<&P::team, Word>},
      {"SetPlayerStartLocation", set_property<&P::start_location, Word>},
      {"ForcePlayerStartLocation", set_property<&P::start_location, Word>},
      {"GetPlayerStartLocation", property<&P::start_location, Word>},
      {"SetPlayerColor", set_property<&P::colour, Handle>},
      {"GetPlayerColor", property<&P::colour, Handle>},
      {"SetPlayerController", set_property<&P::controller, Handle>},
      {"GetPlayerController", property<&P::controller, Handle>},
      {"SetPlayerRacePreference", set_property<&P::race_preference, Handle>},
      {"IsPlayerRacePrefSet",
       [](M, Who player, Handle preference) { return (player.race_preference & preference.id) != 0; }},
      {"SetPlayerRaceSelectable", [](M, Who player, bool is_selectable) { player.is_race_selectable = is_selectable; }},
      {"GetPlayerSelectable", [](M, Who player) { return player.is_race_selectable; }},
      {"GetPlayerRace", property<&P::race, Handle>},
      {"GetPlayerSlotState", property<&P::slot, Handle>},
      {"GetAIDifficulty", [](M, Who) { return Handle{1}; }},
      {"IsPlayerObserver", [](M m, Who player) { return player_state(m, player, kObserver) != 0; }},
      {"RemovePlayer", remove_player},
      {"GetPlayerState", [](M m, Who player, Handle state) { return player_state(m, player, state.id); }},
      {"SetPlayerState",
       [](M m, Who player, Handle state, Word value) { set_player_state(m, player, state.id, value); }},

      {"SetPlayerAlliance", set_alliance},
      {"GetPlayerAlliance",
       [](M m, Who from, Who to, Handle what) {
         return is_alliance(what) && m.world.players.grants(from.number, to.number, static_cast<Alliance>(what.id));
       }},
      {"IsPlayerAlly", is_ally},
      {"IsPlayerEnemy", [](M m, Who player, Who other) { return !is_ally(m, player, other); }},
      {"SetPlayerHandicapXP",
       [](M m, Who player, float handicap) { m.world.players[player.number].experience_handicap = bounded(handicap); }},
      {"GetPlayerHandicapXP", [](M m, Who player) { return m.world.players[player.number].experience_handicap; }},
      {"SetPlayerHandicap", set_life_handicap},
      {"GetPlayerHandicap", [](M m, Who player) { return m.world.players[player.number].life_handicap; }},

      {"GetPlayerUnitCount",
       [](M m, Who player, bool) {
         return count_units(m, player, [](const UnitType& type) { return !type.is_building(); });
       }},
      {"GetPlayerStructureCount",
       [](M m, Who player, bool) {
         return count_units(m, player, [](const UnitType& type) { return type.is_building(); });
       }},
      {"BlzGetPlayerTownHallCount",
       [](M m, Who player) {
         return count_units(m, player, [](const UnitType& type) { return type.is_classed("townhall"); });
       }},
      {"GetPlayerTypedUnitCount",
       [](M m, Who player, Text name, bool, bool) { return tech_count(m, player, unit_id_of(m, name), true); }},
      {"GetPlayerTechCount", tech_count},
      {"GetPlayerTechResearched",
       [](M m, Who player, Rawcode id, bool is_specific) { return tech_count(m, player, id, is_specific) > 0; }},
      {"SetPlayerTechResearched", research},
      {"AddPlayerTechResearched",
       [](M m, Who player, Rawcode id, Word levels) { research_more(m, player, id, levels); }},
      {"BlzDecPlayerTechResearched",
       [](M m, Who player, Rawcode id, Word levels) { research_more(m, player, id, -1.0 * levels); }},
      {"SetPlayerTechMaxAllowed",
       [](M, Who player, Word id, Word most) {
         if (player.tech_limits.size() < kMostTechEntries) player.tech_limits[id] = most;
       }},
      {"GetPlayerTechMaxAllowed",
       [](M, Who player, Word id) {
         return player.tech_limits.contains(id) && player.tech_limits[id] >= 0 ? player.tech_limits[id] : INT32_MAX;
       }},
      {"SetPlayerAbilityAvailable",
       [](M m, Who player, Rawcode id, bool is_available) {
         if (is_available) player.barred_abilities.erase(id);
         if (!is_available && m.catalogue.rows().ability(id) != nullptr) player.barred_abilities.insert(id);
       }},

      {"CreateForce", create<ForceObject>},
      {"DestroyForce", destroy<ForceObject>},
      {"ForceAddPlayer", [](M, ForceObject& force, Who player) { force.players |= only(player.number); }},
      {"ForceRemovePlayer", [](M, ForceObject& force, Who player) { force.players &= ~only(player.number); }},
      {"ForceClear", [](M, ForceObject& force) { force.players = 0; }},
      {"IsPlayerInForce", is_in_force},
      {"BlzForceHasPlayer", [](M m, ForceObject& force, Who player) { return is_in_force(m, player, force); }},
      {"ForceEnumPlayers",
       [](M m, ForceObject& force, Handle filter) { enumerate_players(m, force, filter, INT32_MAX, anyone); }},
      {"ForceEnumPlayersCounted",
       [](M m, ForceObject& force, Handle filter, Word most) { enumerate_players(m, force, filter, most, anyone); }},
      {"ForceEnumAllies",
       [](M m, ForceObject& force, Who of, Handle filter) {
         enumerate_players(m, force, filter, INT32_MAX, [&](Who other) { return is_ally(m, of, other); });
       }},
      {"ForceEnumEnemies",
       [](M m, ForceObject& force, Who of, Handle filter) {
         enumerate_players(m, force, filter, INT32_MAX, [&](Who other) { return !is_ally(m, of, other); });
       }},
      {"ForForce", for_force},
  };
}

}  // namespace lode::wc3::jass
