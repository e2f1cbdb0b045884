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

/// In a script every sign may be read by `string.format`, which fails on one that it does not expect.
std::vector<std::string> placeholders_in(std::string_view markup, bool is_format) {
  const std::string plain = plain_text(markup);
  const std::string_view text = plain;
  std::vector<std::string> found;
  for (std::size_t at = text.find('%'); at != std::string_view::npos; at = text.find('%', at + 1)) {
    const std::size_t end = std::min(text.find_first_not_of("-.0123456789", at + 1), text.size() - 1);
    const std::string_view code = text.substr(at, end + 1 - at);
    // In "5%damage" the sign is only a sign.
    const bool follows_number = at > 0 && (is_digit(text[at - 1]) || text[at - 1] == '>');
    if (code == "%%") {
      ++at;
    } else if (is_format ||
               (!follows_number && std::string_view("dsufi").find(code.back()) != std::string_view::npos)) {
      found.emplace_back(code);
    }
  }
  return found;
}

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
  for (const std::string& code : placeholders_in(text, false)) codes.push_back({code, "the placeholder " + code});
  return codes;
}

bool ends_in_colour(const std::vector<TextCode>& codes) {
  const auto last = std::find_if(codes.rbegin(), codes.rend(), [](const TextCode& each) {
    return each.meaning == "|r" || is_digit(each.meaning.front());
  });
  return last != codes.rend() && last->meaning != "|r";
}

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

}  // namespace

std::string translation_problem(std::string_view text, std::string_view translation, bool is_in_script) {
  if (const std::vector<std::string> lost = codes_lost(text, translation); !lost.empty())
    return "loses " + some_of(lost);
  const std::vector<TextCode> before = codes_in(text);
  const std::vector<TextCode> after = codes_in(translation);
  for (const TextCode& code : after) {
    if (code.meaning.starts_with('<') && std::ranges::count(before, code.meaning, &TextCode::meaning) == 0)
      return "adds " + code.words;
  }
  if (ends_in_colour(after) && !ends_in_colour(before)) return "has a colour that no |r ends";
  const std::vector<std::string> wanted = placeholders_in(text, false);
  if (!wanted.empty() && placeholders_in(text, is_in_script) != placeholders_in(translation, is_in_script))
    return fmt::format("must have {} in that order, and no other placeholder", join(wanted, " "));
  return {};
}

}  // namespace lode::wc3
