// The natives by family, and the functions that one family lends to another.
//
// natives/ binds JASS to the world. Each family is a file with a table of names and functions (see native.hpp), and
// table.cpp joins them. A `Match` holds all their state.
#pragma once

#include "wc3/jass/natives/native.hpp"

namespace lode::wc3::jass {

Natives maths_natives();
Natives string_natives();
Natives trigger_natives();
Natives response_natives();
Natives timer_natives();
Natives game_natives();
Natives player_natives();
Natives unit_natives();
Natives unit_field_natives();
Natives hero_natives();
Natives order_natives();
Natives item_natives();
Natives widget_natives();
Natives group_natives();
Natives place_natives();
Natives storage_natives();
Natives display_natives();
Natives helper_natives();

/// The declarations of `helper_natives`.
std::string_view helper_script();

inline constexpr Word kGoldState = 1, kLumberState = 2, kGivesBounty = 7;
Word player_state(Match& match, PlayerObject& player, Word state);
void set_player_state(Match& match, PlayerObject& player, Word state, Word value);
float game_state(Match& match, Word state);
float unit_state(const World& world, const Unit& unit, Word state);
Handle create_unit(Match& match, PlayerObject& owner, Rawcode id, float x, float y, float facing);
Handle create_item(Match& match, Rawcode id, float x, float y);
void remove_item(Match& match, ItemObject& item);
/// The unit type with a name that `UnitId2String` gives, or with its own in lower case and without spaces. Else 0.
Rawcode unit_id_of(Match& match, Text name);
Word ability_level(Match& match, UnitObject& object, Rawcode id);
/// Level 0 removes the ability.
void set_ability_level(Match& match, UnitObject& object, Rawcode id, Word level);
Point position_of(Match& match, const WidgetObject& widget);
/// Carries a patrol on, or sends the unit through a waygate.
void on_arrival(Match& match, Unit& unit);
void mark_stored_strings(Match& match);
void start_timer(Match& match, TimerObject& timer, float timeout, bool is_periodic, Code callback);

template <class Kind>
void destroy(Match& match, Kind& object) {
  match.handles.destroy(object.id);
}

template <class Kind>
Handle create(Match& match) {
  return {match.make<Kind>().id};
}

}  // namespace lode::wc3::jass
