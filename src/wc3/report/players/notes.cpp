#include "wc3/report/players/notes.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <tuple>

#include "core/unicode.hpp"
#include "wc3/data/store.hpp"
#include "wc3/report/players/note_lines.hpp"
#include "wc3/report/players/note_text.hpp"
#include "wc3/report/players/presence.hpp"

namespace lode::wc3 {
namespace {

/// The order of a section, and its heading.
using SectionKey = std::pair<std::size_t, std::string>;

constexpr auto kFirstRaces = std::to_array<std::string_view>({"human", "orc", "undead", "nightelf"});
constexpr std::size_t kOtherRaces = 1 + kFirstRaces.size();

/// For what belongs to no hero or race, in the order of `ObjectKind`.
constexpr auto kKindHeadings = std::to_array<std::string_view>(
    {"Other units", "Items", "Abilities", "Buffs", "Upgrades", "Destructables", "Doodads", "Gameplay constants"});

bool is_effect(const Object& object) {
  return object.kind() == ObjectKind::ability || object.kind() == ObjectKind::buff;
}

/// A text that is equal for entries that say the same.
std::string gist_of(const NoteEntry& entry) {
  std::string gist(to_string(entry.status));
  for (const NoteLine& line : entry.lines) {
    gist += '\n' + line.label;
    for (const NotePiece& piece : line.pieces) gist += '\t' + piece.text;
  }
  for (const NoteEntry& part : entry.parts) gist += '\r' + part.title + gist_of(part);
  return gist;
}

/// An object that has only been given another id is the same one to players.
std::vector<ObjectDiff> with_renames_paired(std::span<const ObjectDiff> objects) {
  const auto key_of = [](const Object& object) {
    return std::tuple(object.kind(), object.base(), object.name(), plain_suffix(object));
  };
  std::multimap<decltype(key_of(objects.front().object())), const Object*> removed;
  std::vector<ObjectDiff> paired;
  for (const ObjectDiff& each : objects) {
    if (each.after == nullptr) removed.emplace(key_of(*each.before), each.before);
  }
  for (const ObjectDiff& each : objects) {
    if (each.after == nullptr) continue;
    const auto old = each.before == nullptr ? removed.find(key_of(*each.after)) : removed.end();
    paired.push_back(old == removed.end() ? each : diff(*old->second, *each.after));
    if (old != removed.end()) removed.erase(old);
  }
  for (const auto& [key, object] : removed) paired.push_back({object, nullptr});
  return paired;
}

class NoteMaker {
 public:
  NoteMaker(const ObjectData& before, const IndexedMap& after, const Hidden& hidden)
      : index_(after.index),
        hidden_(hidden),
        has_game_(after.data.store().kinds[ObjectKind::unit].schema->has_metadata()),
        before_(before, hidden, Nameless::left_out),
        after_(after.data, hidden, Nameless::left_out),
        constants_(Constants::read(after.data)),
        presence_(after.data, after.index, [&](const Object& object) { return hidden.contains(object); }) {}

  std::vector<NoteSection> make(std::span<const ObjectDiff> objects, std::span<const MemberDiff> members,
                                std::span<const DiffEntry> entries) && {
    for (const ObjectDiff& each : with_renames_paired(objects)) {
      if (!hidden_.contains(each.object())) add(each);
    }
    std::vector<NoteSection> sections;
    sections.reserve(sections_.size() + 1);
    for (auto& [key, filed] : sections_) sections.push_back({key.second, tidied(std::move(filed))});
    if (auto lines = map_lines(members, entries, hidden_, after_); !lines.empty())
      sections.push_back({"The map", {NoteEntry{.title = {}, .lines = std::move(lines)}}});
    return sections;
  }

 private:
  using Objects = std::vector<const Object*>;

