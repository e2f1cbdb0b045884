#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "wc3/report/players/note_lines.hpp"
#include "wc3/report/players/note_text.hpp"

namespace lode::wc3 {
namespace {

/// What is said once, however many entries of these kinds there are. Regions, cameras, sounds and imports are only
/// means to an end, and triggers show as the script that they become.
constexpr auto kMapSentences = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"terrain", "The terrain changed"},
    {"placed_doodad terrain_doodad", "Trees or scenery changed"},
    {"force", "The teams changed"},
    {"upgrade_limit tech_limit", "What players may build or research changed"},
    {"unit_table item_table", "Random units or item drops changed"},
    {"script trigger", "The map's script changed"},
});

/// "3 × Footman, Keep", with the commonest first.
std::string tally(const std::map<std::string, std::int64_t>& counts, int sign) {
  constexpr std::size_t kMostNamed = 12;
  std::vector<std::pair<std::int64_t, std::string>> sorted;
  for (const auto& [name, count] : counts) {
    if (count * sign > 0) sorted.emplace_back(-count * sign, name);
  }
  std::ranges::sort(sorted);
  std::vector<std::string> names;
  names.reserve(sorted.size());
  for (const auto& [count, name] : sorted) names.push_back(count == -1 ? name : fmt::format("{} × {}", -count, name));
  return some_of(names, kMostNamed);
}

void add_placed_units(std::vector<NoteLine>& lines, std::span<const DiffEntry* const> entries, const Wording& wording) {
  std::map<std::string, std::int64_t> gained;
  std::map<std::string, std::int64_t> moved;
  std::map<std::string, std::int64_t> changed;
  // Raising the ground raises all that stands on it.
  const auto is_more_than_pose = [](const ValueChange& change) {
    return change.field.size() > 1 && change.field != "angle" && change.field != "scale";
  };
  for (const DiffEntry* entry : entries) {
    if (entry->kind != "placed_unit" || entry->name.empty() || entry->type == Rawcode("sloc")) continue;
    const std::string name = on_one_line(wording.plain(entry->name));
    if (entry->status != DiffStatus::changed) gained[name] += entry->status == DiffStatus::added ? 1 : -1;
    if (entry->has_moved()) ++moved[name];
    if (std::ranges::any_of(entry->changes, is_more_than_pose)) ++changed[name];
  }
  for (const auto& [label, text] : {std::pair("Added", tally(gained, 1)),
                                    {"Removed", tally(gained, -1)},
                                    {"Moved", tally(moved, 1)},
                                    {"Changed", tally(changed, 1)}}) {
    if (!text.empty()) lines.push_back({label, {{text}}});
  }
}

void add_players(std::vector<NoteLine>& lines, std::span<const DiffEntry* const> entries) {
  bool has_moved = false;
  for (const DiffEntry* entry : entries) {
    if (entry->kind != "player") continue;
    has_moved |= entry->has_moved();
    if (entry->status != DiffStatus::changed ||
        std::ranges::count(entry->changes, "controller", &ValueChange::field) > 0)
      lines.push_back({"", {{upper(entry->summary.front()) + entry->summary.substr(1)}}});
  }
  if (has_moved) lines.push_back({"", {{"Start locations moved"}}});
}

}  // namespace

std::vector<NoteLine> map_lines(std::span<const MemberDiff> members, std::span<const DiffEntry> all,
                                const Hidden& hidden, const Wording& wording) {
  std::vector<const DiffEntry*> entries;
  for (const DiffEntry& entry : all) {
    if (!hidden.contains(entry.type, kObjectKinds)) entries.push_back(&entry);
  }
  std::vector<NoteLine> lines;
  add_players(lines, entries);
  add_placed_units(lines, entries, wording);
  for (const auto& [kinds, sentence] : kMapSentences) {
    const std::vector<std::string_view> named = split(kinds, " ");
    if (std::ranges::any_of(entries,
                            [&](const DiffEntry* entry) { return std::ranges::count(named, entry->kind) > 0; }))
      lines.push_back({"", {{std::string(sentence)}}});
  }
  for (const MemberDiff& member : members) {
    if (member.is_map)
      lines.push_back({"", {{fmt::format("{} {}", wording.plain(member.path), to_string(member.status))}}});
  }
  return lines;
}

}  // namespace lode::wc3
