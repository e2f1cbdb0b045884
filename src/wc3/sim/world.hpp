// A game in progress. The world holds the state and the clock; the rules that change it are the functions in the
// headers beside this one. sim/ uses rules/ and path/. It knows nothing of scripts, duels or reports.
//
// Whatever publishes an event may kill or remove any unit. A `Unit&` stays safe to read until the outermost cause is
// over, because no slot is reused before then, so a rule only has to ask `is_alive()` again.
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "wc3/rules/random.hpp"
#include "wc3/sim/daylight.hpp"
#include "wc3/sim/events.hpp"
#include "wc3/sim/fog.hpp"
#include "wc3/sim/neighbours.hpp"

namespace lode::wc3 {

inline constexpr std::size_t kMostUnits = 100'000;
/// No coordinate is further from 0.
inline constexpr float kFarthest = 100'000;

struct WorldSetup {
  std::optional<std::uint32_t> seed{};  ///< Empty: as a new single-player game.
  double hour = 8;
  const Constants* constants = nullptr;  ///< If set, used in place of the catalogue's.
  const Landscape* landscape = nullptr;  ///< Null for open ground.
  bool is_blighted = false;              ///< Whether all the ground is blighted.
  bool has_script = false;
};

struct NewUnit {
  PlayerId owner{};
  Point position{};
  float facing = 0;  ///< Degrees.
  bool is_summoned = false;
  Statuses statuses = 0;  ///< What it starts with, for good.
};

enum class AbilityColumn : std::uint8_t;

class World {
 public:
  using Action = std::function<void(World&)>;

  /// While one exists, no removed unit's slot is reused. It is for a rule that both kills and creates.
  class Cause {
   public:
    explicit Cause(World& world) : world_(world) { ++world_.causes_; }
    Cause(const Cause&) = delete;
    Cause& operator=(const Cause&) = delete;
    ~Cause() { --world_.causes_; }

   private:
    World& world_;
  };

  /// Borrows the catalogue, and what `setup` points to.
  explicit World(const Catalogue& catalogue, const WorldSetup& setup = {});
  World(const World&) = delete;
  World& operator=(const World&) = delete;

  const Catalogue& catalogue() const { return *catalogue_; }
  const Constants& constants() const { return *constants_; }

  Time now() const { return now_; }
  /// Runs everything that is due up to and at `end`, and sets the clock to that. An action may `interrupt` it.
  void run_until(Time end);
  void run_for(Time span) { run_until(now_ + span); }
  void interrupt() { is_interrupted_ = true; }
  TimerId at(Time expiry, Action action) { return timers_.start(std::max(expiry, now_), std::move(action)); }
  /// Stops the timer if it is pending, and empties `timer`.
  void cancel(TimerId& timer) { timers_.cancel(std::exchange(timer, {})); }
  /// 0 unless the timer is pending.
  Time time_left(TimerId timer) const { return timers_.expiry_of(timer).value_or(now_) - now_; }
  /// Restarts one of the unit's timers, which calls `Ring` and is empty again once it has run.
  template <TimerId Unit::* Which, void (*Ring)(World&, Unit&)>
  void set_alarm(Unit& unit, Time expiry) {
    cancel(unit.*Which);
    unit.*Which = at(expiry, [id = unit.id](World& world) {
      Unit* later = world.find(id);
      if (later == nullptr) return;
      later->*Which = {};
      Ring(world, *later);
    });
  }
  std::size_t actions_pending() const { return timers_.size(); }
  /// How many timers have run: the measure of what a stretch of time cost.
  std::uint64_t actions_run() const { return actions_run_; }

  /// Throws `Error` past `kMostUnits`.
  UnitId create(const UnitType& type, const NewUnit& settings);
  void remove(Unit& unit);
  /// The unit with this id, or null once it has been removed.
  Unit* find(UnitId id) const {
    Unit* unit = id.slot < units_.size() ? units_[id.slot].get() : nullptr;
    return unit != nullptr && unit->id == id && unit->condition != Condition::removed ? unit : nullptr;
  }
  Unit* find_alive(UnitId id) const {
    Unit* unit = find(id);
    return unit != nullptr && unit->is_alive() ? unit : nullptr;
  }
  /// Every unit that has not been removed, including corpses.
  std::vector<UnitId> units() const;
  /// Visits the units that exist now, but for those that are removed before their turn.
  template <class Visit>
  void for_each_unit(Visit visit) {
    for (const UnitId id : units()) {
      if (Unit* unit = find(id)) visit(*unit);
    }
  }
  const std::vector<UnitId>& heroes() const { return heroes_; }
  /// The gold mines, and the buildings that take in gold or lumber.
  const std::vector<UnitId>& harvest_sites() const { return harvest_sites_; }

  /// Call this after a unit's capabilities have changed.
  void note_harvest_site(const Unit& unit);

  /// An item keeps its address for as long as the world lasts.
  Item& create_item(const ItemType& type, Point position = {});
  /// Those that have not been removed, in the order of their creation.
  std::vector<Item*> items();

  /// Gives the unit the next update, and every one after it while it moves or turns.
  void activate(Unit& unit);
  bool is_still() const { return updated_.empty(); }
  /// Spares a unit from looking for enemies until `stir`.
  void make_dormant(Unit& unit);
  /// Wakes the dormant units. Call it when something has changed that may give an idle unit a target.
  void stir();

  const Daylight& daylight() const { return daylight_; }
  void set_time_of_day(double hour);
  void set_day_pace(DayPace pace);
  bool is_blighted(Point point) const;

  /// Publishes `AllianceChanged` if that is a change.
  void set_alliance(PlayerId from, PlayerId to, Alliance what, bool is_granted);

  Players players;
  Events events;
  RandomStreams random;
  Neighbours neighbours;
  Fog fog;
  std::unique_ptr<Ground> ground;  ///< Null on open ground.
  std::size_t missiles_in_flight = 0;
  // These may also hold units that no longer belong in them.
  std::vector<UnitId> corpses, detectors, waiting_for_food;
  ShopSlots shop_slots;
  /// If set, it is told of each column that a spell reads, so that a report can say where a number came from.
  std::function<void(const Rank&, AbilityColumn)> on_reading;

 private:
  Unit& take_slot();
  void reuse_slots();
  void update();
  void announce_all_food();
  void await_dawn_or_dusk();

  const Catalogue* catalogue_;
  const Constants* constants_;
  Timers<Action> timers_;
  Time now_{};
  std::uint64_t actions_run_ = 0;
  bool is_interrupted_ = false;
  int causes_ = 0;

  std::vector<std::unique_ptr<Unit>> units_;
  std::vector<std::uint32_t> free_slots_;
  std::vector<UnitId> removed_;
  std::vector<UnitId> heroes_;
  std::vector<UnitId> harvest_sites_;
  std::vector<UnitId> updated_;
  std::vector<UnitId> dormant_;
  bool is_update_due_ = false;
  std::deque<Item> items_;
  std::vector<Item*> live_items_;

  Daylight daylight_;
  TimerId dawn_or_dusk_;
  bool is_blighted_;
};

/// Clamps each coordinate to within `kFarthest` of 0.
Point in_world(Point point);

}  // namespace lode::wc3
