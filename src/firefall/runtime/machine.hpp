// The machine behind a `Runtime`. It runs chains, and keeps the effects, cooldowns and watches that outlive them.
// It reads data/, and reaches the world only through the `World` interface.
#pragma once

#include <fmt/format.h>

#include <map>
#include <memory>
#include <random>
#include <set>

#include "core/id_map.hpp"
#include "firefall/data/catalog.hpp"

namespace lode::firefall {

inline constexpr std::size_t kMaxChainDepth = 64;
inline constexpr std::uint64_t kMaxStepsAtOnce = 100'000;  ///< Commands run while the clock stands still.
inline constexpr std::size_t kEffectSlots = 32;
inline constexpr Time kTick{20};

struct EffectInstance;

/// A change that lasts as long as the effect whose apply chain made it.
struct Held {
  enum class What : std::uint8_t { added_stat, multiplied_stat, flag, effect, weapon };

  What what;
  std::uint32_t id = 0;  ///< The stat.
  float amount = 0;      ///< For a flag, 0 keeps it switched off. For a weapon, the index to go back to.
  std::string flag{};
  std::weak_ptr<EffectInstance> effect{};
};

struct EffectInstance {
  std::uint32_t id;
  Row row;
  Context context;
  std::uint64_t order;  ///< Its place among all effects and watches, by when each was applied.
  std::uint32_t slot;
  std::uint32_t stacks = 1;
  bool is_removed = false;
  std::vector<Held> held{};
  std::set<std::uint32_t> fired{};  ///< The commands that act once for each instance.
};

/// A registered proximity command.
struct Watch {
  EntityId owner;
  Command command;
  float radius;
  std::uint64_t order;
  std::weak_ptr<EffectInstance> holder{};
  bool is_held = false;
  std::map<EntityId, Time> reported{};  ///< Who is in range, and when that was last reported.
};

struct CooldownKey {
  CooldownScope scope;
  std::uint32_t id = 0;  ///< The ability or the category.

  auto operator<=>(const CooldownKey&) const = default;
};

using VariableKey = std::pair<std::uint32_t, std::string>;

struct EntityState {
  std::vector<std::shared_ptr<EffectInstance>> effects;     ///< In the order of application.
  std::map<std::uint32_t, std::shared_ptr<Watch>> watches;  ///< By command.
  std::map<VariableKey, float> variables;
  std::map<CooldownKey, Time> cooldowns;  ///< When each ends.
};

/// One run of an ability's or an effect's chain, with the chains that it runs in the same context.
struct Frame {
  Context& context;
  std::shared_ptr<EffectInstance> effect{};
  bool is_applying = false;
  bool is_returning = false;
};

enum class ChainMode : std::uint8_t { all, any };

class Machine {
 public:
  Machine(const Database& database, World& game_world, const RuntimeOptions& runtime_options);

  const Catalog catalog;
  World& world;
  const RuntimeOptions options;
  std::mt19937 random;

  // Chains: machine.cpp.
  void register_command(std::string_view type, CommandHandler handler);
  /// Starts a call from outside, with a new allowance of steps.
  void begin() {
    if (running_.empty()) steps_at_once_ = 0;
  }
  Context context_for(EntityId user, std::uint32_t ability) const;
  bool run_ability(std::uint32_t ability, Context& context);
  /// Runs a chain. `describe` gives its heading in a trace.
  template <class Describe>
  bool run_chain(std::uint32_t first, Frame& frame, Describe describe, ChainMode mode = ChainMode::all) {
    if (first == 0) return mode == ChainMode::all;
    if (options.observer != nullptr) options.observer->chain_started(now_, describe());
    const bool success = run_commands(first, frame, mode);
    if (options.observer != nullptr) options.observer->chain_finished(success);
    return success;
  }
  /// Stops the run. The message names the command that is running, if there is one.
  [[noreturn]] void fault(const std::string& problem) const;
  Row require(Thing thing) const;
  bool is_traced() const { return options.observer != nullptr; }
  template <class... Values>
  void say(fmt::format_string<Values...> format, Values&&... values) const {
    if (options.observer != nullptr) options.observer->note(now_, fmt::format(format, std::forward<Values>(values)...));
  }
  std::string names_of(std::span<const EntityId> ids) const;
  std::uint64_t commands_run() const { return commands_run_; }

