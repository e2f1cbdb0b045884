// An object laid out for reading: its fields under the editor's headings, with text as a player sees it.
#pragma once

#include "core/styled_text.hpp"
#include "wc3/data/changes.hpp"
#include "wc3/report/report.hpp"

namespace lode::wc3 {

struct CardValue {
  Value value;       ///< With tooltip references filled in.
  StyledText shown;  ///< With colours rendered, and names beside ids.
  bool changed = false;
  std::optional<Value> original{};  ///< What the game alone has, if the value is changed.
};

struct CardField {
  const Field* field;
  std::vector<CardValue> values{};  ///< One, or one for each of the card's `levels`.
  /// For a base value such as 'uhpm': the computed field that play uses, and its value.
  const Field* computed = nullptr;
  Value computed_value{};

  bool is_changed() const { return std::ranges::any_of(values, &CardValue::changed); }
};

struct CardSection {
  std::string heading;
  std::vector<CardField> fields{};
};

struct Card {
  const Object* object;
  const Object* base;  ///< Null unless the object is custom and its base exists.
  /// Ascending. A level that is left out has the values of the one before it.
  std::vector<std::int32_t> levels{};
  std::vector<CardSection> sections{};

  bool is_changed() const;
};

enum class CardFields : std::uint8_t {
  changed,
  usual,  ///< Without empty fields, a hero's fields on other units, and a weapon that is switched off.
  all,
};

bool is_of_disabled_weapon(const Object& object, const Field& field);

Card make_card(const Changes& changes, const Object& object, CardFields which, References references);

struct CardRequest {
  std::string map;
  GameChoice game;
  std::string id;  ///< A rawcode or a name.
  std::string kind;
  bool changed_only = false;
  bool all = false;
  bool raw = false;  ///< Leaves `TRIGSTR_` and `WESTRING_` references as they are stored.
};

struct CardReport : Card {
  ObjectData data;
};

CardReport show_object(const CardRequest& request, const Workspace& workspace);
void write_members(Json& json, const Card& card);

}  // namespace lode::wc3
