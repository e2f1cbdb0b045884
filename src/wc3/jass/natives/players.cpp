#include "wc3/jass/natives/families.hpp"
#include "wc3/sim/vitals.hpp"

namespace lode::wc3::jass {
namespace {

constexpr Word kFoodCap = 4, kFoodUsed = 5, kFoodCeiling = 6, kObserver = 11, kLastState = 25;
constexpr Word kUsualFoodCeiling = 100;
constexpr Word kMostResources = 1'000'000;
constexpr std::size_t kMostTechEntries = 100'000;

template <Word PlayerObject::* Member, class As>
As property(Match& /*match*/, PlayerObject& player) {
  return As{player.*Member};
}
template <Word PlayerObject::* Member, class As>
void set_property(Match& /*match*/, PlayerObject& player, As value) {
  player.*Member = std::bit_cast<Word>(value);
}

bool is_alliance(Handle what) { return what.id >= 0 && what.id <= static_cast<Word>(Alliance::shared_vision_forced); }

void set_alliance(Match& match, PlayerObject& from, PlayerObject& to, Handle what, bool is_granted) {
  if (!is_alliance(what) ||
      match.world.players.grants(from.number, to.number, static_cast<Alliance>(what.id)) == is_granted)
    return;
  match.world.set_alliance(from.number, to.number, static_cast<Alliance>(what.id), is_granted);
  match.listeners.raise_state(event::kAlliance, from.id, what.id, 0, {.player = from.id});
}

bool is_ally(Match& match, PlayerObject& player, PlayerObject& other) {
  return !match.world.players.is_enemy(player.number, other.number);
}

template <class Counts>
Word count_units(Match& match, const PlayerObject& owner, Counts counts) {
  Word count = 0;
  match.world.for_each_unit([&](const Unit& unit) {
    match.machine.spend(2);
    count += unit.owner == owner.number && unit.is_alive() && counts(*unit.type) ? 1 : 0;
  });
  return count;
}

Word tech_count(Match& match, PlayerObject& player, Rawcode id, bool /*is_specific*/) {
  if (match.catalogue.find_upgrade(id) != nullptr) return match.world.players[player.number].upgrade_level(id);
  return count_units(match, player, [&](const UnitType& type) { return type.id() == id; });
}

void research(Match& match, PlayerObject& player, Rawcode id, Word level) {
  const Upgrade* upgrade = match.catalogue.find_upgrade(id);
  if (upgrade == nullptr) return;
  match.machine.spend(100 + 10 * match.world.neighbours.size());
  set_upgrade_level(match.world, player.number, *upgrade, level);
  match.log.omissions.add(*upgrade);
  if (level > 0) match.log.in_fights.add(*upgrade);
}

void research_more(Match& match, PlayerObject& player, Rawcode id, double levels) {
  research(match, player, id, whole_part(levels + match.world.players[player.number].upgrade_level(id)));
}

void remove_player(Match& match, PlayerObject& player, Handle result) {
  if (std::exchange(player.slot, PlayerObject::kLeft) == PlayerObject::kLeft) return;
  player.states[0] = result.id;
  // Victory is 0 and defeat 1.
  if (result.id <= 1)
    match.listeners.raise(result.id == 0 ? event::kVictory : event::kDefeat, player.id, {.player = player.id});
}

void set_life_handicap(Match& match, PlayerObject& player, float handicap) {
  match.world.players[player.number].life_handicap = std::max(bounded(handicap), 0.0F);
  match.world.for_each_unit([&](Unit& unit) {
    match.machine.spend(50);
    if (unit.owner == player.number) refresh_stats(match.world, unit);
  });
}

bool anyone(PlayerObject& /*player*/) { return true; }

template <class Admits>
void enumerate_players(Match& match, ForceObject& force, Handle filter, Word most, Admits admits) {
  force.players = 0;
  for (std::size_t slot = 0; slot < match.world.players.slots() && std::popcount(force.players) < most; ++slot) {
    PlayerObject& player = match.player(static_cast<PlayerId>(slot));
    const bool is_present = slot < match.world.players.ordinary() && player.slot != PlayerObject::kEmpty;
    if (is_present && admits(player) && match.passes(filter, player.id)) force.players |= only(player.number);
  }
}

void for_force(Match& match, ForceObject& force, Code callback) {
  Responses responses = match.responses();
  for (PlayerSet left = force.players; left != 0; left &= left - 1) {
    responses.enumerated_player = match.player(static_cast<PlayerId>(std::countr_zero(left))).id;
    match.machine.run(callback.number, responses, false);
  }
}

bool is_in_force(Match& /*match*/, PlayerObject& player, ForceObject& force) {
  return (force.players & only(player.number)) != 0;
}

}  // namespace

Word player_state(Match& match, PlayerObject& player, Word state) {
  const Player& kept = match.world.players[player.number];
  const auto set = player.states.find(state);
  const Word stored = set != player.states.end() ? set->second : state == kFoodCeiling ? kUsualFoodCeiling : 0;
  if (state == kGoldState || state == kLumberState) return state == kGoldState ? kept.gold : kept.lumber;
  // For food, what is stored is how far a script has moved it from what the units give.
  if (state == kFoodCap || state == kFoodUsed)
    return whole_part(static_cast<double>((state == kFoodCap ? kept.food_made : kept.food_used) + stored));
  return stored;
}

void set_player_state(Match& match, PlayerObject& player, Word state, Word value) {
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
  return {
      {"Player",
       [](Match& match, Word number) {
         return Handle{number >= 0 && std::cmp_less(number, match.world.players.slots())
                           ? match.player(static_cast<PlayerId>(number)).id
                           : 0};
       }},
      {"GetLocalPlayer", [](Match& match) { return Handle{match.player(match.local_player()).id}; }},
      {"GetPlayerId", [](Match&, PlayerObject& player) { return static_cast<Word>(player.number); }},
      {"GetPlayerName", [](Match&, PlayerObject& player) { return player.name; }},
      {"SetPlayerName",
       [](Match& match, PlayerObject& player, Text name) { player.name = match.catalogue.data().text(name); }},
      {"SetPlayerTeam", set_property<&PlayerObject::team, Word>},
      {"GetPlayerTeam", property<&PlayerObject::team, Word>},
      {"SetPlayerStartLocation", set_property<&PlayerObject::start_location, Word>},
      {"ForcePlayerStartLocation", set_property<&PlayerObject::start_location, Word>},
      {"GetPlayerStartLocation", property<&PlayerObject::start_location, Word>},
      {"SetPlayerColor", set_property<&PlayerObject::colour, Handle>},
      {"GetPlayerColor", property<&PlayerObject::colour, Handle>},
      {"SetPlayerController", set_property<&PlayerObject::controller, Handle>},
      {"GetPlayerController", property<&PlayerObject::controller, Handle>},
      {"SetPlayerRacePreference", set_property<&PlayerObject::race_preference, Handle>},
      {"IsPlayerRacePrefSet",
       [](Match&, PlayerObject& player, Handle preference) { return (player.race_preference & preference.id) != 0; }},
      {"SetPlayerRaceSelectable",
       [](Match&, PlayerObject& player, bool is_selectable) { player.is_race_selectable = is_selectable; }},
      {"GetPlayerSelectable", [](Match&, PlayerObject& player) { return player.is_race_selectable; }},
      {"GetPlayerRace", property<&PlayerObject::race, Handle>},
      {"GetPlayerSlotState", property<&PlayerObject::slot, Handle>},
      {"GetAIDifficulty", [](Match&, PlayerObject&) { return Handle{1}; }},
      {"IsPlayerObserver",
       [](Match& match, PlayerObject& player) { return player_state(match, player, kObserver) != 0; }},
      {"RemovePlayer", remove_player},
      {"GetPlayerState",
       [](Match& match, PlayerObject& player, Handle state) { return player_state(match, player, state.id); }},
      {"SetPlayerState", [](Match& match, PlayerObject& player, Handle state,
                            Word value) { set_player_state(match, player, state.id, value); }},

      {"SetPlayerAlliance", set_alliance},
      {"GetPlayerAlliance",
       [](Match& match, PlayerObject& from, PlayerObject& to, Handle what) {
         return is_alliance(what) && match.world.players.grants(from.number, to.number, static_cast<Alliance>(what.id));
       }},
      {"IsPlayerAlly", is_ally},
      {"IsPlayerEnemy",
       [](Match& match, PlayerObject& player, PlayerObject& other) { return !is_ally(match, player, other); }},
      {"SetPlayerHandicapXP",
       [](Match& match, PlayerObject& player, float handicap) {
         match.world.players[player.number].experience_handicap = bounded(handicap);
       }},
      {"GetPlayerHandicapXP",
       [](Match& match, PlayerObject& player) { return match.world.players[player.number].experience_handicap; }},
      {"SetPlayerHandicap", set_life_handicap},
      {"GetPlayerHandicap",
       [](Match& match, PlayerObject& player) { return match.world.players[player.number].life_handicap; }},

      {"GetPlayerUnitCount",
       [](Match& match, PlayerObject& player, bool) {
         return count_units(match, player, [](const UnitType& type) { return !type.is_building(); });
       }},
      {"GetPlayerStructureCount",
       [](Match& match, PlayerObject& player, bool) {
         return count_units(match, player, [](const UnitType& type) { return type.is_building(); });
       }},
      {"BlzGetPlayerTownHallCount",
       [](Match& match, PlayerObject& player) {
         return count_units(match, player, [](const UnitType& type) { return type.is_classed("townhall"); });
       }},
      {"GetPlayerTypedUnitCount", [](Match& match, PlayerObject& player, Text name, bool,
                                     bool) { return tech_count(match, player, unit_id_of(match, name), true); }},
      {"GetPlayerTechCount", tech_count},
      {"GetPlayerTechResearched", [](Match& match, PlayerObject& player, Rawcode id,
                                     bool is_specific) { return tech_count(match, player, id, is_specific) > 0; }},
      {"SetPlayerTechResearched", research},
      {"AddPlayerTechResearched",
       [](Match& match, PlayerObject& player, Rawcode id, Word levels) { research_more(match, player, id, levels); }},
      {"BlzDecPlayerTechResearched", [](Match& match, PlayerObject& player, Rawcode id,
                                        Word levels) { research_more(match, player, id, -1.0 * levels); }},
      {"SetPlayerTechMaxAllowed",
       [](Match&, PlayerObject& player, Word id, Word most) {
         if (player.tech_limits.size() < kMostTechEntries) player.tech_limits[id] = most;
       }},
      {"GetPlayerTechMaxAllowed",
       [](Match&, PlayerObject& player, Word id) {
         return player.tech_limits.contains(id) && player.tech_limits[id] >= 0 ? player.tech_limits[id] : INT32_MAX;
       }},
      {"SetPlayerAbilityAvailable",
       [](Match& match, PlayerObject& player, Rawcode id, bool is_available) {
         if (is_available) player.barred_abilities.erase(id);
         if (!is_available && match.catalogue.rows().ability(id) != nullptr) player.barred_abilities.insert(id);
       }},

      {"CreateForce", create<ForceObject>},
      {"DestroyForce", destroy<ForceObject>},
      {"ForceAddPlayer",
       [](Match&, ForceObject& force, PlayerObject& player) { force.players |= only(player.number); }},
      {"ForceRemovePlayer",
       [](Match&, ForceObject& force, PlayerObject& player) { force.players &= ~only(player.number); }},
      {"ForceClear", [](Match&, ForceObject& force) { force.players = 0; }},
      {"IsPlayerInForce", is_in_force},
      {"BlzForceHasPlayer",
       [](Match& match, ForceObject& force, PlayerObject& player) { return is_in_force(match, player, force); }},
      {"ForceEnumPlayers", [](Match& match, ForceObject& force,
                              Handle filter) { enumerate_players(match, force, filter, INT32_MAX, anyone); }},
      {"ForceEnumPlayersCounted", [](Match& match, ForceObject& force, Handle filter,
                                     Word most) { enumerate_players(match, force, filter, most, anyone); }},
      {"ForceEnumAllies",
       [](Match& match, ForceObject& force, PlayerObject& of, Handle filter) {
         enumerate_players(match, force, filter, INT32_MAX,
                           [&](PlayerObject& other) { return is_ally(match, of, other); });
       }},
      {"ForceEnumEnemies",
       [](Match& match, ForceObject& force, PlayerObject& of, Handle filter) {
         enumerate_players(match, force, filter, INT32_MAX,
                           [&](PlayerObject& other) { return !is_ally(match, of, other); });
       }},
      {"ForForce", for_force},
  };
}

}  // namespace lode::wc3::jass
