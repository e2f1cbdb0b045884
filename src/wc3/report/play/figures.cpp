#include "wc3/report/play/figures.hpp"

#include <fmt/format.h>

#include "core/numbers.hpp"

namespace lode::wc3 {

Cell figure(std::optional<double> value) { return value ? Cell(rounded(*value)) : Cell(); }

std::string short_number(double value, int decimals) {
  return format_real(parse_real(fmt::format("{:.{}f}", rounded(value), decimals)).value_or(value) + 0.0);
}

}  // namespace lode::wc3
