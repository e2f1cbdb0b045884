#include "wc3/jass/natives/families.hpp"

namespace lode::wc3::jass {
namespace {

constexpr Word kTimeOfDay = 2;

template <Word GameSettings::* Member, class As>
As setting(M match) {
  return As{match.settings.*Member};
}
template <Word GameSettings::* Member, class As>
void set_setting(M match, As value) {
  match.settings.*Member = std::bit_cast<Word>(value);
}

void set_flags(Word& flags, Handle which, bool are_set) { flags = are_set ? flags | which.id : flags & ~which.id; }

void set_hour(M match, double hour) {
  match.world.set_time_of_day(hour, match.settings.is_day_suspended ? 0 : match.settings.day_scale);
}
void keep_hour(M match) { set_hour(match, match.world.daylight().hour(match.world.now())); }

Point start_location(M match, Word number) {
  const auto found = match.settings.start_locations.find(number);
  return found != match.settings.start_locations.end() ? found->second : Point{};
}

/// Far more than any map has, so that a runaway loop cannot fill the memory.
Word start_slot(Word number) { return std::clamp(number, -1, 63); }
auto& priority(M match, Word start, Word slot) {
  return match.settings.start_priorities[{start_slot(start), start_slot(slot)}];
}

/// `GAME_TYPE_MELEE` or `GAME_TYPE_USE_MAP_SETTINGS`.
Handle game_type(M match) {
  const auto& info = match.catalogue.data().map().info();
  return {info && info->is_melee() ? 1 : 4};
}

Handle version(M match) { return {match.catalogue.data().options().edition == Edition::tft ? 1 : 0}; }

void end_game(M match) {
  match.log.has_game_ended = true;
  match.stop();
}

template <Word Offset>
Word after_players(M match) {
  return static_cast<Word>(match.world.players.ordinary()) + Offset;
}

}  // namespace

float game_state(M match, Word state) {
  if (state == kTimeOfDay) return static_cast<float>(match.world.daylight().hour(match.world.now()));
  return static_cast<float>(match.settings.integer_states[state & 1]);
}

Natives game_natives() {
  using S = GameSettings;
  return {
      {"GetBJMaxPlayers", after_players<0>},
      {"GetPlayerNeutralAggressive", after_players<0>},
      {"GetBJPlayerNeutralVictim", after_players<1>},
      {"GetBJPlayerNeutralExtra", after_players<2>},
      {"GetPlayerNeutralPassive", after_players<3>},
      {"GetBJMaxPlayerSlots", after_players<4>},

      {"SetPlayers", set_setting<&S::players, Word>},
      {"GetPlayers", setting<&S::players, Word>},
      {"SetTeams", set_setting<&S::teams, Word>},
      {"GetTeams", setting<&S::teams, Word>},
      {"SetGamePlacement", set_setting<&S::placement, Handle>},
      {"GetGamePlacement", setting<&S::placement, Handle>},
      {"SetGameSpeed", set_setting<&S::speed, Handle>},
      {"GetGameSpeed", setting<&S::speed, Handle>},
      {"SetGameDifficulty", set_setting<&S::difficulty, Handle>},
      {"GetGameDifficulty", setting<&S::difficulty, Handle>},
      {"SetDefaultDifficulty", set_setting<&S::default_difficulty, Handle>},
      {"GetDefaultDifficulty", setting<&S::default_difficulty, Handle>},
      {"SetResourceDensity", set_setting<&S::resource_density, Handle>},
      {"GetResourceDensity", setting<&S::resource_density, Handle>},
      {"SetCreatureDensity", set_setting<&S::creature_density, Handle>},
      {"GetCreatureDensity", setting<&S::creature_density, Handle>},
      {"SetMapFlag", [](M m, Handle flag, bool is_set) { set_flags(m.settings.map_flags, flag, is_set); }},
      {"IsMapFlagSet", [](M m, Handle flag) { return (m.settings.map_flags & flag.id) != 0; }},
      {"SetGameTypeSupported",
       [](M m, Handle type, bool is_set) { set_flags(m.settings.supported_types, type, is_set); }},
      {"IsGameTypeSupported", [](M m, Handle type) { return (m.settings.supported_types & type.id) != 0; }},
      {"GetGameTypeSelected", game_type},
      {"VersionGet", version},
      {"VersionCompatible", [](M m, Handle wanted) { return wanted.id <= version(m).id; }},
      {"VersionSupported", [](M m, Handle wanted) { return wanted.id <= version(m).id; }},

      {"DefineStartLocation",
       [](M m, Word number, float x, float y) { m.settings.start_locations[start_slot(number)] = {x, y}; }},
      {"DefineStartLocationLoc",
       [](M m, Word number, Point point) { m.settings.start_locations[start_slot(number)] = point; }},
      {"GetStartLocationX", [](M m, Word number) { return start_location(m, number).x; }},
      {"GetStartLocationY", [](M m, Word number) { return start_location(m, number).y; }},
      {"GetStartLocationLoc", start_location},
      {"SetStartLocPrioCount",
       [](M m, Word start, Word count) {
         std::erase_if(m.settings.start_priorities,
                       [&](const auto& entry) { return entry.first.first == start && entry.first.second >= count; });
       }},
      {"SetStartLocPrio",
       [](M m, Word start, Word slot, Word other, Handle level) { priority(m, start, slot) = {other, level.id}; }},
      {"GetStartLocPrioSlot", [](M m, Word start, Word slot) { return priority(m, start, slot).first; }},
      {"GetStartLocPrio", [](M m, Word start, Word slot) { return Handle{priority(m, start, slot).second}; }},

      {"GetFloatGameState", [](M m, Handle state) { return game_state(m, state.id); }},
      {"SetFloatGameState",
       [](M m, Handle state, float hour) {
         m.check_pending();
         if (state.id == kTimeOfDay) set_hour(m, hour);
       }},
      {"GetIntegerGameState", [](M m, Handle state) { return m.settings.integer_states[state.id & 1]; }},
      {"SetIntegerGameState", [](M m, Handle state, Word value) { m.settings.integer_states[state.id & 1] = value; }},
      {"SuspendTimeOfDay",
       [](M m, bool is_suspended) {
         if (std::exchange(m.settings.is_day_suspended, is_suspended) != is_suspended) keep_hour(m);
       }},
      {"SetTimeOfDayScale",
       [](M m, float scale) {
         if (std::exchange(m.settings.day_scale, scale) != scale) keep_hour(m);
       }},
      {"GetTimeOfDayScale", [](M m) { return m.settings.day_scale; }},
      {"FogEnable", [](M m, bool is_on) { m.settings.has_fog = is_on; }},
      {"IsFogEnabled", [](M m) { return m.settings.has_fog; }},
      {"FogMaskEnable", [](M m, bool is_on) { m.settings.has_black_mask = is_on; }},
      {"IsFogMaskEnabled", [](M m) { return m.settings.has_black_mask; }},

      {"EndGame", [](M m, bool) { end_game(m); }},
      {"RestartGame", [](M m, bool) { end_game(m); }},
      {"ChangeLevel", [](M m, Text, bool) { end_game(m); }},
  };
}

}  // namespace lode::wc3::jass
