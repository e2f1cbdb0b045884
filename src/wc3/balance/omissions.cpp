#include "wc3/balance/omissions.hpp"

#include "core/json.hpp"
#include "core/text.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/data/store.hpp"
#include "wc3/sim/ability_rule.hpp"
#include "wc3/sim/world.hpp"

namespace lode::wc3 {
namespace {

// An ability that costs neither mana nor time is taken to be a passive, so an unknown one is in doubt. These two lists
// have the exceptions, by the ability's `code`. They are model-labelled.
constexpr std::string_view kPassivesWithCooldown = "ANse AIrb";
constexpr std::string_view kIdleInAFight =
    // Sight, trade, transport and a building's upkeep.
    "Abdt Achd Amtc Atdp Aexh "
    // Work, and orders that are free.
    "Auns Asac Alam Agra Amic Asb1 Asb2 Asb3 Acoa Acoh Amel Amed Aatp Andt Ahid";

bool is_simulated(const Object* ability) {
  return ability != nullptr && rule_of_code(ability->record().behaviour).is_simulated();
}

bool lists_code(std::string_view list, Rawcode code) {
  const std::vector<std::string_view> codes = split(list, " ");
  return std::ranges::count(codes, to_string(code)) > 0;
}

}  // namespace

void Omissions::add(const UnitType& type) { add(type, type.rows->abilities.normal); }

void Omissions::add(const UnitType& type, std::span<const Rawcode> carried) {
  const UnitRows& rows = *type.rows;
  add_abilities(rows.abilities.normal);
  if (rows.is_hero) add_abilities(rows.abilities.hero);
  for (const Rawcode id : carried) {
    carried_.insert(id);
    if (rows.abilities.default_active) autocast_.emplace(id, rows.abilities.default_active);
  }
}

void Omissions::add(const AbilityData& ability) { ids_.emplace(ObjectKind::ability, ability.id); }

void Omissions::add_cast(const AbilityData& ability) {
  add(ability);
  cast_.insert(ability.id);
}

void Omissions::add_carried(const AbilityData& ability) {
  add(ability);
  carried_.insert(ability.id);
}

void Omissions::add_fighter(const World& world, const Unit* unit) {
  if (unit == nullptr || unit->owner != world.players.neutral_hostile()) return;
  for (const Ability& ability : unit->abilities) {
    if (ability.item != nullptr || ability.rule->is_simulated()) continue;
    const auto cost = static_cast<float>(ability.data->level(1).mana_cost);
    if (cost > unit->mana.high) continue;
    add_carried(*ability.data);
    of_fighting_creeps_.insert(ability.data->id);
  }
}

void Omissions::add(const ItemType& type) {
  add_abilities(type.row->abilities);
  // A usable item's first ability is the one that waits to be used.
  const std::vector<Rawcode>& abilities = type.row->abilities;
  if (!abilities.empty()) carried_.insert(abilities.begin() + (type.row->usable ? 1 : 0), abilities.end());
  if (!abilities.empty() && casts_freely_) carried_.insert(abilities.front());
}

void Omissions::add(const Upgrade& upgrade) {
  researched_.insert(upgrade.id);
  if (!upgrade.ignored_effects().empty()) ids_.emplace(ObjectKind::upgrade, upgrade.id);
}

void Omissions::add(const Omissions& other) {
  ids_.insert(other.ids_.begin(), other.ids_.end());
  autocast_.insert(other.autocast_.begin(), other.autocast_.end());
  for (const auto ids :
       {&Omissions::carried_, &Omissions::cast_, &Omissions::of_fighting_creeps_, &Omissions::researched_})
    (this->*ids).insert((other.*ids).begin(), (other.*ids).end());
  casts_freely_ |= other.casts_freely_;
}

void Omissions::add_placed(const Catalogue& catalogue, const Landscape& landscape) {
  for (const PlacedObject& placed : landscape.units()) add(*catalogue.find_unit(placed.type));
}

void Omissions::add_abilities(std::span<const Rawcode> ids) {
  for (const Rawcode id : ids) ids_.emplace(ObjectKind::ability, id);
}

std::vector<Omissions::Entry> Omissions::entries(const ObjectData& data) const {
  std::vector<Entry> entries;
  for (const auto& [kind, id] : ids_) {
    const Object* object = data.find(kind, id);
    if (kind == ObjectKind::ability && is_simulated(object)) continue;
    entries.push_back({kind, id, object != nullptr ? plain_text(object->name()) : ""});
  }
  return entries;
}

bool Omissions::lacks_research(const Object& ability, const Catalogue& catalogue) const {
  const Field* requirements = ability.find_field("areq");
  const Field* is_checked = ability.find_field("achd");
  if (requirements == nullptr || (is_checked != nullptr && !ability.value(*is_checked).boolean())) return false;
  const std::string list = ability.value(*requirements).text();
  return std::ranges::any_of(split(list, ","), [&](std::string_view text) {
    const Rawcode id = Rawcode::from_bytes(text);
    return catalogue.find_upgrade(id) != nullptr && !researched_.contains(id);
  });
}

bool Omissions::acts_unasked(const Catalogue& catalogue, Rawcode id) const {
  if (!carried_.contains(id)) return false;
  const AbilityData* ability = catalogue.rows().ability(id);
  const Object* object = catalogue.data().find(ObjectKind::ability, id);
  if (ability == nullptr || object == nullptr) return true;  // Nothing is known of it.
  if (lacks_research(*object, catalogue) || lists_code(kIdleInAFight, ability->code)) return false;
  const AbilityLevel& level = ability->level(1);
  // The stock tables name a creep's own copy of a spell by its code.
  const bool is_autocast = autocast_.contains({id, id}) || autocast_.contains({id, ability->code});
  return casts_freely_ || of_fighting_creeps_.contains(id) || (level.mana_cost == 0 && level.cooldown == 0) ||
         is_autocast || lists_code(kPassivesWithCooldown, ability->code);
}

std::vector<Doubt> Omissions::doubts(const Catalogue& catalogue) const {
  std::vector<Doubt> doubts;
  for (const Entry& entry : entries(catalogue.data())) {
    const auto& [kind, id, name] = entry;
    if (kind == ObjectKind::ability && cast_.contains(id)) {
      doubts.push_back({to_string(id), entry.title() + " was cast, and its effect is not simulated", {name}});
    } else if (kind == ObjectKind::ability && acts_unasked(catalogue, id)) {
      const std::string_view how =
          casts_freely_ || of_fighting_creeps_.contains(id) ? " would be used in a fight" : " acts without an order";
      doubts.push_back({to_string(id), entry.title().append(how) + ", and is not simulated", {name}});
    }
    if (kind == ObjectKind::upgrade)
      doubts.push_back({to_string(id), entry.title() + " has an effect that is not simulated", {name}});
  }
  return doubts;
}

Caveats Omissions::caveats(const Catalogue& catalogue, std::span<const std::string> accepted) const {
  return {entries(catalogue.data()), without_accepted(doubts(catalogue), accepted)};
}

void write_members(Json& json, const Omissions::Entry& entry) {
  json.members({{"kind", entry.kind}, {"id", entry.id}, {"name", entry.name}});
}

void write_members(Json& json, const Caveats& caveats) {
  json.members({{"ignored", caveats.ignored}});
  write_doubts(json, caveats.doubts);
}

}  // namespace lode::wc3
