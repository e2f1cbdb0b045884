// The kinds of handle that more than one family of natives uses.
#pragma once

#include <deque>
#include <map>
#include <set>
#include <unordered_set>

#include "wc3/jass/natives/handles.hpp"
#include "wc3/sim/unit.hpp"

namespace lode::wc3::jass {

struct PlayerObject final : HandleObject {
  static constexpr std::string_view kType = "player";
  // As common.j numbers them.
  enum Controller : std::uint8_t { kUser, kComputer, kRescuable, kNeutral, kCreep, kNobody };
  enum Slot : std::uint8_t { kEmpty, kPlaying, kLeft };

  PlayerId number{};
  std::string name;
  Word controller = kNobody, slot = kEmpty;
  Word team = 0, colour = 0, race = 0, race_preference = 0, start_location = -1;
  bool is_race_selectable = true;
  std::map<Word, Word> states;  ///< Those that the world does not keep.
  std::map<Word, Word> tech_limits;
  std::set<Rawcode> barred_abilities;
  std::vector<Word> selection;
};

struct WidgetObject : HandleObject {
  static constexpr std::string_view kType = "widget";
};

struct UnitObject final : WidgetObject {
  static constexpr std::string_view kType = "unit";

  Unit* unit = nullptr;
  const UnitType* stock_type = nullptr;
  std::optional<std::map<Rawcode, std::int32_t>> abilities;  ///< With their levels. Empty while they are the type's.
  Word user_data = 0;
  Word order = 0;
  std::optional<Point> patrols_back_to;
  Point patrols_to{};
  std::uint32_t added_classes = 0, removed_classes = 0;
  std::optional<Point> last_seen;  ///< Where the triggers that watch movement last saw it.
  bool is_born_dead = false;
  bool is_noted_as_fighter = false;  ///< With the abilities that it has now.
  Point waygate_destination{};
  bool explodes = false;
  std::uint32_t timed_life = 0;
};

struct ItemObject final : WidgetObject {
  static constexpr std::string_view kType = "item";

  Item* item = nullptr;
  const ItemType* item_type = nullptr;
  Word user_data = 0, owner = 0;
  float life = 0;
  bool is_visible = true, is_invulnerable = false, drops_on_death = false, is_droppable = true, is_pawnable = true;
  bool is_being_dropped = false;
};

struct DestructableObject final : WidgetObject {
  static constexpr std::string_view kType = "destructable";

  Destructable* destructable = nullptr;
  bool is_invulnerable = false;
};

struct LocationObject final : HandleObject {
  static constexpr std::string_view kType = "location";

  Point point;
};

struct RectObject final : HandleObject {
  static constexpr std::string_view kType = "rect";

  bool holds(Point point) const {
    return point.x >= low.x && point.x <= high.x && point.y >= low.y && point.y <= high.y;
  }

  Point low, high;
};

/// A region is made of whole cells, as in the game.
struct RegionObject final : HandleObject {
  static constexpr std::string_view kType = "region";

  bool holds(Point point) const;

  std::vector<std::pair<CellBox, bool>> patches;  ///< Added or cleared. A later one is on top.
};

/// A group keeps its units in the order of insertion.
struct GroupObject final : HandleObject {
  static constexpr std::string_view kType = "group";

  bool add(Word unit);
  bool remove(Word unit);
  void clear();

  std::deque<Word> units;
  std::unordered_set<Word> members;
};

struct ForceObject final : HandleObject {
  static constexpr std::string_view kType = "force";

  PlayerSet players = 0;
};

struct BoolexprObject final : HandleObject {
  static constexpr std::string_view kType = "boolexpr";
  enum class Form : std::uint8_t { code, both, either, opposite };

  Form form{};
  Word first = 0, second = 0;
  int depth = 0;
};

struct TriggerObject final : HandleObject {
  static constexpr std::string_view kType = "trigger";
  struct Part {
    Word handle;
    Word body;  ///< A `boolexpr`, or code.
  };

  std::vector<Part> conditions, actions;
  std::vector<Word> events;  ///< Event handles, which are destroyed with the trigger.
  bool is_enabled = true;
  Word evaluations = 0, executions = 0;
};

struct TimerObject final : HandleObject {
  static constexpr std::string_view kType = "timer";

  float timeout = 0;
  bool is_periodic = false;
  bool is_running = false;
  Word callback = 0;
  Time expiry{};
  Time left{};              ///< While it is not running.
  std::uint32_t start = 0;  ///< Tells the queue's entry for this run from those for earlier ones.
};

/// An object that has only an identity, such as a sound, an effect or an event.
struct OpaqueObject final : HandleObject {
  static constexpr std::string_view kType = "handle";

  Word number = 0;  ///< A sound's duration, or a quest's flags.
};

}  // namespace lode::wc3::jass
