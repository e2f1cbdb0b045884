#include "wc3/jass/natives/findings.hpp"

#include "core/text.hpp"

namespace lode::wc3::jass {

std::vector<Leak> find_leaks(const Match& match) {
  static const std::vector<std::string_view> must_be_destroyed = split(
      "location group force rect region boolexpr timer trigger effect lightning sound multiboarditem timerdialog "
      "weathereffect image ubersplat",
      " ");
  const Program& program = match.stage.program;
  std::map<std::pair<SourceLine, std::string_view>, std::pair<std::int64_t, std::int64_t>> counts;
  match.handles.for_each([&](const HandleObject& object) {
    if (std::ranges::count(must_be_destroyed, object.type) == 0 ||
        program.scripts[object.made_at.script].role == Script::Role::library)
      return;
    auto& [all, since_startup] = counts[{object.made_at, object.type}];
    ++all;
    since_startup += object.is_from_startup ? 0 : 1;
  });
  std::vector<Leak> leaks;
  for (const auto& [key, count] : counts) {
    if (count.first >= kFewestLeaked)
      leaks.push_back({std::string(key.second), program.location_of(key.first), count.first, count.second});
  }
  std::ranges::stable_sort(leaks, std::greater(),
                           [](const Leak& leak) { return std::pair(leak.since_startup, leak.count); });
  return leaks;
}

std::vector<FunctionProfile> profile_of(const Match& match) {
  const Program& program = match.stage.program;
  std::vector<FunctionProfile> all;
  std::map<std::int32_t, std::size_t> by_entry;
  for (const Function& function : program.functions) {
    if (!function.is_native) by_entry[function.entry] = all.size();
    all.push_back(
        {function.name, program.location_of(function.place), function.is_native, match.machine.starts()[all.size()]});
  }
  const std::vector<std::int64_t>& executions = match.machine.executions();
  for (std::size_t at = 0; at < executions.size(); ++at) {
    const Instruction& in = program.code[at];
    if (executions[at] == 0) continue;
    all[std::prev(by_entry.upper_bound(static_cast<std::int32_t>(at)))->second].operations += executions[at] * in.cost;
    if (in.op == Op::call || in.op == Op::call_native) all[static_cast<std::size_t>(in.b)].calls += executions[at];
  }
  std::erase_if(all, [](const FunctionProfile& function) { return function.calls == 0; });
  std::ranges::stable_sort(all, std::greater(), [](const FunctionProfile& function) {
    return std::pair(function.operations, function.calls);
  });
  return all;
}

void Gaps::merge(const Gaps& other) {
  for (const auto counts : {&Gaps::missing_natives, &Gaps::idle_natives, &Gaps::orders}) {
    for (const auto& [name, count] : other.*counts) (this->*counts)[name] = std::max((this->*counts)[name], count);
  }
  events.insert(other.events.begin(), other.events.end());
  unknown_ids.insert(other.unknown_ids.begin(), other.unknown_ids.end());
}

Gaps gaps_of(const Match& match) {
  const Program& program = match.stage.program;
  Gaps gaps{match.log.unsupported, match.log.idle_calls, match.log.ignored_orders, {}, {}};
  for (const Rawcode id : match.log.unknown_ids) gaps.unknown_ids.insert(to_string(id));
  std::set<Word> left = match.log.silent_events;
  for (std::size_t number = 0; number < program.globals.size(); ++number) {
    const Global& global = program.globals[number];
    if (global.name.starts_with("EVENT_") && program.extends(global.type, "eventid") &&
        left.erase(match.machine.global(static_cast<std::int32_t>(number))) > 0)
      gaps.events.insert(global.name);
  }
  return gaps;
}

std::vector<Doubt> doubts_of(const Match& match) {
  const MatchLog& log = match.log;
  std::vector<Doubt> doubts;
  doubts.reserve(log.unsupported.size() + log.ignored_orders.size());
  for (const auto& [name, count] : log.unsupported)
    doubts.push_back({name, "the native " + name + " was called, and is not simulated"});
  for (const auto& [name, count] : log.ignored_orders)
    doubts.push_back({name, "the order " + name + " was given, and is not simulated"});
  if (log.has_seen_damage) std::ranges::move(log.in_fights.doubts(match.catalogue), std::back_inserter(doubts));
  return doubts;
}

}  // namespace lode::wc3::jass
