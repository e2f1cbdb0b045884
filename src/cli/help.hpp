// What the program says about its commands. All of it is made from their declarations.
#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace lode::cli {

/// A command, and the words that name it: "lode wc3 get".
struct NamedCommand {
  std::string path;
  const Command* command;
};

/// `root` and all below it, each group before its commands.
std::vector<NamedCommand> every_command(const Command& root);

std::string usage_line(const Command& command, const std::string& path);
/// "-o, --output FILE"
std::string synopsis(const Argument& argument);

void print_help(const Command& command, const std::string& path, output::Terminal out);
void print_tour(const Command& root, output::Terminal out);
void write_man_page(const Command& root, Writer& out);
void write_reference(const Command& root, Writer& out);
void write_bash_completion(const Command& root, Writer& out);

/// `lode generate`, which describes what `root` returns.
Command generate_command(Command (*root)());

}  // namespace lode::cli
