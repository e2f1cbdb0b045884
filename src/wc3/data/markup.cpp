#include "wc3/data/markup.hpp"

#include "core/numbers.hpp"
#include "core/text.hpp"

namespace lode::wc3 {

std::optional<std::uint32_t> leading_colour(std::string_view text) {
  if (text.size() < kColourCodeSize || !starts_ignoring_case(text, "|c")) return std::nullopt;
  return parse_integer<std::uint32_t>(text.substr(4, 6), 16);
}

StyledText render_markup(std::string_view text) {
  StyledText spans(1);
  while (!text.empty()) {
    std::size_t used = 2;
    if (const auto colour = leading_colour(text)) {
      spans.push_back({.text = {}, .colour = colour});
      used = kColourCodeSize;
    } else if (starts_ignoring_case(text, "|r")) {
      spans.emplace_back();
    } else if (starts_ignoring_case(text, "|n") || text.starts_with("\r\n")) {
      spans.back().text += '\n';
    } else if (text.starts_with("||")) {
      spans.back().text += '|';
    } else {
      used = std::min(text.find_first_of("|\r", 1), text.size());
      spans.back().text += text.substr(0, used);
    }
    text.remove_prefix(used);
  }
  std::erase_if(spans, [](const Span& span) { return span.text.empty(); });
  return spans;
}

std::string plain_text(std::string_view text) {
  std::string plain;
  for (const Span& span : render_markup(text)) plain += span.text;
  return plain;
}

std::string without_accelerator(std::string_view text) { return replace_all(text.substr(0, text.find("(&")), "&", ""); }

}  // namespace lode::wc3
