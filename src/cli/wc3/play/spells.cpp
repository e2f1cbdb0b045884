// `cast` and `abilities`.
#include "wc3/report/play/spells.hpp"

#include "cli/wc3/play/shared.hpp"
#include "core/ranges.hpp"
#include "wc3/data/markup.hpp"

namespace lode::cli {
namespace {

std::string what_happened(const wc3::Moment& moment) {
  const std::string amount = short_number(moment.amount.value_or(0), 2),
                    seconds = short_number(moment.seconds.value_or(0), 2);
  if (moment.event.starts_with("spell_")) {
    std::string name(moment.event);
    std::ranges::transform(name, name.begin(), upper);
    return name;
  }
  if (moment.event == "paid") return fmt::format("pays {} mana, and can cast again in {} s", amount, seconds);
  if (moment.event == "damaged")
    return moment.amount == 0 ? "gets a damage event of 0" : fmt::format("takes {} damage", amount);
  if (moment.event == "healed") return fmt::format("gains {} life", amount);
  if (moment.event.ends_with("_mana"))
    return fmt::format("{} {} mana", moment.event == "lost_mana" ? "loses" : "gains", amount);
  if (moment.event == "gained_buff")
    return "gets " + moment.detail + (moment.seconds ? fmt::format(" for {} s", seconds) : "");
  if (moment.event == "lost_buff") return "loses " + moment.detail;
  return std::string(trim(replace_all(moment.event, "_", " ") + ' ' + moment.detail));
}

std::string cell_name(const wc3::Figure& figure) {
  return figure.column + (figure.level ? std::to_string(*figure.level) : "");
}

void print_origins(output::Terminal& out, const wc3::CastReport& report) {
  std::vector<const wc3::Figure*> shown;
  std::vector<output::Terminal::GridRow> rows;
  for (const wc3::Moment& moment : report.moments) {
    for (const wc3::Figure& figure : moment.figures) {
      if (std::ranges::any_of(shown, [&](const wc3::Figure* each) { return each->is_same_cell(figure); })) continue;
      shown.push_back(&figure);
      const auto place = figure.value.origin.location();
      rows.push_back({left(to_string(figure.id), Style::name), left(cell_name(figure)), left(figure.value.text()),
                      left(figure.label), left(place ? to_string(*place) : "", Style::faint)});
    }
  }
  if (!rows.empty()) out.section("Where the numbers come from", rows);
}

void print_cast(output::Terminal& out, const wc3::CastReport& report) {
  out.line(fmt::format("{} casts {} ({}) at level {}", report.caster.type->name_or_id(),
                       wc3::plain_text(report.ability->name), to_string(report.ability->id), report.level),
           Style::strong);
  if (!report.setting.empty()) out.line("With " + report.setting + '.', Style::faint);
  out.line();
  std::vector<output::Terminal::GridRow> rows;
  rows.reserve(report.moments.size());
  for (const wc3::Moment& moment : report.moments)
    rows.push_back({right(fmt::format("{:.3f}", wc3::to_seconds(moment.time)), Style::faint),
                    left(moment.unit, Style::name),
                    left(what_happened(moment), moment.event == "died" ? Style::removed : Style::plain),
                    left(join(collect(moment.figures, cell_name), " "), Style::faint)});
  out.grid(rows, 2);
  if (report.is_cut_short) out.line(fmt::format("The timeline stops after {} lines.", wc3::kLongestTimeline));
  print_origins(out, report);
  const wc3::AbilityRule& rule = *report.rule;
  if (rule.evidence == wc3::Evidence::guessed || !rule.lacks.empty()) out.line();
  if (rule.evidence == wc3::Evidence::guessed) out.line(fmt::format("What {} does is a guess.", to_string(rule.code)));
  if (!rule.lacks.empty()) out.line(fmt::format("Left out: {}.", rule.lacks));
  print_caveats(out, report.caveats);
}

Exit cast(const Reporting<wc3::CastRequest>& flags, Console& console) {
  const wc3::CastReport report = wc3::report_cast(flags, console);
  console.report(flags.report, report, print_cast);
  return report.caveats.doubts.empty() ? Exit::success : Exit::findings;
}

void print_abilities(output::Terminal& out, const wc3::AbilitiesReport& report) {
  out.table(report.table());
  out.line();
  out.line(fmt::format("Simulated: {} of the {} that {}.", report.simulated(), report.abilities.size(),
                       report.is_of_the_map ? "the map makes or changes" : "there are"),
           Style::strong);
  if (report.simulated() < report.abilities.size())
    out.line("The others can be cast, with their events, cost and cooldown, but have no effect.", Style::faint);
}

struct AbilitiesFlags : Reporting<wc3::AbilitiesRequest> {
  bool is_markdown = false;
};

Exit abilities(const AbilitiesFlags& flags, Console& console) {
  if (flags.is_markdown) {
    console.screen().contents(wc3::page_of_codes(flags, console));
    return Exit::success;
  }
  const wc3::AbilitiesReport report = wc3::report_abilities(flags, console);
  flags.report.wants_table() ? console.report(flags.report, report.table())
                             : console.report(flags.report, report, print_abilities);
  return Exit::success;
}

}  // namespace

std::vector<Command> spell_commands() {
  return {
      command(
          "cast", "Cast one spell, and list what happens, with the origin of each number",
          {"lode wc3 cast demo H000 ACha --at nbog", "lode wc3 cast demo H000@5 \"Hurled Harpoon\" --at 3xnbog --json"},
          cast,
          [](Reporting<wc3::CastRequest>& flags) {
            return reading_arguments(
                flags,
                {required({"CASTER", &flags.caster, "A unit, like hsor or Hamg@6. It need not have the ability"}),
                 required({"ABILITY", &flags.ability, "A rawcode, or a name that only one ability has"}),
                 {"--at", &flags.target, "A unit, an army like 5xhfoo+Hpal@3, or a point X,Y. The caster is at 0,0",
                  "TARGET"},
                 {"--level", &flags.level, "The ability's level. Default: 1", "N"},
                 {"--side",
                  &flags.side,
                  "What the targets are to the caster. Default: what the spell needs",
                  "",
                  {"enemy", "friend"}},
                 {"--distance", read_number(flags.distance, 0, wc3::kFarthest),
                  "How far off the targets stand. Default: within range, and at most 400", "D"},
                 {"--seconds", read_seconds(flags.seconds), "How long to watch. Default: 300", "N"},
                 allow_argument(flags.allowed, "an ability")});
          }),
      command("abilities", "List which of a map's abilities are simulated",
              {"lode wc3 abilities demo", "lode wc3 abilities demo --all -o abilities.csv"}, abilities,
              [](AbilitiesFlags& flags) {
                return reading_arguments(
                    flags, {{"--all", &flags.lists_all, "Also those that the map leaves as the game has them"},
                            {"--markdown", &flags.is_markdown, "Print the page of all simulated codes instead"}});
              }),
  };
}

}  // namespace lode::cli
