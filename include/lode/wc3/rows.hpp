// Resolved objects as plain structs, for an engine's inner loops. Each is named after the table that it comes from,
// and has the map's edits applied. Times are seconds and distances are world units.
//
// Members are only ever added. Read them by name; do not depend on their order or number.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "lode/wc3/object_data.hpp"

namespace lode::wc3 {

/// In the order of a `DamageBonus` constant's entries. The editor calls the first three light, medium and heavy.
enum class DefenseType : std::uint8_t { small, medium, large, fort, normal, hero, divine, none };
enum class AttackType : std::uint8_t { none, normal, pierce, siege, spells, chaos, magic, hero };
/// How an attack reaches its target.
enum class WeaponType : std::uint8_t { none, normal, instant, missile, msplash, mbounce, mline, artillery, aline };
/// `floating` is "float" in the tables.
enum class MoveType : std::uint8_t { none, foot, horse, fly, hover, floating, amph };
/// When life regenerates.
enum class RegenType : std::uint8_t { none, always, blight, day, night };
enum class Attribute : std::uint8_t { none, strength, agility, intelligence };

struct UnitBalance {
  /// At level 1, with a hero's attributes: `realHP`, `realM` and `realdef`, computed afresh. These are for play.
  float max_life = 0, max_mana = 0, armor = 0;
  /// What the editor shows, without attributes.
  float base_life = 0, base_mana = 0, base_armor = 0;

  float initial_mana = 0;
  float life_regen = 0, mana_regen = 0;
  RegenType regen_type{};
  DefenseType defense_type = DefenseType::none;
  float armor_per_upgrade = 0;

  std::int32_t strength = 0, agility = 0, intelligence = 0;
  float strength_per_level = 0, agility_per_level = 0, intelligence_per_level = 0;
  Attribute primary{};

  std::int32_t level = 0;
  bool is_building = false;
  std::vector<std::string> classifications;  ///< "mechanical", "undead", ..., in lower case.
  float speed = 0, min_speed = 0, max_speed = 0;
  float collision = 0;  ///< A radius. Reign of Chaos keeps it in UnitData.slk; it is here either way.
  float sight_day = 0, sight_night = 0;

