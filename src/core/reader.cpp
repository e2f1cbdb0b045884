#include "core/reader.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace lode {

std::string_view Reader::text(std::string_view what) {
  const std::size_t size = rest().find('\0');
  if (size == std::string_view::npos) fail(at_, fmt::format("the file ends inside {}", what));
  return take(size + 1, what).substr(0, size);
}

std::size_t Reader::count(std::size_t smallest_item, std::string_view what) {
  const std::size_t start = at_;
  const std::int32_t value = i32(what);
  if (value < 0) fail(start, fmt::format("{} is {}, and cannot be negative", what, value));
  const auto items = static_cast<std::size_t>(value);
  if (items > left() / smallest_item) {
    fail(start, fmt::format("{} is {}, but the file has only {} left", what, value, counted(left(), "byte")));
  }
  return items;
}

void Reader::fail(std::size_t at, const std::string& problem) const {
  throw Error({file_.source, file_.file, std::nullopt, at}, problem);
}

void Reader::fail_short(std::size_t size, std::string_view what) const {
  fail(at_, fmt::format("{} needs {}, but the file has only {} left", what, counted(size, "byte"), left()));
}

}  // namespace lode
