#include <fmt/format.h>
#include <array>

#include "cli/help.hpp"
#include "core/text.hpp"

namespace lode::cli {
namespace {

constexpr std::string_view kManEnd = R"(.SH ENVIRONMENT
.TP
.BR LODE_WC3 ", " LODE_TA
The game's folders, where neither \-\-game nor a lode.toml names them.
.TP
.B NO_COLOR
When set, nothing is coloured.
.SH FILES
.TP
.B lode.toml
Settings, from the current folder or the nearest above it.
.SH EXIT STATUS
0 for success, 1 for findings (differences, lint errors, script faults, failed expectations), 2 for bad usage or input.
)";

/// Text that roff prints as it is, so that an example can be copied.
std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char c : text) {
    constexpr std::string_view kSpecial = "\\-'`~^\"";
    constexpr std::array kEscapes{"\\e", "\\-", "\\(aq", "\\(ga", "\\(ti", "\\(ha", "\\(dq"};
    const std::size_t at = kSpecial.find(c);
    at == std::string_view::npos ? escaped += c : escaped += kEscapes[at];
  }
  return escaped;
}

void write_entry(Writer& out, std::string_view name, std::string_view meaning) {
  out << fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(name), roff(meaning));
}

}  // namespace

void write_man_page(const Command& root, Writer& out) {
  out << ".TH LODE 1 \"\" \"lode " LODE_VERSION "\" \"User Commands\"\n.nh\n.ad l\n"
      << ".SH NAME\nlode \\- read, explain and run the data of classic games\n"
      << ".SH SYNOPSIS\n.B lode\n.I GAME COMMAND\n[arguments] [options]\n"
      << ".SH DESCRIPTION\n"
      << roff(root.summary) << "\nThe name\n.B demo\nstands for a game's built-in sample.\n.SH OPTIONS\n";
  write_entry(out, "-h, --help", "Describe a command, with examples");
  write_entry(out, "-q, --quiet", kQuietHelp);
  write_entry(out, "--version", "Print the version");
  out << ".SH COMMANDS\n";
  for (const auto& [path, command] : every_command(root)) {
    if (!command->run) continue;
    out << fmt::format(".SS {}\n{}\n", roff(usage_line(*command, path)), roff(command->summary));
    for (const Argument& argument : command->arguments) write_entry(out, synopsis(argument), argument.help);
    if (command->writes()) write_entry(out, "--force", kForceHelp);
    out << ".PP\nExamples:\n.RS\n";
    for (const std::string& example : command->examples) out << roff(example) << "\n.br\n";
    out << ".RE\n";
  }
  out << kManEnd;
}

}  // namespace lode::cli
