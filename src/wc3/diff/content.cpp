#include "wc3/diff/content.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/line_diff.hpp"
#include "wc3/diff/entries.hpp"
#include "wc3/formats/objmod.hpp"
#include "wc3/formats/thing_formats.hpp"
#include "wc3/formats/wct.hpp"
#include "wc3/formats/wtg.hpp"

namespace lode::wc3 {
namespace {

using Entries = std::vector<DiffEntry>;

/// Puts the strings' texts in the place of their references, so that a change is told of the field that shows it.
/// Returns their numbers.
std::set<std::uint32_t> inline_strings(Content& version, std::string_view path) {
  std::set<std::uint32_t> numbers;
  const auto text_of = [&](std::uint32_t number) -> std::optional<std::string> {
    const auto found = version.strings.find(number);
    if (found == version.strings.end() || !is_text(found->second)) return std::nullopt;
    numbers.insert(number);
    return found->second;
  };
  if (const std::string_view bytes = version.members.bytes_of(path); !bytes.empty())
    version.members.put(path, with_strings_replaced(bytes, text_of));
  return numbers;
}

class ContentComparer {
 public:
  ContentComparer(Content before, Content after) : before_(std::move(before)), after_(std::move(after)) {}

  ContentDiff run(const std::function<TriggerData()>& trigger_data) && {
    align_strings();
    for (const ThingFormat* format : thing_formats()) compare_things(*format);
    compare_both("war3map.w3e", diff_terrain);
    compare_both("war3map.wpm", diff_pathing);
    compare_both("war3map.shd", diff_shadows);
    compare_triggers(trigger_data);
    compare_strings();
    for (const std::string& key : after_.members.keys()) compare_text(key);
    return std::move(result_);
  }

 private:
  bool differs(std::string_view path) const { return !before_.members.has_same(path, after_.members); }

  /// Returns whether `find` could read the member.
  bool compare(std::string_view path, const std::function<Entries()>& find) {
    try {
      Entries entries = differs(path) ? find() : Entries();
      result_.compared[path_key(path)] = !entries.empty();
      std::ranges::move(entries, std::back_inserter(result_.entries));
      return true;
    } catch (const Error& error) {
      result_.unread[path_key(path)] = problem_of(error);
      return false;
    }
  }

  bool both_have(std::string_view path) const {
    return before_.members.contains(path) && after_.members.contains(path);
  }

  void compare_both(std::string_view path, Entries (*find)(const File&, const File&)) {
    if (both_have(path)) compare(path, [&] { return find(*before_.members.find(path), *after_.members.find(path)); });
  }

  void align_strings() {
    NewStringNumbers numbers = follow_strings(before_.strings, after_.strings);
    // One that is gone must not be taken for the string that has its number now.
    std::uint32_t unused = UINT32_MAX / 2;
    StringTexts strings;
    for (auto& [number, text] : before_.strings) {
      const auto [place, is_gone] = numbers.try_emplace(number, number);
      if (is_gone && after_.strings.contains(number)) place->second = unused++;
      old_numbers_[place->second] = number;
      strings[place->second] = std::move(text);
    }
    before_.strings = std::move(strings);
    renumber_strings(before_.members, numbers);
  }

  void tell_strings_of(std::string_view path) {
    for (Content* version : {&before_, &after_}) told_.merge(inline_strings(*version, path));
  }

  void compare_things(const ThingFormat& format) {
    const bool is_info = &format == &map_info_format() || &format == &campaign_info_format();
    if (is_info && !both_have(format.member)) return;
    const std::set<std::uint32_t> told = told_;
    if (is_info) tell_strings_of(format.member);
    const bool is_read = compare(format.member, [&] {
      ThingsDiff diff = diff_things(before_.members.find(format.member).get(), after_.members.find(format.member).get(),
                                    format, names_used_by(before_.members));
      for (const auto& [kind, serials] : diff.serials) follow_serials(before_.members, kind, serials);
      rename_things(before_.members, diff.names);
      return std::move(diff.entries);
    });
    if (!is_read) told_ = told;
  }

