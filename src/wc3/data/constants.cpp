#include "lode/wc3/constants.hpp"

#include <fmt/format.h>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "wc3/data/constant_table.hpp"
#include "wc3/data/store.hpp"

namespace lode::wc3 {
namespace {

class ConstantReader {
 public:
  ConstantReader(const ObjectData& data, const Diagnostics& diagnostics) : data_(data), diagnostics_(diagnostics) {}

  /// Empty only where the key has no fallback.
  std::vector<float> list(std::string_view key) const {
    const Value value = detail::column_value(data_.constants(), key);
    if (const auto place = value.origin.location()) {
      const std::string text = value.text();
      if (auto numbers = parse(text); !numbers.empty()) return numbers;
      diagnostics_.warn(*place, fmt::format("{} is '{}', which is no number; the usual value stands in", key, text));
    }
    return parse(detail::fallback_of(key));
  }
  float number(std::string_view key) const { return list(key).front(); }

  /// By level, up to `last`. The key's list starts at level `first`, and its formula carries on from there.
  std::vector<std::int32_t> level_table(const std::string& key, std::size_t first, std::int32_t last) const {
    const std::vector<float> listed = list(key);
    const double a = widen(number(key + "FormulaA"));
    const double b = widen(number(key + "FormulaB"));
    const double c = widen(number(key + "FormulaC"));
    std::vector<std::int32_t> table(static_cast<std::size_t>(last) + 1);
    double value = 0;
    for (std::size_t level = first; level < table.size(); ++level) {
      value = level - first < listed.size() ? listed[level - first] : a * value + b * static_cast<double>(level) + c;
      value = std::clamp<double>(value, 0, INT32_MAX);
      table[level] = whole_part(value);
    }
    return table;
  }

 private:
  static std::vector<float> parse(std::string_view text) {
    std::vector<float> numbers;
    for (const std::string_view part : split(text, ",")) {
      const auto number = leading_real(part);
      if (!number) return {};
      numbers.push_back(bounded(*number));
    }
    return numbers;
  }

  const ObjectData& data_;
  const Diagnostics& diagnostics_;
};

struct ConstantSetter {
  Constants& constants;
  const ConstantReader& in;
  const detail::ConstantRow& row;

  void operator()(std::monostate /*unused*/) const {}
  void operator()(float Constants::* member) const { constants.*member = in.number(row.key); }
  void operator()(bool Constants::* member) const { constants.*member = in.number(row.key) != 0; }
  void operator()(detail::AtAltar at) const { constants.altar.*at.member = in.number(row.key); }
  void operator()(detail::AtTavern at) const { constants.tavern.*at.member = in.number(row.key); }
  void operator()(AttackType type) const {
    auto& factors = constants.damage_bonus[static_cast<std::size_t>(type)];
    const std::vector<float> listed = in.list(row.key);
    if (listed.empty()) factors = constants.damage_bonus[static_cast<std::size_t>(AttackType::magic)];
    std::copy_n(listed.begin(), std::min(listed.size(), factors.size()), factors.begin());
  }
};

}  // namespace

Constants Constants::read(const ObjectData& data, const Diagnostics& diagnostics) {
  const ConstantReader in(data, diagnostics);
  Constants constants;
  constants.rules = data.rules();
  for (auto& factors : constants.damage_bonus) factors.fill(1);
  for (const detail::ConstantRow& row : detail::kConstantRows)
    std::visit(ConstantSetter{constants, in, row}, row.target);

  const std::int32_t wanted = whole_part(in.number("MaxHeroLevel"));
  if (wanted > kHighestLevel)
    diagnostics.warn({}, fmt::format("MaxHeroLevel is {}; the rules stop at level {}", wanted, kHighestLevel));
  constants.max_hero_level = std::clamp(wanted, 1, kHighestLevel);
  constants.experience_needed = in.level_table("NeedHeroXP", 2, constants.max_hero_level);
  constants.experience_for_hero = in.level_table("GrantHeroXP", 1, kHighestLevel);
  constants.experience_for_unit = in.level_table("GrantNormalXP", 1, kHighestLevel);
  constants.creep_percent = in.list("HeroFactorXP");
  constants.upkeep_limits = in.list("UpkeepUsage");
  constants.upkeep_gold_tax = in.list("UpkeepGoldTax");

  // The order of this key's entries is not that of the enumerators.
  constexpr std::array kEtherealOrder{AttackType::normal, AttackType::pierce, AttackType::siege, AttackType::magic,
                                      AttackType::chaos,  AttackType::spells, AttackType::hero};
  const std::vector<float> factors = in.list("EtherealDamageBonus");
  for (std::size_t i = 0; i < std::min(factors.size(), kEtherealOrder.size()); ++i)
    constants.ethereal_damage_bonus[static_cast<std::size_t>(kEtherealOrder[i])] = factors[i];
  return constants;
}

}  // namespace lode::wc3
