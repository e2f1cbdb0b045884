// A game in progress, under the game's rules: units, orders, combat, spells and production.
// docs/wc3/library.md has an example.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "lode/wc3/point.hpp"
#include "lode/wc3/rules.hpp"

namespace lode::wc3::sim {

/// Safe to keep: once its unit is removed it names nothing, for good.
enum class UnitId : std::uint64_t { none = 0 };          // NOLINT(performance-enum-size): any number is an id.
enum class ItemId : std::uint32_t { none = 0 };          // NOLINT(performance-enum-size)
enum class DestructableId : std::uint32_t { none = 0 };  // NOLINT(performance-enum-size)

/// A unit at one moment, with its attributes, items, upgrades and buffs counted in. Members are only ever added.
struct UnitState {
  struct Attack {
    float least_damage = 0, most_damage = 0, cooldown = 0, range = 0;  ///< All 0 while the weapon is off.
  };
  struct Ability {
    Rawcode id;
    std::int32_t level = 1;
    double cooldown_left = 0;  ///< Seconds.
  };

  UnitId id{};
  Rawcode type;
  int owner = 0;
  bool is_alive = false, is_hidden = false;
  Point position{};
  float facing = 0;  ///< Degrees.
  float height = 0;  ///< With that of the ground.
  float life = 0, max_life = 0, mana = 0, max_mana = 0, armor = 0, speed = 0;
  std::array<Attack, 2> attacks{};
  std::int32_t level = 0, experience = 0, skill_points = 0;
  Attributes attributes{};
  std::string order{};  ///< Such as "move", or the id of what it builds. Empty while it is idle.
  std::string animation{};
  std::vector<std::string> animation_tags{};  ///< With `animation`, for `choose_sequence`.
  std::vector<Ability> abilities{};
  std::vector<Rawcode> buffs{};
  std::vector<ItemId> items{};  ///< One for each slot, and `none` where that is empty.
};

struct ItemState {
  Rawcode type;
  UnitId carrier{};
  Point position{};  ///< Only while nobody carries it.
  std::int32_t charges = 0;
};

/// A tree, a gate or a bridge.
struct DestructableState {
  Rawcode type;
  Point position{};
  float facing = 0;
  float life = 0, max_life = 0;  ///< It is dead at 0.
};

struct PlayerState {
  std::int32_t gold = 0, lumber = 0, food_used = 0, food_cap = 0;
};

struct Event {
  /// More may be added.
  enum class Kind : std::uint8_t {
    created,
    removed,   ///< Its id still finds it.
    attacked,  ///< `other` begins a swing.
    damaged,   ///< By `amount` from `other`, after armour and before its life drops.
    healed,    ///< By `amount` of life from `other`.
    died,      ///< `other` is the killer.
    revived,
    arrived,  ///< At the point that it was ordered to, or as near as it can get.
    changed_owner,
    changed_type,       ///< `id` is the type that it had.
    gained_experience,  ///< `amount` of it.
    gained_level,       ///< Once for each level, which is `amount`.
    learned,            ///< The skill `id`, at the level `amount`.
    cast,               ///< The spell `id` takes effect. `other` is its target, if that is a unit.
    summoned,           ///< By `other`.
    picked_up,          ///< The `item`, of the type `id`, as for the next two.
    dropped,
    used_item,
    finished,  ///< The building has trained, researched or become `id`, or is built. `other` is what it has trained.
    destructable_died,  ///< The only one that has no `unit`.
  };

  Kind kind{};
  UnitId unit{};
  int owner = 0;  ///< Of `unit`.
  UnitId other{};
  Rawcode id{};
  float amount = 0;
  ItemId item{};
  DestructableId destructable{};
};

enum class ListenerId : std::uint32_t {};

using Target = std::variant<std::monostate, Point, UnitId, ItemId, DestructableId>;

struct Answer {
  bool is_accepted = false;
  std::string reason{};  ///< Of a refusal, as a clause: "it needs hbla (Blacksmith)".

  explicit operator bool() const { return is_accepted; }
};

struct Setup {
  enum class Start : std::uint8_t {
    open_ground,   ///< Flat, endless and empty.
    map_ground,    ///< The map's terrain and destructables.
    placed_units,  ///< Those, and the units of war3mapUnits.doo.
  };

  Start start = Start::map_ground;
  std::uint32_t seed = 0;  ///< One seed gives one game, on every platform.
};

/// For one thread. It cannot be moved, so a listener may refer to it. Players count from 0, and times are seconds.
/// A function that changes a unit does nothing, or gives false, once that is removed. Each throws `Error` for an
/// unknown rawcode, order or player, and for a number that is not finite.
class World {
 public:
  explicit World(const ObjectData& data, const Setup& setup = {}, const Diagnostics& diagnostics = {});
  World(const World&) = delete;
  World& operator=(const World&) = delete;
  ~World();

  double now() const;
  /// Runs all that is due. The size of the steps does not change the game. Not from a listener or a native.
  void step(double seconds);

