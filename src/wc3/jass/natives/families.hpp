// The natives by family, and what one family lends to another.
#pragma once

#include "wc3/jass/natives/native.hpp"

namespace lode::wc3::jass {

/// Short, because every row of every family starts with it.
using M = Match&;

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
Word player_state(M match, PlayerObject& player, Word state);
void set_player_state(M match, PlayerObject& player, Word state, Word value);
float game_state(M match, Word state);
float unit_state(const World& world, const Unit& unit, Word state);
Handle create_unit(M match, PlayerObject& owner, Rawcode id, float x, float y, float facing);
Handle create_item(M match, Rawcode id, float x, float y);
void remove_item(M match, ItemObject& item);
/// From a name that `UnitId2String` gives, or a type's own in lower case and without spaces. 0 if there is none.
Rawcode unit_id_of(M match, Text name);
Word ability_level(M match, UnitObject& object, Rawcode id);
/// 0 takes it away.
void set_ability_level(M match, UnitObject& object, Rawcode id, Word level);
Point position_of(M match, const WidgetObject& widget);
/// Patrols and waygates.
void on_arrival(M match, Unit& unit);
void mark_stored_strings(M match);
void start_timer(M match, TimerObject& timer, float timeout, bool is_periodic, Code callback);

template <class Kind>
void destroy(M match, Kind& object) {
  match.handles.destroy(object.id);
}

template <class Kind>
Handle create(M match) {
  return {match.make<Kind>().id};
}

}  // namespace lode::wc3::jass
