// Fields that take only certain values: enumerations such as a race, lists such as targets, and sums of flags.
#pragma once

#include <string>

#include "lode/wc3/object_data.hpp"

namespace lode::wc3 {

/// False for a field of choices, numbers or ids.
bool takes_any_text(const Field& field);

/// `text` as the game spells it. Throws `Error` for a value that the editor does not offer for the field, unless the
/// game's tables or the map already have it in a field of that type. Any text suits a field with no choices.
std::string checked_choice(const Object& object, const Field& field, const std::string& text);

}  // namespace lode::wc3
