#include "wc3/rules/catalogue.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "wc3/data/choice_numbers.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/data/store.hpp"

namespace lode::wc3 {
namespace {

constexpr std::int32_t kReignOfChaosHeroSlots = 6;

Traits fixed_traits(const UnitType& type) {
  return (parse_traits(type.rows->data.targeted_as) & trait::kKinds) |
         (type.is_hero() ? trait::hero : trait::non_hero) |
         (type.is_classed("mechanical") ? trait::mechanical : trait::organic) |
         (type.is_classed("ancient") ? trait::ancient : trait::non_ancient) |
         (type.is_classed("sapper") ? trait::sapper : trait::non_sapper);
}

constexpr std::string_view kCustomPrefix = "custom_";

std::vector<const AbilityData*> innate_abilities(const Rows& rows, const UnitRows& unit) {
  constexpr auto kBuildByRace = std::to_array<std::pair<std::string_view, Rawcode>>(
      {{"human", "AHbu"}, {"orc", "AObu"}, {"nightelf", "AEbu"}, {"undead", "AUbu"}, {"naga", "AGbu"}});
  std::vector<Rawcode> ids = unit.abilities.normal;
  if (!unit.profile.builds.empty()) {
    const auto found = std::ranges::find_if(
        kBuildByRace, [&](const auto& each) { return equal_ignoring_case(each.first, unit.data.race); });
    ids.push_back(found != kBuildByRace.end() ? found->second : Rawcode("ANbu"));
  }
  std::vector<const AbilityData*> abilities;
  for (const Rawcode id : ids) {
    if (const AbilityData* ability = rows.ability(id)) abilities.push_back(ability);
  }
  return abilities;
}

/// A haunted or entangled mine has no amount of its own, and starts with that of a plain one.
std::int32_t starting_gold(const Rows& rows, const Capabilities& abilities) {
  const auto mine = abilities.is_gold_source && !abilities.mine
                        ? capabilities_of(rows, std::array{Rawcode("Agld")}).mine
                        : abilities.mine;
  return mine ? mine->gold : 0;
}

UnitType make_unit_type(const Rows& rows, const Object& object) {
  const UnitRows& unit = *rows.unit(object.id());
  UnitType type{&unit, plain_text(unit.profile.name), 0, {}, {}, capabilities_of(rows, unit.abilities.normal)};
  type.traits = fixed_traits(type);
  type.innate = innate_abilities(rows, unit);
  type.starting_gold = starting_gold(rows, type.abilities);
  for (std::size_t i = 0; i < type.targets.size(); ++i) {
    const Weapon& weapon = unit.weapons.weapons[i];
    const Traits targets = parse_traits(weapon.targets);
    const Traits splash = parse_traits(weapon.splash_targets);
    type.targets[i] = TargetFilter(targets);
    if (const Field* sound = object.find_field(i == 0 ? "ucs1" : "ucs2"))
      type.weapon_sounds[i] = choice_number("ucs1", object.value(*sound).text()).value_or(0);
    // A splash list without a kind takes the weapon's kinds.
    type.splash_targets[i] = TargetFilter((splash & trait::kKinds) != 0 ? splash : splash | (targets & trait::kKinds));
  }
  const auto& info = rows.data().map().info();
  const bool has_slots_anyway = unit.is_hero && info && info->is_reign_of_chaos();
  type.inventory_slots =
      static_cast<std::size_t>(type.abilities.inventory_slots.value_or(has_slots_anyway ? kReignOfChaosHeroSlots : 0));
  return type;
}

template <class Type>
const Type* find_type(const IdMap<std::uint32_t, Type>& types, Rawcode id) {
  const auto found = types.find(id.number());
  return found != types.end() ? &found->second : nullptr;
}

}  // namespace

bool UnitType::is_classed(std::string_view word) const {
  return std::ranges::count(rows->balance.classifications, word) > 0;
}

Catalogue::Catalogue(const ObjectData& data, const Diagnostics& diagnostics)
    : rows_(data, diagnostics), constants_(Constants::read(data, diagnostics)) {
  for (const Object& unit : data.objects(ObjectKind::unit))
    units_.emplace(unit.id().number(), make_unit_type(rows_, unit));
  for (const Object& item : data.objects(ObjectKind::item))
    items_.emplace(item.id().number(), ItemType{rows_.item(item.id())});
  for (const Object& upgrade : data.objects(ObjectKind::upgrade))
    upgrades_.emplace(upgrade.id().number(), Upgrade::read(upgrade));
  for (const auto& [id, upgrade] : upgrades_) {
    for (const Upgrade::Effect& effect : upgrade.effects) {
      if (effect.code == kSwapsUnits) swaps_[effect.subject.number()].push_back(&upgrade);
    }
  }
}

const UnitType* Catalogue::find_unit(Rawcode id) const { return find_type(units_, id); }
const ItemType* Catalogue::find_item(Rawcode id) const { return find_type(items_, id); }
const Upgrade* Catalogue::find_upgrade(Rawcode id) const { return find_type(upgrades_, id); }

std::string Catalogue::internal_name(Rawcode id) const {
  const Object* object = data().find(ObjectKind::unit, id);
  if (object == nullptr) return "";
  const std::string name = object->base() == id ? detail::table_text(*object, "name") : "";
  return name.empty() ? std::string(kCustomPrefix) + to_string(id) : name;
}

Rawcode Catalogue::unit_named(std::string_view name) const {
  if (name.starts_with(kCustomPrefix)) return Rawcode::parse(name.substr(kCustomPrefix.size())).value_or(Rawcode());
  std::call_once(names_read_, [this] {
    for (const Object& unit : data().objects(ObjectKind::unit))
      unit_names_.emplace(internal_name(unit.id()), unit.id());
    for (const Object& unit : data().objects(ObjectKind::unit))
      unit_names_.emplace(replace_all(find_unit(unit.id())->name, " ", ""), unit.id());
  });
  const auto found = unit_names_.find(name);
  return found != unit_names_.end() && !name.empty() ? found->second : Rawcode();
}

const UnitType& Catalogue::unit(std::string_view id_or_name) const {
  return *find_unit(complete_object(id_or_name, ObjectKind::unit));
}
const ItemType& Catalogue::item(std::string_view id_or_name) const {
  return *find_item(complete_object(id_or_name, ObjectKind::item));
}
const Upgrade& Catalogue::upgrade(std::string_view id_or_name) const {
  return *find_upgrade(complete_object(id_or_name, ObjectKind::upgrade));
}

const AbilityData& Catalogue::ability(std::string_view id_or_name) const {
  return *rows_.ability(complete_object(id_or_name, ObjectKind::ability));
}

std::span<const Upgrade* const> Catalogue::upgrades_that_swap(Rawcode unit) const {
  const auto* found = find_type(swaps_, unit);
  return found != nullptr ? std::span(*found) : std::span<const Upgrade* const>();
}

Rawcode Catalogue::complete_object(std::string_view id_or_name, ObjectKind kind) const {
  const Object& object = data().object(id_or_name, kind);
  if (!object.is_complete()) {
    throw Error(fmt::format("the {} '{}' cannot be simulated: no table has its base, '{}'", to_string(kind),
                            to_string(object.id()), to_string(object.base())),
                "name the game that the map was made for with --game DIR");
  }
  return object.id();
}

}  // namespace lode::wc3
