#include <fmt/core.h>

#include "cli/wc3/play/shared.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "wc3/data/row_schema.hpp"

namespace lode::cli {
namespace {

/// The editor's words, for the tables' own.
constexpr auto kTypeAliases = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"light", "small"},
    {"heavy", "large"},
    {"fortified", "fort"},
    {"unarmored", "none"},
    {"unarmoured", "none"},
    {"piercing", "pierce"},
    {"spell", "spells"},
});

template <class Type>
Type parse_type(std::string_view flag, const std::string& text) {
  std::string word = lower(text);
  for (const auto& [alias, name] : kTypeAliases) word = word == alias ? name : word;
  constexpr auto& kNames = wc3::detail::kNames<Type>;
  const auto found = std::ranges::find(kNames, word);
  if (found != kNames.end()) return static_cast<Type>(found - kNames.begin());
  throw Error(fmt::format("{} cannot be '{}'", flag, text),
              "it is one of " + join(std::vector<std::string>(kNames.begin(), kNames.end()), ", "));
}

}  // namespace

std::vector<std::string> damage_kinds() { return {"attack", "trigger", "trigger-magic", "direct"}; }

Exit damage(const DamageArguments& arguments, Console& console) {
  constexpr double kLargest = 1e9;
  const auto attack = parse_type<wc3::AttackType>("--attack", arguments.attack);
  const auto defense = parse_type<wc3::DefenseType>("--defense", arguments.defense);
  const auto armor = static_cast<float>(parse_number("--armor", arguments.armor, -kLargest, kLargest));
  const auto amount = static_cast<float>(parse_number("--amount", arguments.amount, 0, kLargest));
  const std::vector<std::string> kinds = damage_kinds();
  const auto kind = static_cast<wc3::DamageKind>(
      arguments.kind.empty() ? 0 : std::ranges::find(kinds, arguments.kind) - kinds.begin());

  const auto constants =
      wc3::Constants::read(wc3::open_data(arguments.map, arguments.game, console), console.diagnostics());
  const Cell taken = figure(damage_taken(constants, {amount, attack, kind}, defense, armor));
  console.report(
      arguments.report, [&](output::Terminal& out) { out.line(to_string(taken)); },
      [&](Json& json) {
        json.object([&] {
          json.key("damage").value(taken);
          const bool is_direct = kind == wc3::DamageKind::direct ||
                                 (kind != wc3::DamageKind::attack && constants.rules.trigger_damage_is_direct);
          json.key("type_factor")
              .value(figure(
                  is_direct
                      ? 1
                      : constants.damage_bonus[static_cast<std::size_t>(attack)][static_cast<std::size_t>(defense)]));
          json.key("armor_factor")
              .value(figure(is_direct || kind == wc3::DamageKind::trigger_magic ? 1 : armor_factor(constants, armor)));
        });
      });
  return Exit::success;
}

}  // namespace lode::cli
