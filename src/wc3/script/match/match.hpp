// A map being played by its script: the world, the engine, and what the natives keep between them.
#pragma once

#include <map>

#include <bit>
#include "wc3/balance/omissions.hpp"
#include "wc3/script/match/listeners.hpp"
#include "wc3/script/match/objects.hpp"
#include "wc3/script/match/threads.hpp"
#include "wc3/sim/searches.hpp"
#include "wc3/sim/world.hpp"

namespace lode::wc3::script {

/// How many operations a script may run before the clock moves, and how many more for each game second.
inline constexpr std::int64_t kFirstAllowance = 1'000'000'000;
inline constexpr std::int64_t kAllowanceEachSecond = 20'000'000;
inline constexpr std::size_t kMostMessages = 100'000;
inline constexpr std::size_t kMostMessageBytes = std::size_t{64} << 20;
inline constexpr std::size_t kMostOrderNames = 10'000;
inline constexpr std::size_t kLongestOrderName = 64;
inline constexpr std::size_t kMostPendingTimers = 2'000'000;

/// A compiled map. Any number of matches can share it.
struct Stage {
  const Catalogue& catalogue;
  const Landscape& landscape;
  const Program& program;
  std::vector<Binding> natives;
};

struct MatchOptions {
  std::optional<std::size_t> players{};  ///< How many of the human slots are filled. Empty: all.
  std::optional<std::uint32_t> seed{};
  std::int64_t operation_limit = kUsualOperationLimit;
  bool profiles = false;
  bool counts_lines = false;
};

struct Message {
  Time time;
  std::string text;
  PlayerSet shown_to;
};

struct MatchLog {
  std::vector<Message> messages;
  std::size_t message_bytes = 0;
  std::map<std::string, std::int64_t> unsupported;     ///< Calls, by native.
  std::map<std::string, std::int64_t> idle_calls;      ///< To natives that have nothing to act on.
  std::map<std::string, std::int64_t> ignored_orders;  ///< Those that lode cannot carry out.
  std::set<Word> silent_events;                        ///< Registered, but nothing in lode causes them.
  Omissions omissions;
  Omissions in_fights;  ///< Of the units that dealt or took damage, and of all research.
  Omissions casts;      ///< The spells that were cast, and had no effect.
  bool has_seen_damage = false;
  std::set<Rawcode> unknown_ids;  ///< That the script tried to create.
  bool has_game_ended = false;
  bool lacks_main = false;

  void note_ignored_order(std::string_view name) {
    if (ignored_orders.size() < kMostOrderNames) ++ignored_orders[std::string(name.substr(0, kLongestOrderName))];
  }
  void note_unknown(Rawcode id) {
    if (unknown_ids.size() < kMostDistinctFaults) unknown_ids.insert(id);
  }
};

class Match final : public Host {
  // First, so that it outlives all that keeps its code.
  std::unique_ptr<Engine> engine_;

 public:
  /// Borrows the stage.
  Match(const Stage& compiled, const MatchOptions& options);

  /// Initialises the globals, runs `config`, fills the lobby, and runs `main`.
  void start();
  /// Stops early if the game ends, the script's allowance is spent, or a native calls `stop`.
  void run_until(Time end);
  void stop();
  /// Whether `main` has returned, or begun to wait.
  bool has_started() const { return has_started_; }
  /// Whether JASS's `globals` blocks are running, in which some natives do not work yet.
  bool is_in_globals() const { return is_in_globals_; }

  template <class Kind>
  Kind& make(std::string_view type = Kind::kType) {
    auto object = std::make_unique<Kind>();
    object->type = type;
    object->made_at = engine.caller().value_or(SourceLine{});
    object->is_from_startup = !has_started_;
    return static_cast<Kind&>(handles.add(std::move(object)));
  }
  Handle make_location(Point point);

  /// What a family of natives keeps for itself. It is made on first use. One that keeps strings has `mark_strings`.
  template <class State>
  State& state() {
    std::shared_ptr<void>& kept = states_[std::bit_cast<std::uintptr_t>(&kTag<State>)];
    if (kept) return *static_cast<State*>(kept.get());
    const auto made = std::make_shared<State>();
    if constexpr (requires { made->mark_strings(*this); })
      markers_.push_back([this, made] { made->mark_strings(*this); });
    kept = made;
    return *made;
  }

  PlayerObject& player(PlayerId id) const { return *players_[index_of(id)]; }
  PlayerId local_player() const { return local_player_; }
  /// Null for a unit that is gone.
  Handle handle_of(UnitId unit) const;
  Handle handle_of(Item* item);
  Handle handle_of(Destructable& destructable);
  /// Null unless the target is a widget.
  Handle handle_of_target(const OrderTarget& target);
  UnitObject& object_of(const Unit& unit) const { return *handles.find_as<UnitObject>(handle_of(unit.id).id); }

  /// Also finds a unit that a trigger has removed in that unit's own event, since later triggers still read it.
  const UnitObject* unit_to_read(Word handle) const {
    const auto* object = handles.find_as<UnitObject>(handle);
    return object != nullptr ? object : find_lingering(handle);
  }

  /// Throws `Error` past `kMostPendingTimers`.
  void check_pending() const;
  TimerId at(Time expiry, World::Action action) {
    check_pending();
    return world.at(expiry, std::move(action));
  }
  void say(PlayerId to, std::string_view text);

  void mark_strings() override;
  void variable_changed(Word variable, float value) override;
  double seconds() const override { return to_seconds(world.now()); }

  Engine& engine;
  const Stage& stage;
  const Catalogue& catalogue;
  World world;
  Searches searches;
  Handles handles;
  Threads threads;
  Listeners listeners;
  MatchLog log;

 private:
  /// Its address stands for the type.
  template <class State>
  static inline char kTag = 0;

  /// A removed unit that can be read for the rest of that moment.
  struct Lingering {
    const UnitObject* object;
    UnitId unit;
    Time removed_at;
  };

  void run_function(std::string_view name);
  void drop_unit_handle(UnitId unit);
  const UnitObject* find_lingering(Word handle) const;
  void sweep();
  void keep_handles_in_step();
  void note_what_is_not_simulated();
  void note_fighter(UnitId id);

  MatchOptions options_;
  std::vector<PlayerObject*> players_;
  PlayerId local_player_{};
  std::vector<std::pair<UnitId, Word>> unit_handles_;  // By slot.
  std::unordered_map<const void*, Word> widget_handles_;
  std::map<Word, Lingering> lingering_;
  IdMap<std::uintptr_t, std::shared_ptr<void>> states_;
  std::vector<std::function<void()>> markers_;
  bool is_in_globals_ = false;
  bool has_started_ = false;
  bool is_stopped_ = false;
};

}  // namespace lode::wc3::script
