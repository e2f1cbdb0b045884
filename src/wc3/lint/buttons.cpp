// Faults of the command card.
#include <fmt/format.h>

#include <map>

#include "core/ranges.hpp"
#include "wc3/data/store.hpp"
#include "wc3/lint/checks.hpp"

namespace lode::wc3::lint {
namespace {

using Buttons = std::vector<const Button*>;
/// What a button claims, such as its hotkey or its place. Empty if it claims nothing.
using Claim = std::string (*)(const Button&);

bool is_ware(const Use& use) { return offers(use) && use.field->column.starts_with("Sell"); }

/// It is not known whether the game reads a section of the map's profiles that is named after a custom object.
bool has_own_profile(const Inspection& map, const Object& object) {
  return object.is_custom() && !map.data.store().inputs.profile.find(wc3::to_string(object.id()), "Buttonpos").empty();
}

/// Calls `check` with each card that a player sees, without the buttons that come and go, and with the same card as the
/// game alone has it.
void for_each_card(Inspection& map, const std::function<void(const CommandCard&, const CommandCard& before)>& check) {
  for (const ObjectKind kind : {ObjectKind::unit, ObjectKind::ability}) {
    for (const Object& owner : map.data.objects(kind)) {
      const bool is_seen = kind == ObjectKind::unit
                               ? map.is_commanded(owner)
                               : is_spell_book(owner) && map.is_in_play(owner) && map.cards.has_button(owner) &&
                                     !map.is_switched(owner) && map.is_on_a_card(owner);
      if (!is_seen) continue;
      const Object* stock = map.changes.stock(owner);
      const std::vector<CommandCard> before = stock != nullptr ? map.game_cards.of(*stock) : std::vector<CommandCard>();
      // A customer sees only the wares.
      const bool is_shop =
          kind == ObjectKind::unit && std::ranges::any_of(map.index.by(owner), is_ware) && !map.is_owned(owner);
      const auto is_unseen = [&](const Button& each) {
        return each.object != nullptr ? map.is_switched(*each.object) || has_own_profile(map, *each.object) ||
                                            (is_shop && each.object->kind() == ObjectKind::ability)
                                      : is_shop;
      };
      for (CommandCard& card : map.cards.of(owner)) {
        std::erase_if(card.buttons, is_unseen);
        const auto twin = std::ranges::find(before, card.menu, &CommandCard::menu);
        check(card, twin != before.end() ? *twin : CommandCard{card.menu, stock});
      }
    }
  }
}

bool stood_so(const Button& button, const CommandCard& before, Claim claim) {
  return std::ranges::any_of(before.buttons, [&](const Button& old) {
    const bool is_same = button.object != nullptr && old.object != nullptr
                             ? old.object->id() == button.object->record().row_id
                             : old.command == button.command;
    return is_same && claim(old) == claim(button);
  });
}

/// Groups of buttons that make the same claim. Clashes that the game's own card has too are left out.
std::map<std::string, Buttons> new_clashes(const CommandCard& card, const CommandCard& before, Claim claim) {
  std::map<std::string, Buttons> groups;
  for (const Button& button : card.buttons) groups[claim(button)].push_back(&button);
  std::erase_if(groups, [&](const auto& group) {
    const auto& [claimed, buttons] = group;
    const auto is_old = [&](const Button* button) { return stood_so(*button, before, claim); };
    return claimed.empty() || buttons.size() < 2 || buttons.back()->object == nullptr ||
           (std::ranges::all_of(buttons, is_old) &&
            std::ranges::count(before.buttons, claimed, claim) >= std::ssize(buttons));
  });
  return groups;
}

std::string names_of(const Buttons& buttons) {
  std::vector<std::string> names(buttons.size() - 1);
  std::transform(buttons.begin(), buttons.end() - 1, names.begin(), [](const Button* each) { return each->name(); });
  return some_of(names, 4) + (names.size() > 4 ? ", with " : " and ") + buttons.back()->name();
}

std::string keys_of(const Buttons& buttons) {
  auto keys = collect(buttons, &Button::key);
  std::ranges::sort(keys);
  return join(keys, "+");
}

void report_clash(Inspection& map, const CommandCard& card, const Buttons& buttons, Origin Button::* cause,
                  const std::string& problem, std::string fix) {
  const Field& list = *buttons.back()->list;
  const auto own =
      std::find_if(buttons.rbegin(), buttons.rend(), [&](const Button* each) { return map.is_own(each->*cause); });
  const std::string subject = (card.menu == Menu::learn ? "learn " : "") + keys_of(buttons);
  map.report_seen({card.owner, &list, own != buttons.rend() ? (*own)->*cause : card.owner->value(list).origin, subject,
                   fmt::format("{} {} in {}", names_of(buttons), problem, card.name()), std::move(fix)},
                  problem + keys_of(buttons));
}

}  // namespace

void hotkey_clashes(Inspection& map) {
  for_each_card(map, [&](const CommandCard& card, const CommandCard& before) {
    for (const auto& [key, buttons] : new_clashes(card, before, [](const Button& button) { return button.hotkey; }))
      report_clash(map, card, buttons, &Button::hotkey_origin, "share the hotkey " + key,
                   "give each its own hotkey; the key presses only one");
  });
}

void button_clashes(Inspection& map) {
  for_each_card(map, [&](const CommandCard& card, const CommandCard& before) {
    const Claim place_of = [](const Button& button) { return fmt::format("{},{}", button.x, button.y); };
    for (const auto& [place, buttons] : new_clashes(card, before, place_of)) {
      // Makers leave a whole list at the first place, so that the game lays it out in order.
      const auto is_placed = [](const Button* each) { return each->place_origin.file != nullptr; };
      if (place == "0,0" && (buttons.size() > 2 || !is_placed(buttons.back()))) continue;
      report_clash(map, card, buttons, &Button::place_origin, "share the place " + place,
                   "give each its own place; the game moves all but one to wherever is free");
    }
  });
}

void full_cards(Inspection& map) {
  constexpr std::size_t kPlaces = std::size_t{kCardColumns} * kCardRows;
  for_each_card(map, [&](const CommandCard& card, const CommandCard& before) {
    if (card.buttons.size() <= std::max(kPlaces, before.buttons.size())) return;
    Buttons all;
    all.reserve(card.buttons.size());
    for (const Button& button : card.buttons) all.push_back(&button);
    const Field& list = *card.buttons.back().list;
    const auto commands = static_cast<std::size_t>(std::ranges::count(card.buttons, nullptr, &Button::object));
    map.report_seen(
        {card.owner, &list, card.owner->value(list).origin, fmt::format("{} of {}", card.name(), card.buttons.size()),
         fmt::format("{} has {} buttons{}, and holds {}", card.name(), card.buttons.size(),
                     commands > 0 ? fmt::format(", with the game's own {}", commands) : "", kPlaces),
         "remove some, move them to a spell book or a second shop, or hide a passive one at 0,-11"},
        keys_of(all));
  });
}

}  // namespace lode::wc3::lint
