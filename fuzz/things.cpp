// The members of a Warcraft III map that are lists of things, its triggers, their text, and merges of them.
#include "core/line_diff.hpp"
#include "fuzz/targets.hpp"
#include "wc3/diff/entries.hpp"
#include "wc3/formats/thing_formats.hpp"
#include "wc3/formats/trigger_tree.hpp"
#include "wc3/merge/members.hpp"
#include "wc3/merge/text.hpp"
#include "wc3/unpacked/trigger_text.hpp"

namespace lode::fuzz {
namespace {

using wc3::stored_integer;
using wc3::stored_text;
using wc3::ThingFormat;

constexpr std::string_view kBetweenVersions = "\xF0\xF0\xF0";

/// The first byte chooses it.
const ThingFormat& format_of(const File& input) {
  const auto formats = wc3::thing_formats();
  return *formats.at(input.bytes.empty() ? 0 : static_cast<std::uint8_t>(input.bytes[0]) % formats.size());
}

File after_first_byte(const File& input) {
  return {"", "input", input.bytes.substr(std::min<std::size_t>(1, input.bytes.size()))};
}

/// Each version of each format, with a blank thing in every list.
std::vector<wc3::ThingFile> blank_files() {
  std::vector<wc3::ThingFile> files;
  for (const ThingFormat* format : wc3::thing_formats()) {
    for (const std::int32_t version : format->versions) {
      wc3::ThingFile& file = files.emplace_back(empty_things(*format, {version, 11}));
      const std::array<std::pair<std::string_view, std::string>, 2> values{
          {{"name", stored_text("A")}, {"id", "hfoo"}}};
      for (wc3::ThingList& list : file.lists) list.things = {list.kind.make(values)};
    }
  }
  return files;
}

char byte_for(const wc3::ThingFile& file) {
  const auto formats = wc3::thing_formats();
  return static_cast<char>(std::ranges::find(formats, file.format) - formats.begin());
}

wc3::TextFiles as_files(const FileChanges& changes) {
  wc3::TextFiles files;
  for (const auto& [path, bytes] : changes) files[path] = {"", path, bytes.value_or("")};
  return files;
}

FileChanges text_of(const wc3::ThingFile& file) {
  wc3::ThingText text{std::string(file.format->member), file};
  settle_things(text, nullptr, "a", true, {});
  return write_thing_text(text, "a", [](const wc3::Property&, std::string_view) { return ""; });
}

void things(const File& input) {
  const File member = after_first_byte(input);
  const wc3::ThingFile file = read_things(member, format_of(input));
  require(write_things(file) == member.bytes, "things come back unchanged");
  try {
    require(write_things(read_thing_text(as_files(text_of(file)), "a", *file.format).file) == member.bytes,
            "things come back through text");
  } catch (const Error& error) {
    require(false, error.what());
  }
}

void thing_text(const File& input) {
  const File stored{"", "a.stored", "saves 1\neditor_version 1\ngame_version 1 2 3 4\n"};
  write_things(
      read_thing_text({{"a.toml", after_first_byte(input)}, {"a.stored", stored}}, "a", format_of(input)).file);
}

std::vector<std::string> thing_seeds(std::string (*seed_of)(const wc3::ThingFile&)) {
  std::vector<std::string> seeds;
  for (const wc3::ThingFile& file : blank_files()) seeds.push_back(byte_for(file) + seed_of(file));
  return seeds;
}

std::string joined_text(const wc3::ThingFile& file) {
  std::string text;
  for (const auto& [path, bytes] : text_of(file)) text += path.ends_with(".toml") ? bytes.value_or("") : "";
  return text;
}

const wc3::TriggerData& trigger_data() {
  static const wc3::TriggerData data{{"A", 0}, {"B", 1}, {"C", 2}};
  return data;
}

std::string trigger_seed(std::uint32_t edition, const char* name) {
  const std::string action = stored_integer(1) + stored_integer(2) + stored_text("B") + stored_integer(1) +
                             stored_integer(1) + stored_text("V") + std::string(12, '\0');
  wc3::Triggers triggers{.edition = edition, .variables = {{"V", "unit"}}};
  triggers.items = {{.sort = wc3::TriggerSort::category, .id = 1, .name = "Start"},
                    {.id = 2, .parent = 1, .name = name, .actions = action}};
  if (edition != 0) triggers.items.push_back({.sort = wc3::TriggerSort::variable, .id = 3, .parent = 1, .name = "V"});
  return wc3::write_triggers(triggers);
}

void triggers(const File& input) {
  require(wc3::write_triggers(wc3::read_triggers(input, trigger_data())) == input.bytes,
          "triggers come back unchanged");
  wc3::diff_triggers({&input, nullptr}, {&input, nullptr}, trigger_data());
  wc3::read_trigger_data(input);
}

void custom_text(const File& input) {
  wc3::TriggerText text{wc3::kCustomTextMember, wc3::read_custom_text(input)};
  name_trigger_files(text, {}, ".j", nullptr);
  require(
      wc3::write_custom_text(wc3::read_trigger_text(as_files(write_trigger_text(text, "a")), "a").text) == input.bytes,
      "text comes back");
}

/// The member's name, and then its three versions.
void merging(const File& input) {
  std::vector<std::string> parts;
  for (std::size_t at = 0; at <= input.bytes.size();) {
    const std::size_t end = std::min(input.bytes.find(kBetweenVersions, at), input.bytes.size());
    parts.push_back(input.bytes.substr(at, end - at));
    at = end + kBetweenVersions.size();
  }
  parts.resize(4);
  const auto version = [&](std::size_t side) {
    return wc3::MapMembers(memory_source("map", {{parts[0], parts[side]}}), {});
  };
  Sides<wc3::MapMembers> maps{version(1), version(2), version(3)};
  wc3::merge_members({&maps.base, &maps.ours, &maps.theirs}, {{}, trigger_data, input.bytes.size() % 2 == 0});
  unified_diff(parts[1], parts[2]);
}

std::vector<std::string> merge_seeds() {
  const auto seed = [](std::string_view member, const std::array<std::string, 3>& versions) {
    std::string bytes(member);
    for (const std::string& version : versions) (bytes += kBetweenVersions) += version;
    return bytes;
  };
  const std::string script = "globals\nendglobals\nfunction InitCustomPlayerSlots takes\nendfunction\n";
  const std::string text = wc3::write_custom_text({.header = "a\nb", .slots = {"c", std::nullopt}});
  std::string terrain = "W3E!" + stored_integer(11) + 'L' + stored_integer(0) + stored_integer(1) + "Ldrt" +
                        stored_integer(0) + stored_integer(1) + stored_integer(1) + std::string(14, '\0');
  std::vector<std::string> seeds{
      seed("war3map.wtg", {trigger_seed(4, "a"), trigger_seed(4, "b"), trigger_seed(4, "c")}),
      seed("war3map.j", {script, "a\n" + script, "b\n" + script + "function main\n"}),
      seed("war3map.wct", {text, text + 'a', text + 'b'}),
      seed("war3map.w3e", {terrain + 'a', terrain + 'b', terrain + 'c'})};
  for (wc3::ThingFile& file : blank_files()) {
    if (file.dialect.version != file.format->versions.back()) continue;
    std::array<std::string, 3> versions;
    for (std::string& version : versions) {
      version = write_things(file);
      for (wc3::ThingList& list : file.lists) {
        if (list.kind.identity != wc3::Identity::only) list.things.push_back(list.things.front());
      }
    }
    seeds.push_back(seed(file.format->member, versions));
  }
  return seeds;
}

}  // namespace

std::vector<Target> thing_targets() {
  return {{"things", [] { return thing_seeds(wc3::write_things); }, things},
          {"thing_text", [] { return thing_seeds(joined_text); }, thing_text},
          {"wtg", [] { return std::vector{trigger_seed(0, "a"), trigger_seed(4, "a")}; }, triggers},
          {"wct",
           [] { return std::vector{wc3::write_custom_text({.header = "a", .slots = {"InitTrig_B", std::nullopt}})}; },
           custom_text},
          {"merge", merge_seeds, merging}};
}

}  // namespace lode::fuzz
