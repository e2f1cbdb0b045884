#include "wc3/script/natives/realm/families.hpp"
#include "wc3/sim/stealth.hpp"
#include "wc3/sim/vision.hpp"

namespace lode::wc3::script {
namespace {

struct FogModifierObject final : HandleObject {
  static constexpr std::string_view kType = "fogmodifier";

  FogModifierId modifier{};
};

/// A modifier that was made at a location follows that location when it is moved.
struct FogAnchors {
  std::map<FogModifierId, Word> locations;
};

/// Moves the modifiers that follow a location, and pays for a question about the fog.
World& to_look_at(Match& match) {
  std::map<FogModifierId, Word>& anchors = match.state<FogAnchors>().locations;
  match.engine.spend(500 + match.world.neighbours.size() + 5 * match.world.fog.modifiers.size());
  std::erase_if(anchors, [&](const auto& anchor) { return match.handles.find(anchor.second) == nullptr; });
  for (const auto& [modifier, location] : anchors)
    match.world.fog.modifiers.at(modifier).patch.area.centre = match.handles.find_as<LocationObject>(location)->point;
  return match.world;
}

FogPatch patch_of(const Player& player, Handle state, const FogArea& area, bool is_shared) {
  return {player.id, enumerator<FogState>(state), area, is_shared};
}

void set_patch(Match& match, const FogPatch& patch) { match.engine.spend(100 + set_fog(match.world, patch)); }

FogModifierObject& make_modifier(Match& match, const FogPatch& patch, bool hides_units) {
  auto& object = match.make<FogModifierObject>();
  // Making one may explore the whole map.
  match.engine.spend(20'000);
  object.modifier = add_fog_modifier(match.world, {patch, hides_units});
  return object;
}

Handle create_in_rect(Match& match, Player& player, Handle state, RectObject& rect, bool is_shared, bool hides_units) {
  const FogArea area = FogArea::rectangle(rect.low, rect.high);
  return {make_modifier(match, patch_of(player, state, area, is_shared), hides_units).id};
}

Handle create_in_circle(Match& match, Player& player, Handle state, float x, float y, float radius, bool is_shared,
                        bool hides_units) {
  return {make_modifier(match, patch_of(player, state, FogArea::circle({x, y}, radius), is_shared), hides_units).id};
}

Handle create_at_location(Match& match, Player& player, Handle state, LocationObject& centre, float radius,
                          bool is_shared, bool hides_units) {
  const FogArea area = FogArea::circle(centre.point, radius);
  const FogModifierObject& object = make_modifier(match, patch_of(player, state, area, is_shared), hides_units);
  match.state<FogAnchors>().locations[object.modifier] = centre.id;
  return {object.id};
}

template <bool IsStarted>
void switch_modifier(Match& match, FogModifierObject& object) {
  match.world.fog.modifiers.at(object.modifier).is_started = IsStarted;
}

void destroy_modifier(Match& match, FogModifierObject& object) {
  match.state<FogAnchors>().locations.erase(object.modifier);
  match.world.fog.modifiers.erase(object.modifier);
  destroy(match, object);
}

template <FogState State>
bool is_point_in(Match& match, Point point, Player& player) {
  World& world = to_look_at(match);
  // Sight alone is quicker to work out than what has been explored.
  return State == FogState::visible ? is_visible(world, point, player.id) : fog_at(world, point, player.id) == State;
}
template <FogState State>
bool is_place_in(Match& match, float x, float y, Player& player) {
  return is_point_in<State>(match, {x, y}, player);
}
template <FogState State>
bool is_unit_in(Match& match, Unit& unit, Player& player) {
  return fog_over(to_look_at(match), unit, player.id) == State;
}

bool is_unit_visible(Match& match, Unit& unit, Player& player) {
  return is_visible(to_look_at(match), unit, player.id);
}

}  // namespace

Natives fog_natives() {
  return {
      {"FogEnable", [](Match& match, bool is_on) { match.world.fog.is_enabled = is_on; }},
      {"IsFogEnabled", [](Match& match) { return match.world.fog.is_enabled; }},
      {"FogMaskEnable", [](Match& match, bool is_on) { match.world.fog.has_mask = is_on; }},
      {"IsFogMaskEnabled", [](Match& match) { return match.world.fog.has_mask; }},

      {"CreateFogModifierRect", create_in_rect},
      {"CreateFogModifierRadius", create_in_circle},
      {"CreateFogModifierRadiusLoc", create_at_location},
      {"FogModifierStart", switch_modifier<true>},
      {"FogModifierStop", switch_modifier<false>},
      {"DestroyFogModifier", destroy_modifier},
      {"SetFogStateRect",
       [](Match& match, Player& player, Handle state, RectObject& rect, bool is_shared) {
         set_patch(match, patch_of(player, state, FogArea::rectangle(rect.low, rect.high), is_shared));
       }},
      {"SetFogStateRadius",
       [](Match& match, Player& player, Handle state, float x, float y, float radius, bool is_shared) {
         set_patch(match, patch_of(player, state, FogArea::circle({x, y}, radius), is_shared));
       }},
      {"SetFogStateRadiusLoc",
       [](Match& match, Player& player, Handle state, Point centre, float radius, bool is_shared) {
         set_patch(match, patch_of(player, state, FogArea::circle(centre, radius), is_shared));
       }},

      {"UnitShareVision", [](Match& match, Unit& unit, Player& with,
                             bool is_shared) { share_vision(match.world, unit, with.id, is_shared); }},
      {"CripplePlayer",
       [](Match& match, Player& player, ForceObject& viewers, bool is_revealed) {
         match.engine.spend(10 * match.world.neighbours.size());
         reveal_buildings(match.world, player.id, viewers.players, is_revealed);
       }},

      {"IsVisibleToPlayer", is_place_in<FogState::visible>},
      {"IsFoggedToPlayer", is_place_in<FogState::fogged>},
      {"IsMaskedToPlayer", is_place_in<FogState::masked>},
      {"IsLocationVisibleToPlayer", is_point_in<FogState::visible>},
      {"IsLocationFoggedToPlayer", is_point_in<FogState::fogged>},
      {"IsLocationMaskedToPlayer", is_point_in<FogState::masked>},
      {"IsUnitVisible", is_unit_visible},
      {"IsUnitInvisible",
       [](Match& match, Unit& unit, Player& player) { return !can_perceive(to_look_at(match), player.id, unit); }},
      {"IsUnitDetected",
       [](Match& match, Unit& unit, Player& player) { return is_detected(to_look_at(match), unit, player.id); }},
      {"IsUnitFogged", is_unit_in<FogState::fogged>},
      {"IsUnitMasked", is_unit_in<FogState::masked>},
  };
}

}  // namespace lode::wc3::script
