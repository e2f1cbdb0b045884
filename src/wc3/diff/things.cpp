#include <fmt/format.h>

#include "core/ranges.hpp"
#include "wc3/diff/entries.hpp"
#include "wc3/things/matching.hpp"
#include "wc3/things/spelling.hpp"

namespace lode::wc3 {
namespace {

std::optional<Area> area_of(const ThingView& thing) {
  const auto side = [&](std::string_view name) { return thing.real(name).value_or(0); };
  if (thing.real("x")) return Area::at(side("x"), side("y"));
  if (thing.real("west")) return Area{side("west"), side("south"), side("east"), side("north")};
  return std::nullopt;
}

DiffEntry entry_for(const ThingView& thing, std::size_t index, DiffStatus status, std::string_view member) {
  const bool is_placed = thing.kind().identity == Identity::placed;
  DiffEntry entry{std::string(member), std::string(thing.kind().name), key_text(thing, index), status};
  // A placed thing's summary needs its type's name, and is made later.
  if (is_placed) entry.type = thing.code("id").value_or(Rawcode());
  if (!is_placed) entry.summary = label_of(thing, index);
  (status == DiffStatus::removed ? entry.was : entry.is) = area_of(thing);
  return entry;
}

std::vector<ValueChange> changes_between(const ThingView& before, const ThingView& after) {
  std::vector<ValueChange> changes;
  const std::vector<Property>& properties = after.kind().properties;
  for (std::size_t index = 0; index < properties.size(); ++index) {
    const Property& property = properties[index];
    const bool only_follows = !property.copies.empty() && before.is_usual(index) && after.is_usual(index);
    const bool is_same_path = after.kind().identity == Identity::path && property.name == "path";
    if (before[index] != after[index] && property.is_work() && !only_follows && !is_same_path)
      changes.push_back({property.name, shown_cell(property, before[index]), shown_cell(property, after[index])});
  }
  return changes;
}

/// What follows the thing's label.
std::string predicate_of(const DiffEntry& entry) {
  if (entry.status != DiffStatus::changed) return std::string(to_string(entry.status));
  const auto change_of = [&](std::string_view field) {
    const auto found = std::ranges::find(entry.changes, field, &ValueChange::field);
    return found != entry.changes.end() ? &*found : nullptr;
  };
  if (const ValueChange* controller = change_of("controller")) {
    const std::string now = lode::to_string(controller->after);
    return now == "human" || now == "computer" ? "is now a " + now : "is now " + now;
  }
  if (const ValueChange* name = change_of("name"); name != nullptr && entry.key == lode::to_string(name->after))
    return "renamed from " + lode::to_string(name->before);
  if (!entry.was || !entry.is || !entry.has_moved()) return "changed";
  const bool is_resized = entry.was->east - entry.was->west != entry.is->east - entry.is->west ||
                          entry.was->north - entry.was->south != entry.is->north - entry.is->south;
  return is_resized ? "resized" : "moved";
}

void note_serials(const ThingList& before, const ThingList& after, std::span<const std::size_t> partners,
                  const UsedNames& used, ThingsDiff& diff) {
  const auto serial = after.kind.serial;
  for (std::size_t index = 0; serial && index < partners.size(); ++index) {
    if (partners[index] == kNoThing || before.things[partners[index]] == after.things[index]) continue;
    const ThingView old(before.kind, before.things[partners[index]]);
    const ThingView fresh(after.kind, after.things[index]);
    if (old[*serial] == fresh[*serial]) continue;
    diff.serials[after.kind.name].emplace(old.serial().value_or(0), fresh.serial().value_or(0));
    if (used.has_name_of(old))
      note_new_names(old, ThingView(after.kind, old.with(*serial, fresh[*serial])), used, diff.names);
  }
}

}  // namespace

std::vector<DiffEntry> diff_lists(const ThingKind& kind, std::span<const Thing> before, std::span<const Thing> after,
                                  std::span<const std::size_t> partners, std::string_view member) {
  std::vector<DiffEntry> entries;
  std::vector<bool> is_kept(before.size());
  for (std::size_t index = 0; index < after.size(); ++index) {
    const std::size_t old = partners[index];
    if (old == kNoThing) {
      entries.push_back(entry_for(ThingView(kind, after[index]), index, DiffStatus::added, member));
      continue;
    }
    is_kept[old] = true;
    if (before[old] == after[index]) continue;
    const ThingView was(kind, before[old]);
    const ThingView is(kind, after[index]);
    std::vector<ValueChange> changes = changes_between(was, is);
    if (changes.empty()) continue;
    DiffEntry& entry = entries.emplace_back(entry_for(is, index, DiffStatus::changed, member));
    entry.changes = std::move(changes);
    entry.was = area_of(was);
  }
  for (std::size_t old = 0; old < before.size(); ++old) {
    if (!is_kept[old]) entries.push_back(entry_for(ThingView(kind, before[old]), old, DiffStatus::removed, member));
  }
  for (DiffEntry& entry : entries) {
    if (!entry.summary.empty()) entry.summary += ' ' + predicate_of(entry);
  }
  return entries;
}

ThingsDiff diff_things(const File* before, const File* after, const ThingFormat& format, const UsedNames& used) {
  const std::vector<ThingFile> files = read_alike(std::array{before, after}, format);
  const ThingFile& old = files.front();
  const ThingFile& fresh = files.back();
  const std::string member(format.member);
  ThingsDiff diff;
  const std::size_t shared_lists = std::min(old.lists.size(), fresh.lists.size());
  for (std::size_t index = 0; index < shared_lists; ++index) {
    const ThingList& was = old.lists[index];
    const ThingList& is = fresh.lists[index];
    const std::vector<std::size_t> partners = match_things(is.kind, was.things, is.things);
    std::ranges::move(diff_lists(is.kind, was.things, is.things, partners, member), std::back_inserter(diff.entries));
    note_serials(was, is, partners, used, diff);
  }
  const bool has_more =
      old.lists.size() != fresh.lists.size() ||
      (old.trailing != fresh.trailing && (old.trailing + fresh.trailing).find_first_not_of('\0') != std::string::npos);
  if (has_more)
    diff.entries.push_back(
        {member, "bytes", "end", DiffStatus::changed, "the end of " + member + ", which lode cannot read, changed"});
  return diff;
}

}  // namespace lode::wc3
