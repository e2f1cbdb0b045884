// `<id,Column>` in a tooltip quotes a number of any object. `,%` multiplies it by 100, and `,.` keeps its decimals.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lode/wc3/object_data.hpp"

namespace lode::wc3 {

/// Its views point into the tooltip.
struct Quote {
  std::string_view whole;  ///< With its brackets.
  Rawcode id;
  std::string_view column;
  std::string_view mode;
};

std::vector<Quote> quotes_in(std::string_view tooltip);

/// What `quote` would show if it named `object`. Empty if that has no such column.
std::optional<std::string> quoted_text(const Object& object, const Quote& quote);
/// Empty if no object of that id has the column.
std::optional<std::string> quoted_text(const ObjectData& data, const Quote& quote);

/// Whether players read the field's text, with its quotes filled in.
bool is_tooltip(const Field& field);

}  // namespace lode::wc3
