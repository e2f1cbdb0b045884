#include "wc3/merge/triggers.hpp"

#include <fmt/format.h>

#include "core/ranges.hpp"
#include "wc3/merge/text.hpp"
#include "wc3/merge/things.hpp"

namespace lode::wc3 {
namespace {

std::int32_t category_of(const Thing& thing) {
  return ThingView(trigger_kind(), thing).integer("category").value_or(-1);
}

/// Keeps each category that a side removed while the other put something into it.
void keep_categories_in_use(ThingMerge& merge, Conflicts& conflicts) {
  std::map<std::int32_t, ThingRow*> by_id;
  for (ThingRow& row : merge.rows()) by_id.emplace(row.serial, &row);
  for (const ThingRow& row : merge.rows()) {
    for (const ThingRow* child = &row; child->result != nullptr;) {
      const auto parent = by_id.find(category_of(*child->result));
      if (parent == by_id.end() || parent->second->result != nullptr) break;
      merge.restore(*parent->second);
      child = parent->second;
      conflicts.emplace_back(merge.conflict_at(*child, kTriggersMember)).problem =
          child->sides.ours != nullptr ? "they removed it, and we put something into it; it is kept"
                                       : "we removed it, and they put something into it; it is kept";
    }
  }
}

/// Each thing straight after its category, as the editor's tree lists them.
std::vector<Thing> in_tree_order(const std::vector<Thing>& things) {
  std::map<std::int32_t, std::vector<const Thing*>> children;
  std::set<std::int32_t> ids;
  for (const Thing& thing : things) ids.insert(trigger_kind().serial_of(thing));
  std::vector<const Thing*> pending;
  for (auto thing = things.rbegin(); thing != things.rend(); ++thing)
    (ids.contains(category_of(*thing)) ? children[category_of(*thing)] : pending).push_back(&*thing);
  std::vector<Thing> ordered;
  while (!pending.empty()) {
    ordered.push_back(*pending.back());
    pending.pop_back();
    if (auto own = children.extract(trigger_kind().serial_of(ordered.back())))
      pending.insert(pending.end(), own.mapped().begin(), own.mapped().end());
  }
  if (ordered.size() != things.size()) throw Error("the sides put two categories into each other");
  return ordered;
}

void merge_tallies(Triggers& ours, const Triggers& theirs) {
  for (std::size_t sort = 0; sort < ours.tallies.size(); ++sort) {
    Triggers::Tally& tally = ours.tallies.at(sort);
    tally.issued = std::max(tally.issued, theirs.tallies.at(sort).issued);
    const std::set<std::int32_t> known(tally.deleted.begin(), tally.deleted.end());
    std::ranges::copy_if(theirs.tallies.at(sort).deleted, std::back_inserter(tally.deleted),
                         [&](std::int32_t id) { return !known.contains(id); });
  }
  ours.game_version = std::max(ours.game_version, theirs.game_version);
}

/// Whether `edited` is most likely a later version of `text`, and not another trigger's that has taken its place.
bool is_version_of(std::string_view text, std::string_view edited, const LineList& all_texts) {
  if (text == edited) return true;
  if (trigger_name_in(text) != trigger_name_in(edited) || std::ranges::count(all_texts, edited) > 0) return false;
  const LineList lines = lines_of(text);
  std::size_t lost = 0;
  for (const LineEdit& edit : edits_between(lines, lines_of(edited))) lost += edit.before.size();
  return !trigger_name_in(text).empty() || 2 * lost <= lines.size();
}

/// `blend` merges a slot that both sides changed. Empty if both changed the same slots, and not one for one.
std::optional<LineList> merge_slots(const Sides<LineList>& slots,
                                    const std::function<std::string_view(const Sides<std::string_view>&)>& blend) {
  bool is_settled = true;
  const auto settle = [&](const Sides<LineSpan>& parts, std::size_t /*line*/) {
    LineList merged(parts.ours.begin(), parts.ours.end());
    // Two new triggers that are made of actions look alike here, and both need their slot.
    const bool is_one_change = std::ranges::equal(parts.ours, parts.theirs) &&
                               (!parts.base.empty() || !std::ranges::all_of(parts.ours, &std::string_view::empty));
    if (is_one_change) return merged;
    if (parts.base.empty()) {
      merged.insert(merged.end(), parts.theirs.begin(), parts.theirs.end());
    } else if (parts.ours.size() == parts.base.size() && parts.theirs.size() == parts.base.size()) {
      for (std::size_t index = 0; index < merged.size(); ++index) {
        const Sides<std::string_view> texts{parts.base[index], parts.ours[index], parts.theirs[index]};
        is_settled &=
            is_version_of(texts.base, texts.ours, slots.base) && is_version_of(texts.base, texts.theirs, slots.base);
        merged[index] = blend(texts);
      }
    } else {
      is_settled = false;
    }
    return merged;
  };
  LineList merged = merge_lines(slots, Touching::merge, settle);
  return is_settled ? std::optional(std::move(merged)) : std::nullopt;
}

}  // namespace

TriggerTree merge_trigger_trees(Sides<TriggerTree> trees, const TriggerData& data, Conflicts& conflicts,
                                std::vector<Removal>& removals) {
  const auto versions =
      trees.map([](const TriggerTree& tree) { return std::pair(tree.triggers.edition, tree.triggers.version); });
  if (versions.ours != versions.theirs || versions.base.second != versions.ours.second)
    throw Error("editors of different patches saved the versions");
  ThingMerge merge(trigger_kind(), trees.map(&TriggerTree::things));
  merge.renumber("category");
  merge.show = [&](const ThingView& thing, std::string_view property) {
    return property == "actions" ? std::optional('\n' + trees.ours.outline(thing, data)) : std::nullopt;
  };
  Conflicts found;
  merge.merge(kTriggersMember, found);
  keep_categories_in_use(merge, found);
  trees.ours.triggers.trailing = trees.map([](const TriggerTree& tree) { return tree.triggers.trailing; }).newer();
  merge_tallies(trees.ours.triggers, trees.theirs.triggers);
  std::vector<Removal> removed = removals_of(merge, kTriggersMember);
  std::ranges::move(renamings_of(merge, kTriggersMember), std::back_inserter(removed));
  trees.ours.assign(in_tree_order(std::move(merge).results()));
  removals.insert(removals.end(), removed.begin(), removed.end());
  conflicts.insert(conflicts.end(), found.begin(), found.end());
  return std::move(trees.ours);
}

std::optional<CustomText> merge_custom_text(const Sides<CustomText>& texts, Conflicts& conflicts) {
  const auto view = [](const CustomText::Slot& slot) { return slot ? std::string_view(*slot) : std::string_view(); };
  Conflicts found;
  std::deque<std::string> blended;
  const auto blend = [&](const Sides<std::string_view>& sides, const std::string& name, const std::string& label) {
    const Conflict where{.id = name, .member = kCustomTextMember, .thing = "trigger", .label = label};
    return std::string_view(blended.emplace_back(merge_text(sides, where, found)));
  };
  const auto slots =
      merge_slots(texts.map([&](const CustomText& text) { return collect(text.slots, view); }),
                  [&](const Sides<std::string_view>& sides) {
                    const std::string name = trigger_name_in(sides.ours);
                    return blend(sides, name, "the text of trigger " + (name.empty() ? "with no name" : name));
                  });
  if (!slots || texts.ours.edition != texts.theirs.edition || texts.ours.version != texts.theirs.version)
    return std::nullopt;
  const auto slot_of = [](std::string_view text) { return text.empty() ? std::nullopt : CustomText::Slot(text); };
  CustomText merged = texts.ours;
  merged.slots = collect(*slots, slot_of);
  merged.header =
      slot_of(blend(texts.map([&](const CustomText& text) { return view(text.header); }), "", "map script"));
  merged.comment = blend(texts.map([](const CustomText& text) { return std::string_view(text.comment); }), "",
                         "the map script's comment");
  conflicts.insert(conflicts.end(), found.begin(), found.end());
  return merged;
}

bool will_texts_fit(const Sides<TriggerTree>& trees, const TriggerTree& merged) {
  // A trigger's name stands in for its text.
  const auto slots_of = [](const TriggerTree& tree) {
    return collect(tree.slotted(), [](const TriggerItem* item) {
      return item->is_text != 0 ? std::string_view(item->name) : std::string_view();
    });
  };
  const Sides<LineList> slots = trees.map(slots_of);
  // Git takes a file that both sides changed alike without asking.
  const auto foreseen = slots.clash() ? merge_slots(slots, &Sides<std::string_view>::newer) : slots.newer();
  return foreseen == slots_of(merged);
}

}  // namespace lode::wc3
