#include "wc3/data/references.hpp"

#include "wc3/data/value.hpp"

namespace lode::wc3::detail {
namespace {

constexpr int kLongestChainOfNames = 8;

}  // namespace

std::optional<FoundText> editor_string(const Profile& editor_strings, std::string_view name) {
  std::optional<FoundText> found;
  for (int hops = 0; hops < kLongestChainOfNames && starts_ignoring_case(name, "WESTRING_"); ++hops) {
    const auto entries = editor_strings.find("WorldEditStrings", trim(name));
    if (entries.empty()) break;
    name = entries.front().whole_value();
    if (name.size() >= 2 && name.front() == '"' && name.back() == '"') name = name.substr(1, name.size() - 2);
    found = {name, origin_of(*entries.front().file, name)};
  }
  return found;
}

std::optional<FoundText> look_up(std::string_view text, const TriggerStrings* strings, const Profile& editor_strings) {
  const auto number = trigger_string_number(text);
  if (!number) return editor_string(editor_strings, text);
  const TriggerStrings::Entry* entry = strings != nullptr ? strings->find(*number) : nullptr;
  if (entry == nullptr) return std::nullopt;
  return FoundText{entry->text, origin_of(strings->file(), entry->whole)};
}

}  // namespace lode::wc3::detail
