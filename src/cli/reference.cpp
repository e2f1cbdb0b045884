// docs/commands.md.
#include <fmt/format.h>

#include <map>

#include "cli/help.hpp"
#include "core/text.hpp"

namespace lode::cli {
namespace {

/// An argument that this many commands have is explained once, at the end.
constexpr std::size_t kFewestSharers = 6;

std::string list_item(const Argument& argument) {
  return fmt::format("- `{}`: {}\n", synopsis(argument), replace_all(argument.help, "_", "\\_"));
}

}  // namespace

void write_reference(const Command& root, Writer& out) {
  std::map<std::string, std::size_t> sharers;
  for (const auto& [path, command] : every_command(root)) {
    for (const Argument& argument : command->arguments) ++sharers[list_item(argument)];
  }
  out << "# Every command\n\n`lode generate markdown` writes this page from the same declarations as `--help`.\n";
  for (const auto& [path, command] : every_command(root)) {
    if (!command->run) continue;
    out << fmt::format("\n## {}\n\n{}.\n\n```\n{}\n```\n\n", path, command->summary, usage_line(*command, path));
    std::vector<std::string> shared;
    for (const Argument& argument : command->arguments) {
      const std::string item = list_item(argument);
      if (sharers[item] < kFewestSharers) {
        out << item;
      } else {
        shared.push_back('`' + argument.title() + '`');
      }
    }
    if (command->writes()) shared.emplace_back("`--force`");
    if (!shared.empty()) out << "- [Shared](#shared-arguments): " << join(shared, ", ") << '\n';
  }
  out << "\n## Shared arguments\n\n";
  for (const auto& [item, count] : sharers) out << (count < kFewestSharers ? "" : item);
  out << fmt::format("- `--force`: {}\n- `-q, --quiet`, for every command: {}\n", kForceHelp, kQuietHelp);
}

}  // namespace lode::cli