  /// It stands at the nearest place where it fits.
  UnitId create(Rawcode type, int owner, Point position, float facing = 270);
  void remove(UnitId unit);
  /// Empty once it is removed.
  std::optional<UnitState> unit(UnitId unit) const;
  /// With the corpses.
  std::vector<UnitId> units() const;

  /// By the name that a script would give: "move", "attack", "patrol", "stop", "holdposition", "harvest", "smart" for a
  /// right click, or a spell's, such as "thunderbolt". It replaces those that the unit has.
  Answer order(UnitId unit, std::string_view name, Target target = {});
  /// The same for when its earlier ones are done, as with Shift.
  Answer queue(UnitId unit, std::string_view name, Target target = {});
  /// Has it train, research or become `id`, or build that at `target`.
  Answer make(UnitId unit, Rawcode id, Target target = {});
  Answer cast(UnitId unit, Rawcode ability, Target target = {});
  /// Has its carrier use it.
  Answer use(ItemId item, Target target = {});

  void damage(UnitId unit, const Damage& damage, UnitId source = UnitId::none);
  void kill(UnitId unit, UnitId killer = UnitId::none);
  void set_life(UnitId unit, float life);
  void set_mana(UnitId unit, float mana);
  void teleport(UnitId unit, Point position);
  void set_owner(UnitId unit, int owner);
  void set_animation_tag(UnitId unit, std::string_view tag, bool is_set);
  void set_speed(UnitId unit, float speed);
  /// `rate` is for each second, and 0 is at once.
  void set_fly_height(UnitId unit, float height, float rate = 0);
  /// Adds it, or changes its level. Level 0 takes it away.
  void set_ability(UnitId unit, Rawcode ability, std::int32_t level = 1);

  /// On the ground.
  ItemId create_item(Rawcode type, Point position);
  /// False if the unit has no room.
  bool give(UnitId unit, ItemId item);
  /// Empty once it is used up or removed.
  std::optional<ItemState> item(ItemId item) const;
  /// Carried or not.
  std::vector<ItemId> items() const;

  std::optional<DestructableState> destructable(DestructableId destructable) const;
  /// With the dead. Open ground has none.
  std::vector<DestructableId> destructables() const;
  /// At 0 it dies and frees the way. More than that brings a dead one back.
  void set_life(DestructableId destructable, float life);

  /// A negative amount takes some away, and leaves the level.
  void add_experience(UnitId hero, std::int32_t amount);
  /// Grants the experience that the level needs. A level is never lowered.
  void set_level(UnitId hero, std::int32_t level);
  /// What it has without its items and abilities.
  void set_attributes(UnitId hero, const Attributes& attributes);
  bool add_skill_points(UnitId hero, std::int32_t points);
  /// Spends a skill point.
  bool learn(UnitId hero, Rawcode skill);
  /// At once and for nothing, with the life and mana that an altar gives.
  bool revive(UnitId hero, Point position);

  PlayerState player(int player) const;
  /// The owner of creeps: 12 or 24, by the map's age. The passive player is three above it.
  int neutral_hostile() const;
  void set_resources(int player, std::int32_t gold, std::int32_t lumber);
  /// Both ways, with shared vision and experience.
  void set_allied(int player, int other, bool are_allied);
  void set_upgrade(int player, Rawcode upgrade, std::int32_t level);
  /// A factor of what its heroes gain by a kill.
  void set_experience_handicap(int player, float factor);

  /// A listener runs inside the cause, and may change the world. It must not throw. Each hears every event in the order
  /// of happening, while its `unit` can still be found. Events that cause events 300 deep end in an `Error`.
  ListenerId listen(std::function<void(const Event&)> listener);
  void stop_listening(ListenerId id);

  /// What has been met that lode does not simulate, and that may have changed the game. Each is a clause.
  std::vector<std::string> doubts() const;

  struct State;  ///< lode's own.

 private:
  friend class InfoPanel;
  friend class ScriptHost;
  explicit World(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

/// What a server keeps of one client's portrait and information panel.
class InfoPanel {
 public:
  /// Whole numbers, as they are shown. A living unit has at least 1 life.
  struct Numbers {
    std::int32_t life = 0, max_life = 0, mana = 0, max_mana = 0;

    bool operator==(const Numbers&) const = default;
  };

  void select(const std::vector<UnitId>& units);
  /// Call it after each step. It drops the dead from the selection. True if the panel's layout must be sent again, as
  /// for another selection, or a change of its type, owner, experience or items. The numbers never need that.
  bool refresh(const World& world);

  const std::vector<UnitId>& selection() const { return selected_; }
  /// Empty unless exactly one unit is selected.
  const std::optional<Numbers>& numbers() const { return numbers_; }

 private:
  std::vector<UnitId> selected_;
  std::vector<std::uint64_t> laid_out_;
  std::optional<Numbers> numbers_;
};

}  // namespace lode::wc3::sim
