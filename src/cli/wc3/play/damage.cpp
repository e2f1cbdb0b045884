#include "cli/wc3/play/shared.hpp"
#include "wc3/data/row_schema.hpp"
#include "wc3/report/play/numbers.hpp"

namespace lode::cli {
namespace {

/// The World Editor's words, and what the tables call the same types.
constexpr auto kTypeAliases = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"light", "small"},
    {"heavy", "large"},
    {"fortified", "fort"},
    {"unarmored", "none"},
    {"unarmoured", "none"},
    {"piercing", "pierce"},
    {"spell", "spells"},
});

/// `names` are in the order of the enumeration.
template <class Enum, class Names>
Parser read_name(Enum& value, const Names& names) {
  return [&value, names](const std::string& flag, const std::string& text) {
    std::string word = lower(text);
    for (const auto& [alias, name] : kTypeAliases) word = word == alias ? name : word;
    const auto found = std::ranges::find(names, word);
    if (found == names.end())
      throw Error(fmt::format("{} cannot be '{}'", flag, text),
                  "it is one of " + join(std::vector<std::string>(names.begin(), names.end()), ", "));
    value = static_cast<Enum>(found - names.begin());
  };
}

Parser read_amount(float& amount, double low, double high) {
  return [&amount, low, high](const std::string& flag, const std::string& text) {
    amount = static_cast<float>(parse_number(flag, text, low, high));
  };
}

Exit damage(const Reporting<wc3::DamageRequest>& flags, Console& console) {
  console.report(flags.report, wc3::report_damage(flags, console),
                 [](output::Terminal& out, const auto& report) { out.line(to_string(wc3::figure(report.taken))); });
  return Exit::success;
}

}  // namespace

Command damage_command() {
  return command(
      "damage", "Print what is left of an amount of damage after the table and armour",
      {"lode wc3 damage demo --attack pierce --defense medium --armor 10 --amount 100",
       "lode wc3 damage demo --attack spells --defense hero --amount 100 --kind trigger-magic --json"},
      damage, [](auto& flags) {
        using wc3::detail::kNames;
        constexpr double kLargest = 1e9;
        const std::vector<std::string> kinds{"attack", "trigger", "trigger-magic", "direct"};
        return reading_arguments(
            flags,
            {required({"--attack", read_name(flags.damage.attack_type, kNames<wc3::AttackType>),
                       "normal, pierce, siege, spells, chaos, magic or hero", "TYPE"}),
             required(
                 {"--defense", read_name(flags.defense, kNames<wc3::DefenseType>),
                  "small (or light), medium, large (heavy), fort (fortified), normal, hero, divine or none (unarmored)",
                  "TYPE"}),
             {"--armor", read_amount(flags.armor, -kLargest, kLargest), "The target's armour. Default: 0", "A"},
             required({"--amount", read_amount(flags.damage.amount, 0, kLargest), "The damage that is dealt", "N"}),
             {"--kind", read_name(flags.damage.kind, kinds),
              "What deals it: trigger-magic skips armour, and direct skips all. Default: attack", "", kinds}});
      });
}

}  // namespace lode::cli
