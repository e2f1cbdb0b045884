#include "wc3/formats/trigger_tree.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

namespace lode::wc3 {
namespace {

using Values = std::vector<std::pair<std::string_view, std::string>>;

/// An id has its item's sort in its highest byte, and a count below that.
constexpr std::int32_t kIdsOfASort = 1 << 24;

constexpr auto kItemNumbers = std::to_array<std::pair<std::string_view, std::int32_t TriggerItem::*>>(
    {{"serial", &TriggerItem::id},
     {"category", &TriggerItem::parent},
     {"is_comment", &TriggerItem::is_comment},
     {"is_expanded", &TriggerItem::is_expanded},
     {"is_enabled", &TriggerItem::is_enabled},
     {"is_text", &TriggerItem::is_text},
     {"starts_off", &TriggerItem::starts_off},
     {"runs_at_start", &TriggerItem::runs_at_start}});
constexpr auto kVariableNumbers = std::to_array<std::pair<std::string_view, std::int32_t TriggerVariable::*>>(
    {{"is_global", &TriggerVariable::is_global},
     {"is_array", &TriggerVariable::is_array},
     {"size", &TriggerVariable::size},
     {"has_value", &TriggerVariable::has_value}});

Thing thing_of(const TriggerItem& item, const TriggerVariable& variable, std::string_view text, std::string_view clue) {
  Values values{{"clue", stored_text(clue)},
                {"sort", stored_integer(static_cast<std::int32_t>(item.sort))},
                {"name", stored_text(item.sort == TriggerSort::map ? "" : item.name)},
                {"description", stored_text(item.description)},
                {"actions", stored_blob(item.actions)},
                {"text", stored_blob(text)},
                {"type", stored_text(variable.type)},
                {"value", stored_text(variable.value)}};
  for (const auto& [name, member] : kItemNumbers) values.emplace_back(name, stored_integer(item.*member));
  for (const auto& [name, member] : kVariableNumbers) values.emplace_back(name, stored_integer(variable.*member));
  return trigger_kind().make(values);
}

TriggerItem item_of(const ThingView& thing) {
  TriggerItem item{.sort = static_cast<TriggerSort>(thing.integer("sort").value_or(0)),
                   .name = std::string(thing.text("name")),
                   .description = std::string(thing.text("description")),
                   .actions = std::string(thing.text("actions"))};
  for (const auto& [name, member] : kItemNumbers) item.*member = thing.integer(name).value_or(0);
  return item;
}

TriggerVariable variable_of(const ThingView& thing, const TriggerItem& item) {
  TriggerVariable variable{.name = item.name,
                           .type = std::string(thing.text("type")),
                           .value = std::string(thing.text("value")),
                           .id = item.id,
                           .parent = item.parent};
  for (const auto& [name, member] : kVariableNumbers) variable.*member = thing.integer(name).value_or(0);
  return variable;
}

/// The items as patch 1.31 has them: a root, the variables among them, and an id for each.
std::vector<TriggerItem> modern_items(const Triggers& triggers) {
  if (triggers.edition != 0) return triggers.items;
  std::vector<TriggerItem> items{{.sort = TriggerSort::map}};
  items.insert(items.end(), triggers.items.begin(), triggers.items.end());
  for (const TriggerVariable& variable : triggers.variables)
    items.push_back({.sort = TriggerSort::variable, .name = variable.name});
  std::int32_t next = 0x7F * kIdsOfASort;
  for (TriggerItem& item : items) {
    if (item.sort != TriggerSort::category) item.id = next++;
    if (item.is_trigger() && item.is_comment != 0) item.sort = TriggerSort::comment;
  }
  return items;
}

void recount(Triggers& triggers) {
  std::array<std::set<std::int32_t>, 8> used;
  for (const TriggerItem& item : triggers.items)
    used.at(static_cast<std::size_t>(item.sort)).insert(item.id % kIdsOfASort);
  for (std::size_t sort = 0; sort < used.size(); ++sort) {
    Triggers::Tally& tally = triggers.tallies.at(sort);
    if (!used.at(sort).empty()) tally.issued = std::max(tally.issued, *used.at(sort).rbegin() + 1);
    std::erase_if(tally.deleted, [&](std::int32_t id) { return used.at(sort).contains(id % kIdsOfASort); });
  }
}

bool has_slot(const TriggerItem& item, bool comments_have_slots) {
  return item.is_trigger() && (comments_have_slots || (item.sort != TriggerSort::comment && item.is_comment == 0));
}

CustomText::Slot slot_of(std::string_view text) { return text.empty() ? std::nullopt : CustomText::Slot(text); }

}  // namespace

const ThingKind& trigger_kind() {
  using namespace layout;
  static const ThingKind kind(
      "trigger", Identity::named,
      {integer("sort").named({"map script", "library", "category", "trigger", "comment", "script", "variable"}),
       text("name"),
       integer("serial").as(ValueRole::serial),
       integer("category"),
       text("description"),
       integer("is_comment"),
       integer("is_expanded").as(ValueRole::unseen),
       integer("is_enabled"),
       integer("starts_off"),
       integer("runs_at_start"),
       integer("is_text"),
       blob("actions"),
       blob("text").as(ValueRole::lines),
       text("type").of("definition"),
       integer("is_global").of("definition"),
       integer("is_array").of("definition"),
       integer("size").of("definition"),
       integer("has_value").of("definition"),
       text("value").of("definition"),
       text("clue").as(ValueRole::clue)},
      {"sort", "name"});
  return kind;
}

TriggerTree TriggerTree::read(const File& triggers, const File* text, const TriggerData& data) {
  TriggerTree tree{read_triggers(triggers, data)};
  const auto items = std::ranges::count(tree.triggers.items, TriggerSort::variable, &TriggerItem::sort);
  if (tree.triggers.edition != 0 && items < std::ssize(tree.triggers.variables))
    throw Error(triggers.location(), "its tree does not have each of its variables");
  if (text == nullptr) return tree;
  const std::size_t slots = tree.text.emplace(read_custom_text(*text)).slots.size();
  if (slots != tree.slotted().size()) tree.comments_have_slots = !tree.comments_have_slots;
  if (slots != tree.slotted().size())
    throw Error(text->location(), fmt::format("has {}, which is not one for each trigger", counted(slots, "text")));
  return tree;
}

std::vector<const TriggerItem*> TriggerTree::slotted() const {
  std::vector<const TriggerItem*> items;
  for (const TriggerItem& item : triggers.items) {
    if (has_slot(item, comments_have_slots)) items.push_back(&item);
  }
  return items;
}

std::vector<Thing> TriggerTree::things() const {
  std::map<std::string_view, const TriggerVariable*> variables;
  for (const TriggerVariable& variable : triggers.variables) variables.emplace(variable.name, &variable);
  std::vector<Thing> things;
  std::size_t next_slot = 0;
  std::vector<TriggerItem> items = modern_items(triggers);
  std::map<std::int32_t, std::string_view> first_children;
  for (const TriggerItem& item : items) first_children.emplace(item.parent, item.name);
  for (TriggerItem& item : items) {
    const auto variable = item.sort == TriggerSort::variable ? variables.find(item.name) : variables.end();
    CustomText::Slot slot;
    if (text && item.sort == TriggerSort::map) {
      item.description = text->comment;
      slot = text->header;
    }
    if (text && has_slot(item, comments_have_slots)) slot = text->slots.at(next_slot++);
    // Two variables of a type look alike, and so do two empty triggers. One of those is never taken for another,
    // renamed.
    const bool has_content = item.actions != TriggerItem().actions || slot.has_value();
    const auto child = item.is_folder() ? first_children.find(item.id) : first_children.end();
    const std::string_view clue = has_content                     ? std::string_view()
                                  : child != first_children.end() ? child->second
                                                                  : item.name;
    things.push_back(
        thing_of(item, variable != variables.end() ? *variable->second : TriggerVariable(), slot.value_or(""), clue));
  }
  return things;
}

void TriggerTree::assign(std::span<const Thing> things) {
  const auto root = std::ranges::find(triggers.items, TriggerSort::map, &TriggerItem::sort);
  const std::string root_name = root != triggers.items.end() ? root->name : "";
  triggers.items.clear();
  triggers.variables.clear();
  if (text) text->slots.clear();
  for (const Thing& bytes : things) {
    const ThingView thing(trigger_kind(), bytes);
    TriggerItem item = item_of(thing);
    // The editor can leave an item behind whose variable is gone.
    if (item.sort == TriggerSort::variable && !thing.text("type").empty())
      triggers.variables.push_back(variable_of(thing, item));
    if (item.sort == TriggerSort::map) item.name = root_name;
    if (text && item.sort == TriggerSort::map) {
      text->comment = item.description;
      text->header = slot_of(thing.text("text"));
    }
    if (text && has_slot(item, comments_have_slots)) text->slots.push_back(slot_of(thing.text("text")));
    if (triggers.edition != 0 || item.sort == TriggerSort::category || item.is_trigger())
      triggers.items.push_back(std::move(item));
  }
  if (triggers.edition != 0) recount(triggers);
}

std::string TriggerTree::outline(const ThingView& thing, const TriggerData& data) const {
  Reader in({}, thing.text("actions"));
  return read_trigger_actions(in, triggers.version, data);
}

}  // namespace lode::wc3
