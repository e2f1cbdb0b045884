// A map being played by its script: the world, the machine, and what the natives keep between them.
#pragma once

#include <map>

#include "wc3/balance/omissions.hpp"
#include "wc3/jass/machine.hpp"
#include "wc3/jass/natives/listeners.hpp"
#include "wc3/jass/natives/objects.hpp"
#include "wc3/sim/world.hpp"

namespace lode::wc3::jass {

/// How many operations a script may run before the clock moves, and how many more for each game second.
inline constexpr std::int64_t kFirstAllowance = 1'000'000'000;
inline constexpr std::int64_t kAllowanceEachSecond = 20'000'000;
inline constexpr std::size_t kMostMessages = 100'000;
inline constexpr std::size_t kMostMessageBytes = std::size_t{64} << 20;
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
};

struct Message {
  Time time;
  std::string text;
  PlayerSet shown_to;
};

/// What `config` sets, and other settings of the game as a whole.
struct GameSettings {
  Word players = 0, teams = 0, placement = 0, speed = 2, difficulty = 1, default_difficulty = 1, resource_density = 2,
       creature_density = 2;
  Word map_flags = 0, supported_types = 0;
  bool has_fog = true, has_black_mask = true;
  bool is_day_suspended = false;
  float day_scale = 1;
  std::map<Word, Point> start_locations;
  std::map<std::pair<Word, Word>, std::pair<Word, Word>> start_priorities;
  std::map<Word, Word> integer_states;
  Point camera_low{}, camera_high{};
};

struct MatchLog {
  std::vector<Message> messages;
  std::size_t message_bytes = 0;
  std::map<std::string, std::int64_t> unsupported;     ///< Calls, by native.
  std::map<std::string, std::int64_t> idle_calls;      ///< To natives that have nothing to act on.
  std::map<std::string, std::int64_t> ignored_orders;  ///< Spells, building and training.
  std::set<Word> silent_events;                        ///< Registered, but nothing in lode causes them.
  Omissions omissions;
  Omissions in_fights;  ///< Of the units that dealt or took damage, and of all research.
  bool has_seen_damage = false;
  std::set<Rawcode> unknown_ids;  ///< That the script tried to create.
  bool has_game_ended = false;

  void note_unknown(Rawcode id) {
    if (unknown_ids.size() < kMostDistinctFaults) unknown_ids.insert(id);
  }
};

class Match {
 public:
  /// Borrows the stage.
  Match(const Stage& compiled, const MatchOptions& options);

  /// Initialises the globals, runs `config`, fills the lobby, and runs `main`.
  void start();
  /// Stops early if the game ends, the script's allowance is spent, or a native calls `stop`.
  void run_until(Time end);
  void stop();
  void chat(PlayerId player, const std::string& text);

  template <class Kind>
  Kind& make(std::string_view type = Kind::kType) {
    auto object = std::make_unique<Kind>();
    object->type = type;
    object->made_at = machine.caller();
    object->is_from_startup = !has_started_;
    return static_cast<Kind&>(handles.add(std::move(object)));
  }
  Handle make_location(Point point);

  PlayerObject& player(PlayerId id) const { return *players_[index_of(id)]; }
  PlayerId local_player() const { return local_player_; }
  /// Null for a unit that is gone.
  Handle handle_of(UnitId unit) const;
  Handle handle_of(Item* item);
  Handle handle_of(Destructable& destructable);
  UnitObject& object_of(const Unit& unit) const { return *handles.find_as<UnitObject>(handle_of(unit.id).id); }
  /// The event responses of the running thread, if there is one.
  Responses responses() { return machine.is_running() ? machine.current().responses : Responses{}; }

  /// Throws `Error` past `kMostPendingTimers`.
  void check_pending() const;
  void at(Time expiry, World::Action action) {
    check_pending();
    world.at(expiry, std::move(action));
  }
  /// Evaluates a condition. A null or destroyed condition counts as true, as in the game.
  bool holds(Word boolexpr, const Responses& responses);
  bool passes(Handle filter, Word candidate);
  void say(PlayerId to, std::string_view text);

  const Stage& stage;
  const Catalogue& catalogue;
  World world;
  Handles handles;
  Machine machine;
  Listeners listeners;
  GameSettings settings;
  MatchLog log;

  std::vector<Word> items;    ///< Every item's handle, in the order of creation.
  IdMap<Word, Word> filters;  ///< By code. The game makes one for each function.
  std::set<Word> waygates;    ///< The active ones.
  std::vector<Word> tables;   ///< Hashtables.
  std::map<std::string, Word> caches;
  std::size_t stored_values = 0;
  std::size_t region_patches = 0;
  NameMap<Rawcode> unit_ids;

 private:
  void run_function(const std::string& name);
  void fill_the_lobby();
  void note_fighter(UnitId id);

  MatchOptions options_;
  std::vector<PlayerObject*> players_;
  PlayerId local_player_{};
  std::vector<std::pair<UnitId, Word>> unit_handles_;  // By slot.
  std::unordered_map<const void*, Word> widget_handles_;
  bool has_started_ = false;
  bool is_stopped_ = false;
};

}  // namespace lode::wc3::jass
