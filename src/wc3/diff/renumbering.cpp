#include "wc3/diff/renumbering.hpp"

#include <deque>

#include "core/line_diff.hpp"
#include "core/text.hpp"
#include "wc3/formats/references.hpp"
#include "wc3/formats/thing_formats.hpp"
#include "wc3/formats/wct.hpp"
#include "wc3/formats/wtg.hpp"
#include "wc3/store/guard.hpp"

namespace lode::wc3 {
namespace {

using Rewrite = std::function<std::string(std::string_view)>;

/// A text of war3map.wct has its length before it. Everywhere else a NUL or a line's end follows, so its length may
/// change.
void rewrite_member(MapMembers& map, const std::string& path, const Rewrite& rewrite) {
  can_be_read([&] {
    const auto file = map.find(path);
    if (!file) return false;
    if (path_key(path) != kCustomTextMember) {
      map.put(path, rewrite(file->bytes));
      return true;
    }
    CustomText text = read_custom_text(*file);
    if (text.header) text.header = rewrite(*text.header);
    for (CustomText::Slot& slot : text.slots) {
      if (slot) slot = rewrite(*slot);
    }
    map.put(path, write_custom_text(text));
    return true;
  });
}

bool may_name_strings(const MapMembers& map, const std::string& key) {
  if (key == kTriggersMember || key == kCustomTextMember) return true;
  if (key == map_info_format().member || key == campaign_info_format().member) return true;
  return !key.ends_with(".wts") && !map.named.at(key).strings.empty() && is_text(map.find(key)->bytes);
}

}  // namespace

NewStringNumbers follow_strings(const StringTexts& before, const StringTexts& after) {
  const auto has = [](const StringTexts& strings, const auto& string) {
    const auto found = strings.find(string.first);
    return found != strings.end() && found->second == string.second;
  };
  std::map<std::string_view, std::deque<std::uint32_t>> newcomers;
  for (const auto& string : after) {
    if (!has(before, string)) newcomers[string.second].push_back(string.first);
  }
  NewStringNumbers numbers;
  std::set<std::uint32_t> taken;
  for (const auto& string : before) {
    const auto found = has(after, string) ? newcomers.end() : newcomers.find(string.second);
    if (found == newcomers.end() || found->second.empty()) continue;
    taken.insert(numbers[string.first] = found->second.front());
    found->second.pop_front();
  }
  for (const auto& [number, text] : before) {
    if (after.contains(number) && !taken.contains(number)) numbers.try_emplace(number, number);
  }
  return numbers;
}

void renumber_strings(MapMembers& map, const NewStringNumbers& numbers) {
  NewNumbers changed;
  for (const auto& [from, to] : numbers) {
    if (from != to) changed.emplace(from, to);
  }
  if (changed.empty()) return;
  const auto reference = [&](std::uint32_t number) {
    const auto found = numbers.find(number);
    return found != numbers.end() && found->second != number ? std::optional(trigger_string_reference(found->second))
                                                             : std::nullopt;
  };
  for (const std::string& key : map.keys()) {
    if (may_name_strings(map, key))
      rewrite_member(map, key, [&](std::string_view bytes) { return with_strings_replaced(bytes, reference); });
  }
  for (const char* property : {"dialogue_string", "speaker_string"})
    renumber_references(map, sounds_format(), property, changed);
}

UsedNames names_used_by(const MapMembers& map) {
  UsedNames used;
  for (const std::string& path : members_that_name_things()) used.add(map.bytes_of(path));
  return used;
}

void note_new_names(const ThingView& before, const ThingView& after, const UsedNames& used, NewNames& names) {
  if (!used.has_name_of(before)) return;
  const std::vector<std::string> old_names = script_names(before);
  const std::vector<std::string> new_names = script_names(after);
  for (std::size_t index = 0; index < std::min(old_names.size(), new_names.size()); ++index) {
    if (old_names[index] != new_names[index]) names.try_emplace(old_names[index], new_names[index]);
  }
}

void rename_things(MapMembers& map, const NewNames& names) {
  if (names.empty()) return;
  const auto rename = [&](std::string_view bytes) {
    std::string result;
    std::size_t done = 0;
    for_each_script_name(bytes, [&](std::string_view name) {
      const auto found = names.find(name);
      if (found == names.end()) return;
      const auto at = static_cast<std::size_t>(name.data() - bytes.data());
      (result += bytes.substr(done, at - done)) += found->second;
      done = at + name.size();
    });
    return result += bytes.substr(done);
  };
  for (const std::string& path : members_that_name_things()) rewrite_member(map, path, rename);
}

void renumber_references(const ThingKind& kind, std::span<Thing> things, std::string_view property,
                         const NewNumbers& numbers) {
  const auto index = kind.index_of(property);
  if (!index || numbers.empty()) return;
  for (Thing& thing : things) {
    const ThingView view(kind, thing);
    const auto place = place_of_reference(view, property);
    const auto found = numbers.find(referred_number(view, property));
    if (place && found != numbers.end())
      thing = view.with(*index, std::string(view[*index]).replace(*place, 4, stored_integer(found->second)));
  }
}

void renumber_references(MapMembers& map, const ThingFormat& format, std::string_view property,
                         const NewNumbers& numbers) {
  can_be_read([&] {
    const auto file = numbers.empty() ? nullptr : map.find(format.member);
    if (!file) return false;
    ThingFile things = read_things(*file, format);
    renumber_references(things.lists.front().kind, things.lists.front().things, property, numbers);
    map.put(format.member, write_things(things));
    return true;
  });
}

void follow_serials(MapMembers& map, std::string_view kind, const NewNumbers& numbers) {
  for (const NumberReference& reference : number_references()) {
    if (reference.kind == kind) renumber_references(map, *reference.format, reference.property, numbers);
  }
}

}  // namespace lode::wc3