  // What is kept of entities: effects.cpp.
  const EntityState* find_state(EntityId id) const;
  EntityState& state_of(EntityId id) { return entities_[id]; }
  std::span<const std::shared_ptr<EffectInstance>> effects_on(EntityId id) const;
  EffectInstance* find_effect(EntityId carrier, std::uint32_t effect) const;
  /// Applies an effect to `context.self`. A new instance keeps `context`. Returns null if nothing was applied.
  std::shared_ptr<EffectInstance> apply_effect(std::uint32_t effect, Context context);
  void remove_effect(std::uint32_t effect, EntityId carrier);
  float stat(EntityId id, std::uint32_t stat) const;
  /// Whether an effect holds this flag on. Where effects disagree, the latest counts.
  bool holds_flag(EntityId id, std::string_view flag) const;
  void forget(EntityId id);

  // Time and space: schedule.cpp.
  Time now() const { return now_; }
  void advance_to(Time time);
  void watch(const Frame& frame, const Command& command, float radius);
  bool report_proximity(EntityId owner, std::uint32_t command, std::vector<EntityId> players);
  /// Nearest first.
  std::vector<EntityId> entities_within(Vector centre, float radius) const;

 private:
  struct Step {
    Command command;
    const CommandHandler* handler;
    Handling handling;
    std::uint64_t last_pass = 0;

    /// A command that is not simulated succeeds, unless `Needs::row_or_fails` says otherwise.
    bool run(Call& call) const {
      if (handling == Handling::simulated || handling == Handling::partly_simulated) return handler->run(call);
      return handling != Handling::no_parameters || handler == nullptr || handler->needs != Needs::row_or_fails;
    }
  };
  /// Sorts by time, then by entity, then by order of application.
  using Turn = std::tuple<Time, EntityId, std::uint64_t>;
  using Check = std::variant<std::weak_ptr<EffectInstance>, std::weak_ptr<Watch>>;

  Step& step_of(std::uint32_t id, const Command* previous);
  bool run_commands(std::uint32_t first, Frame& frame, ChainMode mode);
  bool run_step(const Step& step, Frame& frame);
  bool run_traced(const Step& step, Call& call);
  [[noreturn]] void fault_in(const Command& command, const std::string& problem) const;
  [[noreturn]] void fault_too_deep() const;

  bool run_effect_chain(const std::shared_ptr<EffectInstance>& effect, Name column);
  void schedule_check(const std::shared_ptr<EffectInstance>& effect);
  void check_effect(const std::shared_ptr<EffectInstance>& effect);
  void announce(const EffectInstance& effect, EffectChange::Kind kind);
  bool has_lapsed(const Watch& watch) const;
  bool can_set_off(const Watch& watch, EntityId id) const;
  void trigger(const Watch& watch, std::vector<EntityId> players);
  void check_watch(const std::shared_ptr<Watch>& watch);

  std::map<std::string, CommandHandler, std::less<>> handlers_;
  IdMap<std::uint32_t, Step> steps_;
  std::vector<const Command*> running_;  // The outermost first.
  std::uint64_t passes_ = 0;
  std::uint64_t commands_run_ = 0;
  std::uint64_t steps_at_once_ = 0;

  std::map<EntityId, EntityState> entities_;
  std::map<Turn, Check> checks_;
  std::uint64_t applications_ = 0;
  std::size_t removal_depth_ = 0;
  Time now_{};
};

/// A `Call`, with what lode's own commands need besides.
class Execution final : public Call {
 public:
  Execution(Machine& running, Frame& within, const Command& current)
      : Call(within.context, running.world, current.parameters), machine(running), frame(within), command(current) {}

  bool run_chain(Name column) override {
    return frame.is_returning ||
           machine.run_chain(parameters.id(column), frame, [&] { return machine.catalog.database().name_of(column); });
  }
  void note(std::string_view text) override { machine.say("{}", text); }

  Machine& machine;
  Frame& frame;
  const Command& command;
};

/// What becomes of `command` on `side`. `handler` is null if its type has none.
Handling handling_of(const Command& command, const CommandHandler* handler, Environment side);

/// Whether a command that is not the server's should have a row of parameters, and has none.
bool lacks_parameters(const Catalog& catalog, const Command& command, const CommandHandler* handler);

/// A number of milliseconds as the game would hold it: whole, and within 32 bits.
Time to_time(float milliseconds);

}  // namespace lode::firefall
