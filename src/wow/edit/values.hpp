// A cell's value to and from what people type.
#pragma once

#include <string>

#include "core/table.hpp"
#include "wow/edit/layout.hpp"

namespace lode::wow {

/// A number too large for a cell becomes its digits.
Cell to_cell(const Value& value);

/// The bits that a record holds of a number, not yet cut to its width.
std::uint64_t bits_in(const Value& number);
/// Floats are the same only if their bits are.
bool is_same(const Value& a, const Value& b);
/// Whether it is empty text, or a number with no bit set.
bool is_blank(const Value& value);

/// Text is borrowed. A number is decimal, or its bits after 0x. Throws `Error`, with no place, for one that `slot`
/// cannot hold.
Value parse_value(const Slot& slot, std::string_view text);
/// As `parse_value` takes it back, to the bit.
std::string spelling_of(const Value& value);

}  // namespace lode::wow
