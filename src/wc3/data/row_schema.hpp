// The one declaration of the typed rows. Building them and the accessors by field code both read these tables.
//
// A member is found by its column, so that it is filled where metadata is missing, as in Reign of Chaos.
#pragma once

#include <array>
#include <string_view>
#include <variant>

#include "lode/wc3/rows.hpp"

namespace lode::wc3::detail {

template <class Row>
struct RowColumn {
  Rawcode code;  ///< For the accessors. Zero if they have no name for it.
  std::string_view column;
  std::variant<std::int32_t Row::*, float Row::*, bool Row::*, std::string Row::*, Rawcode Row::*,
               std::vector<Rawcode> Row::*, std::vector<std::int32_t> Row::*, std::vector<std::string> Row::*,
               DefenseType Row::*, AttackType Row::*, WeaponType Row::*, MoveType Row::*, RegenType Row::*,
               Attribute Row::*>
      member;
};

// What the tables call each enumerator, in order.
template <class Enum>
inline constexpr std::array<std::string_view, 0> kNames{};
template <>
inline constexpr auto kNames<DefenseType> =
    std::to_array<std::string_view>({"small", "medium", "large", "fort", "normal", "hero", "divine", "none"});
template <>
inline constexpr auto kNames<AttackType> =
    std::to_array<std::string_view>({"none", "normal", "pierce", "siege", "spells", "chaos", "magic", "hero"});
template <>
inline constexpr auto kNames<WeaponType> = std::to_array<std::string_view>(
    {"none", "normal", "instant", "missile", "msplash", "mbounce", "mline", "artillery", "aline"});
template <>
inline constexpr auto kNames<MoveType> =
    std::to_array<std::string_view>({"none", "foot", "horse", "fly", "hover", "float", "amph"});
template <>
inline constexpr auto kNames<RegenType> = std::to_array<std::string_view>({"none", "always", "blight", "day", "night"});
template <>
inline constexpr auto kNames<Attribute> = std::to_array<std::string_view>({"none", "STR", "AGI", "INT"});

inline constexpr auto kBalanceColumns = std::to_array<RowColumn<UnitBalance>>({
    {"uhpm", "realHP", &UnitBalance::max_life},
    {"umpm", "realM", &UnitBalance::max_mana},
    {"udfc", "realdef", &UnitBalance::armor},
    {{}, "HP", &UnitBalance::base_life},
    {{}, "manaN", &UnitBalance::base_mana},
    {"udef", "def", &UnitBalance::base_armor},
    {"umpi", "mana0", &UnitBalance::initial_mana},
    {"uhpr", "regenHP", &UnitBalance::life_regen},
    {"umpr", "regenMana", &UnitBalance::mana_regen},
    {"uhrt", "regenType", &UnitBalance::regen_type},
    {"udty", "defType", &UnitBalance::defense_type},
    {"udup", "defUp", &UnitBalance::armor_per_upgrade},
    {"ustr", "STR", &UnitBalance::strength},
    {"uagi", "AGI", &UnitBalance::agility},
    {"uint", "INT", &UnitBalance::intelligence},
    {"ustp", "STRplus", &UnitBalance::strength_per_level},
    {"uagp", "AGIplus", &UnitBalance::agility_per_level},
    {"uinp", "INTplus", &UnitBalance::intelligence_per_level},
    {"upra", "Primary", &UnitBalance::primary},
    {"ulev", "level", &UnitBalance::level},
    {"ubdg", "isbldg", &UnitBalance::is_building},
    {"utyp", "type", &UnitBalance::classifications},
    {"umvs", "spd", &UnitBalance::speed},
    {"umis", "minSpd", &UnitBalance::min_speed},
    {"umas", "maxSpd", &UnitBalance::max_speed},
    {"ucol", "collision", &UnitBalance::collision},
    {"usid", "sight", &UnitBalance::sight_day},
    {"usin", "nsight", &UnitBalance::sight_night},
    {"ugol", "goldcost", &UnitBalance::gold_cost},
    {"ulum", "lumbercost", &UnitBalance::lumber_cost},
    {"ufoo", "fused", &UnitBalance::food_used},
    {"ufma", "fmade", &UnitBalance::food_made},
    {"ubld", "bldtm", &UnitBalance::build_time},
    {"urtm", "reptm", &UnitBalance::repair_time},
    {"ugor", "goldRep", &UnitBalance::gold_repair},
    {"ulur", "lumberRep", &UnitBalance::lumber_repair},
    {"ubba", "bountyplus", &UnitBalance::bounty_base},
    {"ubdi", "bountydice", &UnitBalance::bounty_dice},
    {"ubsi", "bountysides", &UnitBalance::bounty_sides},
    {"usma", "stockMax", &UnitBalance::stock_max},
    {"usrg", "stockRegen", &UnitBalance::stock_regen},
    {"usst", "stockStart", &UnitBalance::stock_start},
    {"upgr", "upgrades", &UnitBalance::upgrades},
    {"upar", "requirePlace", &UnitBalance::placement_needs},
});

inline constexpr auto kDataColumns = std::to_array<RowColumn<UnitData>>({
    {"urac", "race", &UnitData::race},
    {"umvt", "movetp", &UnitData::move_type},
    {"umvh", "moveHeight", &UnitData::move_height},
    {"umvf", "moveFloor", &UnitData::move_floor},
    {"umvr", "turnRate", &UnitData::turn_rate},
    {"uprw", "propWin", &UnitData::propulsion_window},
    {"upat", "pathTex", &UnitData::pathing_texture},
    {"utar", "targType", &UnitData::targeted_as},
    {"udea", "deathType", &UnitData::death_type},
    {"udtm", "death", &UnitData::death_time},
    {"upri", "prio", &UnitData::priority},
    {"upoi", "points", &UnitData::points},
    {"ucar", "cargoSize", &UnitData::cargo_size},
    {"usle", "canSleep", &UnitData::can_sleep},
    {"ufle", "canFlee", &UnitData::can_flee},
    {"uibo", "isBuildOn", &UnitData::is_built_on_a_mine},
});

inline constexpr auto kUiColumns = std::to_array<RowColumn<UnitUi>>({
    {"umdl", "file", &UnitUi::model},
    {"usca", "modelScale", &UnitUi::model_scale},
    {"uclr", "red", &UnitUi::red},
    {"uclg", "green", &UnitUi::green},
    {"uclb", "blue", &UnitUi::blue},
    {"utco", "teamColor", &UnitUi::team_color},
    {"utcc", "customTeamColor", &UnitUi::custom_team_color},
    {"ussc", "scale", &UnitUi::selection_scale},
    {"uslz", "selZ", &UnitUi::selection_height},
    {"ushu", "unitShadow", &UnitUi::shadow},
    {"ushb", "buildingShadow", &UnitUi::building_shadow},
    {"uubs", "uberSplat", &UnitUi::ground_texture},
    {"ushw", "shadowW", &UnitUi::shadow_width},
    {"ushh", "shadowH", &UnitUi::shadow_height},
    {"ushx", "shadowX", &UnitUi::shadow_x},
    {"ushy", "shadowY", &UnitUi::shadow_y},
    {"uwal", "walk", &UnitUi::walk_speed},
    {"urun", "run", &UnitUi::run_speed},
    {"uble", "blend", &UnitUi::blend_time},
    {"usnd", "unitSound", &UnitUi::sound_set},
    {"uarm", "armor", &UnitUi::armor_sound},
});

inline constexpr auto kWeaponsColumns = std::to_array<RowColumn<UnitWeapons>>({
    {"uaen", "weapsOn", &UnitWeapons::enabled},
    {"uacq", "acquire", &UnitWeapons::acquire_range},
    {"uamn", "minRange", &UnitWeapons::min_range},
    {"ucpt", "castpt", &UnitWeapons::cast_point},
    {"ucbs", "castbsw", &UnitWeapons::cast_backswing},
    {"ulpx", "launchX", &UnitWeapons::launch_x},
    {"ulpy", "launchY", &UnitWeapons::launch_y},
    {"ulpz", "launchZ", &UnitWeapons::launch_z},
    {"uimz", "impactZ", &UnitWeapons::impact_z},
});

/// `#` is the weapon's number, which also ends the column's name.
inline constexpr auto kWeaponColumns = std::to_array<RowColumn<Weapon>>({
    {"ua#t", "atkType", &Weapon::attack_type},
    {"ua#w", "weapTp", &Weapon::weapon_type},
    {"ua#b", "dmgplus", &Weapon::damage_base},
    {"ua#d", "dice", &Weapon::dice},
    {"ua#s", "sides", &Weapon::sides},
    {"udu#", "dmgUp", &Weapon::damage_per_upgrade},
    {"ua#c", "cool", &Weapon::cooldown},
    {"udp#", "dmgpt", &Weapon::damage_point},
    {"ubs#", "backSw", &Weapon::backswing},
    {"ua#r", "rangeN", &Weapon::range},
    {"urb#", "RngBuff", &Weapon::range_buffer},
    {"ua#g", "targs", &Weapon::targets},
    {"ua#p", "splashTargs", &Weapon::splash_targets},
    {"ua#f", "Farea", &Weapon::full_area},
    {"ua#h", "Harea", &Weapon::medium_area},
    {"ua#q", "Qarea", &Weapon::small_area},
    {"uhd#", "Hfact", &Weapon::medium_factor},
    {"uqd#", "Qfact", &Weapon::small_factor},
    {"utc#", "targCount", &Weapon::max_targets},
    {"udl#", "damageLoss", &Weapon::damage_loss},
    {"usd#", "spillDist", &Weapon::spill_distance},
    {"usr#", "spillRadius", &Weapon::spill_radius},
});

/// `#` is the weapon's number. The second weapon's columns end in 2.
inline constexpr auto kMissileColumns = std::to_array<RowColumn<Missile>>({
    {"ua#m", "Missileart", &Missile::art},
    {"ua#z", "Missilespeed", &Missile::speed},
    {"uma#", "Missilearc", &Missile::arc},
    {"umh#", "MissileHoming", &Missile::homing},
});

inline constexpr auto kAbilitiesColumns = std::to_array<RowColumn<UnitAbilities>>({
    {"uabi", "abilList", &UnitAbilities::normal},
    {"uhab", "heroAbilList", &UnitAbilities::hero},
    {"udaa", "auto", &UnitAbilities::default_active},
});

inline constexpr auto kProfileColumns = std::to_array<RowColumn<UnitProfile>>({
    {"unam", "Name", &UnitProfile::name},
    {"utip", "Tip", &UnitProfile::tooltip},
    {"utub", "Ubertip", &UnitProfile::extended_tooltip},
    {"uhot", "Hotkey", &UnitProfile::hotkey},
    {"uico", "Art", &UnitProfile::icon},
    {"ubpx", "Buttonpos", &UnitProfile::button_x},
    {"ubpy", "Buttonpos2", &UnitProfile::button_y},
    {"uani", "animProps", &UnitProfile::animation_tags},
    {"utra", "Trains", &UnitProfile::trains},
    {"ubui", "Builds", &UnitProfile::builds},
    {"uupt", "Upgrade", &UnitProfile::upgrades_to},
    {"ures", "Researches", &UnitProfile::researches},
    {"useu", "Sellunits", &UnitProfile::sells_units},
    {"usei", "Sellitems", &UnitProfile::sells_items},
    {"umki", "Makeitems", &UnitProfile::makes_items},
    {"ureq", "Requires", &UnitProfile::requirements},
    {"urev", "Revive", &UnitProfile::revives_heroes},
    {"urqa", "Requiresamount", &UnitProfile::requirement_amounts},
    {"urq1", "Requires1", &UnitProfile::second_requirements},
    {"urq2", "Requires2", &UnitProfile::third_requirements},
});

inline constexpr auto kItemColumns = std::to_array<RowColumn<ItemData>>({
    {"unam", "Name", &ItemData::name},
    {"utip", "Tip", &ItemData::tooltip},
    {"utub", "Ubertip", &ItemData::extended_tooltip},
    {"ides", "Description", &ItemData::description},
    {"iico", "Art", &ItemData::icon},
    {"ifil", "file", &ItemData::model},
    {"icla", "class", &ItemData::item_class},
    {"isca", "scale", &ItemData::scale},
    {"iabi", "abilList", &ItemData::abilities},
    {"icid", "cooldownID", &ItemData::cooldown_group},
    {"ilev", "Level", &ItemData::level},
    {"igol", "goldcost", &ItemData::gold_cost},
    {"ilum", "lumbercost", &ItemData::lumber_cost},
    {"ihtp", "HP", &ItemData::life},
    {"iuse", "uses", &ItemData::charges},
    {"ipri", "prio", &ItemData::priority},
    {"isto", "stockMax", &ItemData::stock_max},
    {"istr", "stockRegen", &ItemData::stock_regen},
    {"isst", "stockStart", &ItemData::stock_start},
    {"iusa", "usable", &ItemData::usable},
    {"iper", "perishable", &ItemData::perishable},
    {"ipow", "powerup", &ItemData::powerup},
    {"idro", "droppable", &ItemData::droppable},
    {"idrp", "drop", &ItemData::drops_on_death},
    {"isel", "sellable", &ItemData::sellable},
    {"ipaw", "pawnable", &ItemData::pawnable},
    {"iicd", "ignoreCD", &ItemData::ignores_cooldown},
    {"ureq", "Requires", &ItemData::requirements},
    {"urqa", "Requiresamount", &ItemData::requirement_amounts},
});

inline constexpr auto kAbilityColumns = std::to_array<RowColumn<AbilityData>>({
    {"anam", "Name", &AbilityData::name},
    {"aher", "hero", &AbilityData::is_hero},
    {"aite", "item", &AbilityData::is_item},
    {"arlv", "reqLevel", &AbilityData::required_level},
    {"alsk", "levelSkip", &AbilityData::level_skip},
    {"apri", "priority", &AbilityData::priority},
    {"aord", "Order", &AbilityData::order},
    {"amsp", "Missilespeed", &AbilityData::missile_speed},
    {"achd", "checkDep", &AbilityData::checks_requirements},
    {"areq", "Requires", &AbilityData::requirements},
    {"arqa", "Requiresamount", &AbilityData::requirement_amounts},
});

inline constexpr auto kAbilityLevelColumns = std::to_array<RowColumn<AbilityLevel>>({
    {"atar", "targs", &AbilityLevel::targets},
    {"acas", "Cast", &AbilityLevel::cast_time},
    {"adur", "Dur", &AbilityLevel::duration},
    {"ahdu", "HeroDur", &AbilityLevel::hero_duration},
    {"acdn", "Cool", &AbilityLevel::cooldown},
    {"aare", "Area", &AbilityLevel::area},
    {"aran", "Rng", &AbilityLevel::range},
    {"amcs", "Cost", &AbilityLevel::mana_cost},
    {"abuf", "BuffID", &AbilityLevel::buffs},
    {"aeff", "EfctID", &AbilityLevel::effects},
    {{}, "UnitID", &AbilityLevel::units},
});

inline constexpr auto kUpgradeColumns = std::to_array<RowColumn<UpgradeData>>({
    {"grac", "race", &UpgradeData::race},
    {"gcls", "class", &UpgradeData::upgrade_class},
    {"gglb", "goldbase", &UpgradeData::gold_base},
    {"gglm", "goldmod", &UpgradeData::gold_increment},
    {"glmb", "lumberbase", &UpgradeData::lumber_base},
    {"glmm", "lumbermod", &UpgradeData::lumber_increment},
    {"gtib", "timebase", &UpgradeData::time_base},
    {"gtim", "timemod", &UpgradeData::time_increment},
    {"ginh", "inherit", &UpgradeData::transfers_with_unit},
    {"glob", "global", &UpgradeData::applies_to_all},
});

inline constexpr auto kUpgradeEffectColumns = std::to_array<RowColumn<UpgradeData::Effect>>({
    {"gef#", "effect", &UpgradeData::Effect::effect},
    {"gba#", "base", &UpgradeData::Effect::base},
    {"gmo#", "mod", &UpgradeData::Effect::increment},
    {"gco#", "code", &UpgradeData::Effect::code},
});

inline constexpr auto kUpgradeLevelColumns = std::to_array<RowColumn<UpgradeLevel>>({
    {"gnam", "Name", &UpgradeLevel::name},
    {"gtp1", "Tip", &UpgradeLevel::tooltip},
    {"gub1", "Ubertip", &UpgradeLevel::extended_tooltip},
    {"ghk1", "Hotkey", &UpgradeLevel::hotkey},
    {"gar1", "Art", &UpgradeLevel::icon},
    {"greq", "Requires", &UpgradeLevel::requirements},
    {"grqc", "Requiresamount", &UpgradeLevel::requirement_amounts},
});

inline constexpr auto kBuffColumns = std::to_array<RowColumn<BuffData>>({
    {"ftip", "Bufftip", &BuffData::tooltip},
    {"fube", "Buffubertip", &BuffData::extended_tooltip},
    {"fart", "Buffart", &BuffData::icon},
    {"frac", "race", &BuffData::race},
    {"feff", "isEffect", &BuffData::is_effect},
    {"ftat", "TargetArt", &BuffData::target_art},
    {"fsat", "SpecialArt", &BuffData::special_art},
    {"feat", "EffectArt", &BuffData::effect_art},
    {"fmat", "Missileart", &BuffData::missile_art},
    {"fmsp", "Missilespeed", &BuffData::missile_speed},
    {"fmac", "Missilearc", &BuffData::missile_arc},
    {"fmho", "MissileHoming", &BuffData::missile_homing},
    {"ftac", "Targetattachcount", &BuffData::target_attach_count},
    {"fta0", "Targetattach", &BuffData::target_attach},
    {"fefs", "Effectsound", &BuffData::sound},
    {"fefl", "Effectsoundlooped", &BuffData::looped_sound},
});

inline constexpr auto kDestructableColumns = std::to_array<RowColumn<DestructableData>>({
    {"bnam", "Name", &DestructableData::name},
    {"bfil", "file", &DestructableData::model},
    {"btxf", "texFile", &DestructableData::texture},
    {"btxi", "texID", &DestructableData::texture_id},
    {"bvar", "numVar", &DestructableData::variations},
    {"bhps", "HP", &DestructableData::life},
    {"btar", "targType", &DestructableData::targeted_as},
    {"barm", "armor", &DestructableData::armor_sound},
    {"bptx", "pathTex", &DestructableData::pathing_texture},
    {"bptd", "pathTexDeath", &DestructableData::dead_pathing_texture},
    {"bwal", "walkable", &DestructableData::is_walkable},
    {"bclh", "cliffHeight", &DestructableData::cliff_height},
    {"boch", "occH", &DestructableData::occluder_height},
    {"bflh", "flyH", &DestructableData::fly_over_height},
    {"bfxr", "fixedRot", &DestructableData::fixed_facing},
    {"bmis", "minScale", &DestructableData::min_scale},
    {"bmas", "maxScale", &DestructableData::max_scale},
    {"bgse", "selectable", &DestructableData::is_selectable},
    {"bshd", "shadow", &DestructableData::shadow},
    {"bdsn", "deathSnd", &DestructableData::death_sound},
});

inline constexpr auto kDoodadColumns = std::to_array<RowColumn<DoodadData>>({
    {"dnam", "Name", &DoodadData::name},
    {"dfil", "file", &DoodadData::model},
    {"dvar", "numVar", &DoodadData::variations},
    {"dptx", "pathTex", &DoodadData::pathing_texture},
    {"dwlk", "walkable", &DoodadData::is_walkable},
    {"dflt", "floats", &DoodadData::floats},
    {"dfxr", "fixedRot", &DoodadData::fixed_facing},
    {"ddes", "defScale", &DoodadData::scale},
    {"dmis", "minScale", &DoodadData::min_scale},
    {"dmas", "maxScale", &DoodadData::max_scale},
    {"dvis", "visRadius", &DoodadData::visibility_radius},
    {"dshd", "shadow", &DoodadData::has_shadow},
    {"dshf", "showInFog", &DoodadData::shows_in_fog},
    {"dsnd", "soundLoop", &DoodadData::looped_sound},
});

}  // namespace lode::wc3::detail
