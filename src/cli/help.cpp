#include "cli/help.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace lode::cli {
namespace {

using Rows = std::vector<output::Terminal::GridRow>;

output::Terminal::GridRow explained(const std::string& name, const std::string& meaning) {
  return {{{{name, Style::name}}}, {{{meaning}}}};
}

}  // namespace

std::vector<NamedCommand> every_command(const Command& root) {
  std::vector<NamedCommand> all{{root.name, &root}};
  for (const Command& each : root.subcommands) {
    for (const NamedCommand& inner : every_command(each)) all.push_back({root.name + ' ' + inner.path, inner.command});
  }
  return all;
}

std::string usage_line(const Command& command, const std::string& path) {
  if (!command.run) return path + " COMMAND";
  std::string usage = path;
  for (const Argument& argument : command.arguments) {
    const bool is_list = std::holds_alternative<std::vector<std::string>*>(argument.target);
    const std::string word =
        argument.is_positional()
            ? argument.names + (is_list && argument.names.find("...") == std::string::npos ? "..." : "")
            : fmt::format("{} {}", split(argument.names, ",").front(), argument.value_name);
    if (argument.required || argument.is_positional()) usage += argument.required ? " " + word : " [" + word + "]";
  }
  return usage + " [options]";
}

std::string synopsis(const Argument& argument) {
  const std::string value = argument.value_name.empty() ? join(argument.choices, "|") : argument.value_name;
  return replace_all(argument.names, ",-", ", -") + (value.empty() || argument.is_positional() ? "" : " " + value);
}

void print_help(const Command& command, const std::string& path, output::Terminal out) {
  Rows commands;
  Rows positionals;
  Rows flags;
  Rows examples;
  for (const Command& each : command.subcommands) commands.push_back(explained(each.name, each.summary));
  for (const Argument& argument : command.arguments)
    (argument.is_positional() ? positionals : flags).push_back(explained(synopsis(argument), argument.help));
  if (command.writes()) flags.push_back(explained("--force", kForceHelp));
  if (command.run) flags.push_back(explained("-q, --quiet", kQuietHelp));
  for (const std::string& example : command.examples) examples.push_back({{{{example}}}});

  out.line(command.summary);
  out.section("Usage", {{{{{usage_line(command, path)}}}}});
  out.section("Commands", commands);
  out.section("Arguments", positionals);
  out.section("Options", flags);
  out.section("Examples", examples);
}

void print_tour(const Command& root, output::Terminal out) {
  out.line(root.summary);
  out.section("Try these, on the made-up games that are built in",
              {explained("lode wc3 why demo H000 realHP", "Warcraft III: where a hero's life comes from"),
               explained("lode wc3 duel demo 3xhpik H000", "Who wins a fight"),
               explained("lode ta place demo", "Total Annihilation: which features a map loses"),
               explained("lode wow db2gen --listfile demo", "World of Warcraft: path tables from a listfile"),
               explained("lode firefall explain demo 100", "Firefall: what an ability does")});
  out.section("Then", {explained("lode doctor", "Whether lode finds your game"),
                       explained("lode wc3 show MAP ID", "The same on your own files"),
                       explained("lode sample wc3 -o playground", "A sample as files, to play with"),
                       explained("lode --help", "Every command; each has a --help with examples")});
}

Command generate_command(Command (*root)()) {
  const auto what = std::make_shared<std::string>();
  return {
      "generate",
      "Print the man page, the reference of every command, or the script that completes commands in bash",
      {"lode generate man > lode.1", "source <(lode generate bash)"},
      {required({"WHAT", what.get(), "man, markdown or bash", "", {"man", "markdown", "bash"}})},
      [what, root](Console& console) {
        const auto write = *what == "man" ? write_man_page : *what == "bash" ? write_bash_completion : write_reference;
        write(root(), console.out());
        return Exit::success;
      }};
}

}  // namespace lode::cli
