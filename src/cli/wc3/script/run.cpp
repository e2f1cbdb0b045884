#include <fmt/core.h>

#include "cli/doubts.hpp"
#include "cli/wc3/script/faults.hpp"
#include "cli/wc3/script/loaded.hpp"
#include "wc3/data/markup.hpp"

namespace lode::cli {
namespace {

using wc3::jass::Match;

constexpr std::size_t kMostRowsPrinted = 15;

void schedule_chat(Match& match, const std::string& chat, wc3::Time end) {
  const std::size_t colon = chat.find(':');
  if (colon == std::string::npos) throw Error(fmt::format("--chat expects SECONDS:TEXT, found '{}'", chat));
  const double seconds = parse_number("--chat", chat.substr(0, colon), 0, wc3::to_seconds(end));
  match.world.at(wc3::to_time(seconds), [&match, text = chat.substr(colon + 1)](wc3::World& /*world*/) {
    match.chat(match.local_player(), text);
  });
}

struct RunReport {
  Match& match;
  bool has_profile;
  std::vector<Doubt> doubts;

  static void heading(output::Terminal& out, const std::string& text) {
    out.line();
    out.line(text, Style::strong);
  }

  std::vector<const wc3::Unit*> living() const {
    std::vector<const wc3::Unit*> units;
    match.world.for_each_unit([&](const wc3::Unit& unit) {
      if (unit.is_alive()) units.push_back(&unit);
    });
    return units;
  }

  /// Those who play or own anything.
  std::vector<wc3::PlayerId> players() const {
    std::set<wc3::PlayerId> all;
    for (const wc3::Unit* unit : living()) all.insert(unit->owner);
    for (std::size_t slot = 0; slot < match.world.players.ordinary(); ++slot) {
      if (match.player(static_cast<wc3::PlayerId>(slot)).slot != wc3::jass::PlayerObject::kEmpty)
        all.insert(static_cast<wc3::PlayerId>(slot));
    }
    return {all.begin(), all.end()};
  }

  void print_messages(output::Terminal& out) const {
    if (match.log.messages.empty()) return;
    heading(out, "Messages");
    std::vector<output::Terminal::GridRow> rows;
    rows.reserve(match.log.messages.size());
    for (const wc3::jass::Message& message : match.log.messages)
      rows.push_back({right(fmt::format("{:.2f}", wc3::to_seconds(message.time)), Style::faint),
                      {wc3::render_markup(message.text)}});
    out.grid(rows, 2);
  }

  void print_players(output::Terminal& out) const {
    std::vector<output::Terminal::GridRow> rows;
    const std::vector<const wc3::Unit*> units = living();
    for (const wc3::PlayerId id : players()) {
      std::map<std::string, std::int64_t> counts;
      for (const wc3::Unit* unit : units) {
        if (unit->owner == id) ++counts[unit->type->name.empty() ? to_string(unit->type->id()) : unit->type->name];
      }
      const wc3::Players& all = match.world.players;
      const std::string name = id == all.neutral_hostile()   ? "hostile"
                               : id == all.neutral_passive() ? "passive"
                                                             : std::to_string(index_of(id));
      rows.push_back({left(name, Style::name), right(fmt::format("{} gold", all[id].gold)),
                      right(fmt::format("{} lumber", all[id].lumber)), left(describe_counts(counts))});
    }
    heading(out, "Players and their units");
    out.grid(rows, 2);
  }

  void print_leaks(output::Terminal& out) const {
    const std::vector<wc3::jass::Leak> leaks = find_leaks(match);
    if (leaks.empty()) return;
    heading(out, "Handles that pile up");
    std::vector<output::Terminal::GridRow> rows;
    for (const auto& leak : std::span(leaks).first(std::min(leaks.size(), kMostRowsPrinted))) {
      rows.push_back(
          {right(std::to_string(leak.count)), left(leak.type, Style::name), left(short_place(leak.location)),
           left(leak.since_startup == 0 ? "all at startup" : fmt::format("{} since startup", leak.since_startup),
                Style::faint)});
    }
    out.grid(rows, 2);
    if (leaks.size() > kMostRowsPrinted)
      out.line(fmt::format("  and {} more; --json has all", leaks.size() - kMostRowsPrinted), Style::faint);
  }

