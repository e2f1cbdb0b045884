#include "cli/wc3/play/shared.hpp"

#include <fmt/core.h>

#include "core/files.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"

namespace lode::cli {

double parse_number(const std::string& flag, const std::string& text, double low, double high) {
  const auto number = parse_real(text.substr(text.starts_with('+') ? 1 : 0));
  if (!number || *number < low || *number > high)
    throw Error(
        fmt::format("{} expects a number from {} to {}, found '{}'", flag, format_real(low), format_real(high), text));
  return *number;
}

std::vector<wc3::Research> parse_upgrades(const wc3::Catalogue& catalogue, const std::vector<std::string>& words,
                                          std::span<const wc3::Troop> troops, Console& console) {
  std::vector<wc3::Research> upgrades;
  for (const std::string& word : words) {
    for (const std::string_view part : split(word, ",")) {
      const wc3::Upgrade& upgrade = *upgrades.emplace_back(wc3::parse_research(catalogue, part)).upgrade;
      const auto takes_it = [&](const wc3::Troop& troop) { return troop.type->takes(upgrade); };
      if (std::ranges::none_of(troops, takes_it))
        console.diagnostics().warn({},
                                   fmt::format("the upgrade {} changes nothing: none of those units lists it in 'upgr'",
                                               to_string(upgrade.id)));
    }
  }
  return upgrades;
}

wc3::Duel fight_settings(const wc3::Catalogue& catalogue, const FightArguments& arguments) {
  wc3::Duel duel;
  if (!arguments.gap.empty()) duel.gap = static_cast<float>(parse_number("--gap", arguments.gap, 0, wc3::kFarthest));
  if (!arguments.hour.empty()) duel.hour = parse_number("--hour", arguments.hour, 0, catalogue.constants().day_hours);
  if (!arguments.seconds.empty())
    duel.limit = wc3::to_time(parse_number("--seconds", arguments.seconds, 0, wc3::to_seconds(wc3::kLongestRun)));
  return duel;
}

bool wants_svg(const ReportFlags& flags, std::vector<output::Format> others) {
  others.push_back(output::Format::svg);
  return !flags.output.empty() && output::format_of(to_path(flags.output), others) == output::Format::svg;
}

std::string describe_omissions(const wc3::Omissions& omissions, const wc3::ObjectData& data,
                               std::span<const Doubt> doubts) {
  std::vector<std::string> names;
  for (const auto& entry : omissions.entries(data))
    names.push_back(entry.name.empty() ? to_string(entry.id) : fmt::format("{} ({})", entry.name, to_string(entry.id)));
  const std::string verdict = doubts.empty() ? "" : "The result is inconclusive. ";
  return names.empty() ? "" : fmt::format("{}Not simulated: {}.", verdict, join(names, ", "));
}

void print_omissions(output::Terminal& out, const wc3::Omissions& omissions, const wc3::ObjectData& data) {
  const std::string text = describe_omissions(omissions, data);
  if (text.empty()) return;
  out.line();
  out.grid({{left(text, Style::faint)}});
}

void note_omissions(Console& console, const wc3::Omissions& omissions, const wc3::ObjectData& data,
                    std::span<const Doubt> doubts) {
  if (const std::string text = describe_omissions(omissions, data, doubts); !text.empty()) console.note(text);
}

void write_omissions(Json& json, const wc3::Omissions& omissions, const wc3::ObjectData& data) {
  json.key("ignored").objects(omissions.entries(data), [&](const wc3::Omissions::Entry& entry) {
    json.key("kind").value(to_string(entry.kind));
    json.key("id").value(to_string(entry.id));
    json.key("name").value(entry.name);
  });
}

Cell figure(double value) { return rounded(value); }

std::string short_number(double value, int decimals) {
  return format_real(parse_real(fmt::format("{:.{}f}", rounded(value), decimals)).value_or(value) + 0.0);
}

std::string percent(double share) { return short_number(100 * share, std::abs(share - 0.5) > 0.499 ? 3 : 1) + '%'; }

}  // namespace lode::cli
