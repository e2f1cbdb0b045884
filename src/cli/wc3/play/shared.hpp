// What several of the commands that run the rules have in common.
#pragma once

#include "cli/doubts.hpp"
#include "cli/wc3/play/commands.hpp"
#include "output/save.hpp"
#include "wc3/balance/duel.hpp"

namespace lode::cli {

/// The values of `damage --kind`, in the order of `DamageKind`.
std::vector<std::string> damage_kinds();

/// Throws `Error`, naming `flag`, unless `text` is a number from `low` to `high`.
double parse_number(const std::string& flag, const std::string& text, double low, double high);

/// Each of `words` may be a list with commas. One that no unit of `army` takes draws a warning.
std::vector<wc3::Research> parse_upgrades(const wc3::Catalogue& catalogue, const std::vector<std::string>& words,
                                          std::span<const wc3::Troop> troops, Console& console);
/// All but the armies.
wc3::Duel fight_settings(const wc3::Catalogue& catalogue, const FightArguments& arguments);

/// Whether `-o` names a picture. Throws `Error` if its extension is not that or one of `others`.
bool wants_svg(const ReportFlags& flags, std::vector<output::Format> others);

/// One sentence, or nothing. With `doubts`, another before it says that the result is inconclusive.
std::string describe_omissions(const wc3::Omissions& omissions, const wc3::ObjectData& data,
                               std::span<const Doubt> doubts = {});
void print_omissions(output::Terminal& out, const wc3::Omissions& omissions, const wc3::ObjectData& data);
/// For a result that has no room for them.
void note_omissions(Console& console, const wc3::Omissions& omissions, const wc3::ObjectData& data,
                    std::span<const Doubt> doubts = {});
/// The member `ignored`.
void write_omissions(Json& json, const wc3::Omissions& omissions, const wc3::ObjectData& data);

/// Without a float's noise.
Cell figure(double value);
/// With at most `decimals`, and no zeros at the end.
std::string short_number(double value, int decimals);
std::string percent(double share);

inline output::Terminal::GridCell left(std::string text, Style style = Style::plain) {
  return {{{std::move(text), style}}};
}
inline output::Terminal::GridCell right(std::string text, Style style = Style::plain) {
  return {{{std::move(text), style}}, true};
}

}  // namespace lode::cli
