// `duel` and `matrix`.
#include "wc3/report/play/fights.hpp"

#include "cli/wc3/play/shared.hpp"
#include "core/ranges.hpp"
#include "output/charts.hpp"

namespace lode::cli {
namespace {

Arguments fight_arguments(wc3::FightRequest& flags, const std::string& usual_runs) {
  return {{"--runs", &flags.runs, "How often to fight. Default: " + usual_runs, "N"},
          {"--seed", read_seed(flags.seed), "The same seed gives the same result. Default: 1", "S"},
          {"--gap", read_number(flags.gap, 0, wc3::kFarthest),
           "Between the front ranks. Default: the longest range of any weapon", "DISTANCE"},
          {"--hour", read_number(flags.hour), "The time of day at the start. Default: 8", "H"},
          {"--seconds", read_seconds(flags.seconds), "A fight that lasts longer is a draw. Default: 3600", "N"},
          {"--no-spells", &flags.has_no_spells, "Heroes learn no skills unasked, and only autocasts are cast"},
          allow_argument(flags.allowed, "an ability or an upgrade")};
}

std::string percent(double share) { return short_number(100 * share, std::abs(share - 0.5) > 0.499 ? 3 : 1) + '%'; }

void print_skills(output::Terminal& out, std::string_view side, std::span<const wc3::DuelReport::Learnt> skills) {
  std::vector<std::string> learnt;
  for (std::size_t i = 0; i < skills.size(); ++i) {
    learnt.push_back(fmt::format("{} {}", skills[i].name, skills[i].rank));
    if (i + 1 == skills.size() || skills[i + 1].hero != skills[i].hero)
      out.line(fmt::format("{}'s {} has learnt {}.", side, skills[i].hero_name, join(std::exchange(learnt, {}), ", ")));
  }
}

void explain_outcome(output::Terminal& out, const wc3::DuelResult& result) {
  // In the order of `Draw`.
  constexpr auto kCauses = std::to_array<std::string_view>(
      {"both sides died", "nobody left could hit an enemy", "neither side came any nearer to losing",
       "time ran out; see --seconds", "the armies had no way to each other"});
  // A spell such as Web can win a fight that its weapons alone cannot.
  if (result.sides[0].could_hit != result.sides[1].could_hit &&
      result.sides[result.sides[0].could_hit ? 1 : 0].wins == 0)
    out.line(result.sides[0].could_hit ? "B has no weapon that can hit A." : "A has no weapon that can hit B.");
  for (std::size_t cause = 0; cause < kCauses.size(); ++cause) {
    if (const auto draws = static_cast<std::size_t>(result.draws_by_cause[cause]); draws > 0)
      out.line(fmt::format("In {}, {}.", counted(draws, "draw"), kCauses[cause]));
  }
}

void print_duel(output::Terminal& out, const wc3::DuelReport& result) {
  const auto share = [&](std::int32_t times) { return percent(static_cast<double>(times) / result.runs); };
  std::vector<output::Terminal::GridRow> rows{
      {left(""), left("Army", Style::strong), right("Cost", Style::strong), right("Wins", Style::strong),
       right("Share", Style::strong), right("95% interval", Style::strong), left("Survivors of a win", Style::strong)}};
  for (std::size_t index = 0; index < 2; ++index) {
    const wc3::DuelResult::Side& side = result.sides[index];
    const auto [low, high] = side.interval;
    const Style style = side.wins > result.sides[1 - index].wins ? Style::added : Style::plain;
    rows.push_back({left(index == 0 ? "A" : "B", Style::name), left(side.army, style), right(std::to_string(side.cost)),
                    right(std::to_string(side.wins), style), right(share(side.wins), style),
                    right(percent(low) + " to " + percent(high)),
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
  print_skills(out, "A", result.skills[0]);
  print_skills(out, "B", result.skills[1]);
  if (!result.not_cast.empty())
    out.line(fmt::format("Never cast: {}.", join(collect(result.not_cast, &wc3::Omissions::Entry::title), ", ")));
  explain_outcome(out, result);
  print_caveats(out, result.caveats);
}

Exit duel(const Reporting<wc3::DuelRequest>& flags, Console& console) {
  console.report(flags.report, wc3::report_duel(flags, console, console.progress()), print_duel);
  return Exit::success;
}

/// The terminal shows the same words as the picture.
output::HeatMap heat_map(const wc3::MatrixReport& report) {
  output::HeatMap map{report.at_equal_cost ? "Who wins at equal cost" : "Who wins",
                      fmt::format("The row's share of {} against the column. A draw counts half.",
                                  counted(static_cast<std::size_t>(report.pairings[0][0].runs), "fight")),
                      {},
                      {},
                      footnote(report.caveats)};
  for (std::size_t row = 0; row < report.contenders.size(); ++row) {
    map.labels.push_back(report.contenders[row].name);
    auto& squares = map.squares.emplace_back();
    for (const wc3::MatrixReport::Pairing& pairing : report.pairings[row]) {
      std::string text = pairing.share ? fmt::format("{:.0f}%", 100 * *pairing.share) : "draw";
      if (squares.size() != row && !pairing.in_doubt.empty()) text += '?';
      const std::string sizes = fmt::format("{} v {}", pairing.sides[0].size, pairing.sides[1].size);
      const std::string length = pairing.share ? fmt::format("{:.0f} s", pairing.mean_seconds) : "";
      squares.push_back({pairing.share, text, report.at_equal_cost ? sizes : length});
    }
  }
  return map;
}

void print_matrix(output::Terminal& out, const wc3::MatrixReport& report) {
  const output::HeatMap map = heat_map(report);
  out.line(map.title, Style::strong);
  out.line(map.subtitle, Style::faint);
  out.line();
  std::vector<output::Terminal::GridRow> rows{{left(""), left("")}};
  for (std::size_t row = 0; row < map.squares.size(); ++row) {
    const auto& [id, name] = report.contenders[row];
    rows.front().push_back(right(id, Style::name));
    rows.push_back({left(id, Style::name), left(name)});
    for (const auto& [share, text, detail] : map.squares[row]) {
      const Style style = share.value_or(0.5) > 0.6   ? Style::added
                          : share.value_or(0.5) < 0.4 ? Style::removed
                                                      : Style::plain;
      rows.back().push_back(right(report.at_equal_cost ? fmt::format("{} ({})", text, detail) : text, style));
    }
  }
  out.grid(rows);
  print_caveats(out, report.caveats);
}

Exit matrix(const Reporting<wc3::MatrixRequest>& flags, Console& console) {
  using output::Format;
  const bool is_picture = flags.report.wants_picture(
      Format::svg, {Format::text, Format::json, Format::jsonl, Format::csv, Format::xlsx, Format::sqlite});
  const wc3::MatrixReport report = wc3::report_matrix(flags, console, console.progress());
  if (is_picture) {
    console.save(flags.report.output, Format::svg, [&](Writer& out) { write_svg(out, heat_map(report)); });
    if (!report.caveats.ignored.empty()) console.note(footnote(report.caveats));
    if (flags.report.json) console.report({true, {}}, report, print_matrix);
  } else if (flags.report.wants_table()) {
    report_table(console, flags.report, report.table(), report.caveats);
  } else {
    console.report(flags.report, report, print_matrix);
  }
  return Exit::success;
}

}  // namespace

std::vector<Command> fight_commands() {
  return {
      command("duel", "Let two armies fight many times, and say who wins",
              {"lode wc3 duel demo hpik nbog", "lode wc3 duel demo 3xhpik+H000@4 4xnbog --upgrade-a Rbar=2 --runs 20"},
              duel,
              [](Reporting<wc3::DuelRequest>& flags) {
                auto& [a, b] = flags.sides;
                return reading_arguments(
                    flags,
                    Arguments{
                        required({"A", &a.army, "An army, like hfoo, 5xhfoo or 3xhfoo+Hpal@4"}),
                        required({"B", &b.army, "The other army"}),
                        {"--upgrade-a", &a.upgrades, "An upgrade of A, like Rhme=2. May be repeated", "ID=LEVEL"},
                        {"--upgrade-b", &b.upgrades, "An upgrade of B", "ID=LEVEL"},
                        {"--item-a", &a.items, "An item for each hero of A. May be repeated", "ID"},
                        {"--item-b", &b.items, "An item for each hero of B", "ID"},
                        {"--skill-a", &a.skills,
                         "A skill for A's heroes, like AHtb=2. May be repeated. Default: all their points", "ID=RANK"},
                        {"--skill-b", &b.skills, "A skill for B's heroes", "ID=RANK"},
                        {"--at-a", &a.place, "Fight on the map's terrain, with A at X,Y or start:N", "POINT"},
                        {"--at-b", &b.place, "Where B stands", "POINT"},
                        {"--placed-units", &flags.has_placed_units,
                         "With the map's own units and buildings. A is player 0, and B player 1"}} +
                        fight_arguments(flags, "1000, and fewer for large armies"));
              }),
      command("matrix", "Fight every pairing of some units; -o also takes .svg, for a heat map",
              {"lode wc3 matrix demo hpik hsli nbog nher",
               "lode wc3 matrix demo hpik hsli H000@3 --equal-cost --runs 10 -o matrix.svg"},
              matrix,
              [](auto& flags) {
                return reading_arguments(
                    flags, Arguments{required({"ID", &flags.contenders, "Units, or armies as for duel"}),
                                     {"--equal-cost", &flags.at_equal_cost,
                                      "Field as many of each as cost the same in gold and lumber"},
                                     {"--upgrade", &flags.upgrades, "An upgrade that every side has. May be repeated",
                                      "ID=LEVEL"}} +
                               fight_arguments(flags, "100"));
              }),
  };
}

}  // namespace lode::cli
