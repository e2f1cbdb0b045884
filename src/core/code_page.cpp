#include "core/code_page.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "core/numbers.hpp"
#include "core/platform.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace lode {
namespace {

// The ones that a spreadsheet on Windows or DOS saves. Windows and iconv both know them by number.
constexpr auto kCodePages = std::to_array<unsigned>(
    {437, 850, 852, 866, 874, 932, 936, 949, 950, 1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257, 1258});

unsigned code_page_named(std::string_view name) {
  for (const std::string_view prefix : {"cp", "windows-"}) {
    const auto number =
        starts_ignoring_case(name, prefix) ? parse_integer<unsigned>(name.substr(prefix.size())) : std::nullopt;
    if (number && std::ranges::find(kCodePages, *number) != kCodePages.end()) return *number;
  }
  throw Error(fmt::format("there is no encoding '{}'", name),
              fmt::format("lode reads utf-8 and cp{}", fmt::join(kCodePages, ", cp")));
}

}  // namespace

void convert_code_page(File& file, std::string_view encoding) {
  if (equal_ignoring_case(encoding, "utf-8") || equal_ignoring_case(encoding, "utf8")) return;
  const unsigned page = code_page_named(encoding);
  if (file.bytes.starts_with(kByteOrderMark) || convert_utf16(file)) return;
  // Nearly any bytes are text in a code page, while a page's letters are almost never UTF-8 by chance.
  const auto is_past_ascii = [](char c) { return static_cast<unsigned char>(c) >= 0x80; };
  if (std::ranges::any_of(file.bytes, is_past_ascii) && is_valid_utf8(file.bytes))
    throw Error(file.location(), fmt::format("is UTF-8, and reading it as {} would garble its letters", encoding),
                "name no encoding for it");
  std::optional<std::string> text = platform::from_code_page(file.bytes, page);
  if (!text) throw Error(file.location(), fmt::format("cannot be read as {}", encoding));
  file.bytes = std::move(*text);
}

}  // namespace lode
