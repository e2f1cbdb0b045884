// What happens in a world. Observers run at once, inside the cause, and may do anything to the world.
#pragma once

#include <functional>
#include <memory>
#include <tuple>
#include <vector>

#include "core/id_map.hpp"
#include "wc3/sim/unit.hpp"

namespace lode::wc3 {

struct Hit;

struct Created {
  UnitId unit;
};
/// A unit is being removed. While this is published, its id still finds it.
struct Removed {
  UnitId unit;
};
/// A swing at the unit has begun.
struct Attacked {
  UnitId unit;
  UnitId attacker;
};
/// A hit, before the damage table and armour. An observer may change it.
struct Damaging {
  UnitId unit;
  Hit& hit;
};
/// A hit, after those. The unit's life has not dropped yet, and an observer may change the amount.
struct Damaged {
  UnitId unit;
  Hit& hit;
};
struct Died {
  UnitId unit;
  UnitId killer;
};
/// The unit's death is over, and its corpse begins to rot.
struct Decaying {
  UnitId unit;
};
struct GainedExperience {
  UnitId unit;
  std::int32_t amount;
};
struct GainedLevel {
  UnitId unit;
  std::int32_t level;
};
/// A dead hero has faded away, and an altar can take it on.
struct Revivable {
  UnitId unit;
};
struct Revived {
  UnitId unit;
};
/// The unit is at the point that it was ordered to, or as near as it can get.
struct Arrived {
  UnitId unit;
};

/// The unit was put somewhere by anything but walking.
struct Displaced {
  UnitId unit;
};
struct ChangedOwner {
  UnitId unit;
  PlayerId former;
};
struct Selected {
  UnitId unit;
  PlayerId player;
  bool is_selected;
};
struct Ordered {
  UnitId unit;
  Command command;
};
struct AbilitiesChanged {
  UnitId unit;
};
struct Learned {
  UnitId unit;
  Rawcode skill;
  std::int32_t rank;
};

struct PickedUp {
  UnitId unit;
  Item* item;
};
/// The unit still carries the item.
struct Dropping {
  UnitId unit;
  Item* item;
};
struct UsedItem {
  UnitId unit;
  Item* item;
};

/// A worker has brought in a load. The amounts are what is left after upkeep.
struct Delivered {
  UnitId unit;
  std::int32_t gold, lumber;
};
struct StoppedWork {
  UnitId unit;
  bool is_loaded;  ///< If so it found no drop-off. Otherwise it found nothing more to gather.
};
struct FelledTree {
  UnitId unit;
  Destructable* tree;
};

/// The five events of a cast, in their order.
enum class CastStep : std::uint8_t { channel, cast, effect, finish, end };
struct SpellEvent {
  UnitId unit;
  CastStep step;
  const Spell& spell;
  OrderTarget target;  ///< As it was ordered.
};
struct Healed {
  UnitId unit;
  UnitId healer;
  float life, mana;  ///< What it gains. Mana that is burnt or drained is below 0.
};
/// A spell or an aura has given a buff, or the buff has ended. An observer of this must change nothing.
struct BuffChanged {
  UnitId unit;
  const Buff& buff;
  bool is_added;
};
struct Summoned {
  UnitId unit;
  UnitId summoner;
};
struct ChangedType {
  UnitId unit;
  const UnitType* former;
};
struct Loaded {
  UnitId unit;
  UnitId transport;
};

enum class JobStep : std::uint8_t { start, cancel, finish };
/// `unit` is the building, whether it does the work or is being built.
struct JobEvent {
  UnitId unit;
  JobKind kind;
  JobStep step;
  Rawcode id;
  UnitId product{};  ///< The unit that was trained, or the hero that is revived.
};
/// `unit` is the shop. It sells either a unit or an item.
struct Sold {
  UnitId unit;
  UnitId buyer;
  UnitId sold_unit;
  Item* item;
};
struct Pawned {
  UnitId unit;
  UnitId shop;
  Item* item;
};

/// An order to cast, make or buy has been turned down.
struct Refused {
  UnitId unit;
  std::string_view cause;  ///< A clause: "its queue is full".
};

// These are about no unit, so they reach only `Subject::anyone`.
/// A spell whose code is not simulated should have had its effect.
struct EffectLeftOut {
  const AbilityData* ability;
};
struct ItemDied {
  Item* item;
};
struct ItemRemoved {
  Item* item;
};
struct DestructableDied {
  Destructable* destructable;
};
struct DestructableRemoved {
  Destructable* destructable;
};
struct PlayerRemoved {
  PlayerId player;
  GameResult result;
};
struct PlayerStateChanged {
  PlayerId player;
  PlayerState state;
};
struct AllianceChanged {
  PlayerId player;
  Alliance what;
};

/// Whose events a subscription gets. An event reaches these in the order in which they are declared here.
class Subject {
 public:
  static Subject anyone() { return Subject(0); }
  /// A unit as a widget, which is how a script's death event names it.
  static Subject widget(UnitId unit) { return Subject(unit.number() << 2 | 1); }
  /// Any unit that the player owns at the time.
  static Subject units_of(PlayerId player) { return Subject(std::uint64_t{index_of(player)} << 2 | 2); }
  static Subject unit(UnitId unit) { return Subject(unit.number() << 2 | 3); }

