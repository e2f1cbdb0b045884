// Numbers to and from text, the same in every locale and on every platform.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace lode {

/// `text` as an integer, if all of it is one and it fits.
template <class Integer>
std::optional<Integer> parse_integer(std::string_view text, int base = 10) {
  Integer value{};
  const char* last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, value, base);
  if (error != std::errc{} || end != last) return std::nullopt;
  return value;
}

/// The finite number that `text` starts with, after spaces and a plus sign. What follows it is ignored.
std::optional<float> leading_real(std::string_view text);

/// `text` as a finite number, if all of it is one.
std::optional<double> parse_real(std::string_view text);

/// Two whole numbers with a comma between them. `form` is for the error: "X,Z".
std::pair<std::int32_t, std::int32_t> parse_pair(std::string_view text, std::string_view form);

/// The shortest text that reads back as the same value: "0.1", "420".
std::string format_real(float value);
std::string format_real(double value);

/// For people: "512 bytes", "1.5 KB", "12 MB". A kilobyte is 1,024 bytes, as Windows and the games count.
std::string format_size(std::uint64_t bytes);

/// The nearest float, or infinity beyond the largest.
float to_float(double value);

/// The double that prints as `value` does: 0.1f gives 0.1, not 0.10000000149.
double widen(float value);

/// For showing a float's result without its noise: six digits, or all of the whole part if that is longer.
double rounded(double value);

/// Cut towards zero, and held within 32 bits. NaN gives 0.
constexpr std::int32_t whole_part(double value) {
  return value == value ? static_cast<std::int32_t>(std::clamp<double>(value, INT32_MIN, INT32_MAX)) : 0;
}

/// Clamped to within 2^31 of zero, where sums and products of a few such numbers stay finite. NaN gives 0.
constexpr float bounded(float value) { return value == value ? std::clamp(value, -0x1p31F, 0x1p31F) : 0; }

}  // namespace lode
