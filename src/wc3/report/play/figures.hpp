// Numbers as the reports of the rules show them, without a float's noise.
#pragma once

#include <optional>
#include <string>

#include "core/table.hpp"

namespace lode::wc3 {

/// Rounded to six digits. No number gives an empty cell, which is null in JSON.
Cell figure(std::optional<double> value);
/// With at most `decimals`, and no zeros at the end.
std::string short_number(double value, int decimals);

}  // namespace lode::wc3