  void add(const ObjectDiff& diff) {
    const Object& object = diff.object();
    // An ability that is copied from another base is a new one to players, whatever its id.
    const bool is_replaced = diff.status() == DiffStatus::changed && diff.before->base() != object.base() &&
                             diff.before->record().behaviour != object.record().behaviour;
    const DiffStatus status = is_replaced ? DiffStatus::added : diff.status();
    const bool is_scenery = object.kind() == ObjectKind::doodad || object.kind() == ObjectKind::destructable;
    if (status != DiffStatus::changed && (is_scenery || object.kind() == ObjectKind::buff)) return;
    // Optimisers strip the names of what players never see. A nameless ability still changes the unit that has it.
    const bool is_nameless = has_game_ && (diff.after != nullptr ? after_ : before_).name(object).empty();
    if (is_nameless && (status != DiffStatus::changed || !is_effect(object) || holders_of(object).empty())) return;
    NoteEntry entry{
        object.kind() == ObjectKind::misc ? "" : title_of(object, diff.after == nullptr), {&object}, status};
    if (status == DiffStatus::removed) return sections_[section_of(object)].push_back(std::move(entry));
    entry.lines = status == DiffStatus::added ? introduction(object, has_button(object), after_, constants_)
                                              : changed_lines(diff, before_, after_);
    if (entry.lines.empty() && status == DiffStatus::changed) return;
    file(object, std::move(entry));
  }

  /// Puts the entry under the one unit or item that has the object, or else in a section by itself.
  void file(const Object& object, NoteEntry entry) {
    const Objects holders = is_effect(object) ? holders_of(object) : Objects();
    const Object* holder = sole(holders);
    const Object* summoner = summoner_of(holder != nullptr ? *holder : object);
    if (object.kind() == ObjectKind::buff && !holders.empty()) entry.title += " (buff)";
    if (summoner != nullptr && holder != nullptr) entry.title = title_of(*holder) + ": " + entry.title;
    if (const Object* owner = summoner != nullptr ? summoner : holder) {
      NoteEntry& parent = entry_of(*owner);
      // A new item's own tooltip says what its abilities do.
      if (owner->kind() != ObjectKind::item || parent.status != DiffStatus::added)
        parent.parts.push_back(std::move(entry));
      return;
    }
    if (!is_effect(object)) {
      NoteEntry& own = entry_of(object);
      entry.parts = std::move(own.parts);
      own = std::move(entry);
      return;
    }
    std::set<SectionKey> homes;
    for (const Object* each : holders) homes.insert(section_of(*each));
    if (!holders.empty()) entry.lines.insert(entry.lines.begin(), {"Used by", {{some_of(distinct_names(holders))}}});
    const bool is_of_one_race = homes.size() == 1 && !is_hero(*holders.front());
    sections_[is_of_one_race ? *homes.begin() : section_of(object)].push_back(std::move(entry));
  }

  /// A unit has one where it is trained, built or sold. An item's ability has only the item's.
  bool has_button(const Object& object) const {
    if (object.kind() == ObjectKind::ability) return !detail::column_value(object, "item").boolean();
    return object.kind() != ObjectKind::unit || std::ranges::any_of(givers_of(object), [](const Object* giver) {
             return giver->kind() == ObjectKind::unit;
           });
  }

  NoteEntry& entry_of(const Object& object) {
    std::vector<NoteEntry>& entries = sections_[section_of(object)];
    const auto [place, is_new] = places_.try_emplace(&object, entries.size());
    if (is_new) entries.push_back({title_of(object), {&object}});
    return entries[place->second];
  }

  std::string title_of(const Object& object, bool is_old = false) const {
    std::string name = on_one_line((is_old ? before_ : after_).name(object));
    if (!name.empty()) return name;
    return has_game_ ? "Unnamed " + std::string(to_string(object.kind())) : to_string(object.id());
  }

  std::vector<std::string> distinct_names(const Objects& objects) const {
    std::set<std::string> names;
    for (const Object* object : objects) names.insert(title_of(*object));
    return {names.begin(), names.end()};
  }

  /// A hero's other forms share its name and count as one. The first form mostly has no suffix.
  const Object* sole(const Objects& objects) const {
    if (distinct_names(objects).size() != 1) return nullptr;
    return *std::ranges::min_element(objects, {}, [](const Object* each) { return !plain_suffix(*each).empty(); });
  }

  /// Those that give it directly. The game's own that the map does not use would make every skill look shared.
  Objects givers_of(const Object& object) const {
    Objects givers;
    for (const Use* use : index_.of(object)) {
      if (gives(*use) && !hidden_.contains(*use->user)) givers.push_back(use->user);
    }
    const auto is_unused = [&](const Object* giver) {
      return !presence_.in_play.contains(giver) && !presence_.at_random.contains(giver) && !giver->is_custom() &&
             giver->record().edits.empty();
    };
    if (index_.knows_the_start() || !std::ranges::all_of(givers, is_unused)) std::erase_if(givers, is_unused);
    return givers;
  }

