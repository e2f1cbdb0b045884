// What stands behind a public `World`: a world of its own, or that of a script's match.
#pragma once

#include <deque>
#include <unordered_map>

#include "lode/wc3/world.hpp"
#include "wc3/api/checks.hpp"
#include "wc3/script/match/match.hpp"

namespace lode::wc3::sim {

inline UnitId public_id(wc3::UnitId id) { return id ? UnitId{id.number()} : UnitId::none; }
inline wc3::UnitId own_id(UnitId id) {
  const auto number = static_cast<std::uint64_t>(id);
  return {static_cast<std::uint32_t>(number), static_cast<std::uint32_t>(number >> 32)};
}

/// Ids for things that keep their addresses, given out as they are first met.
template <class Id, class Thing>
class Numbering {
 public:
  Id id_of(Thing* thing) {
    if (thing == nullptr) return Id::none;
    const auto [entry, is_new] = ids_.try_emplace(thing, static_cast<Id>(things_.size() + 1));
    if (is_new) things_.push_back(thing);
    return entry->second;
  }
  /// Null once it is removed.
  Thing* find(Id id) const {
    const std::size_t index = static_cast<std::size_t>(id) - 1;
    return index < things_.size() && !things_[index]->is_removed ? things_[index] : nullptr;
  }

 private:
  std::vector<Thing*> things_;
  std::unordered_map<Thing*, Id> ids_;
};

struct World::State {
  /// An event that some listeners have yet to hear.
  struct News {
    Event event;
    ListenerId told_up_to{}, last{};
    bool may_change = false;  ///< It is a hit whose triggers are still running.
  };

  State(const ObjectData& data, const Diagnostics& diagnostics) : catalogue(data, diagnostics) {}

  wc3::World& world() const { return match ? match->world : *own_world; }
  Unit* find(UnitId id) const { return world().find(own_id(id)); }
  /// Throws `Error` if there is no such player.
  PlayerId player(int number) const;
  /// Call it once, when there is a world.
  void relay_events();

  Catalogue catalogue;
  std::unique_ptr<const Landscape> landscape;
  std::unique_ptr<wc3::World> own_world;
  Omissions omissions;  ///< Of that.
  std::shared_ptr<const script::Program> program;
  std::optional<script::Stage> stage;
  std::unique_ptr<script::Match> match;

  std::map<ListenerId, std::shared_ptr<std::function<void(const Event&)>>> listeners;
  std::uint32_t listeners_added = 0;
  std::deque<News> news;
  Numbering<ItemId, Item> items;
  Numbering<DestructableId, Destructable> destructables;
  double time_owed = 0;  ///< What the steps so far have lost to rounding, in seconds.
  std::string refusal;   ///< The latest.
  int calls_out = 0;     ///< The listeners and natives that are running.
};

inline Point on_ground(Point point) { return checked(point, kFarthest); }
inline float amount_of(float number) { return checked(number, -1e9F, 1e9F, "an amount"); }

/// Gives what `change` does, or its default if the unit is gone.
template <class Change>
auto with_unit(const World::State& state, UnitId id, Change change) {
  const wc3::World::Cause cause(state.world());
  Unit* unit = state.find(id);
  return unit != nullptr ? change(state.world(), *unit) : decltype(change(state.world(), *unit))();
}

/// Counts a call into the engine's own code.
class CallOut {
 public:
  explicit CallOut(World::State& state) : state_(state) { ++state_.calls_out; }
  CallOut(const CallOut&) = delete;
  CallOut& operator=(const CallOut&) = delete;
  ~CallOut() { --state_.calls_out; }

 private:
  World::State& state_;
};

}  // namespace lode::wc3::sim
