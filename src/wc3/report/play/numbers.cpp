#include "wc3/report/play/numbers.hpp"

#include "wc3/report/play/figures.hpp"

namespace lode::wc3 {
namespace {

/// A level's keys in JSON, which are also its columns in a table.
auto figures_of(const HeroLevel& level) {
  const Stats& stats = level.stats;
  const Attack attack = level.attack().is_on() ? level.attack() : Attack();
  return std::to_array<std::pair<const char*, double>>({
      {"level", level.level},
      {"xp", level.experience},
      {"strength", stats.attributes.strength},
      {"agility", stats.attributes.agility},
      {"intelligence", stats.attributes.intelligence},
      {"life", stats.max_life},
      {"mana", stats.max_mana},
      {"armor", stats.armor},
      {"damage_min", attack.least_damage()},
      {"damage_max", attack.most_damage()},
      {"attack_interval", attack.cooldown},
      {"life_regen", stats.life_regen + stats.typed_life_regen},
      {"mana_regen", stats.mana_regen},
      {"speed", stats.speed},
      {"revive_gold", level.altar.gold},
      {"revive_lumber", level.altar.lumber},
      {"revive_seconds", level.altar.seconds},
      {"tavern_gold", level.tavern.gold},
      {"tavern_lumber", level.tavern.lumber},
  });
}

bool gives_experience(const Catalogue& catalogue, const ItemType& item) {
  return std::ranges::any_of(item.row->abilities, [&](Rawcode id) {
    const AbilityData* ability = catalogue.rows().ability(id);
    return ability != nullptr && (ability->code == Rawcode("AIem") || ability->code == Rawcode("AIlm")) &&
           ability->data(1, 1) > 0;
  });
}

}  // namespace

DamageReport report_damage(const DamageRequest& request, const Workspace& workspace) {
  const auto constants = Constants::read(open_data(request.map, request.game, workspace), workspace.diagnostics());
  const auto [amount, attack, kind] = request.damage;
  DamageReport report{damage_taken(constants, request.damage, request.defense, request.armor)};
  if (kind == DamageKind::direct || (kind != DamageKind::attack && constants.rules.trigger_damage_is_direct))
    return report;
  report.type_factor =
      constants.damage_bonus[static_cast<std::size_t>(attack)][static_cast<std::size_t>(request.defense)];
  if (kind != DamageKind::trigger_magic) report.armor_factor = armor_factor(constants, request.armor);
  return report;
}

void write_members(Json& json, const DamageReport& report) {
  json.members({{"damage", figure(report.taken)},
                {"type_factor", figure(report.type_factor)},
                {"armor_factor", figure(report.armor_factor)}});
}

HeroReport report_hero(const HeroRequest& request, const Workspace& workspace) {
  const auto catalogue =
      std::make_shared<const Catalogue>(open_data(request.map, request.game, workspace), workspace.diagnostics());
  Troop hero{&catalogue->unit(request.id), 1, request.level.value_or(1)};
  if (!hero.type->is_hero())
    throw Error(hero.type->title() + " is not a hero", "a hero's rawcode starts with a capital letter");
  for (const std::string& name : request.items) {
    const ItemType& item = *hero.items.emplace_back(&catalogue->item(name));
    if (item.row->powerup && gives_experience(*catalogue, item))
      throw OptionError({}, name + " gives experience, which would change the level that is shown",
                        "name the level instead", "level");
  }
  hero.check(catalogue->constants());
  const Army army{{hero}, parse_upgrades(*catalogue, request.upgrades, {&hero, 1}, workspace.diagnostics())};
  return {catalogue, hero, request.level.has_value(),
          hero_table(*catalogue, hero, army.upgrades, request.level.value_or(kHighestLevel)),
          army.omissions(*catalogue, false).entries(catalogue->data())};
}

Table HeroReport::table() const {
  std::vector<Column> columns;
  for (const auto& [key, value] : figures_of(levels.front())) columns.push_back({key, ColumnType::real});
  std::vector<std::vector<Cell>> rows;
  for (const HeroLevel& level : levels) {
    std::vector<Cell>& row = rows.emplace_back();
    for (const auto& [key, value] : figures_of(level)) row.push_back(figure(value));
  }
  return make_table("hero", std::move(columns), std::move(rows));
}

static void write_members(Json& json, const HeroLevel& level) {
  for (const auto& [key, value] : figures_of(level)) json.key(key).value(figure(value));
}

void write_members(Json& json, const HeroReport& report) {
  json.members({{"kind", "unit"}, {"id", report.hero.type->id()}, {"name", report.hero.type->name}});
  if (report.is_one_level) write_members(json, report.levels.front());
  json.members({{"levels", report.levels, !report.is_one_level}, {"ignored", report.ignored}});
}

}  // namespace lode::wc3