  /// The units and items that give it, through any number of abilities.
  Objects holders_of(const Object& object) const {
    Objects holders;
    Objects open{&object};
    ObjectSet seen{&object};
    for (std::size_t next = 0; next < open.size(); ++next) {
      for (const Object* giver : givers_of(*open[next])) {
        if (seen.insert(giver).second) (is_effect(*giver) ? open : holders).push_back(giver);
      }
    }
    return holders;
  }

  /// The one hero whose abilities are the only way to get this unit. Null if there is none.
  const Object* summoner_of(const Object& unit) const {
    if (unit.kind() != ObjectKind::unit || is_hero(unit) || is_placed(index_, unit)) return nullptr;
    const Object* holder = sole(holders_of(unit));
    return holder != nullptr && is_hero(*holder) ? holder : nullptr;
  }

  SectionKey section_of(const Object& object) const {
    if (is_hero(object)) return {0, "Heroes"};
    const auto kind = static_cast<std::size_t>(object.kind());
    if (object.kind() == ObjectKind::upgrade) {
      // Makers seldom set an upgrade's own race, and players find it where it is researched.
      const Objects givers = givers_of(object);
      if (!givers.empty() && givers.front()->kind() == ObjectKind::unit && !is_hero(*givers.front()))
        return section_of(*givers.front());
    }
    const bool has_race = object.kind() == ObjectKind::unit || object.kind() == ObjectKind::upgrade;
    const Value stored = has_race ? detail::column_value(object, "race") : Value{};
    const std::string race = stored.is_text() ? lower(trim(stored.text())) : "";
    if (is_blank_cell(race) || race == "other" || race == "unknown")
      return {kOtherRaces + 1 + kind, std::string(kKindHeadings.at(kind))};
    return {1 + static_cast<std::size_t>(std::ranges::find(kFirstRaces, race) - kFirstRaces.begin()),
            after_.choice("unitRace", race)};
  }

  /// New ones first and removed ones last, each by name. Those that say the same become one.
  std::vector<NoteEntry> tidied(std::vector<NoteEntry> entries) const {
    std::ranges::stable_sort(entries, {}, [](const NoteEntry& entry) {
      return std::tuple(entry.status != DiffStatus::added, entry.status == DiffStatus::removed,
                        entry.objects.front()->kind(), fold_case(entry.title));
    });
    std::vector<NoteEntry> merged;
    std::vector<std::vector<std::string>> titles;
    std::map<std::string, std::size_t> places;
    for (NoteEntry& entry : entries) {
      entry.parts = tidied(std::move(entry.parts));
      const auto [place, is_new] = places.try_emplace(gist_of(entry), merged.size());
      if (is_new) {
        titles.push_back({entry.title});
        merged.push_back(std::move(entry));
        continue;
      }
      merged[place->second].objects.push_back(entry.objects.front());
      if (titles[place->second].back() != entry.title) titles[place->second].push_back(entry.title);
    }
    std::map<std::string, int> namesakes;
    for (const auto& each : titles) ++namesakes[each.front()];
    for (std::size_t i = 0; i < merged.size(); ++i) {
      constexpr std::size_t kMostInATitle = 3;
      const std::string suffix = after_.plain(plain_suffix(*merged[i].objects.front()));
      if (namesakes[titles[i].front()] > 1 && !suffix.empty()) titles[i].front() += ' ' + on_one_line(suffix);
      merged[i].title = some_of(titles[i], kMostInATitle);
      if (titles[i].size() > kMostInATitle) merged[i].names = std::move(titles[i]);
    }
    return merged;
  }

  const UseIndex& index_;
  const Hidden& hidden_;
  bool has_game_;
  Wording before_;
  Wording after_;
  Constants constants_;
  Presence presence_;
  std::map<SectionKey, std::vector<NoteEntry>> sections_;
  std::unordered_map<const Object*, std::size_t> places_;  // Of an object's entry, in its section.
};

}  // namespace

std::vector<NoteSection> make_notes(const ObjectData& before, const IndexedMap& after,
                                    std::span<const ObjectDiff> objects, std::span<const MemberDiff> members,
                                    std::span<const DiffEntry> entries, const Hidden& hidden) {
  return NoteMaker(before, after, hidden).make(objects, members, entries);
}

}  // namespace lode::wc3
