#include "wc3/script/match/findings.hpp"

#include "core/text.hpp"

namespace lode::wc3::script {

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

std::vector<ProfileLine> profile_of(const Match& match) {
  std::vector<ProfileLine> lines;
  for (const FunctionProfile& function : match.engine.profile()) {
    if (function.calls > 0) lines.push_back({function, match.stage.program.location_of(function.place)});
  }
  std::ranges::stable_sort(lines, std::greater(), [](const ProfileLine& line) {
    return std::pair(line.function.operations, line.function.calls);
  });
  return lines;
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
  for (const Enumerator& each : program.enumerators) {
    if (program.extends(each.type, "eventid") && left.erase(each.number) > 0) gaps.events.insert(each.name);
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
  std::ranges::move(log.casts.doubts(match.catalogue), std::back_inserter(doubts));
  if (log.has_seen_damage) std::ranges::move(log.in_fights.doubts(match.catalogue), std::back_inserter(doubts));
  return doubts;
}

}  // namespace lode::wc3::script
