// What the world keeps of the fog of war. The rules that read and change it are in vision.hpp.
//
// No picture of what each player sees is kept. Whether a point is in sight is worked out from the units when someone
// asks, and whether it has been explored is worked out from the places where units have stood.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "core/id_map.hpp"
#include "wc3/path/lattice.hpp"
#include "wc3/sim/players.hpp"

namespace lode::wc3 {

/// As the game numbers them.
enum class FogState : std::uint8_t { masked = 1, fogged = 2, visible = 4 };

/// A rectangle around `centre`, or a circle if it has a radius.
struct FogArea {
  static FogArea rectangle(Point low, Point high);
  static FogArea circle(Point centre, float radius);

  Point centre{};
  Point half_size{};
  std::optional<float> radius{};
};

/// A state of the fog over an area, for a player.
struct FogPatch {
  PlayerId player{};
  FogState state = FogState::visible;
  FogArea area{};
  bool is_shared = false;  ///< Whether it also holds for those with whom the player shares vision.
};

struct FogModifier {
  FogPatch patch{};
  bool hides_units = false;  ///< Whether it overrides what units see.
  bool is_started = false;
  bool detects = false;  ///< Whether it shows invisible units. Only a circle does.
};

enum class FogModifierId : std::uint32_t {};

/// What can be seen from one tile.
struct Outlook {
  PlayerSet viewers = 0;
  float radius = 0;
  bool is_airborne = false;  ///< If so, nothing is in its way.
};

struct Fog {
  /// Both of these carry the count of `writes` at their time, which tells which of them came later.
  struct Glimpse {
    Outlook outlook;
    std::uint32_t write;
  };
  struct Mark {
    FogState state = FogState::masked;
    std::uint32_t write = 0;
  };

  bool is_enabled = true;  ///< If not, all that would be fogged is visible.
  bool has_mask = true;    ///< If not, all that would be masked is fogged.

  std::map<FogModifierId, FogModifier> modifiers;  ///< A later one is on top.
  std::uint32_t modifiers_made = 0;
  IdMap<std::uint64_t, PlayerSet> shared_units;  ///< By the unit's number: who sees with its eyes.

  bool is_exploring = false;
  IdMap<std::size_t, std::vector<Glimpse>> glimpses;  ///< By tile.
  std::map<PlayerId, std::vector<Mark>> marks;        ///< One for each tile, once any has been set.
  std::uint32_t writes = 0;
  std::uint32_t writes_at_last_look = 0;
};

}  // namespace lode::wc3
