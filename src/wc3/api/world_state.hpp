// What stands behind a public `World`: a world of its own, or that of a script's match.
#pragma once

#include "lode/wc3/world.hpp"
#include "wc3/script/match/match.hpp"

namespace lode::wc3::sim {

inline UnitId public_id(wc3::UnitId id) { return id ? UnitId{id.number()} : UnitId::none; }
inline wc3::UnitId own_id(UnitId id) {
  const auto number = static_cast<std::uint64_t>(id);
  return {static_cast<std::uint32_t>(number), static_cast<std::uint32_t>(number >> 32)};
}

struct World::State {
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
  std::string refusal;  ///< The latest.
  int calls_out = 0;    ///< The listeners and natives that are running.
};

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
