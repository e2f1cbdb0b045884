#include "wc3/report/play/fights.hpp"

#include <fmt/format.h>

#include "core/parallel.hpp"
#include "core/text.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/report/play/figures.hpp"

namespace lode::wc3 {
namespace {

/// A duel on open ground, still without its armies.
Duel conditions_of(const FightRequest& request, const Catalogue& catalogue) {
  Duel duel{.armies = {}, .gap = request.gap, .casts = !request.has_no_spells};
  if (request.seconds) duel.limit = to_time(*request.seconds);
  if (!request.hour) return duel;
  duel.hour = *request.hour;
  if (const float last = catalogue.constants().day_hours; duel.hour < 0 || duel.hour > last)
    throw Error(fmt::format("the hour must be 0 to {}, not {}", last, duel.hour));
  return duel;
}

/// Moves the duel onto the map, if the request asks for that, and returns what it then borrows.
std::unique_ptr<Landscape> set_the_scene(Duel& duel, const DuelRequest& request, const Catalogue& catalogue,
                                         const Diagnostics& diagnostics) {
  const auto& [a, b] = request.sides;
  if (a.place.empty() && b.place.empty() && !request.has_placed_units) return nullptr;
  if (a.place.empty() || b.place.empty())
    throw OptionError({}, "a fight on the map needs a place for each army", "give X,Y or start:N",
                      a.place.empty() ? "at-a" : "at-b");
  if (duel.gap) throw Error("a gap is for open ground; on the map, each army stands at its place");
  auto landscape = std::make_unique<Landscape>(catalogue.data(), diagnostics);
  duel.landscape = landscape.get();
  duel.fronts = {landscape->parse_point(a.place), landscape->parse_point(b.place)};
  duel.has_placed_units = request.has_placed_units;
  return landscape;
}

/// A hero that is offered none of the skills in `lists` takes the usual ones, if there are spells at all.
void choose_skills(Army& army, std::span<const std::string> lists, const Catalogue& catalogue, bool casts) {
  for (const std::string& list : lists) {
    for (const std::string_view text : split(list, ",")) {
      const Skill skill = parse_skill(catalogue, text);
      bool is_offered = false;
      for (Troop& troop : army.troops) {
        if (!troop.type->is_hero() || std::ranges::count(troop.type->rows->abilities.hero, skill.ability->id) == 0)
          continue;
        is_offered = true;
        std::erase_if(troop.skills, [&](const Skill& each) { return each.ability == skill.ability; });
        troop.skills.insert(troop.skills.begin(), skill);
      }
      if (!is_offered)
        throw Error(fmt::format("{} has no hero who can learn {}", army.description(), to_string(skill.ability->id)));
    }
  }
  for (Troop& troop : army.troops) {
    if (troop.skills.empty() && casts) troop.skills = usual_skills(catalogue, troop);
  }
}

Army army_of(const DuelRequest::Side& side, const Catalogue& catalogue, bool casts, const Diagnostics& diagnostics) {
  Army army = parse_army(catalogue, side.army);
  choose_skills(army, side.skills, catalogue, casts);
  army.upgrades = parse_upgrades(catalogue, side.upgrades, army.troops, diagnostics);
  bool has_hero = false;
  for (Troop& troop : army.troops) {
    if (!troop.type->is_hero()) continue;
    has_hero = true;
    for (const std::string& item : side.items) troop.items.push_back(&catalogue.item(item));
    troop.check(catalogue.constants());
  }
  if (!has_hero && !side.items.empty()) throw Error(army.description() + " has no hero to carry items");
  return army;
}

std::vector<DuelReport::Learnt> skills_of(const Army& army) {
  std::vector<DuelReport::Learnt> all;
  for (const Troop& troop : army.troops) {
    for (auto skill = troop.skills.rbegin(); skill != troop.skills.rend(); ++skill) {
      if (skill->rank > 0)
        all.push_back({troop.type->id(), skill->ability->id, plain_text(skill->ability->name), skill->rank,
                       troop.type->name_or_id()});
    }
  }
  return all;
}

std::vector<Omissions::Entry> idle_spells_of(const Duel& duel, const Catalogue& catalogue) {
  std::vector<Omissions::Entry> all;
  for (const Army& army : duel.armies) {
    for (const AbilityData* spell : army.idle_spells(catalogue)) {
      if (std::ranges::count(all, spell->id, &Omissions::Entry::id) == 0)
        all.push_back({ObjectKind::ability, spell->id, plain_text(spell->name)});
    }
  }
  return all;
}

std::optional<double> share_of_wins(const DuelResult& result, bool is_against_itself) {
  if (result.draws == result.runs) return std::nullopt;
  // Against itself an army wins as often as it loses.
  return is_against_itself ? 0.5 : (result.sides[0].wins + result.draws / 2.0) / result.runs;
}

}  // namespace

DuelReport report_duel(const DuelRequest& request, const Workspace& workspace, ProgressSink& progress) {
  const Diagnostics& diagnostics = workspace.diagnostics();
  const Catalogue catalogue(open_data(request.map, request.game, workspace), diagnostics);
  Duel duel = conditions_of(request, catalogue);
  const auto landscape = set_the_scene(duel, request, catalogue, diagnostics);
  duel.armies = {army_of(request.sides[0], catalogue, duel.casts, diagnostics),
                 army_of(request.sides[1], catalogue, duel.casts, diagnostics)};
  Omissions omissions;
  if (duel.has_placed_units) omissions.add_placed(catalogue, *landscape);
  for (const Army& army : duel.armies) omissions.add(army.omissions(catalogue, duel.casts));

  const std::uint32_t seed = request.seed.value_or(1);
  const std::int32_t runs = request.runs.value_or(usual_runs(duel));
  progress.start("runs", static_cast<std::size_t>(std::max(runs, 0)));
  const DuelResult result =
      run_duel(catalogue, duel, {runs, seed, thread_count(request.game.jobs), [&] { progress.step(); }});
  if (landscape) landscape->footprints().warn(diagnostics);
  return {result,
          seed,
          omissions.caveats(catalogue, request.allowed),
          {skills_of(duel.armies[0]), skills_of(duel.armies[1])},
          duel.casts ? idle_spells_of(duel, catalogue) : std::vector<Omissions::Entry>()};
}

static void write_members(Json& json, const DuelResult::Side& side) {
  json.members({{"army", side.army},
                {"cost", side.cost},
                {"interval", std::array{figure(side.interval.first), figure(side.interval.second)}},
                {"mean_survivors", side.wins > 0 ? figure(side.mean_survivors) : Cell()},
                {"mean_life", side.wins > 0 ? figure(side.mean_life) : Cell()}});
}

static void write_members(Json& json, const DuelReport::Learnt& skill) {
  json.members(
      {{"hero", skill.hero}, {"kind", "ability"}, {"id", skill.id}, {"name", skill.name}, {"rank", skill.rank}});
}

void write_members(Json& json, const DuelReport& report) {
  json.members({{"runs", report.runs},
                {"wins", std::array{report.sides[0].wins, report.sides[1].wins}},
                {"draws", report.draws},
                {"mean_seconds", figure(report.mean_seconds)},
                {"sides", report.sides},
                {"skills", report.skills},
                {"not_cast", report.not_cast},
                {"seed", report.seed}});
  write_members(json, report.caveats);
}

MatrixReport report_matrix(const MatrixRequest& request, const Workspace& workspace, ProgressSink& progress) {
  const Catalogue catalogue(open_data(request.map, request.game, workspace), workspace.diagnostics());
  MatrixReport report;
  report.at_equal_cost = request.at_equal_cost;
  std::vector<Army> armies;
  std::vector<Troop> troops;
  for (const std::string& id : request.contenders) {
    const Army& army = armies.emplace_back(parse_army(catalogue, id));
    troops.insert(troops.end(), army.troops.begin(), army.troops.end());
    report.contenders.push_back({id, army.description()});
  }
  const std::vector<Research> upgrades = parse_upgrades(catalogue, request.upgrades, troops, workspace.diagnostics());
  const bool casts = !request.has_no_spells;
  Omissions omissions;
  for (Army& army : armies) {
    army.upgrades = upgrades;
    choose_skills(army, {}, catalogue, casts);
    omissions.add(army.omissions(catalogue, casts));
  }
  report.caveats = omissions.caveats(catalogue, request.allowed);

  progress.start("pairings", armies.size() * (armies.size() + 1) / 2);
  const auto results = run_matrix(catalogue, armies, request.at_equal_cost, conditions_of(request, catalogue),
                                  {request.runs.value_or(kUsualMatrixRuns), request.seed.value_or(1),
                                   thread_count(request.game.jobs), [&] { progress.step(); }});
  report.pairings.resize(armies.size());
  for (std::size_t row = 0; row < armies.size(); ++row) {
    for (std::size_t column = 0; column < armies.size(); ++column) {
      Omissions of_both = armies[row].omissions(catalogue, casts);
      of_both.add(armies[column].omissions(catalogue, casts));
      report.pairings[row].push_back({results[row][column], share_of_wins(results[row][column], row == column),
                                      doubt_names(of_both.caveats(catalogue, request.allowed).doubts)});
    }
  }
  return report;
}

Table MatrixReport::table() const {
  std::vector<Column> columns;
  for (const char* name : {"a", "b", "name_a", "name_b"}) columns.push_back({name, ColumnType::text});
  for (const char* name : {"count_a", "count_b", "runs", "wins_a", "wins_b", "draws"})
    columns.push_back({name, ColumnType::integer});
  columns.push_back({"mean_seconds", ColumnType::real});
  columns.push_back({"in_doubt", ColumnType::text, "What is not simulated, and makes this pairing inconclusive."});
  std::vector<std::vector<Cell>> rows;
  for (std::size_t a = 0; a < contenders.size(); ++a) {
    for (std::size_t b = 0; b < contenders.size(); ++b) {
      const Pairing& pairing = pairings[a][b];
      rows.push_back({contenders[a].id, contenders[b].id, contenders[a].name, contenders[b].name, pairing.sides[0].size,
                      pairing.sides[1].size, pairing.runs, pairing.sides[0].wins, pairing.sides[1].wins, pairing.draws,
                      figure(pairing.mean_seconds), join(pairing.in_doubt, ",")});
    }
  }
  return make_table("matrix", std::move(columns), std::move(rows));
}

void write_members(Json& json, const MatrixReport& report) {
  const Table table = report.table();
  json.key("pairings").array([&] {
    table.rows([&](std::span<const Cell> row) {
      const auto write_cells = [&] {
        for (std::size_t i = 0; i < row.size(); ++i) json.key(table.columns[i].name).value(row[i]);
      };
      json.object(write_cells, JsonLayout::one_line);
    });
  });
  write_members(json, report.caveats);
}

}  // namespace lode::wc3
