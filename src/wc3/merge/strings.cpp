#include "wc3/merge/strings.hpp"

#include "wc3/diff/renumbering.hpp"

namespace lode::wc3 {
namespace {

void renumber_side(MergeSide& side, const NewStringNumbers& numbers) {
  StringTexts strings;
  for (auto& [number, text] : side.strings)
    strings[numbers.contains(number) ? numbers.at(number) : number] = std::move(text);
  side.strings = std::move(strings);
  renumber_strings(side.members, numbers);
}

}  // namespace

void align_strings(MergeSides& sides) {
  // The other languages' files go by the numbers too, and so does a member whose name is lost.
  if (!sides.base.members.unnamed.empty() || !sides.theirs.members.unnamed.empty()) return;
  const auto movable = [&](const MergeSide& side) {
    StringTexts strings = side.strings;
    std::erase_if(strings, [&](const auto& string) { return sides.translated.contains(string.first); });
    return strings;
  };
  const Sides<StringTexts> strings{movable(sides.base), movable(sides.ours), movable(sides.theirs)};
  std::uint32_t unused = std::max({sides.base.next_string, sides.ours.next_string, sides.theirs.next_string,
                                   sides.translated.empty() ? 0 : *sides.translated.rbegin() + 1});

  NewStringNumbers of_base = follow_strings(strings.base, strings.ours);
  for (const auto& [number, text] : strings.base) {
    if (!of_base.contains(number)) of_base[number] = strings.ours.contains(number) ? unused++ : number;
  }
  std::set<std::uint32_t> old_ones;
  for (const auto& [from, to] : of_base) old_ones.insert(to);
  NewStringNumbers of_theirs;
  for (const auto& [in_base, in_theirs] : follow_strings(strings.base, strings.theirs))
    of_theirs[in_theirs] = of_base.at(in_base);
  for (const auto& [number, text] : strings.theirs) {
    const auto ours = strings.ours.find(number);
    const bool is_taken = old_ones.contains(number) || (ours != strings.ours.end() && ours->second != text);
    if (!of_theirs.contains(number) && is_taken) of_theirs[number] = unused++;
  }
  renumber_side(sides.base, of_base);
  renumber_side(sides.theirs, of_theirs);
}

void spell_strings(const MergeSides& sides, Conflicts& conflicts) {
  const auto spell = [](std::optional<std::string>& value, const MergeSide& side) {
    if (!value) return;
    value = with_strings_replaced(*value, [&](std::uint32_t number) {
      return side.strings.contains(number) ? std::optional(side.strings.at(number)) : std::nullopt;
    });
  };
  std::erase_if(conflicts, [&](Conflict& conflict) {
    const bool did_differ = conflict.ours != conflict.theirs;
    spell(conflict.base, sides.base);
    spell(conflict.ours, sides.ours);
    spell(conflict.theirs, sides.theirs);
    return did_differ && conflict.ours == conflict.theirs && conflict.thing != "function";
  });
}

}  // namespace lode::wc3
