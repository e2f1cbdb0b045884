// The game casts an ability by its order, so of two with the same one a unit casts whichever it finds first.
#include <fmt/format.h>

#include <map>

#include "core/ranges.hpp"
#include "wc3/data/links.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/data/store.hpp"
#include "wc3/lint/checks.hpp"

namespace lode::wc3::lint {
namespace {

/// Empty for a passive ability. The field `Order` only labels what the ability's code does, so an edit to it is not
/// read.
std::string order_of(const CommandCards& cards, const Object& ability) {
  // Channel, Spell Book and Charge Gold and Lumber take theirs from a data field.
  for (const Field* field : ability.record().schema->specific(ability.record().behaviour)) {
    if (field->editor_type == "orderString") return lower(trim(ability.value(*field).text()));
  }
  if (!cards.is_cast(ability)) return {};
  const Object* model = cards.model(ability, "Order");
  const std::string order = model != nullptr ? detail::column_value(*model, "Order").text() : "";
  return is_blank_cell(order) ? "of " + wc3::to_string(ability.record().behaviour) : lower(trim(order));
}

struct Held {
  const Object* ability;
  const Field* list;
};

std::map<std::string, std::vector<Held>> abilities_by_order(const ObjectData& data, const CommandCards& cards,
                                                            const Object& unit) {
  std::vector<Held> held;
  ObjectSet seen;
  const auto add = [&](const Object& owner, std::string_view column, const Field* list) {
    for (const Object* ability : listed_in(data, owner, column)) {
      if (ability->is_complete() && seen.insert(ability).second) held.push_back({ability, list});
    }
  };
  add(unit, "abilList", unit.record().field_by_column("abilList"));
  if (detail::is_hero_id(unit.id())) add(unit, "heroAbilList", unit.record().field_by_column("heroAbilList"));
  std::map<std::string, std::vector<Held>> groups;
  for (std::size_t i = 0; i < held.size(); ++i) {
    const Held each = held[i];
    if (is_spell_book(*each.ability)) add(*each.ability, "DataA", each.list);
    if (const std::string order = order_of(cards, *each.ability); !is_blank_cell(order)) groups[order].push_back(each);
  }
  return groups;
}

/// Abilities with no button are marks that a script tests for. Twins give one spell a second hotkey.
bool is_harmless(const Inspection& map, const std::vector<Held>& group) {
  const Object& first = *group.front().ability;
  const auto hotkey = [](const Object& ability) { return detail::column_value(ability, "Hotkey").text(); };
  const auto is_twin = [&](const Held& each) {
    return each.ability->record().behaviour == first.record().behaviour && each.ability->name() == first.name() &&
           hotkey(*each.ability) != hotkey(first);
  };
  return std::ranges::none_of(group, [&](const Held& each) { return map.cards.has_button(*each.ability); }) ||
         std::all_of(group.begin() + 1, group.end(), is_twin);
}

}  // namespace

void order_clashes(Inspection& map) {
  for (const Object& unit : map.data.objects(ObjectKind::unit)) {
    if (!map.is_in_play(unit)) continue;
    for (auto& [order, group] : abilities_by_order(map.data, map.cards, unit)) {
      std::erase_if(group, [&](const Held& each) { return map.is_switched(*each.ability); });
      if (group.size() < 2 || is_harmless(map, group)) continue;
      const Object* stock = map.changes.stock(unit);
      if (stock != nullptr &&
          abilities_by_order(map.changes.game_alone(), map.game_cards, *stock)[order].size() >= group.size())
        continue;
      const auto names = collect(group, [](const Held& each) { return describe(*each.ability); });
      map.report({&unit, group.back().list, unit.value(*group.back().list).origin, order,
                  fmt::format("{} share the order {}, so one is cast for another",
                              names.size() == 2 ? join(names, " and ") : some_of(names), order),
                  "base one on another ability, or on Channel with its own base order; editing the order's text "
                  "changes nothing"});
    }
  }
}

}  // namespace lode::wc3::lint
