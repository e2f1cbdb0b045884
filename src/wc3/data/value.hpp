// Turning the text of a table or profile into a value.
#pragma once

#include <string_view>

#include "core/table.hpp"
#include "lode/wc3/object_data.hpp"

namespace lode::wc3 {

using ValueData = decltype(Value::data);

/// What a field of this type has when nothing sets it.
ValueData unset_value(ValueType type);

/// A number where the type asks for one, and 0 if the text is none. A fraction in an integer field is kept.
ValueData parse_value(std::string_view text, ValueType type);

/// The origin of `text`, which is a view into `file.bytes`.
inline Origin origin_of(const File& file, std::string_view text, bool in_text = true) {
  return {&file, static_cast<std::uint32_t>(text.data() - file.bytes.data()), in_text};
}

/// The number as its file wrote it, in decimal: 0.07 is 7% and not 6, and 0.3 * 13 is 3.9.
double exact_number(const Value& value);

/// Equal for the game: the integer 2 is the real 2.
bool same_value(const Value& a, const Value& b);

Cell to_cell(Value value);
inline Cell to_cell(const std::optional<Value>& value) { return value ? to_cell(*value) : Cell(); }

}  // namespace lode::wc3
