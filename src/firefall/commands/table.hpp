// Every command that lode simulates. Each family keeps its rows beside its code.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "lode/firefall/runtime.hpp"

namespace lode::firefall {

class Execution;

/// Runs a command, and says whether it succeeded.
using Behaviour = std::function<bool(Execution&)>;

struct BuiltinCommand {
  std::string_view type;
  Behaviour run;
  Basis basis = Basis::guessed;
  Needs needs = Needs::row;
};

std::vector<BuiltinCommand> logic_commands();
std::vector<BuiltinCommand> register_commands();
std::vector<BuiltinCommand> effect_commands();
std::vector<BuiltinCommand> activation_commands();
std::vector<BuiltinCommand> target_list_commands();
std::vector<BuiltinCommand> target_search_commands();
std::vector<BuiltinCommand> target_filter_commands();
std::vector<BuiltinCommand> requirement_commands();
std::vector<BuiltinCommand> combat_commands();
std::vector<BuiltinCommand> world_commands();

using Handlers = std::map<std::string, CommandHandler, std::less<>>;

Handlers builtin_handlers();
/// Null if there is none.
const CommandHandler* handler_of(const Handlers& handlers, std::string_view type);

std::string_view to_string(Basis basis);

}  // namespace lode::firefall
