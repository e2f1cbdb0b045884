// What the rules make of a map's numbers without a fight: one hit, and a hero at each level.
#pragma once

#include "core/json.hpp"
#include "wc3/balance/hero_table.hpp"
#include "wc3/data/open.hpp"

namespace lode::wc3 {

struct DamageRequest {
  std::string map;
  GameChoice game;
  Damage damage;
  DefenseType defense{};
  float armor = 0;
};

struct DamageReport {
  float taken = 0;
  float type_factor = 1, armor_factor = 1;  ///< 1 where the kind of damage skips that step.
};

DamageReport report_damage(const DamageRequest& request, const Workspace& workspace);
void write_members(Json& json, const DamageReport& report);

struct HeroRequest {
  std::string map;
  GameChoice game;
  std::string id;
  std::optional<std::int32_t> level;  ///< Empty for every level.
  std::vector<std::string> items, upgrades;
};

struct HeroReport {
  std::shared_ptr<const Catalogue> catalogue;  ///< Owns what `hero` and `levels` point to.
  Troop hero{};
  bool is_one_level = false;
  std::vector<HeroLevel> levels{};
  std::vector<Omissions::Entry> ignored{};

  Table table() const;
};

HeroReport report_hero(const HeroRequest& request, const Workspace& workspace);
void write_members(Json& json, const HeroReport& report);

}  // namespace lode::wc3
