#include "wc3/report/players/note_fields.hpp"

#include <algorithm>
#include <array>

#include "wc3/data/store.hpp"
#include "wc3/report/card.hpp"
#include "wc3/report/players/presence.hpp"

namespace lode::wc3 {
namespace {

/// Of what the metadata files under art, text and sound, these are what players read or feel.
constexpr std::string_view kFeltColumns = "Name Bufftip Hotkey Propernames castpt Missilespeed";

/// The editor's settings, hints for the computer's players, and the engine's bookkeeping.
constexpr std::string_view kInternalColumns =
    "BuffID EfctID Missilearc Missilearc2 MissileHoming MissileHoming2 Requirescount Reviveat RngBuff1 RngBuff2 "
    "DependencyOr backSw1 backSw2 buffRadius campaign canBuildOn canFlee checkDep cooldownID dropItems formation hero "
    "hideHeroBar hideHeroDeathMsg hideHeroMinimap hideOnMinimap hostilePal inEditor inherit isBuildOn isEffect isbldg "
    "item morph moveFloor moveHeight nbmmIcon nbrandom oldLevel points prio priority repulse repulseGroup "
    "repulseParam repulsePrio requireWaterRadius showUI1 showUI2 special tilesetSpecific useClickHelper";

/// How a spell book and Channel are set up. Other abilities use the same columns for what does matter.
constexpr std::string_view kInternalCodes = "spb2 spb3 spb4 Ncl4 Ncl5";

constexpr std::string_view kInternalTypes =
    "aiBuffer armorType channelFlags combatSound icon model modelList morphFlags orderString pathingListPrevent "
    "pathingListRequire pathingTexture soundLabel tilesetList unitRace unitSkinList upgradeClass";

constexpr auto kPlainLabels = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"abilList", "Abilities"},
    {"heroAbilList", "Skills"},
    {"spd", "Movement Speed"},
    {"movetp", "Movement Type"},
    {"def", "Armour"},
    {"defType", "Armour Type"},
    {"Hotkey", "Hotkey"},
    {"Bufftip", "Name"},
    {"Dur", "Duration"},
    {"HeroDur", "Duration on Heroes"},
});

bool is_among(std::string_view words, std::string_view word) { return std::ranges::count(split(words, " "), word) > 0; }

/// Whether another of the unit's values leaves this one without effect, or says the same.
bool is_idle(const Object& unit, const Field& field) {
  if (unit.kind() != ObjectKind::unit) return false;
  if (field.column == "mana0" || field.column == "regenMana")
    return !detail::is_hero_id(unit.id()) && !detail::column_value(unit, "manaN").boolean();
  if (field.column == "goldRep" || field.column == "lumberRep") {
    const Value price = detail::column_value(unit, field.column == "goldRep" ? "goldcost" : "lumbercost");
    return unit.value(field).integer() == price.integer();
  }
  if (!field.column.starts_with("Missilespeed")) return false;
  const std::string weapon = detail::column_value(unit, field.column.ends_with('2') ? "weapTp2" : "weapTp1").text();
  return weapon == "normal" || weapon == "instant";
}

}  // namespace

bool is_description(const Field& field) {
  return is_among("Ubertip Buffubertip Researchubertip Description", field.column);
}

bool matters_to_players(const Object& object, const Field& field) {
  const detail::Schema& schema = *object.record().schema;
  const detail::FieldFacts& facts = schema.facts(field);
  // With no metadata nothing tells one field from another.
  if (object.kind() == ObjectKind::misc || !schema.has_metadata()) return true;
  if (object.kind() == ObjectKind::destructable) return is_among("Name HP targType", field.column);
  if (object.kind() == ObjectKind::doodad || !facts.in_metadata || facts.listing == detail::Listing::if_edited)
    return false;
  if (facts.for_heroes_only && !detail::is_hero_id(object.id())) return false;
  if (facts.is_cosmetic) return is_description(field) || is_among(kFeltColumns, field.column);
  return !is_among(kInternalColumns, field.column) && !is_among(kInternalCodes, field.key()) &&
         !is_among(kInternalTypes, field.editor_type) && takes_effect(object, field) &&
         !is_of_disabled_weapon(object, field) && !is_idle(object, field);
}

std::string label_for_players(const Object& object, const Field& field, const Wording& wording) {
  const std::string_view column = field.column;
  if (is_description(field)) return "Tooltip";
  // An upgrade's `base1` and `mod1` are amounts of its `effect1`.
  if (object.kind() == ObjectKind::upgrade && (column.starts_with("base") || column.starts_with("mod"))) {
    const Field* effect = object.record().field_by_column(std::string("effect") + column.back());
    const std::string name = effect != nullptr ? wording.text(*effect, object.value(*effect)) : "";
    if (!name.empty()) return column.starts_with("mod") ? name + " per Further Level" : name;
  }
  const auto plain = std::ranges::find(kPlainLabels, column, [](const auto& each) { return each.first; });
  return plain != kPlainLabels.end() ? std::string(plain->second) : field.label;
}

}  // namespace lode::wc3
