#include "wc3/rules/abilities.hpp"

#include <algorithm>

#include "core/numbers.hpp"

namespace lode::wc3 {
namespace {

constexpr std::int32_t kMostInventorySlots = 6;
constexpr auto kBuildAbilities = std::to_array<Rawcode>({"ANbu", "AHbu", "AObu", "AEbu", "AUbu", "AGbu"});

/// One level's data fields.
struct AbilityNumbers {
  float a, b, c;
  const AbilityLevel& level;
};

struct CapabilityRow {
  Rawcode code;
  void (*apply)(Capabilities& to, const AbilityNumbers& data);
};

void add_harvest(Capabilities& to, const AbilityNumbers& data, float gold) {
  to.harvest = {
      data.a, data.b, gold, bounded(data.level.duration), bounded(data.level.range), bounded(data.level.area)};
}
void add_drop_off(Capabilities& to, const AbilityNumbers& data) {
  to.takes_gold |= data.a != 0;
  to.takes_lumber |= data.b != 0;
}
void add_mine(Capabilities& to, const AbilityNumbers& data) {
  to.mine = {whole_part(data.a), data.b, whole_part(data.c)};
  to.is_gold_source = true;
}
void add_inventory(Capabilities& to, const AbilityNumbers& data) {
  to.inventory_slots = std::clamp(whole_part(data.a), 0, kMostInventorySlots);
}
void add_cargo_hold(Capabilities& to, const AbilityNumbers& data) { to.cargo_room = whole_part(data.a); }
template <bool OnlyAllies>
void add_counter(Capabilities& to, const AbilityNumbers& data) {
  to.shop_range = data.a;
  to.serves_only_allies = OnlyAllies;
}
template <bool Capabilities::* Flag>
void add_flag(Capabilities& to, const AbilityNumbers& /*data*/) {
  to.*Flag = true;
}

constexpr auto kCapabilityRows = std::to_array<CapabilityRow>({
    {"AInv", add_inventory},
    {"Ahar", [](Capabilities& to, const AbilityNumbers& data) { add_harvest(to, data, data.c); }},
    {"Ahrl", [](Capabilities& to, const AbilityNumbers& data) { add_harvest(to, data, 0); }},
    {"Agld", add_mine},
    {"Abgm", add_flag<&Capabilities::is_gold_source>},
    {"Aegm", add_flag<&Capabilities::is_gold_source>},
    {"Artn", add_drop_off},
    {"Awrp", add_flag<&Capabilities::is_waygate>},
    {"Aneu", add_counter<false>},
    {"Aall", add_counter<true>},
    {"Apit", add_flag<&Capabilities::buys_items>},
    {"Asid", add_flag<&Capabilities::stocks_items>},
    {"Asud", add_flag<&Capabilities::stocks_units>},
    {"Aawa", add_flag<&Capabilities::awakens_heroes>},
    {"Acar", add_cargo_hold},
    {"Abun", add_cargo_hold},
    {"Aenc", add_cargo_hold},
});

}  // namespace

void Capabilities::add(const AbilityData& ability, std::int32_t level) {
  const auto row = std::ranges::find(kCapabilityRows, ability.code, &CapabilityRow::code);
  if (row == kCapabilityRows.end()) return;
  const auto data = [&](std::int32_t slot) { return bounded(ability.data(level, slot)); };
  row->apply(*this, {data(1), data(2), data(3), ability.level(level)});
}

bool is_build_ability(Rawcode id) { return std::ranges::count(kBuildAbilities, id) > 0; }

Capabilities capabilities_of(const Rows& rows, std::span<const Rawcode> abilities) {
  Capabilities capabilities;
  for (const Rawcode id : abilities) {
    if (const AbilityData* ability = rows.ability(id)) capabilities.add(*ability);
  }
  return capabilities;
}

}  // namespace lode::wc3
