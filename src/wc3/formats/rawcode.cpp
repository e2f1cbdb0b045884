#include "lode/wc3/rawcode.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/numbers.hpp"

namespace lode::wc3 {

std::optional<Rawcode> Rawcode::parse(std::string_view text) {
  if (text.empty()) return std::nullopt;
  if (text.size() <= 4 && (text.size() < 4 || !text.starts_with("\\x"))) return from_bytes(text);
  std::string bytes;
  while (!text.empty() && bytes.size() < 4) {
    const bool may_be_escape = text.size() >= 4 && text.starts_with("\\x");
    const auto escaped = may_be_escape ? parse_integer<std::uint8_t>(text.substr(2, 2), 16) : std::nullopt;
    bytes += escaped ? static_cast<char>(*escaped) : text[0];
    text.remove_prefix(escaped ? 4 : 1);
  }
  if (!text.empty()) return std::nullopt;
  return from_bytes(bytes);
}

std::string Rawcode::bytes() const {
  return {static_cast<char>(number_ >> 24), static_cast<char>(number_ >> 16), static_cast<char>(number_ >> 8),
          static_cast<char>(number_)};
}

std::string to_string(Rawcode code) {
  const auto is_printable = [](char c) { return c >= ' ' && c <= '~'; };
  std::string bytes = code.bytes();
  while (!bytes.empty() && bytes.back() == '\0') bytes.pop_back();
  if (std::ranges::all_of(bytes, is_printable) && code.number() >> 16 != Rawcode("\\x").number() >> 16) return bytes;
  std::string text;
  for (const char c : bytes) {
    text += is_printable(c) && c != '\\' ? std::string(1, c) : fmt::format("\\x{:02x}", static_cast<std::uint8_t>(c));
  }
  return text;
}

std::string_view to_string(ObjectKind kind) {
  constexpr auto kNames =
      std::to_array<std::string_view>({"unit", "item", "ability", "buff", "upgrade", "destructable", "doodad", "misc"});
  return kNames.at(static_cast<std::size_t>(kind));
}

}  // namespace lode::wc3