  void print_profile(output::Terminal& out) const {
    std::vector<wc3::jass::FunctionProfile> all = profile_of(match);
    const auto natives = std::ranges::stable_partition(all, std::logical_not(), &wc3::jass::FunctionProfile::is_native);
    heading(out, "Profile");
    std::vector<output::Terminal::GridRow> rows{
        {right("Operations", Style::strong), right("Calls", Style::strong), left("Function", Style::strong), left("")}};
    for (const auto part : {std::span(all.begin(), natives.begin()), std::span(natives.begin(), natives.end())}) {
      for (const auto& function : part.first(std::min(part.size(), kMostRowsPrinted))) {
        rows.push_back({right(function.is_native ? "" : std::to_string(function.operations)),
                        right(std::to_string(function.calls)), left(function.name, Style::name),
                        left(function.is_native ? "native" : short_place(function.location), Style::faint)});
      }
    }
    out.grid(rows, 2);
  }

  void print(output::Terminal& out) const {
    const auto& faults = match.machine.faults();
    const bool is_inconclusive = faults.empty() && !doubts.empty();
    out.line(fmt::format("{} {} game seconds, with {}{}.", match.log.has_game_ended ? "The game ended after" : "Ran",
                         short_number(wc3::to_seconds(match.world.now()), 2),
                         faults.empty() ? "no faults" : counted(faults.size(), "fault"),
                         is_inconclusive ? ", but is inconclusive" : ""),
             is_inconclusive  ? Style::warning
             : faults.empty() ? Style::added
                              : Style::error);
    print_messages(out);
    if (!faults.empty()) heading(out, "Faults");
    for (const wc3::jass::Fault& fault : faults) print_fault(out, fault, "  ");
    print_players(out);
    print_leaks(out);
    print_gaps(out, gaps_of(match), match.log.omissions.entries(match.catalogue.data()).size());
    if (has_profile) print_profile(out);
    print_doubts(out, doubts);
  }

  void write_state(Json& json) const {
    json.key("players").objects(players(), [&](wc3::PlayerId id) {
      json.key("player").value(index_of(id));
      json.key("gold").value(match.world.players[id].gold);
      json.key("lumber").value(match.world.players[id].lumber);
    });
    json.key("units").objects(living(), [&](const wc3::Unit* unit) {
      json.key("kind").value("unit");
      json.key("id").value(to_string(unit->type->id()));
      json.key("owner").value(index_of(unit->owner));
      json.key("x").value(figure(unit->position.x));
      json.key("y").value(figure(unit->position.y));
      json.key("life").value(figure(unit->life.at(match.world.now())));
    });
  }

  void write(Json& json) const {
    json.key("seconds").value(Cell(wc3::to_seconds(match.world.now())));
    json.key("game_ended").value(match.log.has_game_ended);
    write_faults(json.key("errors"), match.machine.faults());
    write_doubts(json, doubts);
    write_gaps(json, gaps_of(match));
    json.key("messages").array([&] {
      for (const wc3::jass::Message& message : match.log.messages) json.value(message.text);
    });
    write_state(json);
    json.key("leaks").objects(find_leaks(match), [&](const wc3::jass::Leak& leak) {
      json.key("type").value(leak.type);
      json.key("count").value(leak.count);
      json.key("since_startup").value(leak.since_startup);
      write_members(json, leak.location);
    });
    write_omissions(json, match.log.omissions, match.catalogue.data());
    if (!has_profile) return;
    json.key("profile").objects(profile_of(match), [&](const wc3::jass::FunctionProfile& function) {
      json.key("function").value(function.name);
      json.key("native").value(function.is_native);
      json.key("calls").value(function.calls);
      json.key("operations").value(function.operations);
      write_members(json, function.location);
    });
  }
};

}  // namespace

Exit run_script(const ScriptArguments& arguments, Console& console) {
  const wc3::Time end = script_seconds(arguments, 60);
  const wc3::ObjectData data = open_scripted(arguments, console);
  const wc3::jass::Compilation compilation = compile_map(data, arguments, console);
  if (!compilation.mistakes.empty()) return report_mistakes(compilation, arguments.report, console);
  if (!compilation.program.find_function("main"))
    throw Error(compilation.program.scripts.back().file.location(), "has no function main, so there is nothing to run");

  const StagedMap map(data, compilation.program, console);
  Match match(map.stage, match_options(arguments));
  match.start();
  for (const std::string& chat : arguments.chats) schedule_chat(match, chat, end);
  match.run_until(end);
  map.landscape.footprints().warn(console.diagnostics());

  const RunReport report{match, arguments.profile, without_accepted(doubts_of(match), arguments.allowed)};
  console.report(
      arguments.report, [&](output::Terminal& out) { report.print(out); },
      [&](Json& json) { json.object([&] { report.write(json); }); });
  return match.machine.faults().empty() && report.doubts.empty() ? Exit::success : Exit::findings;
}

}  // namespace lode::cli
