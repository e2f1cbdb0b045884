// The jobs on a map's objects, one library call each: a request goes in, and a result of plain data comes out.
//
// A result keeps the data that it points into alive, and its one JSON form is the `write_members` beside it. This
// folder may use any other part of the game's library. It prints nothing, and the folders below do not include it.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "core/json.hpp"
#include "core/sql.hpp"
#include "wc3/data/open.hpp"
#include "wc3/data/selection.hpp"

namespace lode::wc3 {

/// What identifies an object in every JSON form: `kind` and `id`.
inline void write_members(Json& json, const Object& object) {
  json.members({{"kind", object.kind()}, {"id", object.id()}});
}

/// For a member that is null in JSON when the text is empty.
inline std::optional<std::string_view> unless_empty(std::string_view text) {
  return text.empty() ? std::nullopt : std::optional(text);
}

}  // namespace lode::wc3
