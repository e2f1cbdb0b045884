#include "wc3/balance/matrix.hpp"

#include <fmt/core.h>

#include "cli/progress.hpp"
#include "cli/wc3/play/shared.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "output/charts.hpp"

namespace lode::cli {
namespace {

constexpr std::int32_t kUsualMatrixRuns = 100;

struct MatrixReport {
  const FightArguments& arguments;
  const wc3::Catalogue& catalogue;
  std::vector<wc3::Army> armies;
  std::vector<std::vector<wc3::Pairing>> pairings{};

  std::string title() const { return arguments.at_equal_cost ? "Who wins at equal cost" : "Who wins"; }
  std::string subtitle() const {
    return fmt::format("The row's share of {} against the column. A draw counts half.",
                       counted(static_cast<std::size_t>(pairings[0][0].result.runs), "fight"));
  }

  std::vector<Doubt> doubts(std::size_t row, std::size_t column) const {
    wc3::Omissions omissions = armies[row].omissions();
    omissions.add(armies[column].omissions());
    return without_accepted(omissions.doubts(catalogue), arguments.allowed);
  }

  output::HeatMap::Square square(std::size_t row, std::size_t column) const {
    const wc3::Pairing& pairing = pairings[row][column];
    const wc3::DuelResult& result = pairing.result;
    const std::string detail = arguments.at_equal_cost
                                   ? fmt::format("{} v {}", pairing.multiples[0] * armies[row].size(),
                                                 pairing.multiples[1] * armies[column].size())
                                   : fmt::format("{:.0f} s", result.mean_seconds);
    const std::string mark = row != column && !doubts(row, column).empty() ? "?" : "";
    if (result.draws == result.runs) return {std::nullopt, "draw" + mark, arguments.at_equal_cost ? detail : ""};
    // Against itself an army wins as often as it loses.
    const double share = row == column ? 0.5 : (result.sides[0].wins + result.draws / 2.0) / result.runs;
    return {share, fmt::format("{:.0f}%{}", 100 * share, mark), detail};
  }

  output::HeatMap heat_map(std::string footnote) const {
    output::HeatMap map{title(), subtitle(), {}, {}, std::move(footnote)};
    for (std::size_t row = 0; row < armies.size(); ++row) {
      map.labels.push_back(armies[row].description());
      auto& squares = map.squares.emplace_back();
      for (std::size_t column = 0; column < armies.size(); ++column) squares.push_back(square(row, column));
    }
    return map;
  }

  Table table() const {
    std::vector<std::vector<Cell>> rows;
    for (std::size_t a = 0; a < armies.size(); ++a) {
      for (std::size_t b = 0; b < armies.size(); ++b) {
        const auto& [multiples, result] = pairings[a][b];
        const auto whole = [](std::int64_t number) { return Cell(number); };
        rows.push_back({arguments.contenders[a], arguments.contenders[b], armies[a].description(),
                        armies[b].description(), whole(std::int64_t{multiples[0]} * armies[a].size()),
                        whole(std::int64_t{multiples[1]} * armies[b].size()), whole(result.runs),
                        whole(result.sides[0].wins), whole(result.sides[1].wins), whole(result.draws),
                        figure(result.mean_seconds), join(doubt_names(doubts(a, b)), ",")});
      }
    }
    std::vector<Column> columns;
    for (const char* name : {"a", "b", "name_a", "name_b"}) columns.push_back({name, ColumnType::text});
    for (const char* name : {"count_a", "count_b", "runs", "wins_a", "wins_b", "draws"})
      columns.push_back({name, ColumnType::integer});
    columns.push_back({"mean_seconds", ColumnType::real});
    columns.push_back({"in_doubt", ColumnType::text, "What is not simulated, and makes this pairing inconclusive."});
    return make_table("matrix", std::move(columns), std::move(rows));
  }

  void print(output::Terminal& out) const {
    out.line(title(), Style::strong);
    out.line(subtitle(), Style::faint);
    out.line();
    std::vector<output::Terminal::GridRow> rows{{left(""), left("")}};
    for (std::size_t row = 0; row < armies.size(); ++row) {
      rows[0].push_back(right(arguments.contenders[row], Style::name));
      auto& line = rows.emplace_back(
          output::Terminal::GridRow{left(arguments.contenders[row], Style::name), left(armies[row].description())});
      for (std::size_t column = 0; column < armies.size(); ++column) {
        const auto [share, text, detail] = square(row, column);
        const Style style = share.value_or(0.5) > 0.6   ? Style::added
                            : share.value_or(0.5) < 0.4 ? Style::removed
                                                        : Style::plain;
        line.push_back(right(arguments.at_equal_cost ? fmt::format("{} ({})", text, detail) : text, style));
      }
    }
    out.grid(rows);
  }

  void write(Json& json) const {
    const Table all = table();
    json.key("pairings").array([&] {
      all.rows([&](std::span<const Cell> row) {
        json.object(
            [&] {
              for (std::size_t i = 0; i < row.size(); ++i) json.key(all.columns[i].name).value(row[i]);
            },
            JsonLayout::one_line);
      });
    });
  }
};

}  // namespace

Exit matrix(const FightArguments& arguments, Console& console) {
  using output::Format;
  const bool is_picture = wants_svg(
      arguments.report, {Format::text, Format::json, Format::jsonl, Format::csv, Format::xlsx, Format::sqlite});
  const wc3::Catalogue catalogue(wc3::open_data(arguments.map, arguments.game, console), console.diagnostics());
  MatrixReport report{arguments, catalogue, {}};
  std::vector<wc3::Troop> troops;
  for (const std::string& contender : arguments.contenders)
    std::ranges::copy(report.armies.emplace_back(wc3::parse_army(catalogue, contender)).troops,
                      std::back_inserter(troops));
  const std::vector<wc3::Research> upgrades = parse_upgrades(catalogue, arguments.upgrades[0], troops, console);
  wc3::Omissions omissions;
  for (wc3::Army& army : report.armies) {
    army.upgrades = upgrades;
    omissions.add(army.omissions());
  }
  {
    Progress progress("pairings", report.armies.size() * (report.armies.size() + 1) / 2, console);
    report.pairings =
        run_matrix(catalogue, report.armies, arguments.at_equal_cost, fight_settings(catalogue, arguments),
                   {arguments.runs.value_or(kUsualMatrixRuns), parse_seed(arguments.seed, 1),
                    thread_count(arguments.game.jobs), [&] { progress.step(); }});
  }

  const wc3::ObjectData& data = catalogue.data();
  const std::vector<Doubt> doubts = without_accepted(omissions.doubts(catalogue), arguments.allowed);
  if (is_picture) {
    console.save(arguments.report.output, output::Format::svg,
                 [&](Writer& out) { write_svg(out, report.heat_map(describe_omissions(omissions, data, doubts))); });
    if (!arguments.report.json) return Exit::success;
  } else if (arguments.report.wants_table()) {
    console.report(arguments.report, report.table());
    note_omissions(console, omissions, data, doubts);
    return Exit::success;
  }
  console.report(
      is_picture ? ReportFlags{true, {}} : arguments.report,
      [&](output::Terminal& out) {
        report.print(out);
        print_omissions(out, omissions, data);
        print_doubts(out, doubts);
      },
      [&](Json& json) {
        json.object([&] {
          report.write(json);
          write_omissions(json, omissions, data);
          write_doubts(json, doubts);
        });
      });
  return Exit::success;
}

}  // namespace lode::cli
