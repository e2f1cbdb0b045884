#include "wc3/edit/translation_check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/data/tooltip.hpp"

namespace lode::wc3 {
namespace {

struct TextCode {
  std::string meaning;  ///< Equal for two spellings that the game takes alike.
  std::string words;
};

std::vector<TextCode> codes_in(std::string_view text) {
  std::vector<TextCode> codes;
  bool may_be_coloured = true;  // A script's text may go on from another.
  for (std::size_t at = text.find('|'); at != std::string_view::npos; at = text.find('|', at + 2)) {
    const std::string_view rest = text.substr(at);
    if (const auto colour = leading_colour(rest)) {
      codes.push_back({std::to_string(*colour), fmt::format("the colour code {}", rest.substr(0, kColourCodeSize))});
      may_be_coloured = true;
    } else if (starts_ignoring_case(rest, "|r") && std::exchange(may_be_coloured, false)) {
      codes.push_back({"|r", "the |r that ends a colour"});
    }
  }
  for (const Quote& quote : quotes_in(text)) {
    codes.push_back({fmt::format("<{},{},{}>", to_string(quote.id), lower(quote.column), quote.mode),
                     fmt::format("the data reference {}", quote.whole)});
  }
  // The game puts a level or a name there. In "5%damage" the sign is only a sign.
  for (std::size_t at = text.find('%'); at != std::string_view::npos; at = text.find('%', at + 1)) {
    const std::string code(text.substr(at, 2));
    const bool follows_number = at > 0 && (is_digit(text[at - 1]) || text[at - 1] == '>');
    if ((code == "%d" || code == "%s" || code == "%u") && !follows_number)
      codes.push_back({code, "the placeholder " + code});
  }
  return codes;
}

}  // namespace

std::vector<std::string> codes_lost(std::string_view text, std::string_view translation) {
  std::vector<TextCode> kept = codes_in(translation);
  std::vector<std::string> lost;
  for (TextCode& code : codes_in(text)) {
    if (const auto twin = std::ranges::find(kept, code.meaning, &TextCode::meaning); twin != kept.end()) {
      kept.erase(twin);
    } else if (std::ranges::count(lost, code.words) == 0) {
      lost.push_back(std::move(code.words));
    }
  }
  return lost;
}

}  // namespace lode::wc3
