#include "firefall/runtime/machine.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "firefall/commands/table.hpp"

namespace lode::firefall {

Handling handling_of(const Command& command, const CommandHandler* handler, Environment side) {
  const Environment environment = command.type->environment;
  if (side != Environment::both && environment != Environment::both && environment != side) return Handling::other_side;
  const bool is_bare = environment == Environment::server && !command.parameters;
  if (is_bare && (handler == nullptr || handler->needs != Needs::nothing)) return Handling::no_parameters;
  if (handler == nullptr) return Handling::not_simulated;
  return handler->is_partial && handler->is_partial(command.parameters) ? Handling::partly_simulated
                                                                        : Handling::simulated;
}

bool lacks_parameters(const Catalog& catalog, const Command& command, const CommandHandler* handler) {
  if (command.parameters || command.type->environment == Environment::server) return false;
  return handler != nullptr ? handler->needs != Needs::nothing
                            : catalog.database().table(Name(command.type->table)) != nullptr;
}

Time to_time(float milliseconds) {
  return Time(std::isnan(milliseconds) ? 0 : static_cast<std::int64_t>(std::clamp(milliseconds, 0.0F, 4294967296.0F)));
}

Machine::Machine(const Database& database, World& game_world, const RuntimeOptions& runtime_options)
    : catalog(database),
      world(game_world),
      options(runtime_options),
      random(runtime_options.seed),
      handlers_(builtin_handlers()) {}

void Machine::register_command(std::string_view type, CommandHandler handler) {
  if (!running_.empty()) throw Error("a command cannot be registered while another runs");
  catalog.require_type(type);
  if (!handler.run) throw Error(fmt::format("the handler of {} has no function to run", type));
  handlers_.insert_or_assign(std::string(type), std::move(handler));
  steps_.clear();
}

Context Machine::context_for(EntityId user, std::uint32_t ability) const {
  return {.initiator = user,
          .self = user,
          .ability = ability,
          .init_time = now_,
          .init_position = world.entity(user).value_or(Entity{}).position};
}

bool Machine::run_ability(std::uint32_t ability, Context& context) {
  const std::uint32_t chain = require({Kind::ability, ability}).id("chain");
  if (chain == 0) say("ability {} has no chain", ability);
  Frame frame{context};
  return run_chain(chain, frame, [&] {
    const std::string title = catalog.title_of({Kind::ability, ability});
    return fmt::format("ability {}{} by {}", ability, title.empty() ? "" : " (" + title + ')',
                       world.name_of(context.self));
  });
}

Row Machine::require(Thing thing) const {
  const Row row = catalog.row_of(thing);
  if (!row) fault(fmt::format("{} has no row for {}", table_of(thing.kind), to_string(thing)));
  return row;
}

Machine::Step& Machine::step_of(std::uint32_t id, const Command* previous) {
  if (const auto found = steps_.find(id); found != steps_.end()) return found->second;
  const auto command = catalog.command(id);
  if (!command && previous != nullptr)
    fault_in(*previous, fmt::format("its next is {}, which has no row in apt::BaseCommandDef", id));
  if (!command) require({Kind::command, id});
  const CommandHandler* handler = handler_of(handlers_, command->type->name);
  const Handling handling = handling_of(*command, handler, options.side);
  if (handling == Handling::simulated && lacks_parameters(catalog, *command, handler))
    fault_in(*command, fmt::format("it has no row in {}", command->type->table));
  return steps_.emplace(id, Step{*command, handler, handling}).first->second;
}

bool Machine::run_commands(std::uint32_t first, Frame& frame, ChainMode mode) {
  if (running_.size() >= kMaxChainDepth) fault_too_deep();
  const std::uint64_t pass = ++passes_;
  const Command* previous = nullptr;
  for (std::uint32_t id = first; id != 0; id = previous->next) {
    Step& step = step_of(id, previous);
    if (std::exchange(step.last_pass, pass) == pass)
      fault_in(*previous, fmt::format("its next leads back to {}, so the chain is a cycle", id));
    const bool success = run_step(step, frame);
    if (frame.is_returning) return true;
    if (success == (mode == ChainMode::any)) return success;
    previous = &step.command;
  }
  return mode == ChainMode::all;
}

bool Machine::run_step(const Step& step, Frame& frame) {
  ++commands_run_;
  if (++steps_at_once_ > kMaxStepsAtOnce)
    fault_in(step.command,
             fmt::format("the step limit is reached: {} commands have run at one instant", kMaxStepsAtOnce));
  struct Running {
    std::vector<const Command*>& stack;
    ~Running() { stack.pop_back(); }
  };
  running_.push_back(&step.command);
  const Running running{running_};
  Execution call(*this, frame, step.command);
  return is_traced() ? run_traced(step, call) : step.run(call);
}

bool Machine::run_traced(const Step& step, Call& call) {
  options.observer->command_started(step.command.id, step.command.type->name, step.handling,
                                    step.handler != nullptr ? step.handler->basis : Basis::guessed);
  const Context& context = call.context;
  const auto old =
      std::tuple(std::bit_cast<std::uint32_t>(context.register_value), context.targets, context.former_targets);
  const std::uint64_t count = commands_run_;
  const bool success = step.run(call);
  // If it ran other commands, their changes are already in the trace.
  if (count == commands_run_) {
    if (std::bit_cast<std::uint32_t>(context.register_value) != std::get<0>(old))
      say("register = {}", format_real(context.register_value));
    if (context.targets != std::get<1>(old)) say("targets: {}", names_of(context.targets));
    if (context.former_targets != std::get<2>(old)) say("former targets: {}", names_of(context.former_targets));
  }
  options.observer->command_finished(success);
  return success;
}

std::string Machine::names_of(std::span<const EntityId> ids) const {
  constexpr std::size_t kMostNamed = 12;
  std::vector<std::string> names(ids.size());
  std::ranges::transform(ids.first(std::min(ids.size(), kMostNamed)), names.begin(),
                         [&](EntityId id) { return world.name_of(id); });
  return ids.empty() ? "none" : some_of(names, kMostNamed);
}

void Machine::fault(const std::string& problem) const {
  if (running_.empty()) throw Fault(problem);
  fault_in(*running_.back(), problem);
}

void Machine::fault_in(const Command& command, const std::string& problem) const {
  throw Fault(command.row.location(), fmt::format("command {} ({}): {}", command.id, command.type->name, problem));
}

void Machine::fault_too_deep() const {
  const auto again = std::find(running_.rbegin() + 1, running_.rend(), running_.back());
  if (again == running_.rend()) fault(fmt::format("chains are nested over the limit of {} deep", kMaxChainDepth));
  std::vector<std::string> ids;
  for (auto each = again.base() - 1; each != running_.end(); ++each) ids.push_back(std::to_string((*each)->id));
  fault(fmt::format("the commands {} form a cycle, now {} deep", join(ids, " -> "), kMaxChainDepth));
}

}  // namespace lode::firefall
