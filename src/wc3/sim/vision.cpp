#include "wc3/sim/vision.hpp"

#include <bit>

#include "wc3/sim/sight.hpp"
#include "wc3/sim/stealth.hpp"

namespace lode::wc3 {
namespace {

bool is_known(FogState state) {
  return state == FogState::masked || state == FogState::fogged || state == FogState::visible;
}

PlayerSet viewers_of(const World& world, const FogPatch& patch) {
  return patch.is_shared ? sharers_of(world, patch.player) : only(patch.player);
}

bool includes(const Outlook& wider, const Outlook& other) {
  return (other.viewers & ~wider.viewers) == 0 && wider.radius >= other.radius &&
         (wider.is_airborne || !other.is_airborne);
}

void remember(Fog& fog, std::size_t tile, const Outlook& outlook) {
  if (outlook.viewers == 0 || outlook.radius <= 0) return;
  std::vector<Fog::Glimpse>& known = fog.glimpses[tile];
  const auto says_as_much = [&](const Fog::Glimpse& each) {
    return each.write == fog.writes && includes(each.outlook, outlook);
  };
  if (std::ranges::any_of(known, says_as_much)) return;
  std::erase_if(known, [&](const Fog::Glimpse& each) { return includes(outlook, each.outlook); });
  if (known.size() == kMostGlimpsesOfATile) known.erase(known.begin());
  known.push_back({outlook, fog.writes});
}

void explore_with_all(World& world) {
  world.fog.writes_at_last_look = world.fog.writes;
  world.for_each_unit([&](const Unit& unit) { explore(world, unit); });
  world.at(world.now() + kExploringPeriod, explore_with_all);
}

/// One player's view of one tile.
class Viewpoint {
 public:
  Viewpoint(World& world, Point point, PlayerId player)
      : world_(world), tiles_(world), tile_(tiles_.at(point)), player_(player) {}

  /// Empty where it depends on whether the tile has been explored, which takes longest to find out.
  std::optional<FogState> present_state() const {
    if (const auto state = modified_state(true)) return state;
    if (is_seen_by_units()) return FogState::visible;
    if (const auto state = modified_state(false)) return state;
    const bool is_lit = mark().state == FogState::visible && mark().write > world_.fog.writes_at_last_look;
    return is_lit ? std::optional(FogState::visible) : std::nullopt;
  }

  bool is_explored() const {
    if (mark().state != FogState::masked) return true;
    const CellBox near = tiles_.around(FogArea::circle(tiles_.centre_of(tile_), kLongestSight));
    for (int y = near.low.y; y <= near.high.y; ++y) {
      for (int x = near.low.x; x <= near.high.x; ++x) {
        if (was_seen_from({x, y})) return true;
      }
    }
    return false;
  }

 private:
  Fog::Mark mark() const {
    const auto marks = world_.fog.marks.find(player_);
    return marks != world_.fog.marks.end() ? marks->second[tiles_.number_of(tile_)] : Fog::Mark{};
  }

  std::optional<FogState> modified_state(bool hides_units) const {
    std::optional<FogState> state;
    for (const auto& [id, modifier] : world_.fog.modifiers) {
      const FogPatch& patch = modifier.patch;
      if (modifier.is_started && modifier.hides_units == hides_units && is_known(patch.state) &&
          (viewers_of(world_, patch) & only(player_)) != 0 && tiles_.covers(patch.area, tile_))
        state = patch.state;
    }
    return state;
  }

  bool is_seen_from(GridCell from, const Outlook& outlook) const {
    return (outlook.viewers & only(player_)) != 0 && sees(world_, outlook, from, tile_);
  }

  bool is_seen_by_units() const {
    bool is_seen = false;
    world_.neighbours.for_each(tiles_.centre_of(tile_), kLongestSight + kTileSide, kAllPlayers, [&](const Unit& unit) {
      if (is_seen) return;
      const GridCell from = tiles_.at(unit.position);
      is_seen = is_seen_from(from, outlook_of(world_, unit)) || is_seen_from(from, exposure_of(world_, unit));
    });
    return is_seen;
  }

  bool was_seen_from(GridCell from) const {
    const auto known = world_.fog.glimpses.find(tiles_.number_of(from));
    return known != world_.fog.glimpses.end() && std::ranges::any_of(known->second, [&](const Fog::Glimpse& each) {
             return each.write >= mark().write && is_seen_from(from, each.outlook);
           });
  }

