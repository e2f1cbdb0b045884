#include "firefall/commands/table.hpp"

namespace lode::firefall {

std::map<std::string, CommandHandler, std::less<>> builtin_handlers() {
  std::map<std::string, CommandHandler, std::less<>> handlers;
  for (const auto family :
       {logic_commands, register_commands, effect_commands, activation_commands, target_list_commands,
        target_search_commands, target_filter_commands, requirement_commands, world_commands}) {
    for (const BuiltinCommand& command : family())
      handlers.emplace(command.type, CommandHandler{command.run, command.needs, command.basis});
  }
  return handlers;
}

std::string_view to_string(Basis basis) {
  return basis == Basis::documented           ? "documented"
         : basis == Basis::reverse_engineered ? "reverse-engineered"
                                              : "guessed";
}

}  // namespace lode::firefall
