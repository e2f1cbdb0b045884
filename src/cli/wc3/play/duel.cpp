#include <fmt/core.h>

#include "cli/progress.hpp"
#include "cli/wc3/play/shared.hpp"
#include "core/text.hpp"

namespace lode::cli {
namespace {

wc3::Army duel_army(const wc3::Catalogue& catalogue, const FightArguments& arguments, std::size_t side,
                    Console& console) {
  wc3::Army army = wc3::parse_army(catalogue, arguments.armies[side]);
  army.upgrades = parse_upgrades(catalogue, arguments.upgrades[side], army.troops, console);
  bool has_hero = false;
  for (wc3::Troop& troop : army.troops) {
    if (!troop.type->is_hero()) continue;
    has_hero = true;
    for (const std::string& item : arguments.items[side]) troop.items.push_back(&catalogue.item(item));
    troop.check(catalogue.constants());
  }
  if (!has_hero && !arguments.items[side].empty())
    throw Error(fmt::format("{} has no hero to carry items", army.description()));
  return army;
}

/// Null for open ground.
std::unique_ptr<wc3::Landscape> set_the_scene(const wc3::Catalogue& catalogue, const FightArguments& arguments,
                                              wc3::Duel& duel, Console& console) {
  if (arguments.places[0].empty() && arguments.places[1].empty() && !arguments.has_placed_units) return nullptr;
  if (arguments.places[0].empty() || arguments.places[1].empty())
    throw Error("a fight on the map needs --at-a and --at-b", "each is X,Y or start:N");
  if (duel.gap) throw Error("--gap is for open ground; on the map, --at-a and --at-b say where the armies stand");
  auto landscape = std::make_unique<wc3::Landscape>(catalogue.data(), console.diagnostics());
  duel.landscape = landscape.get();
  duel.fronts = {landscape->parse_point(arguments.places[0]), landscape->parse_point(arguments.places[1])};
  duel.has_placed_units = arguments.has_placed_units;
  return landscape;
}

void explain_outcome(output::Terminal& out, const wc3::DuelResult& result) {
  // In the order of `Draw`.
  constexpr auto kCauses = std::to_array<std::string_view>(
      {"both sides died", "nobody left could hit an enemy", "neither side came any nearer to losing",
       "time ran out; see --seconds", "the armies had no way to each other"});
  if (result.sides[0].could_hit != result.sides[1].could_hit)
    out.line(result.sides[0].could_hit ? "B has no weapon that can hit A." : "A has no weapon that can hit B.");
  for (std::size_t cause = 0; cause < kCauses.size(); ++cause) {
    if (const auto draws = static_cast<std::size_t>(result.draws_by_cause[cause]); draws > 0)
      out.line(fmt::format("In {}, {}.", counted(draws, "draw"), kCauses[cause]));
  }
}

void print_duel(output::Terminal& out, const wc3::Duel& duel, const wc3::DuelResult& result) {
  const auto share = [&](std::int32_t times) { return percent(static_cast<double>(times) / result.runs); };
  std::vector<output::Terminal::GridRow> rows{
      {left(""), left("Army", Style::strong), right("Cost", Style::strong), right("Wins", Style::strong),
       right("Share", Style::strong), right("95% interval", Style::strong), left("Survivors of a win", Style::strong)}};
  for (std::size_t index = 0; index < 2; ++index) {
    const wc3::DuelResult::Side& side = result.sides[index];
    const auto [low, high] = wc3::confidence_interval(side.wins, result.runs);
    const Style style = side.wins > result.sides[1 - index].wins ? Style::added : Style::plain;
    rows.push_back({left(index == 0 ? "A" : "B", Style::name), left(duel.armies[index].description(), style),
                    right(std::to_string(duel.armies[index].cost())), right(std::to_string(side.wins), style),
                    right(share(side.wins), style), right(percent(low) + " to " + percent(high)),
                    left(side.wins == 0 ? "-"
                                        : fmt::format("{}, with {:.0f} life ({})", short_number(side.mean_survivors, 1),
                                                      side.mean_life, percent(side.mean_life_share)))});
  }
  if (result.draws > 0)
    rows.push_back(
        {left(""), left("Draw"), left(""), right(std::to_string(result.draws)), right(share(result.draws)), left("")});
  out.grid(rows);
  out.line();
  out.line(fmt::format("{}, lasting {} s on average.", counted(static_cast<std::size_t>(result.runs), "run"),
                       short_number(result.mean_seconds, 1)));
  explain_outcome(out, result);
}

void write_duel(Json& json, const wc3::Duel& duel, const wc3::DuelResult& result) {
  json.key("runs").value(result.runs);
  json.key("wins").values(std::array{result.sides[0].wins, result.sides[1].wins});
  json.key("draws").value(result.draws);
  json.key("mean_seconds").value(figure(result.mean_seconds));
  json.key("sides").objects(std::array<std::size_t, 2>{0, 1}, [&](std::size_t index) {
    const wc3::DuelResult::Side& side = result.sides[index];
    const auto [low, high] = wc3::confidence_interval(side.wins, result.runs);
    json.key("army").value(duel.armies[index].description());
    json.key("cost").value(duel.armies[index].cost());
    json.key("interval").values(std::array{figure(low), figure(high)});
    json.key("mean_survivors").value(side.wins > 0 ? figure(side.mean_survivors) : Cell());
    json.key("mean_life").value(side.wins > 0 ? figure(side.mean_life) : Cell());
  });
}

}  // namespace

Exit duel(const FightArguments& arguments, Console& console) {
  const wc3::Catalogue catalogue(wc3::open_data(arguments.map, arguments.game, console), console.diagnostics());
  wc3::Duel settings = fight_settings(catalogue, arguments);
  const auto landscape = set_the_scene(catalogue, arguments, settings, console);
  wc3::Omissions omissions;
  if (settings.has_placed_units) omissions.add_placed(catalogue, *landscape);
  for (std::size_t side = 0; side < 2; ++side) {
    settings.armies[side] = duel_army(catalogue, arguments, side, console);
    omissions.add(settings.armies[side].omissions());
  }
  const std::vector<Doubt> doubts = without_accepted(omissions.doubts(catalogue), arguments.allowed);
  const std::uint32_t seed = parse_seed(arguments.seed, 1);
  const std::int32_t runs = arguments.runs.value_or(usual_runs(settings));
  const wc3::DuelResult result = [&] {
    Progress progress("runs", static_cast<std::size_t>(std::max(runs, 1)), console);
    return run_duel(catalogue, settings, {runs, seed, thread_count(arguments.game.jobs), [&] { progress.step(); }});
  }();
  if (landscape) landscape->footprints().warn(console.diagnostics());

  console.report(
      arguments.report,
      [&](output::Terminal& out) {
        print_duel(out, settings, result);
        print_omissions(out, omissions, catalogue.data());
        print_doubts(out, doubts);
      },
      [&](Json& json) {
        json.object([&] {
          write_duel(json, settings, result);
          json.key("seed").value(seed);
          write_omissions(json, omissions, catalogue.data());
          write_doubts(json, doubts);
        });
      });
  return Exit::success;
}

}  // namespace lode::cli
