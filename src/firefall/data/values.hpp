// Values as text, as JSON and as cells.
#pragma once

#include <string>

#include "core/json.hpp"
#include "lode/firefall/database.hpp"

namespace lode::firefall {

/// A list is written as JSON, in vectors if `type` is an array of them. Null is empty.
std::string value_text(const Value& value, FieldType type);
/// An array of vectors is written as an array of arrays.
void write_value(Json& json, const Value& value, FieldType type);

/// The English of a row of dblocalization::LocalizedText, with `{0}` where a parameter goes. Empty if there is none.
std::string localised_text(const Database& database, std::uint32_t id);

/// Borrows both.
Table flat_table(const Database& database, const DataTable& table);

}  // namespace lode::firefall
