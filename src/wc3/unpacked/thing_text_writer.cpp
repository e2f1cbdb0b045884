#include <fmt/format.h>

#include <unordered_set>

#include <unordered_map>
#include "core/text.hpp"
#include "wc3/things/spelling.hpp"
#include "wc3/things/toml_spelling.hpp"
#include "wc3/unpacked/object_text.hpp"
#include "wc3/unpacked/thing_text.hpp"

namespace lode::wc3 {
namespace {

constexpr std::string_view kStoredHeading =
    "# What the editor changes as it saves. There is no need to read or update it.\n";

std::string toml_key(const std::string& label) {
  const auto is_bare = [](char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '-'; };
  return !label.empty() && std::ranges::all_of(label, is_bare) ? label : toml_string(label);
}

void write_thing(std::string& out, const ThingView& thing, const Home& home, const Remark& remark) {
  const ThingKind& kind = thing.kind();
  out += fmt::format("{}[{}{}]\n", out.empty() ? "" : "\n", kind.name,
                     kind.identity == Identity::only ? "" : '.' + toml_key(home.label));
  const auto write = [&](std::size_t index) {
    const Property& property = kind.properties[index];
    const std::string note = remark(property, thing[index]);
    out += fmt::format("{} = {}{}\n", property.name, spell(property, thing[index]),
                       note.empty() ? "" : "  # " + toml_comment(note));
  };
  // What tells which thing it is comes first. Git needs a line that stays, between the changes of two neighbours.
  const auto is_heading = [&](const Property& property) { return std::ranges::count(kind.key, property.name) > 0; };
  for (const bool wants_heading : {true, false}) {
    for (std::size_t index = 0; index < kind.properties.size(); ++index) {
      const Property& property = kind.properties[index];
      const bool is_stored_apart = property.role == ValueRole::highest || (index == kind.serial && !home.shows_serial);
      if (is_heading(property) == wants_heading && !is_stored_apart && !thing.is_usual(index)) write(index);
    }
  }
}

std::string head_of(const ThingText& text) {
  const ThingFile& file = text.file;
  const ThingFormat& format = *file.format;
  std::string out = fmt::format("version = {}\n", file.dialect.version);
  if (format.has_subversion) out += fmt::format("subversion = {}\n", file.dialect.subversion);
  if (file.dialect.has_extras) out += fmt::format("{} = true\n", format.extras);
  if (text.member != format.member) out += fmt::format("member = {}\n", toml_string(text.member));
  if (const auto kinds = format.kinds(file.dialect); file.lists.size() < kinds.size())
    out += fmt::format("ends_before = \"{}\"\n", kinds[file.lists.size()].name);
  if (!file.trailing.empty()) out += fmt::format("trailing = \"{}\"\n", encode_word(file.trailing));
  return out;
}

void write_other_list(std::string& out, const ThingList& list, const Remark& remark) {
  std::set<std::string> taken;
  for (std::size_t index = 0; index < list.things.size(); ++index) {
    const ThingView thing(list.kind, list.things[index]);
    write_thing(out, thing, {{}, free_name(key_text(thing, index), taken), 0, true}, remark);
  }
}

void write_first_list(const ThingText& text, const std::string& stem, const Remark& remark, std::string& stored,
                      FileChanges& files) {
  const ThingList& list = text.file.lists.front();
  std::map<std::string_view, std::map<std::size_t, std::size_t>> by_file;
  std::unordered_set<std::int32_t> serials;
  std::unordered_map<std::string, std::string_view> first_files;
  std::vector<bool> is_twin(list.things.size());
  for (std::size_t index = 0; index < list.things.size(); ++index) {
    const ThingView thing(list.kind, list.things[index]);
    const Home& home = text.homes[index];
    by_file[home.file].emplace(home.place, index);
    const auto serial = thing.serial();
    const bool has_serial_twin = serial && !serials.insert(*serial).second;
    const auto [first, is_new] = first_files.try_emplace(likeness_of(thing), home.file);
    is_twin[index] = has_serial_twin || (!is_new && (!list.kind.key.empty() || first->second != home.file));
    stored += fmt::format("{}{}{}\n", home.key(stem), serial ? fmt::format(" {}", *serial) : "",
                          is_twin[index] ? ' ' + std::string(kTwinMark) : "");
  }
  for (const auto& [file, things] : by_file) {
    std::optional<std::string>& entry = files[std::string(file)];
    std::string& out = entry ? *entry : entry.emplace();
    for (const auto& [place, index] : things) {
      Home home = text.homes[index];
      home.shows_serial &= !is_twin[index];
      write_thing(out, ThingView(list.kind, list.things[index]), home, remark);
    }
  }
}

void write_rising_values(const ThingView& thing, std::string& stored) {
  for (const Property& property : thing.kind().properties) {
    if (property.role != ValueRole::highest) continue;
    stored += property.name;
    for (Reader in({}, thing.bytes(property.name)); in.left() > 0;) stored += fmt::format(" {}", in.i32(property.name));
    stored += '\n';
  }
}

}  // namespace

FileChanges write_thing_text(const ThingText& text, const std::string& stem, const Remark& remark) {
  std::string head = head_of(text);
  std::string stored(kStoredHeading);
  for (const ThingList& list : std::span(text.file.lists).subspan(text.is_spread() ? 1 : 0))
    write_other_list(head, list, remark);
  FileChanges files{{stem + ".toml", std::move(head)}};
  const ThingList& first = text.file.lists.front();
  if (text.is_spread()) {
    write_first_list(text, stem, remark, stored, files);
  } else {
    write_rising_values(ThingView(first.kind, first.things.front()), stored);
  }
  files[stem + std::string(kStoredEnding)] = std::move(stored);
  return files;
}

}  // namespace lode::wc3
