// Looking up `TRIGSTR_` and `WESTRING_` references.
#pragma once

#include <optional>
#include <string_view>

#include "lode/wc3/value.hpp"
#include "wc3/data/inputs.hpp"

namespace lode::wc3::detail {

struct FoundText {
  std::string_view text;
  Origin origin;
};

/// Follows a name that stands for another name. Empty if `name` is no key of the editor's strings.
std::optional<FoundText> editor_string(const Profile& editor_strings, std::string_view name);

/// What `text` stands for. Empty if it is no reference, or names nothing. `strings` may be null.
std::optional<FoundText> look_up(std::string_view text, const TriggerStrings* strings, const Profile& editor_strings);

}  // namespace lode::wc3::detail
