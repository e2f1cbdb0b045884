#include "output/xml.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "core/unicode.hpp"

namespace lode::output {

std::string xml_text(std::string_view text) {
  using Swap = std::pair<std::string_view, std::string_view>;
  std::string safe = valid_utf8(text);
  for (const auto& [from, to] :
       {Swap("&", "&amp;"), Swap("<", "&lt;"), Swap(">", "&gt;"), Swap("\"", "&quot;"),
        Swap("\xEF\xBF\xBE", kReplacementCharacter), Swap("\xEF\xBF\xBF", kReplacementCharacter)})
    safe = replace_all(safe, from, to);
  std::ranges::replace_if(safe, [](char c) { return static_cast<unsigned char>(c) < ' ' && c != '\n'; }, ' ');
  return safe;
}

}  // namespace lode::output
