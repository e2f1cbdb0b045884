#include <fmt/format.h>

#include "core/line_diff.hpp"
#include "core/ranges.hpp"
#include "wc3/diff/entries.hpp"
#include "wc3/formats/trigger_tree.hpp"
#include "wc3/things/matching.hpp"

namespace lode::wc3 {
namespace {

/// The tree's things for people: actions as their outline, and text with plain line ends.
std::vector<Thing> readable_things(TriggerFiles files, const TriggerData& data) {
  const TriggerTree tree = TriggerTree::read(*files.triggers, files.text, data);
  const ThingKind& kind = trigger_kind();
  std::vector<Thing> things = tree.things();
  for (Thing& thing : things) {
    const ThingView view(kind, thing);
    const std::string text = replace_all(view.text("text"), "\r\n", "\n");
    thing = view.with(kind.index_of("actions").value_or(0), stored_blob(tree.outline(view, data)));
    thing = ThingView(kind, thing).with(kind.index_of("text").value_or(0), stored_blob(text));
  }
  return things;
}

/// Gives long texts as lines, and a category by its name.
void spell_changes(DiffEntry& entry, const std::map<std::int64_t, std::string>& categories) {
  std::erase_if(entry.changes, [&](const ValueChange& change) {
    if (change.field != "actions" && change.field != "text") return false;
    std::ranges::move(unified_diff(lode::to_string(change.before), lode::to_string(change.after)),
                      std::back_inserter(entry.lines));
    if (change.field == "text") entry.member = kCustomTextMember;
    return true;
  });
  for (ValueChange& change : entry.changes) {
    if (change.field != "category") continue;
    for (Cell* cell : {&change.before, &change.after}) {
      if (const auto found = categories.find(std::get<std::int64_t>(*cell)); found != categories.end())
        *cell = found->second;
    }
  }
  // Its summary starts with its sort.
  for (const char* sort : {"category", "variable", "comment"}) {
    if (entry.summary.starts_with(sort)) entry.kind = sort;
  }
}

DiffEntry text_entry(std::string_view before, std::string_view after, std::size_t index) {
  std::string key = trigger_name_in(after.empty() ? before : after);
  if (key.empty()) key = std::to_string(index + 1);
  const DiffStatus status = before.empty()  ? DiffStatus::added
                            : after.empty() ? DiffStatus::removed
                                            : DiffStatus::changed;
  return {kCustomTextMember,
          "trigger",
          key,
          status,
          fmt::format("the text of trigger {} {}", key, to_string(status)),
          {},
          status == DiffStatus::changed ? unified_diff(before, after) : std::vector<std::string>()};
}

}  // namespace

std::vector<DiffEntry> diff_triggers(TriggerFiles before, TriggerFiles after, const TriggerData& data) {
  const ThingKind& kind = trigger_kind();
  std::vector<Thing> old = readable_things(before, data);
  const std::vector<Thing> fresh = readable_things(after, data);
  const std::vector<std::size_t> partners = match_things(kind, old, fresh);

  std::map<std::int64_t, std::string> names;
  for (const Thing& thing : old)
    names[ThingView(kind, thing).serial().value_or(0)] = ThingView(kind, thing).text("name");
  NewNumbers ids;
  for (std::size_t index = 0; index < fresh.size(); ++index) {
    const ThingView thing(kind, fresh[index]);
    names[thing.serial().value_or(0)] = thing.text("name");
    if (partners[index] != kNoThing)
      ids.emplace(ThingView(kind, old[partners[index]]).serial().value_or(0), thing.serial().value_or(0));
  }
  renumber_references(kind, old, "category", ids);
  std::vector<DiffEntry> entries = diff_lists(kind, old, fresh, partners, kTriggersMember);
  for (DiffEntry& entry : entries) spell_changes(entry, names);
  return entries;
}

std::vector<DiffEntry> diff_custom_text(const File& before, const File& after) {
  const CustomText old = read_custom_text(before);
  const CustomText fresh = read_custom_text(after);
  std::vector<DiffEntry> entries;
  if (auto lines = unified_diff(old.header.value_or(""), fresh.header.value_or(""));
      !lines.empty() || old.comment != fresh.comment) {
    entries.push_back(
        {kCustomTextMember, "trigger", "", DiffStatus::changed, "map script changed", {}, std::move(lines)});
    if (old.comment != fresh.comment) entries.back().changes.push_back({"description", old.comment, fresh.comment});
  }
  const auto texts = [](const CustomText& text, const CustomText& other) {
    // A text that has only moved is no change.
    std::multiset<std::string_view> known;
    for (const CustomText::Slot& slot : other.slots) known.insert(slot ? std::string_view(*slot) : "");
    std::vector<std::pair<std::size_t, std::string_view>> own;
    for (std::size_t index = 0; index < text.slots.size(); ++index) {
      const CustomText::Slot& slot = text.slots[index];
      if (slot && !slot->empty() && !known.extract(*slot)) own.emplace_back(index, *slot);
    }
    return own;
  };
  auto gone = texts(old, fresh);
  for (const auto& [index, text] : texts(fresh, old)) {
    const std::string name = trigger_name_in(text);
    const auto was = std::ranges::find(gone, name, [](const auto& each) { return trigger_name_in(each.second); });
    entries.push_back(text_entry(was != gone.end() ? was->second : "", text, index));
    if (was != gone.end()) gone.erase(was);
  }
  for (const auto& [index, text] : gone) entries.push_back(text_entry(text, "", index));
  return entries;
}

}  // namespace lode::wc3
