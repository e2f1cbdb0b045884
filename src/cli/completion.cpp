#include <fmt/format.h>

#include "cli/help.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"

namespace lode::cli {
namespace {

// Where it offers nothing, bash completes file names. It keeps to what the bash 3 of macOS has.
constexpr std::string_view kCompleter = R"bash(    *) words= ;;
  esac
}

_lode() {
  local path=lode next=1 words current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  # bash makes three words of --flag=value.
  [[ $current != = ]] || current=
  [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}
  while _lode_words "$path: commands" && ((next < COMP_CWORD)) && [[ " $words " == *" ${COMP_WORDS[next]} "* ]]; do
    path+=" ${COMP_WORDS[next++]}"
  done
  if [[ $current == -* ]]; then
    _lode_words "$path: flags"
  elif [[ -z $words ]]; then
    _lode_words "$path: after $previous"
  fi
  read -r -d '' -a COMPREPLY <<<"$(compgen -W "$words" -- "$current")" || true
}

complete -o default -o bashdefault -F _lode lode
)bash";

}  // namespace

void write_bash_completion(const Command& root, Writer& out) {
  out << "# shellcheck shell=bash\n_lode_words() {\n  case $1 in\n";
  for (const NamedCommand& each : every_command(root)) {
    const auto offer = [&](const std::string& when, const std::vector<std::string>& words) {
      if (!words.empty()) out << fmt::format("    '{}: {}') words='{}' ;;\n", each.path, when, join(words, " "));
    };
    std::vector<std::string> flags{"--help"};
    if (each.command->run) flags.emplace_back("--quiet");
    if (each.command->writes()) flags.emplace_back("--force");
    if (each.command == &root) flags.emplace_back("--version");
    for (const Argument& argument : each.command->arguments) {
      if (argument.is_positional()) {
        if (&argument == &each.command->arguments.front()) offer("after " + each.command->name, argument.choices);
        continue;
      }
      for (const std::string_view name : split(argument.names, ",")) {
        if (name.starts_with("--")) flags.emplace_back(name);
        offer("after " + std::string(name), argument.choices);
      }
    }
    offer("commands", collect(each.command->subcommands, &Command::name));
    offer("flags", flags);
  }
  out << kCompleter;
}

}  // namespace lode::cli
