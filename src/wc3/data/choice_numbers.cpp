#include "wc3/data/choice_numbers.hpp"

#include <array>

#include "core/text.hpp"

namespace lode::wc3 {
namespace {

struct NumberedWords {
  std::string_view fields;
  /// The words count from 1, or for flags from the lowest bit. A flag matches by its first letters. `.` skips a number.
  std::string_view words;
  bool are_flags = false;
};

constexpr auto kNumberedWords = std::to_array<NumberedWords>({
    // common.j names none after "other"; scripts reach those with ConvertRace.
    {"urac", "human orc undead nightelf demon . other creeps commoner critters naga"},
    {"uarm iarm", "flesh metal wood ethereal stone"},
    {"ucs1 ucs2",
     "MetalLightChop MetalMediumChop MetalHeavyChop MetalLightSlice MetalMediumSlice MetalHeavySlice MetalMediumBash "
     "MetalHeavyBash MetalMediumStab MetalHeavyStab WoodLightSlice WoodMediumSlice WoodHeavySlice WoodLightBash "
     "WoodMediumBash WoodHeavyBash WoodLightStab WoodMediumStab ClawLightSlice ClawMediumSlice ClawHeavySlice "
     "AxeMediumChop RockHeavyBash"},
    {"utyp", "giant undead summoned mechanical peon sapper townhall ancient neutral ward standon tauren", true},
    {"utar ua1g ua2g ua1p ua2p", "none grou air stru ward item tree wall debr deco brid", true},
    {"upap upar", ". unwalkable unflyable unbuildable . blighted unfloat unamph", true},
});

}  // namespace

std::optional<std::int32_t> choice_number(Rawcode field, std::string_view text) {
  const std::string code = to_string(field);
  const auto row = std::ranges::find_if(kNumberedWords, [&](const NumberedWords& each) {
    const std::size_t at = each.fields.find(code);
    return code.size() == 4 && at != std::string_view::npos && at % 5 == 0;
  });
  if (row == kNumberedWords.end()) return std::nullopt;
  const std::vector<std::string_view> words = split(row->words, " ");
  std::int32_t number = 0;
  for (const std::string_view given : split(text, ",")) {
    const auto found = std::ranges::find_if(words, [&](std::string_view word) {
      return word != "." && (row->are_flags ? starts_ignoring_case(given, word) : equal_ignoring_case(given, word));
    });
    if (found == words.end()) continue;
    const auto position = static_cast<std::int32_t>(found - words.begin());
    number = row->are_flags ? number | 1 << position : position + 1;
  }
  return number;
}

}  // namespace lode::wc3
