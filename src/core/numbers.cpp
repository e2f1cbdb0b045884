#include "core/numbers.hpp"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <array>
#include <cmath>
#include <limits>

#include "core/text.hpp"

#include "lode/error.hpp"

namespace lode {
namespace {

template <class Real>
std::string shortest(Real value) {
  // The shortest form of 100000 is "1e+05". People expect digits, so exponents are kept for extreme values.
  const double size = std::abs(static_cast<double>(value));
  if (size > 0 && size < 1e6 && value == std::trunc(value)) return std::to_string(static_cast<int>(value));  // Faster.
  const bool plain = size == 0 || (size >= 1e-6 && size < 1e15);
  std::array<char, 48> buffer{};
  const auto result = std::to_chars(buffer.data(), buffer.data() + buffer.size(), value,
                                    plain ? std::chars_format::fixed : std::chars_format::scientific);
  return {buffer.data(), result.ptr};
}

}  // namespace

std::optional<float> leading_real(std::string_view text) {
  text = trim(text);
  if (text.starts_with('+')) text.remove_prefix(1);
  float value = 0;
  const auto result = fast_float::from_chars(text.data(), text.data() + text.size(), value);
  if (result.ec != std::errc{} || !std::isfinite(value)) return std::nullopt;
  return value;
}

std::optional<double> parse_real(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  double value = 0;
  const char* last = text.data() + text.size();
  const auto [end, error] = fast_float::from_chars(text.data(), last, value);
  if (error != std::errc{} || end != last || !std::isfinite(value)) return std::nullopt;
  return value;
}

std::pair<std::int32_t, std::int32_t> parse_pair(std::string_view text, std::string_view form) {
  const std::size_t comma = text.find(',');
  const auto first = parse_integer<std::int32_t>(trim(text.substr(0, comma)));
  const auto second = parse_integer<std::int32_t>(trim(text.substr(comma + 1)));
  if (comma == std::string_view::npos || !first || !second)
    throw Error(fmt::format("expected {}, two whole numbers such as 12,40, found '{}'", form, text));
  return {*first, *second};
}

std::string format_real(float value) { return shortest(value); }
std::string format_real(double value) { return shortest(value); }

std::string format_size(std::uint64_t bytes) {
  constexpr double kKilobyte = 1024;
  if (bytes < 1024) return fmt::format("{} byte{}", bytes, bytes == 1 ? "" : "s");
  const double kilobytes = static_cast<double>(bytes) / kKilobyte;
  const double amount = kilobytes < kKilobyte ? kilobytes : kilobytes / kKilobyte;
  return fmt::format("{:.{}f} {}", amount, amount < 10 ? 1 : 0, kilobytes < kKilobyte ? "KB" : "MB");
}

float to_float(double value) {
  constexpr float kInfinity = std::numeric_limits<float>::infinity();
  if (std::abs(value) > std::numeric_limits<float>::max()) return value > 0 ? kInfinity : -kInfinity;
  return static_cast<float>(value);
}

double widen(float value) {
  const std::string text = format_real(value);
  auto wide = static_cast<double>(value);
  fast_float::from_chars(text.data(), text.data() + text.size(), wide);
  return wide;
}

double rounded(double value) {
  const std::string text = std::abs(value) < 1e5 ? fmt::format("{:.6g}", value) : fmt::format("{:.0f}", value);
  // Adding zero takes the sign off -0.
  return parse_real(text).value_or(value) + 0.0;
}

}  // namespace lode