  std::int32_t gold_cost = 0, lumber_cost = 0, food_used = 0, food_made = 0;
  std::int32_t build_time = 0, repair_time = 0, gold_repair = 0, lumber_repair = 0;
  std::int32_t bounty_base = 0, bounty_dice = 0, bounty_sides = 0;
  std::int32_t stock_max = 0, stock_regen = 0, stock_start = 0;
  std::vector<Rawcode> upgrades;
  std::vector<std::string> placement_needs;  ///< `requirePlace`: "blighted".
};

struct UnitData {
  std::string race;
  MoveType move_type{};
  float move_height = 0, move_floor = 0;
  float turn_rate = 0;          ///< Radians for each 0.03 s.
  float propulsion_window = 0;  ///< Degrees.
  std::string pathing_texture;  ///< A building's footprint.
  std::vector<std::string> targeted_as;
  std::int32_t death_type = 0;  ///< 1: can be raised. 2: decays.
  float death_time = 0;
  std::int32_t priority = 0, points = 0, cargo_size = 0;
  bool can_sleep = false, can_flee = false;
  bool is_built_on_a_mine = false;
};

struct UnitUi {
  std::string model;  ///< As written. `model_file` gives the file to load.
  float model_scale = 0;
  std::int32_t red = 0, green = 0, blue = 0;
  std::int32_t team_color = 0;  ///< -1 is the owner's.
  bool custom_team_color = false;
  float selection_scale = 0, selection_height = 0;
  std::string shadow, building_shadow, ground_texture;
  float shadow_width = 0, shadow_height = 0, shadow_x = 0, shadow_y = 0;
  float walk_speed = 0, run_speed = 0, blend_time = 0;
  std::string sound_set;
  std::string armor_sound;  ///< "Flesh", "Metal", ... Combat uses `UnitBalance::defense_type`.
};

struct Weapon {
  AttackType attack_type{};
  WeaponType weapon_type{};
  std::int32_t damage_base = 0;  ///< Without a hero's primary attribute.
  std::int32_t dice = 0, sides = 0, damage_per_upgrade = 0;
  float cooldown = 0, damage_point = 0, backswing = 0;
  float range = 0, range_buffer = 0;
  std::vector<std::string> targets, splash_targets;
  float full_area = 0, medium_area = 0, small_area = 0, medium_factor = 0, small_factor = 0;
  std::int32_t max_targets = 0;
  float damage_loss = 0, spill_distance = 0, spill_radius = 0;
};

struct UnitWeapons {
  std::int32_t enabled = 0;  ///< 1 for the first weapon, 2 for the second, 3 for both.
  std::array<Weapon, 2> weapons;
  float acquire_range = 0, min_range = 0;
  float cast_point = 0, cast_backswing = 0;
  float launch_x = 0, launch_y = 0, launch_z = 0, impact_z = 0;
};

struct UnitAbilities {
  std::vector<Rawcode> normal, hero;
  Rawcode default_active;
};

struct Missile {
  std::string art;
  float speed = 0;  ///< 0 where no file sets it. `Weapon::weapon_type` says whether there is a missile.
  float arc = 0;
  bool homing = false;
};

struct UnitProfile {
  std::string name, tooltip, extended_tooltip, hotkey, icon;
  std::int32_t button_x = 0, button_y = 0;
  std::vector<std::string> animation_tags;  ///< 'uani', in lower case: "alternate", "upgrade", "first".
  std::array<Missile, 2> missiles;          ///< One for each weapon.
  std::vector<Rawcode> trains, builds, upgrades_to, researches, sells_units, sells_items, makes_items, requirements;
  bool revives_heroes = false;
  std::vector<std::int32_t> requirement_amounts;  ///< One for each of `requirements`. Those that are missing are 1.
  std::vector<Rawcode> second_requirements, third_requirements;  ///< For a player's second and third hero.
};

struct UnitRows {
  Rawcode id, base;
  bool is_hero = false;
  UnitBalance balance;
  UnitData data;
  UnitUi ui;
  UnitWeapons weapons;
  UnitAbilities abilities;
  UnitProfile profile;
};

struct ItemData {
  Rawcode id, base;
  std::string name, tooltip, extended_tooltip, description, icon, model, item_class;
  float scale = 0;
  std::vector<Rawcode> abilities;
  Rawcode cooldown_group;
  std::int32_t level = 0, gold_cost = 0, lumber_cost = 0, life = 0, charges = 0, priority = 0;
  std::int32_t stock_max = 0, stock_regen = 0, stock_start = 0;
  bool usable = false, perishable = false, powerup = false, droppable = false, drops_on_death = false;
  bool sellable = false, pawnable = false;
  bool ignores_cooldown = false;
  std::vector<Rawcode> requirements;
  std::vector<std::int32_t> requirement_amounts;
};

struct AbilityLevel {
  std::vector<std::string> targets;
  float cast_time = 0, duration = 0, hero_duration = 0, cooldown = 0, area = 0, range = 0;
  std::int32_t mana_cost = 0;
  std::vector<Rawcode> buffs, effects, units;
  /// `DataA` first, and at least nine. Reign of Chaos's `Data<level><slot>` columns fill the same places.
  std::vector<Value> data;
};

struct AbilityData {
  Rawcode id, base;
  Rawcode code;  ///< The behaviour that it shares with its aliases and copies. Dispatch on this.
  std::string name;
  bool is_hero = false, is_item = false;
  std::int32_t levels = 1, required_level = 0, level_skip = 0, priority = 0;
  std::string order;  ///< As the profile has it. The game goes by `code`, and ignores this.
  float missile_speed = 0;
  bool checks_requirements = true;
  std::vector<Rawcode> requirements;
  std::vector<std::int32_t> requirement_amounts;

  /// Only the levels at which something can change, since maps claim a million. Read it through `level`.
  std::map<std::int32_t, AbilityLevel> from_level;