  std::uint64_t key() const { return key_; }

 private:
  explicit Subject(std::uint64_t key) : key_(key) {}

  std::uint64_t key_;
};

/// Lasts as long as the world, unless it is cancelled.
class Subscription {
 public:
  explicit Subscription(std::shared_ptr<bool> is_live) : is_live_(std::move(is_live)) {}

  void cancel() const { *is_live_ = false; }

 private:
  std::shared_ptr<bool> is_live_;
};

/// How deeply events may cause events.
inline constexpr int kDeepestEvents = 300;

class Events {
 public:
  template <class Event>
  Subscription subscribe(Subject subject, std::function<void(const Event&)> observe) {
    const auto observer = std::make_shared<Observer<Event>>(Observer<Event>{std::move(observe)});
    std::get<Channel<Event>>(channels_)[subject.key()].push_back(observer);
    return Subscription({observer, &observer->is_live});
  }

  /// For one that must hear of every event before all others, and changes nothing.
  template <class Event>
  void subscribe_first(std::function<void(const Event&)> observe) {
    auto& observers = std::get<Channel<Event>>(channels_)[Subject::anyone().key()];
    observers.insert(observers.begin(), std::make_shared<Observer<Event>>(Observer<Event>{std::move(observe)}));
  }

  /// Throws `Error` past `kDeepestEvents`.
  template <class Event>
  void publish(const Event& event, PlayerId owner) {
    if (is_observed<Event>())
      deliver(event,
              {Subject::anyone(), Subject::widget(event.unit), Subject::units_of(owner), Subject::unit(event.unit)});
  }
  template <class Event>
  void publish(const Event& event) {
    deliver(event, {Subject::anyone()});
  }

  /// False only if nobody has ever subscribed to this kind of event.
  template <class Event>
  bool is_observed() const {
    return !std::get<Channel<Event>>(channels_).empty();
  }
  bool is_publishing() const { return depth_ > 0; }
  /// Drops the subscriptions to a unit that is gone.
  void forget(UnitId unit);

 private:
  template <class Event>
  struct Observer {
    std::function<void(const Event&)> observe;
    bool is_live = true;
  };
  template <class Event>
  using Channel = IdMap<std::uint64_t, std::vector<std::shared_ptr<Observer<Event>>>>;
  template <class... Event>
  using Channels = std::tuple<Channel<Event>...>;

  class Nesting {
   public:
    explicit Nesting(int& depth);
    Nesting(const Nesting&) = delete;
    Nesting& operator=(const Nesting&) = delete;
    ~Nesting() { --depth_; }

   private:
    int& depth_;
  };

  template <class Event>
  void deliver(const Event& event, std::initializer_list<Subject> subjects) {
    auto& channel = std::get<Channel<Event>>(channels_);
    const Nesting nesting(depth_);
    for (const Subject subject : subjects) {
      const auto found = channel.find(subject.key());
      if (found == channel.end()) continue;
      std::erase_if(found->second, [](const auto& observer) { return !observer->is_live; });
      // A copy, since an observer may subscribe.
      const auto observers = found->second;
      for (const auto& observer : observers) {
        if (observer->is_live) observer->observe(event);
      }
    }
  }

  Channels<Created, Removed, Attacked, Damaging, Damaged, Died, Decaying, GainedExperience, GainedLevel, Revived,
           Arrived, Displaced, ChangedOwner, Selected, Ordered, AbilitiesChanged, Learned, PickedUp, Dropping, UsedItem,
           Delivered, StoppedWork, FelledTree, ItemDied, ItemRemoved, DestructableDied, DestructableRemoved,
           PlayerRemoved, PlayerStateChanged, AllianceChanged, SpellEvent, Healed, BuffChanged, Summoned, ChangedType,
           Loaded, JobEvent, Sold, Pawned, EffectLeftOut, Revivable, Refused>
      channels_;
  int depth_ = 0;
};

}  // namespace lode::wc3
