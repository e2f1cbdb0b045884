// An object laid out for reading: its fields under the editor's headings, with text as a player sees it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/styled_text.hpp"
#include "wc3/data/changes.hpp"
#include "wc3/report/selection.hpp"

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
};

struct CardSection {
  std::string heading;
  std::vector<CardField> fields{};
};

struct Card {
  /// Ascending. A level that is left out has the values of the one before it.
  std::vector<std::int32_t> levels;
  std::vector<CardSection> sections;
};

enum class CardFields : std::uint8_t {
  changed,
  usual,  ///< Without empty fields, a hero's fields on other units, and a weapon that is switched off.
  all,
};

Card make_card(const Changes& changes, const Object& object, CardFields which, References references);

}  // namespace lode::wc3