  /// Counts from 1, and may pass `levels`.
  const AbilityLevel& level(std::int32_t number) const;
  /// Both count from 1: `data(2, 1)` is `DataA2`. 0 for a slot that the tables do not have.
  float data(std::int32_t level, std::int32_t slot) const;
};

struct UpgradeLevel {
  std::string name, tooltip, extended_tooltip, hotkey, icon;
  std::vector<Rawcode> requirements;
  std::vector<std::int32_t> requirement_amounts;
};

/// Each cost, and each effect, is its base and an increment for each level after the first.
struct UpgradeData {
  struct Effect {
    Rawcode effect;  ///< Such as 'ratd'. 0 for none.
    float base = 0, increment = 0;
    Rawcode code;  ///< The ability or the unit that it is about.
  };

  Rawcode id, base;
  std::string race, upgrade_class;
  std::int32_t levels = 1;
  std::int32_t gold_base = 0, gold_increment = 0, lumber_base = 0, lumber_increment = 0, time_base = 0,
               time_increment = 0;
  std::array<Effect, 4> effects;
  bool transfers_with_unit = false, applies_to_all = false;

  /// As for an ability.
  std::map<std::int32_t, UpgradeLevel> from_level;
  const UpgradeLevel& level(std::int32_t number) const;
};

/// Art is as written, and may be a list with commas.
struct BuffData {
  Rawcode id, base;
  std::string tooltip, extended_tooltip, icon, race;
  bool is_effect = false;
  std::string target_art, special_art, effect_art, missile_art, target_attach, sound, looped_sound;
  std::int32_t target_attach_count = 0;
  float missile_speed = 0, missile_arc = 0;
  bool missile_homing = false;
};

struct DestructableData {
  Rawcode id, base;
  std::string name, model, texture, shadow, armor_sound, death_sound;
  std::int32_t texture_id = 0, variations = 0;
  float life = 0;
  std::vector<std::string> targeted_as;
  std::string pathing_texture, dead_pathing_texture;
  bool is_walkable = false, is_selectable = false;
  std::int32_t cliff_height = 0;
  float occluder_height = 0, fly_over_height = 0, min_scale = 0, max_scale = 0;
  float fixed_facing = -1;  ///< Degrees. Below 0 it may face any way.
};

struct DoodadData {
  Rawcode id, base;
  std::string name, model, pathing_texture, looped_sound;
  std::int32_t variations = 0;
  float scale = 0, min_scale = 0, max_scale = 0, visibility_radius = 0;
  float fixed_facing = -1;  ///< Degrees. Below 0 it may face any way.
  bool is_walkable = false, floats = false, has_shadow = false, shows_in_fog = false;
};

/// The rows of every object. Immutable, cheap to copy and safe to share between threads.
/// A row keeps its address as long as any copy lives.
class Rows {
 public:
  /// Keeps `diagnostics`, and calls it from whichever thread asks for an unknown code.
  explicit Rows(const ObjectData& data, Diagnostics diagnostics = {});

  /// Null for an unknown id.
  const UnitRows* unit(Rawcode id) const;
  const ItemData* item(Rawcode id) const;
  const AbilityData* ability(Rawcode id) const;
  const UpgradeData* upgrade(Rawcode id) const;
  const BuffData* buff(Rawcode id) const;
  const DestructableData* destructable(Rawcode id) const;
  const DoodadData* doodad(Rawcode id) const;

  /// A unit's value by field code, as a running game wants it: here 'uhpm', 'umpm' and 'udfc' are the computed life,
  /// mana and armour. An enum gives its position as a number and its name as a string.
  /// Other choices have the numbers of common.j: the race, armour and weapon sounds, and as sums of flags the
  /// classifications, targets and placement rules. Any other text is 0 as a number, and draws one warning.
  /// An unknown unit gives 0 or empty text. So does an unknown code, which draws one warning.
  std::int32_t unit_integer(Rawcode id, Rawcode code) const;
  float unit_real(Rawcode id, Rawcode code) const;
  bool unit_boolean(Rawcode id, Rawcode code) const { return unit_real(id, code) != 0; }
  std::string unit_string(Rawcode id, Rawcode code) const;

  const ObjectData& data() const;

 private:
  struct State;
  std::shared_ptr<const State> state_;
};

/// The file to load for a model name: ".mdx" is added if it has no extension, and one that it has is kept.
std::string model_file(std::string_view name);

}  // namespace lode::wc3