  void compare_triggers(const std::function<TriggerData()>& trigger_data) {
    const std::set<std::uint32_t> told = told_;
    if (both_have(kTriggersMember)) tell_strings_of(kTriggersMember);
    if (!differs(kTriggersMember) && !differs(kCustomTextMember)) {
      result_.compared.insert({{kTriggersMember, false}, {kCustomTextMember, false}});
      return;
    }
    const auto files_of = [&](const MapMembers& members) {
      return TriggerFiles{members.find(kTriggersMember).get(),
                          both_have(kCustomTextMember) ? members.find(kCustomTextMember).get() : nullptr};
    };
    try {
      if (!both_have(kTriggersMember)) return compare_both(kCustomTextMember, diff_custom_text);
      Entries entries = diff_triggers(files_of(before_.members), files_of(after_.members), trigger_data());
      result_.compared[kTriggersMember] = !entries.empty();
      if (both_have(kCustomTextMember)) result_.compared[kCustomTextMember] = !entries.empty();
      std::ranges::move(entries, std::back_inserter(result_.entries));
    } catch (const Error& error) {
      told_ = told;
      if (differs(kTriggersMember)) result_.unread[kTriggersMember] = problem_of(error);
      if (!differs(kTriggersMember)) result_.compared[kTriggersMember] = false;
      compare_both(kCustomTextMember, diff_custom_text);
    }
  }

  void compare_strings() {
    const auto add = [&](std::uint32_t number, DiffStatus status, Cell before, Cell after) {
      if (told_.contains(number)) return;
      const std::string key = std::to_string(status == DiffStatus::removed ? old_numbers_[number] : number);
      result_.entries.push_back({after_.strings_name,
                                 "string",
                                 key,
                                 status,
                                 fmt::format("string {} {}", key, to_string(status)),
                                 {{"text", std::move(before), std::move(after)}}});
    };
    for (const auto& [number, text] : after_.strings) {
      const auto old = before_.strings.find(number);
      if (old == before_.strings.end()) {
        add(number, DiffStatus::added, {}, text);
      } else if (old->second != text) {
        add(number, DiffStatus::changed, old->second, text);
      }
    }
    for (const auto& [number, text] : before_.strings) {
      if (!after_.strings.contains(number)) add(number, DiffStatus::removed, text, {});
    }
    result_.compared[after_.strings_name] = before_.strings != after_.strings;
  }

  void compare_text(const std::string& key) {
    if (result_.compared.contains(key) || result_.unread.contains(key) || !both_have(key)) return;
    const bool is_script = std::ranges::count(kScriptMembers, key) > 0;
    if (!differs(key) && is_script) result_.compared[key] = false;
    if (!differs(key) || before_.members.named.at(key).is_damaged || after_.members.named.at(key).is_damaged) return;
    const auto old = before_.members.find(key);
    const auto fresh = after_.members.find(key);
    if (key.ends_with("misc.txt") && key.starts_with("war3")) return;
    if (!is_text(old->bytes) || !is_text(fresh->bytes)) return;
    if (is_script && is_reordered(old->bytes, fresh->bytes)) {
      result_.compared[key] = false;
      return;
    }
    std::vector<std::string> lines = unified_diff(old->bytes, fresh->bytes);
    if (lines.empty()) return;
    const std::string& path = after_.members.named.at(key).path;
    result_.compared[key] = true;
    result_.entries.push_back({path,
                               is_script ? "script" : "text",
                               path,
                               DiffStatus::changed,
                               fmt::format("{} {} changed", is_script ? "script" : "text", path),
                               {},
                               std::move(lines)});
  }

  /// Whether the editor has only written its declarations in another order.
  static bool is_reordered(std::string_view before, std::string_view after) {
    const auto in_order = [](std::string_view script) {
      std::vector<std::string_view> lines = lines_of(script);
      sort_runs(lines, is_declaration_of_editor);
      return lines;
    };
    return in_order(before) == in_order(after);
  }

  Content before_;
  Content after_;
  std::map<std::uint32_t, std::uint32_t> old_numbers_;
  std::set<std::uint32_t> told_;  // The strings whose changes the entries of other members tell.
  ContentDiff result_;
};

}  // namespace

ContentDiff diff_content(Content before, Content after, const std::function<TriggerData()>& trigger_data) {
  return ContentComparer(std::move(before), std::move(after)).run(trigger_data);
}

}  // namespace lode::wc3
