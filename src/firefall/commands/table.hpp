// Every command that lode simulates. Each family keeps its rows beside its code.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "lode/firefall/runtime.hpp"

namespace lode::firefall {

class Execution;

struct BuiltinCommand {
  std::string_view type;
  bool (*run)(Execution&);
  Basis basis = Basis::guessed;
  Needs needs = Needs::row;
};

std::span<const BuiltinCommand> logic_commands();
std::span<const BuiltinCommand> register_commands();
std::span<const BuiltinCommand> effect_commands();
std::span<const BuiltinCommand> activation_commands();
std::span<const BuiltinCommand> target_list_commands();
std::span<const BuiltinCommand> target_search_commands();
std::span<const BuiltinCommand> target_filter_commands();
std::span<const BuiltinCommand> requirement_commands();
std::span<const BuiltinCommand> world_commands();

using Handlers = std::map<std::string, CommandHandler, std::less<>>;

Handlers builtin_handlers();
/// Null if there is none.
const CommandHandler* handler_of(const Handlers& handlers, std::string_view type);

std::string_view to_string(Basis basis);

}  // namespace lode::firefall
