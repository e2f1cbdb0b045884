#include "wc3/lint/command_card.hpp"

#include <unordered_set>

#include "core/numbers.hpp"
#include "wc3/data/links.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/data/store.hpp"

namespace lode::wc3::lint {
namespace {

using detail::column_value;

struct GameCommand {
  std::string_view name;
  std::string_view section;
  std::int32_t x, y;
  std::string_view hotkey;
};

/// As Units\CommandFunc.txt and CommandStrings.txt have them, for a game that lacks those.
constexpr auto kGameCommands = std::to_array<GameCommand>({
    {"Move", "CmdMove", 0, 0, "M"},
    {"Stop", "CmdStop", 1, 0, "S"},
    {"Hold Position", "CmdHoldPos", 2, 0, "H"},
    {"Attack", "CmdAttack", 3, 0, "A"},
    {"Patrol", "CmdPatrol", 0, 1, "P"},
    {"Build", "CmdBuild", 0, 2, "B"},
    {"Hero Abilities", "CmdSelectSkill", 3, 1, "O"},
    {"Set Rally Point", "CmdRally", 3, 1, "Y"},
    {"Cancel", "CmdCancel", 3, 2, ""},
});

/// A shop's abilities have a place and an icon in their profiles, but show neither.
constexpr auto kUnseenAbilities = std::to_array<Rawcode>({"Aneu", "Ane2", "Aall"});

std::string as_hotkey(std::string_view text) {
  std::string key(is_blank_cell(text) ? "" : trim(text));
  std::ranges::transform(key, key.begin(), upper);
  return key;
}

}  // namespace

std::string Button::name() const { return object != nullptr ? describe(*object) : std::string(command); }
std::string Button::key() const { return object != nullptr ? wc3::to_string(object->id()) : std::string(command); }

std::string_view CommandCard::name() const {
  constexpr auto kNames =
      std::to_array<std::string_view>({"its command card", "its build menu", "its learn menu", "the book"});
  return kNames.at(static_cast<std::size_t>(menu));
}

bool is_spell_book(const Object& object) { return object.record().behaviour == Rawcode("Aspb"); }

CommandCards::CommandCards(const ObjectData& data, const ObjectData& game_alone)
    : data_(data),
      game_alone_(game_alone),
      commands_(data.dictionary({"Units/CommandFunc.txt", "Units/CommandStrings.txt"})) {}

const Object* CommandCards::model(const Object& ability, std::string_view key) const {
  for (const Rawcode id : {ability.record().row_id, ability.record().behaviour}) {
    const Object* stock = game_alone_.find(ObjectKind::ability, id);
    if (stock != nullptr && !game_alone_.store().inputs.profile.find(wc3::to_string(id), key).empty()) return stock;
  }
  return nullptr;
}

bool CommandCards::has_button(const Object& ability) const {
  const Rawcode behaviour = ability.record().behaviour;
  if (column_value(ability, "Buttonpos2").integer() < 0 || std::ranges::count(kUnseenAbilities, behaviour) > 0)
    return false;
  // The first of Channel's options is "Visible".
  if (behaviour == Rawcode("ANcl")) return (column_value(ability, "DataC").integer() & 1) != 0;
  return is_spell_book(ability) || (model(ability, "Buttonpos") != nullptr && model(ability, "Art") != nullptr);
}

bool CommandCards::is_cast(const Object& ability) const {
  if (is_spell_book(ability)) return true;
  // A few passive abilities were given a hotkey all the same.
  const Object* pictured = model(ability, "Art");
  if (pictured != nullptr && lower(column_value(*pictured, "Art").text()).find("passivebuttons") != std::string::npos)
    return false;
  return model(ability, "Hotkey") != nullptr;
}

void CommandCards::add_command(CommandCard& card, std::string_view name) const {
  const GameCommand& usual = *std::ranges::find(kGameCommands, name, &GameCommand::name);
  Button button{.command = usual.name, .x = usual.x, .y = usual.y, .hotkey = std::string(usual.hotkey)};
  const std::string place = commands_.find(usual.section, "Buttonpos").value_or(Value{""}).text();
  if (const auto parts = split(place, ","); parts.size() == 2) {
    button.x = parse_integer<std::int32_t>(parts[0]).value_or(usual.x);
    button.y = parse_integer<std::int32_t>(parts[1]).value_or(usual.y);
  }
  if (const auto hotkey = commands_.find(usual.section, "Hotkey")) button.hotkey = as_hotkey(hotkey->text());
  if (button.y >= 0) card.buttons.push_back(std::move(button));
}

void CommandCards::add_commands(CommandCard& card) const {
  const Object& unit = *card.owner;
  const auto has = [&](std::string_view column) { return !listed_in(data_, unit, column).empty(); };
  const bool moves = column_value(unit, "spd").real() > 0 && !column_value(unit, "isbldg").boolean();
  const bool attacks = std::ranges::any_of(std::array{1, 2}, [&](int weapon) {
    const Value shown = column_value(unit, "showUI" + std::to_string(weapon));
    return (column_value(unit, "weapsOn").integer() & weapon) != 0 && (shown.origin.file == nullptr || shown.boolean());
  });
  for (const auto& [name, is_there] : {std::pair("Move", moves),
                                       {"Stop", moves || attacks},
                                       {"Hold Position", moves},
                                       {"Attack", attacks},
                                       {"Patrol", moves},
                                       {"Build", has("Builds")},
                                       {"Hero Abilities", detail::is_hero_id(unit.id()) && has("heroAbilList")},
                                       {"Set Rally Point", has("Trains")}}) {
    if (is_there) add_command(card, name);
  }
}

void CommandCards::add_list(CommandCard& card, std::string_view column) const {
  const bool is_learnt = card.menu == Menu::learn;
  const Field* list = card.owner->record().field_by_column(column);
  std::unordered_set<const Object*> seen;
  for (const Button& button : card.buttons) seen.insert(button.object);
  for (const Object* object : listed_in(data_, *card.owner, column)) {
    const bool is_ability = object->kind() == ObjectKind::ability;
    if (!object->is_complete() || !seen.insert(object).second || (is_ability && !is_learnt && !has_button(*object)))
      continue;
    const Value x = column_value(*object, is_learnt ? "Researchbuttonpos" : "Buttonpos");
    const Value y = column_value(*object, is_learnt ? "Researchbuttonpos2" : "Buttonpos2");
    const Value hotkey = column_value(*object, is_learnt ? "Researchhotkey" : "Hotkey");
    const bool is_pressed = hotkey.origin.file != nullptr && (!is_ability || is_learnt || is_cast(*object));
    if (y.integer() < 0) continue;
    const std::string key = is_pressed ? as_hotkey(hotkey.text()) : "";
    const Origin place = data_.store().is_of_map(y.origin) ? y.origin : x.origin;
    card.buttons.push_back({object, {}, x.integer(), y.integer(), key, list, place, hotkey.origin});
  }
}

std::vector<CommandCard> CommandCards::of(const Object& owner) const {
  std::vector<CommandCard> cards;
  const auto add_menu = [&](Menu menu, std::string_view column) {
    CommandCard card{menu, &owner};
    add_command(card, "Cancel");
    add_list(card, column);
    cards.push_back(std::move(card));
  };
  if (owner.kind() != ObjectKind::unit) {
    if (is_spell_book(owner)) add_menu(Menu::book, "DataA");
    return cards;
  }
  const bool is_hero = detail::is_hero_id(owner.id());
  CommandCard& main = cards.emplace_back(CommandCard{Menu::main, &owner});
  add_commands(main);
  for (const char* column : {"abilList", "Trains", "Researches", "Upgrade", "Sellunits", "Sellitems", "Makeitems"})
    add_list(main, column);
  if (is_hero) add_list(main, "heroAbilList");
  add_menu(Menu::build, "Builds");
  if (is_hero) add_menu(Menu::learn, "heroAbilList");
  return cards;
}

}  // namespace lode::wc3::lint
