#pragma once

#include <optional>
#include <string>

#include "wc3/data/store.hpp"

namespace lode::wc3 {

namespace detail {
/// The story behind `resolve`, with references looked up.
Explanation explain(const Record& record, const Field& field, std::int32_t level);
}  // namespace detail

/// "game" or "openrealm".
std::string_view rules_name(const Rules& rules);

/// What the other rule set makes of a value.
struct Disagreement {
  Rules rules;
  std::optional<Value> value;  ///< Empty if the object or the field does not exist under them. Has no origin.
  std::string reason;
};

/// Resolves the map again under the other rules. Empty if they agree.
std::optional<Disagreement> compare_rules(const ObjectData& data, const Object& object, const Field& field,
                                          std::int32_t level);

}  // namespace lode::wc3
