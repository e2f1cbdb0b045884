// The one file that includes CLI11, which takes ten seconds to compile.
#include "cli/command.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "cli/help.hpp"
#include "core/numbers.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"

namespace lode::cli {
namespace {

// CLI11 reads "[a,b]" as a list and "{}" as an empty one, and cannot be told not to. A zero byte, which no argument
// holds, hides the closing bracket from it.
void hide_bracket(std::string& word) {
  if (word.ends_with(']') || word.ends_with('}')) word += '\0';
}

std::vector<std::string> as_typed(std::vector<std::string> words) {
  for (std::string& word : words) std::erase(word, '\0');
  return words;
}

void check_choice(const Argument& argument, std::string& value) {
  if (argument.choices.empty() || argument.takes_other_spellings) return;
  const auto is_it = [&](const std::string& choice) { return equal_ignoring_case(choice, value); };
  const auto found = std::ranges::find_if(argument.choices, is_it);
  if (found == argument.choices.end()) {
    throw Error(fmt::format("{} cannot be '{}'", argument.title(), value),
                "it is one of " + join(argument.choices, ", "));
  }
  value = *found;
}

CLI::Option* declare(CLI::App& app, const Argument& argument) {
  if (auto* const* flag = std::get_if<bool*>(&argument.target)) return app.add_flag(argument.names, **flag);
  // CLI11 allows few characters in a name, and never shows that of a positional argument.
  const std::string name = argument.is_positional() ? fmt::format("word{}", app.get_options().size()) : argument.names;
  // Values are taken as typed. CLI11's own conversions read "010" as 8.
  CLI::Option* option = app.add_option(name, [&argument](const CLI::results_t& results) {
    const std::vector<std::string> values = as_typed(results);
    if (auto* const* list = std::get_if<std::vector<std::string>*>(&argument.target)) {
      **list = values;
    } else if (auto* const* text = std::get_if<std::string*>(&argument.target)) {
      check_choice(argument, ** text = values.back());
    } else if (const auto* parser = std::get_if<Parser>(&argument.target)) {
      (*parser)(argument.title(), values.back());
    } else if (!(*std::get<std::optional<std::int32_t>*>(argument.target) =
                     parse_integer<std::int32_t>(values.back()))) {
      throw Error(fmt::format("{} expects a whole number, found '{}'", argument.title(), values.back()));
    }
    return true;
  });
  if (!std::holds_alternative<std::vector<std::string>*>(argument.target))
    return argument.is_positional() ? option : option->take_last();
  return argument.is_positional() || argument.takes_several
             ? option->expected(1, CLI::detail::expected_max_vector_size)->allow_extra_args()
             : option->take_all();
}

[[noreturn]] void fail_extra(const Command& command, const std::string& extra, const std::string& help_hint) {
  if (!extra.starts_with('-')) {
    throw Error(fmt::format("one argument too many: '{}'", extra),
                "put quotes around a name with spaces\n" + help_hint);
  }
  Suggestions nearest(extra.substr(0, extra.find('=')));
  for (const Argument& argument : command.arguments) {
    if (!argument.is_positional()) nearest.consider(argument.title());
  }
  throw Error(fmt::format("there is no option {}", extra), nearest.hint().empty() ? help_hint : nearest.hint());
}

void parse(const Command& command, const std::string& path, std::vector<std::string> arguments, Console& console) {
  const std::string help_hint = fmt::format("usage: {}\n{} --help has examples", usage_line(command, path), path);
  CLI::App app;
  app.set_help_flag();
  app.allow_extras()->allow_windows_style_options(false);
  bool quiet = false;
  app.add_flag("-q,--quiet", quiet);
  bool is_forced = false;
  if (command.writes()) app.add_flag("--force", is_forced);
  std::vector<const CLI::Option*> options;
  options.reserve(command.arguments.size());
  for (const Argument& argument : command.arguments) options.push_back(declare(app, argument));
  std::ranges::reverse(arguments);
  std::ranges::for_each(arguments, hide_bracket);
  try {
    app.parse(arguments);
  } catch (const CLI::ParseError& error) {
    throw Error(error.what(), help_hint);
  }
  for (const std::string& extra : as_typed(app.remaining())) {
    if (extra != "--") fail_extra(command, extra, help_hint);
  }
  for (std::size_t i = 0; i < options.size(); ++i) {
    if (command.arguments[i].required && options[i]->empty()) {
      throw Error(fmt::format("{} is missing", command.arguments[i].title()), help_hint);
    }
  }
  for (const Argument& argument : command.arguments) {
    auto* const* text = std::get_if<std::string*>(&argument.target);
    if (argument.title() == "--output" && text != nullptr && **text == "-")
      throw Error("-o takes the name of a file or folder", "without it, a report goes to standard output");
  }
  console.set_quiet(quiet);
  console.set_forced(is_forced);
}

const Command& find_subcommand(const Command& group, const std::string& path, const std::string& name) {
  if (name.starts_with('-'))
    throw Error(fmt::format("expected a command of {}, found {}", path, name), "options go after the command");
  Suggestions nearest(name);
  for (const Command& each : group.subcommands) {
    if (each.name == name) return each;
    nearest.consider(each.name, path + ' ' + each.name);
    for (const Command& inner : each.subcommands)
      nearest.consider(inner.name, fmt::format("{} {} {}", path, each.name, inner.name));
  }
  throw Error(fmt::format("'{}' is no command of {}", name, path),
              nearest.hint().empty() ? path + " --help lists them" : nearest.hint());
}

}  // namespace

Exit dispatch(const Command& root, std::vector<std::string> arguments, Console& console) {
  const auto asks_for_help = [](const std::string& word) { return word == "--help" || word == "-h"; };
  if (arguments.empty()) {
    print_tour(root, console.screen());
    return Exit::success;
  }
  const Command* command = &root;
  std::string path = root.name;
  while (!command->run && !arguments.empty() && !asks_for_help(arguments.front())) {
    command = &find_subcommand(*command, path, arguments.front());
    path += ' ' + command->name;
    arguments.erase(arguments.begin());
  }
  if (!command->run || std::any_of(arguments.begin(), std::ranges::find(arguments, "--"), asks_for_help)) {
    print_help(*command, path, console.screen());
    return Exit::success;
  }
  parse(*command, path, std::move(arguments), console);
  return command->run(console);
}

}  // namespace lode::cli