  World& world_;
  Tiles tiles_;
  GridCell tile_;
  PlayerId player_;
};

}  // namespace

FogArea FogArea::rectangle(Point low, Point high) {
  return {(in_world(low) + in_world(high)) * 0.5F, (in_world(high) - in_world(low)) * 0.5F};
}

FogArea FogArea::circle(Point centre, float radius) {
  const float reach = std::clamp(radius, 0.0F, 4 * kFarthest);
  return {in_world(centre), {reach + 1, reach + 1}, reach};
}

void start_exploring(World& world) {
  if (!std::exchange(world.fog.is_exploring, true)) explore_with_all(world);
}

void explore(World& world, const Unit& unit) {
  if (!world.fog.is_exploring || !unit.is_alive() || unit.is_hidden) return;
  const Tiles tiles(world);
  const std::size_t tile = tiles.number_of(tiles.at(unit.position));
  remember(world.fog, tile, outlook_of(world, unit));
  remember(world.fog, tile, exposure_of(world, unit));
}

bool is_visible(World& world, Point point, PlayerId player) {
  if (!world.fog.is_enabled) return fog_at(world, point, player) == FogState::visible;
  return Viewpoint(world, point, player).present_state() == FogState::visible;
}

FogState fog_at(World& world, Point point, PlayerId player) {
  const Fog& fog = world.fog;
  if (!fog.is_enabled && !fog.has_mask) return FogState::visible;
  const Viewpoint view(world, point, player);
  const std::optional<FogState> present = view.present_state();
  if (fog.has_mask && (present ? present == FogState::masked : !view.is_explored())) return FogState::masked;
  return present == FogState::visible || !fog.is_enabled ? FogState::visible : FogState::fogged;
}

bool shares_eyes(const World& world, const Unit& unit, PlayerId player) {
  return unit.is_alive() && (outlook_of(world, unit).viewers & only(player)) != 0;
}

bool is_visible(World& world, const Unit& unit, PlayerId player) {
  if (unit.is_hidden || !can_perceive(world, player, unit)) return false;
  return (unit.revealed_to & only(player)) != 0 || shares_eyes(world, unit, player) ||
         is_visible(world, unit.position, player);
}

FogState fog_over(World& world, const Unit& unit, PlayerId player) {
  return !unit.is_hidden && shares_eyes(world, unit, player) ? FogState::visible : fog_at(world, unit.position, player);
}

void share_vision(World& world, const Unit& unit, PlayerId with, bool is_shared) {
  PlayerSet& viewers = world.fog.shared_units[unit.id.number()];
  viewers = is_shared ? viewers | only(with) : viewers & ~only(with);
  explore(world, unit);
}

void reveal_buildings(World& world, PlayerId owner, PlayerSet viewers, bool is_revealed) {
  PlayerSet& revealed_to = world.players[owner].revealed_to;
  revealed_to = is_revealed ? revealed_to | viewers : revealed_to & ~viewers;
  world.for_each_unit([&](const Unit& unit) {
    if (unit.owner == owner) explore(world, unit);
  });
}

std::size_t set_fog(World& world, const FogPatch& patch) {
  if (!is_known(patch.state)) return 0;
  start_exploring(world);
  const Tiles tiles(world);
  const CellBox box = tiles.around(patch.area);
  const Fog::Mark mark{patch.state, ++world.fog.writes};
  std::size_t work = 0;
  for (PlayerSet left = viewers_of(world, patch); left != 0; left &= left - 1) {
    std::vector<Fog::Mark>& marks = world.fog.marks[static_cast<PlayerId>(std::countr_zero(left))];
    marks.resize(tiles.count());
    for (int y = box.low.y; y <= box.high.y; ++y) {
      for (int x = box.low.x; x <= box.high.x; ++x, ++work) {
        if (!patch.area.radius || tiles.covers(patch.area, {x, y})) marks[tiles.number_of({x, y})] = mark;
      }
    }
  }
  return work;
}

FogModifierId add_fog_modifier(World& world, const FogModifier& modifier) {
  FogPatch explored = modifier.patch;
  explored.state = FogState::fogged;
  if (modifier.patch.state == FogState::fogged || modifier.patch.state == FogState::visible) set_fog(world, explored);
  const FogModifierId id{++world.fog.modifiers_made};
  world.fog.modifiers.emplace(id, modifier);
  return id;
}

}  // namespace lode::wc3
