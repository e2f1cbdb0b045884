#include "doctor/doctor.hpp"

#include "cli/general_commands.hpp"
#include "cli/wc3/commands.hpp"
#include "core/text.hpp"

namespace lode::cli {
namespace {

void print_game(output::Terminal& out, const Checkup::Game& game) {
  out.line({{game.folder, Style::name}, {game.is_used ? " (used)" : " (not used)"}});
  std::vector<output::Terminal::GridRow> rows;
  const auto add = [&](const char* label, const std::string& text) {
    if (!text.empty()) rows.push_back({{{{label, Style::strong}}}, {{{text}}}});
  };
  add("From", game.from.empty() ? "--game" : game.from);
  add("Kind", game.kind);
  add("Patch", game.patch);
  add("Languages", join(game.languages, ", "));
  add("Chosen", game.language);
  add("Scripts", join(game.scripts, ", "));
  add("Error", game.error);
  out.grid(rows, 2);
}

void print_checkup(output::Terminal& out, const Checkup& checkup) {
  out.line("Warcraft III", Style::strong);
  if (checkup.games.empty()) out.line("None was named or found.");
  for (const Checkup::Game& game : checkup.games) print_game(out, game);
  out.line();
  out.line("Settings", Style::strong);
  if (checkup.settings_file.empty()) out.line("There is no lode.toml in this folder or above it.");
  std::vector<output::Terminal::GridRow> rows;
  rows.reserve(checkup.settings.size());
  for (const auto& [game, key, value, from] : checkup.settings)
    rows.push_back({{{{game + '.' + key, Style::name}}}, {{{value}}}, {{{to_string(from), Style::faint}}}});
  out.grid(rows, 2);
  out.line();
  out.line(checkup.advice.empty() ? "All is well." : "To do", Style::strong);
  for (const auto& [problem, remedy, is_fault] : checkup.advice) {
    out.line({{is_fault ? "error: " : "warning: ", is_fault ? Style::error : Style::warning}, {problem}});
    for (const std::string_view line : split(remedy, "\n")) out.line("  " + std::string(line));
  }
}

Exit doctor(const Reporting<wc3::GameChoice>& flags, Console& console) {
  const Checkup checkup = check_up(flags, console);
  console.report(flags.report, checkup, print_checkup);
  return checkup.has_faults() ? Exit::findings : Exit::success;
}

}  // namespace

Command doctor_command() {
  return command("doctor", "Show which games and settings lode finds, and what to do about those that it does not",
                 {"lode doctor", "lode doctor --game demo --json"}, doctor,
                 [](auto& flags) { return report_arguments(flags.report) + game_arguments(flags); });
}

}  // namespace lode::cli
