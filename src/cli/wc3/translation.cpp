#include "wc3/report/translation.hpp"

#include <fmt/format.h>

#include "cli/wc3/commands.hpp"
#include "core/text.hpp"
#include "exports/exports.hpp"

namespace lode::cli {
namespace {

Exit strings(const Reporting<wc3::TextsRequest>& flags, Console& console) {
  export_texts(flags, flags.report, console);
  return Exit::success;
}

void print_translation(output::Terminal& out, const wc3::TranslationReport& report) {
  for (const wc3::TextChange& change : report.changes) {
    out.line({{change.context + "  ", Style::name},
              {'"' + output::on_one_line(change.text) + '"', Style::removed},
              {" -> "},
              {'"' + output::on_one_line(change.translation) + '"', Style::added}});
  }
  out.line(fmt::format("{} {}, {} without a translation, {} fuzzy", counted(report.changes.size(), "text"),
                       report.locale.empty() ? "replaced" : "in " + report.locale, report.untranslated, report.fuzzy));
}

Exit translate(const Reporting<wc3::TranslateRequest>& flags, Console& console) {
  check_destination(flags);
  const wc3::TranslationReport report = wc3::translate_map(flags, console);
  if (report.problems.empty()) {
    console.report(flags.report, report, print_translation);
    return Exit::success;
  }
  for (const Warning& problem : report.problems) console.error(to_string(problem), {});
  console.error(counted(report.problems.size(), "problem") + ", so nothing was written",
                report.can_be_forced ? "mend them, or take them as they are with --force" : "");
  return Exit::bad_input;
}

}  // namespace

std::vector<Command> translation_commands() {
  return {
      command("strings", "Write every text that a player sees as a .po file, keeping the translations in it",
              {"lode wc3 strings demo --language de -o de.po", "lode wc3 strings demo --json"}, strings,
              [](auto& flags) {
                return reading_arguments(
                    flags,
                    {{"--language", &flags.language,
                      "That of the translation, such as de or pt_BR. What the map has in it is filled in", "CODE"}});
              }),
      command("translate", "Put the translations of a .po file into the map",
              {"lode wc3 translate Siege.w3x de.po -o Belagerung.w3x",
               "lode wc3 translate Siege.w3x de.po --add-locale deDE --in-place"},
              translate,
              [](auto& flags) {
                return editing_arguments(
                    flags, {required({"PO", &flags.translation, "A file that `strings` wrote, with its translations"}),
                            {"--add-locale", &flags.add_locale,
                             "Keep the texts, and add these for players whose game is in this language, such as deDE",
                             "NAME"}});
              }),
  };
}

}  // namespace lode::cli
