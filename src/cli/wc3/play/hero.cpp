#include <fmt/core.h>

#include "cli/wc3/play/shared.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "wc3/balance/hero_table.hpp"
#include "wc3/data/markup.hpp"

namespace lode::cli {
namespace {

using wc3::HeroLevel;

struct HeroColumn {
  std::string_view key;
  double (*read)(const HeroLevel& row);
};

using Row = const HeroLevel&;

constexpr auto kHeroColumns = std::to_array<HeroColumn>({
    {"level", [](Row row) -> double { return row.level; }},
    {"xp", [](Row row) -> double { return row.experience; }},
    {"strength", [](Row row) -> double { return row.stats.attributes.strength; }},
    {"agility", [](Row row) -> double { return row.stats.attributes.agility; }},
    {"intelligence", [](Row row) -> double { return row.stats.attributes.intelligence; }},
    {"life", [](Row row) -> double { return row.stats.max_life; }},
    {"mana", [](Row row) -> double { return row.stats.max_mana; }},
    {"armor", [](Row row) -> double { return row.stats.armor; }},
    {"damage_min", [](Row row) -> double { return row.attack().is_on() ? row.attack().least_damage() : 0; }},
    {"damage_max", [](Row row) -> double { return row.attack().is_on() ? row.attack().most_damage() : 0; }},
    {"attack_interval", [](Row row) -> double { return row.attack().is_on() ? row.attack().cooldown : 0; }},
    {"life_regen", [](Row row) -> double { return row.stats.life_regen + row.stats.typed_life_regen; }},
    {"mana_regen", [](Row row) -> double { return row.stats.mana_regen; }},
    {"speed", [](Row row) -> double { return row.stats.speed; }},
    {"revive_gold", [](Row row) -> double { return row.altar.gold; }},
    {"revive_lumber", [](Row row) -> double { return row.altar.lumber; }},
    {"revive_seconds", [](Row row) -> double { return row.altar.seconds; }},
    {"tavern_gold", [](Row row) -> double { return row.tavern.gold; }},
    {"tavern_lumber", [](Row row) -> double { return row.tavern.lumber; }},
});

output::Terminal::GridRow hero_line(const HeroLevel& row) {
  const wc3::Stats& stats = row.stats;
  const wc3::Attack& attack = row.attack();
  const auto whole = [](std::int32_t number) { return right(std::to_string(number)); };
  const auto fixed = [](float number, int decimals) { return right(fmt::format("{:.{}f}", number, decimals)); };
  return {whole(row.level),
          whole(row.experience),
          whole(stats.attributes.strength),
          whole(stats.attributes.agility),
          whole(stats.attributes.intelligence),
          right(short_number(stats.max_life, 2)),
          right(short_number(stats.max_mana, 2)),
          fixed(stats.armor, 1),
          right(attack.is_on() ? short_number(attack.least_damage(), 1) + '-' + short_number(attack.most_damage(), 1)
                               : "-"),
          attack.is_on() ? fixed(attack.cooldown, 3) : right("-"),
          fixed(stats.life_regen + stats.typed_life_regen, 2),
          fixed(stats.mana_regen, 2),
          right(short_number(stats.speed, 1)),
          right(fmt::format("{} g, {:.0f} s", row.altar.gold, row.altar.seconds))};
}

void print_hero(output::Terminal& out, const wc3::Troop& troop, const std::vector<HeroLevel>& levels) {
  std::vector<std::string> items;
  items.reserve(troop.items.size());
  for (const wc3::ItemType* item : troop.items) items.push_back(wc3::plain_text(item->row->name));
  out.line({{to_string(troop.type->id()), Style::name},
            {" " + troop.type->name, Style::strong},
            {items.empty() ? "" : " with " + join(items, ", ")}});
  out.line();
  std::vector<output::Terminal::GridRow> rows(1);
  for (const char* heading : {"Level", "XP", "STR", "AGI", "INT", "Life", "Mana", "Armor", "Damage", "Interval",
                              "Life/s", "Mana/s", "Speed", "Revival"})
    rows[0].push_back(right(heading, Style::strong));
  std::ranges::transform(levels, std::back_inserter(rows), hero_line);
  out.grid(rows);
  const wc3::RegenType regen = troop.type->rows->balance.regen_type;
  const float typed = levels.front().stats.typed_life_regen;
  if (regen != wc3::RegenType::always && typed != 0) {
    out.line();
    out.line(fmt::format("Of Life/s, {} applies only {}.", short_number(typed, 2),
                         regen == wc3::RegenType::blight ? "on blight"
                         : regen == wc3::RegenType::day  ? "by day"
                                                         : "at night"));
  }
}

Table hero_sheet(const std::vector<HeroLevel>& levels) {
  std::vector<Column> columns;
  columns.reserve(kHeroColumns.size());
  for (const HeroColumn& column : kHeroColumns) columns.push_back({std::string(column.key), ColumnType::real});
  std::vector<std::vector<Cell>> rows;
  for (const HeroLevel& level : levels) {
    std::vector<Cell>& row = rows.emplace_back();
    for (const HeroColumn& column : kHeroColumns) row.push_back(figure(column.read(level)));
  }
  return make_table("hero", std::move(columns), std::move(rows));
}

}  // namespace

Exit hero(const HeroArguments& arguments, Console& console) {
  const wc3::Catalogue catalogue(wc3::open_data(arguments.map, arguments.game, console), console.diagnostics());
  wc3::Troop troop{&catalogue.unit(arguments.id), 1, arguments.level.value_or(1)};
  if (!troop.type->is_hero())
    throw Error(fmt::format("{} ({}) is not a hero", to_string(troop.type->id()), troop.type->name),
                "a hero's rawcode starts with a capital letter");
  for (const std::string& name : arguments.items) {
    const wc3::ItemType& item = *troop.items.emplace_back(&catalogue.item(name));
    if (item.row->powerup && (item.abilities.use.experience > 0 || item.abilities.use.levels > 0))
      throw Error(fmt::format("{} gives experience, which would change the level that is shown", name),
                  "use --level instead");
  }
  troop.check(catalogue.constants());
  const wc3::Army army{{troop}, parse_upgrades(catalogue, arguments.upgrades, {&troop, 1}, console)};
  const std::vector<HeroLevel> levels =
      hero_table(catalogue, troop, army.upgrades, arguments.level.value_or(wc3::kHighestLevel));

  if (arguments.report.wants_table()) {
    console.report(arguments.report, hero_sheet(levels));
    note_omissions(console, army.omissions(), catalogue.data());
    return Exit::success;
  }
  console.report(
      arguments.report,
      [&](output::Terminal& out) {
        print_hero(out, troop, levels);
        print_omissions(out, army.omissions(), catalogue.data());
      },
      [&](Json& json) {
        const auto write_level = [&](const HeroLevel& level) {
          for (const HeroColumn& column : kHeroColumns) json.key(column.key).value(figure(column.read(level)));
        };
        json.object([&] {
          json.key("kind").value("unit");
          json.key("id").value(to_string(troop.type->id()));
          json.key("name").value(troop.type->name);
          arguments.level ? write_level(levels.front()) : json.key("levels").objects(levels, write_level);
          write_omissions(json, army.omissions(), catalogue.data());
        });
      });
  return Exit::success;
}

}  // namespace lode::cli
