// Runs Aptitude: abilities and status effects, which are chains of commands.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "lode/firefall/world.hpp"

namespace lode::firefall {

enum class Environment : std::uint8_t { server, client, both };

/// How a command's behaviour is known.
enum class Basis : std::uint8_t { documented, reverse_engineered, guessed };

/// Shared by a chain and by those that its logic commands run. A status effect keeps one for life.
struct Context {
  EntityId initiator = EntityId::none;
  EntityId self = EntityId::none;
  std::vector<EntityId> targets{};  ///< "The target" is the last.
  std::vector<EntityId> former_targets{};
  std::vector<std::vector<EntityId>> target_stack{};
  float register_value = 0;
  std::vector<float> register_stack{};
  std::int32_t bonus = 0;
  std::uint32_t ability = 0;
  Time init_time{};
  Vector init_position{};
};

/// `parameter` combined with the register, as a column that ends in `regop` says.
float combine(std::uint32_t regop, float parameter, float register_value);

/// One execution of one command.
class Call {
 public:
  Context& context;
  World& world;
  const Row& parameters;

  /// The value of a column, combined with the register.
  float combined(Name column, Name regop) const {
    return combine(parameters.id(regop), parameters.real(column), context.register_value);
  }
  /// Runs the chain that `column` names, in this context.
  virtual bool run_chain(Name column) = 0;
  /// Adds to what the trace says of this command.
  virtual void note(std::string_view text) = 0;

 protected:
  Call(Context& shared, World& game_world, const Row& row) : context(shared), world(game_world), parameters(row) {}
  ~Call() = default;
};

/// What a command needs of its parameter table.
enum class Needs : std::uint8_t {
  nothing,
  row,          ///< Without one a server's command is not simulated, and succeeds. Any other is a fault.
  row_or_fails  ///< The same, but it fails.
};

struct CommandHandler {
  std::function<bool(Call&)> run;  ///< Says whether the command succeeded.
  Needs needs = Needs::row;
  Basis basis = Basis::guessed;
  /// Whether these parameters ask for something that `run` leaves out.
  std::function<bool(const Row&)> is_partial{};
};

enum class Handling : std::uint8_t { simulated, other_side, partly_simulated, not_simulated, no_parameters };

/// Views last only for the call that hands them over. What a `Fault` cuts short is never said to finish.
class Observer {
 public:
  virtual ~Observer() = default;

  /// A chain starts or ends. `what` is "ability 5", "then_chain" or "apply_chain of effect 7 on user".
  virtual void chain_started(Time /*now*/, std::string_view /*what*/) {}
  virtual void chain_finished(bool /*success*/) {}
  /// `basis` counts only where the command is simulated.
  virtual void command_started(std::uint32_t /*id*/, std::string_view /*type*/, Handling /*handling*/,
                               Basis /*basis*/) {}
  virtual void command_finished(bool /*success*/) {}
  /// Something that happened, within the command that is running if there is one.
  virtual void note(Time /*now*/, std::string_view /*text*/) {}
};

/// The data cannot be run on: a cycle, a missing row or a limit. The runtime stays usable, and nothing is undone.
class Fault : public Error {
 public:
  using Error::Error;
};

/// Who notices that a player has come near to an entity that runs RegisterClientProximity.
enum class Proximity : std::uint8_t {
  measured,  ///< The runtime, by the world's positions.
  reported,  ///< A client, as in the game: see `Runtime::report_proximity`.
};

/// An initiator has one global cooldown, one for each ability, and one for each category.
enum class CooldownScope : std::uint8_t { global, local, category };

struct Cooldown {
  CooldownScope scope = CooldownScope::global;
  std::uint32_t id = 0;  ///< The ability or the category.
  Time left{};           ///< Below 0 it is over, and that time may be banked for further charges.

  bool operator==(const Cooldown&) const = default;
};

struct RuntimeOptions {
  Environment side = Environment::server;  ///< Commands of the other side succeed and do nothing.
  std::uint32_t seed = 0;
  Observer* observer = nullptr;
  Proximity proximity = Proximity::measured;
};

struct Activation {
  bool success = false;
  Context context{};  ///< As the chain left it.
};

class Machine;  ///< lode's own.

/// Borrows the database, the world and the observer. Whatever runs a chain may throw `Fault`. A command or the world
/// may call back into it, to apply an effect for example, but not to move the clock.
class Runtime {
 public:
  Runtime(const Database& database, World& world, const RuntimeOptions& options = {});
  Runtime(Database&&, World&, const RuntimeOptions& = {}) = delete;
  Runtime(Runtime&&) noexcept;
  Runtime& operator=(Runtime&&) noexcept;
  ~Runtime();

  /// Adds or replaces the behaviour of a type, such as "MountVehicle". Not from within a command.
  /// Throws `Error`, with the nearest names, for a type that the database does not have.
  void register_command(std::string_view type, CommandHandler handler);

  Activation activate(std::uint32_t ability, EntityId user, std::vector<EntityId> targets = {});
  /// Runs the chain that starts at this command, as no ability's.
  Activation run_chain(std::uint32_t chain, EntityId user, std::vector<EntityId> targets = {});
  /// The same in a context of your own, such as one that an `Activation` has left.
  Activation run_chain(std::uint32_t chain, Context context);
  /// A client says that these players are near `owner`, for its RegisterClientProximity `command`. That command's
  /// ability and chain then run. False, with nothing done, unless `owner` has it registered and one of them is a
  /// player's character that has not been reported within its `retry_interval`, or 20 ms. The distance is not checked.
  bool report_proximity(EntityId owner, std::uint32_t command, std::vector<EntityId> players);
  void apply_effect(std::uint32_t effect, EntityId carrier, EntityId initiator);
  void remove_effect(std::uint32_t effect, EntityId carrier);
  /// Runs every effect check and proximity check that is due up to and at `time`. The clock starts at 0.
  /// An effect whose check throws is checked no more; call this again for the rest.
  void advance_to(Time time);
  /// Drops all that is kept of an entity that has left the world. No chain runs.
  void forget(EntityId id);

  Time now() const;
  std::uint64_t commands_run() const;
  /// Each effect's stacks.
  std::map<std::uint32_t, std::uint32_t> effects_on(EntityId id) const;
  std::vector<Cooldown> cooldowns(EntityId id) const;
  /// Replaces all that it has, as when a player comes back. They count from `now`, so they may be another runtime's.
  void restore_cooldowns(EntityId id, const std::vector<Cooldown>& cooldowns);
  /// A named variable, by its id in apt::NamedVarTypes. Empty until it is set.
  std::optional<float> variable(EntityId id, std::uint32_t name, const std::string& member = {}) const;
  void set_variable(EntityId id, std::uint32_t name, float value, const std::string& member = {});
  /// The world's stat, with the modifiers that effects hold on it.
  float stat(EntityId id, std::uint32_t stat) const;
  /// Whether an effect holds a flag such as "restrict_movement", "glider" or "frozen".
  bool holds_flag(EntityId id, std::string_view flag) const;

 private:
  std::unique_ptr<Machine> machine_;
};

}  // namespace lode::firefall
