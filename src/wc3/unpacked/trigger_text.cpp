#include "wc3/unpacked/trigger_text.hpp"

#include <fmt/format.h>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "wc3/formats/trigger_tree.hpp"
#include "wc3/unpacked/object_text.hpp"
#include "wc3/unpacked/value_reader.hpp"

namespace lode::wc3 {

TriggerText read_trigger_text(TextFiles files, const std::string& stem) {
  File head = std::move(files.extract(stem + ".toml").mapped());
  NameMap<File> texts;
  for (auto& [path, file] : files) texts.emplace(path.substr(stem.size() + 1), std::move(file));
  const auto take_text = [&](const TomlItem& line) -> CustomText::Slot {
    if (line.text().starts_with('(')) return std::nullopt;
    auto file = texts.extract(line.text());
    if (!file) throw Error(line.location(), fmt::format("{}/{} is missing, or has a line already", stem, line.text()));
    return std::move(file.mapped().bytes);
  };

  const toml::table root = parse_toml(head);
  TomlKeys keys({head, stem, root});
  const TomlItem version = keys.require("version");
  TriggerText result{kCustomTextMember, {.version = version.whole()}};
  CustomText& text = result.text;
  if (text.version > 1) version.expected("0 or 1");
  keys.read("edition", text.edition, &TomlItem::whole);
  keys.read("by_name", result.is_by_name, &TomlItem::flag);
  if (const auto member = keys.take("member"); member && equal_ignoring_case(member->text(), kCustomTextMember))
    result.member = member->text();
  if (const auto trailing = keys.take("trailing")) text.trailing = percent_decode(trailing->text());
  if (const auto comment = text.version == 1 ? keys.take("comment") : std::nullopt) {
    text.comment = stored_value(layout::text(""), *comment);
    text.comment.pop_back();
  }
  if (const auto header = text.version == 1 ? keys.take("map_script") : std::nullopt) {
    text.header = take_text(*header);
    result.header_file = header->text();
  }
  for (const TomlItem& line : keys.require("triggers").list()) {
    text.slots.push_back(take_text(line));
    result.lines.push_back(line.text());
  }
  keys.finish();
  if (!texts.empty()) {
    const auto first = std::ranges::min_element(texts, {}, [](const auto& each) { return each.first; });
    throw Error(first->second.location(),
                fmt::format("would be left out of the map, since {}.toml has no line for it", stem),
                "add a trigger in the editor, which also lists it in war3map.wtg");
  }
  return result;
}

FileChanges write_trigger_text(const TriggerText& text, const std::string& stem) {
  const CustomText& content = text.text;
  FileChanges files;
  std::string head = fmt::format("version = {}\n", content.version);
  if (content.edition != 0) head += fmt::format("edition = {}\n", content.edition);
  if (text.is_by_name) head += "by_name = true\n";
  if (text.member != kCustomTextMember) head += fmt::format("member = {}\n", toml_string(text.member));
  if (!content.trailing.empty()) head += fmt::format("trailing = \"{}\"\n", encode_word(content.trailing));
  if (!content.comment.empty()) head += fmt::format("comment = {}\n", toml_text(content.comment));
  if (content.header) {
    head += fmt::format("map_script = {}\n", toml_string(text.header_file));
    files[stem + '/' + text.header_file] = content.header;
  }
  head += "\n# A line for each trigger of war3map.wtg, in its order. One in brackets has no text.\ntriggers = [\n";
  for (std::size_t index = 0; index < content.slots.size(); ++index) {
    head += fmt::format("  {},\n", toml_string(text.lines[index]));
    if (content.slots[index]) files[stem + '/' + text.lines[index]] = content.slots[index];
  }
  files[stem + ".toml"] = head + "]\n";
  return files;
}

void follow_triggers(TriggerText& text, const Triggers& triggers, const Location& where) {
  TriggerTree tree{triggers};
  if (tree.slotted().size() != text.lines.size()) tree.comments_have_slots = !tree.comments_have_slots;
  const std::vector<const TriggerItem*> items = tree.slotted();
  if (items.size() != text.lines.size()) {
    throw Error(where,
                fmt::format("has {}, which is not one for each trigger of {}", counted(text.lines.size(), "line"),
                            kTriggersMember),
                "add and delete triggers in the editor; after a merge, keep both sides' lines");
  }
  if (!text.is_by_name) return;
  std::multimap<std::string, std::size_t> by_name;
  for (std::size_t index = 0; index < items.size(); ++index) {
    const std::string& line = text.lines[index];
    by_name.emplace(text.text.slots[index] ? line.substr(0, line.rfind('.')) : line, index);
  }
  std::vector<std::size_t> order;
  for (const TriggerItem* item : items) {
    std::set<std::string> none;
    const std::array names{free_name(item->name, none), '(' + valid_utf8(item->name) + ')'};
    // Two triggers of one name cannot be told apart, and keep the order of their lines.
    if (by_name.contains(names[0]) == by_name.contains(names[1])) return;
    order.push_back(by_name.extract(by_name.lower_bound(names[by_name.contains(names[0]) ? 0 : 1])).mapped());
  }
  text.text.slots = collect(order, [&](std::size_t index) { return text.text.slots[index]; });
}

void name_trigger_files(TriggerText& text, std::span<const std::string> names, std::string_view extension,
                        const TriggerText* old) {
  // Where the names are not known, a text that has not changed keeps its file, and so does one that has not moved.
  std::multimap<std::string_view, std::string_view> known;
  const bool is_in_step = old != nullptr && old->lines.size() == text.text.slots.size();
  for (std::size_t index = 0; old != nullptr && index < old->lines.size(); ++index) {
    if (const CustomText::Slot& slot = old->text.slots[index]) known.emplace(*slot, old->lines[index]);
  }
  const auto bare = [](std::string_view file) { return std::string(file.substr(0, file.rfind('.'))); };
  const auto name_of = [&](std::size_t index, const CustomText::Slot& slot) {
    if (!names.empty()) return names[index];
    const bool is_like_old = is_in_step && old->text.slots[index].has_value() == slot.has_value();
    if (!slot) return is_like_old ? old->lines[index].substr(1, old->lines[index].size() - 2) : "";
    if (auto same = known.extract(*slot)) return bare(same.mapped());
    std::string name = trigger_name_in(*slot);
    return !name.empty() ? name : is_like_old ? bare(old->lines[index]) : fmt::format("trigger-{}", index + 1);
  };
  text.is_by_name = !names.empty();
  std::set<std::string> taken;
  text.header_file = free_name("map-script", taken) + std::string(extension);
  for (std::size_t index = 0; index < text.text.slots.size(); ++index) {
    const CustomText::Slot& slot = text.text.slots[index];
    const std::string name = name_of(index, slot);
    text.lines.push_back(slot ? free_name(name, taken) + std::string(extension) : '(' + valid_utf8(name) + ')');
  }
}

}  // namespace lode::wc3
