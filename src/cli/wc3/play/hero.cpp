#include "cli/wc3/play/shared.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/report/play/numbers.hpp"

namespace lode::cli {
namespace {

output::Terminal::GridRow hero_line(const wc3::HeroLevel& row) {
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

void print_hero(output::Terminal& out, const wc3::HeroReport& report) {
  std::vector<std::string> items;
  items.reserve(report.hero.items.size());
  for (const wc3::ItemType* item : report.hero.items) items.push_back(wc3::plain_text(item->row->name));
  out.line({{to_string(report.hero.type->id()), Style::name},
            {" " + report.hero.type->name, Style::strong},
            {items.empty() ? "" : " with " + join(items, ", ")}});
  out.line();
  std::vector<output::Terminal::GridRow> rows(1);
  for (const char* heading : {"Level", "XP", "STR", "AGI", "INT", "Life", "Mana", "Armor", "Damage", "Interval",
                              "Life/s", "Mana/s", "Speed", "Revival"})
    rows[0].push_back(right(heading, Style::strong));
  std::ranges::transform(report.levels, std::back_inserter(rows), hero_line);
  out.grid(rows);
  const wc3::RegenType regen = report.hero.type->rows->balance.regen_type;
  const float typed = report.levels.front().stats.typed_life_regen;
  if (regen != wc3::RegenType::always && typed != 0) {
    out.line();
    out.line(fmt::format("Of Life/s, {} applies only {}.", short_number(typed, 2),
                         regen == wc3::RegenType::blight ? "on blight"
                         : regen == wc3::RegenType::day  ? "by day"
                                                         : "at night"));
  }
  print_caveats(out, {report.ignored});
}

Exit hero(const Reporting<wc3::HeroRequest>& flags, Console& console) {
  const wc3::HeroReport report = wc3::report_hero(flags, console);
  flags.report.wants_table() ? report_table(console, flags.report, report.table(), {report.ignored})
                             : console.report(flags.report, report, print_hero);
  return Exit::success;
}

}  // namespace

Command hero_command() {
  return command("hero", "Show a hero at each level, or at one",
                 {"lode wc3 hero demo H000", "lode wc3 hero demo \"Tide Warden\" --level 7 --item harp --json"}, hero,
                 [](auto& flags) {
                   return reading_arguments(
                       flags, {required({"ID", &flags.id, "A hero's rawcode or name"}),
                               {"--level", &flags.level, "Only this level", "N"},
                               {"--item", &flags.items,
                                "An item that it carries, or a tome that it has read. May be repeated", "ID"},
                               {"--upgrade", &flags.upgrades, "An upgrade of its owner. May be repeated", "ID=LEVEL"}});
                 });
}

}  // namespace lode::cli
