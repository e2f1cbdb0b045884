// Which of a kind's hundreds of columns an export has.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "lode/wc3/object_data.hpp"

namespace lode::wc3 {

/// Names of columns, in their order. A kind that has none of those asked for is absent.
using ChosenColumns = std::map<ObjectKind, std::vector<std::string>>;

std::vector<std::string> column_presets();

/// Each of `lists` has, between commas, presets and fields by column, code or label. Throws `Error` for a name that
/// none of `objects` has.
ChosenColumns choose_columns(const ObjectData& data, std::span<const Object* const> objects,
                             std::span<const std::string> lists);

}  // namespace lode::wc3
