#include "cli/common_flags.hpp"

#include <fmt/format.h>

#include "core/files.hpp"
#include "core/numbers.hpp"
#include "core/platform.hpp"
#include "core/text.hpp"

namespace lode::cli {

Argument jobs_argument(std::optional<std::int32_t>& jobs) {
  return {"-j,--jobs", &jobs, "Threads to work with. Default: one for each core, up to 8", "N"};
}

std::uint32_t parse_seed(const std::string& text, std::uint32_t otherwise) {
  if (text.empty()) return otherwise;
  // A script's seed is signed.
  const auto seed = parse_integer<std::int64_t>(text);
  if (!seed || *seed < INT32_MIN || *seed > UINT32_MAX)
    throw Error(fmt::format("--seed expects a whole number of 32 bits, found '{}'", text));
  return static_cast<std::uint32_t>(*seed);
}

std::pair<std::int32_t, std::int32_t> parse_point(std::string_view text, std::string_view form) {
  const std::size_t comma = text.find(',');
  const auto first = parse_integer<std::int32_t>(trim(text.substr(0, comma)));
  const auto second = parse_integer<std::int32_t>(trim(text.substr(comma + 1)));
  if (comma == std::string_view::npos || !first || !second)
    throw Error(fmt::format("expected {}, two whole numbers such as 12,40, found '{}'", form, text));
  return {*first, *second};
}

}  // namespace lode::cli
