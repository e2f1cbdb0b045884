#include "wc3/formats/script_names.hpp"

#include <fmt/format.h>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "wc3/formats/thing_formats.hpp"
#include "wc3/formats/wct.hpp"
#include "wc3/formats/wtg.hpp"

namespace lode::wc3 {
namespace {

constexpr std::string_view kDropsEnding = "_DropItems";

constexpr bool is_identifier_part(char c) { return is_letter(c) || is_digit(c) || c == '_'; }

std::optional<std::int32_t> serial_in(std::string_view name) {
  if (name.ends_with(kDropsEnding)) name.remove_suffix(kDropsEnding.size());
  return parse_integer<std::int32_t>(name.substr(name.find_last_not_of("0123456789") + 1));
}

}  // namespace

std::vector<std::string> members_that_name_things() {
  std::vector<std::string> members(kScriptMembers.begin(), kScriptMembers.end());
  members.insert(members.end(), {kTriggersMember, kCustomTextMember, std::string(regions_format().member)});
  return members;
}

std::vector<std::string> script_names(const ThingView& thing) {
  const std::string_view kind = thing.kind().name;
  const std::string_view name = thing.text("name");
  if (kind == "region") return {"gg_rct_" + as_identifier(name)};
  if (kind == "camera") return {"gg_cam_" + as_identifier(name)};
  if (kind == "sound") return {std::string(name)};
  if (kind == "item_table") return {fmt::format("ItemTable{:06}{}", thing.serial().value_or(0), kDropsEnding)};
  if (kind == "trigger") {
    const auto sort = static_cast<TriggerSort>(thing.integer("sort").value_or(0));
    if (sort == TriggerSort::variable) return {"udg_" + std::string(name)};
    if (sort == TriggerSort::trigger) return {"gg_trg_" + as_identifier(name)};
  }
  const auto serial = thing.serial();
  if (thing.kind().identity != Identity::placed || !serial) return {};
  const auto variable = [&](std::string_view sort) {
    return fmt::format("gg_{}_{}_{:04}", sort, thing.bytes("id"), *serial);
  };
  const auto drops = [&](std::string_view sort) { return fmt::format("{}{:06}{}", sort, *serial, kDropsEnding); };
  if (kind == "placed_unit") return {variable("unit"), variable("item"), drops("Unit")};
  return {variable("dest"), drops("Doodad")};
}

std::string as_identifier(std::string_view name) {
  std::string word(name.substr(0, name.find_last_not_of(' ') + 1));
  std::ranges::replace_if(word, std::not_fn(is_identifier_part), '_');
  // JASS lets no name end in an underscore.
  return word.ends_with('_') ? word + 'u' : word;
}

std::string_view word_at(std::string_view text, std::size_t at) {
  text.remove_prefix(at);
  return {text.begin(), std::ranges::find_if_not(text, is_identifier_part)};
}

void for_each_script_name(std::string_view bytes, const std::function<void(std::string_view)>& visit) {
  for (std::size_t at = bytes.find('_'); at != std::string_view::npos; at = bytes.find('_', at)) {
    while (at > 0 && is_identifier_part(bytes[at - 1])) --at;
    const std::string_view word = word_at(bytes, at);
    if (word.starts_with("gg_") || word.starts_with("udg_") || word.ends_with(kDropsEnding)) visit(word);
    at += word.size();
  }
}

bool is_declaration_of_editor(std::string_view line) {
  line = trim(line);
  return line.find("gg_") != std::string_view::npos && !line.starts_with("set ") &&
         (line.ends_with("null") || line.ends_with("= nil"));
}

UsedNames::UsedNames(const Source& map) {
  try {
    for (const std::string& member : members_that_name_things()) add(map.read(member).value_or(File{}).bytes);
    const auto units = map.read(placed_units_format().member);
    if (!units) return;
    const ThingList list = std::move(read_things(*units, placed_units_format()).lists.front());
    for (const Thing& unit : list.things)
      destinations_.insert(ThingView(list.kind, unit).integer("waygate").value_or(-1));
  } catch (const Error&) {
    return;  // The editor cannot read this member either, so it names nothing.
  }
}

void UsedNames::add(std::string_view bytes) {
  for_each_script_name(bytes, [&](std::string_view name) {
    const auto serial = names_.emplace(name).second ? serial_in(name) : std::nullopt;
    if (serial) serials_.insert(*serial);
  });
}

bool UsedNames::has_name_of(const ThingView& thing) const {
  if (thing.kind().identity == Identity::placed && !serials_.contains(thing.serial().value_or(-1))) return false;
  return std::ranges::any_of(script_names(thing), [&](const std::string& name) { return contains(name); });
}

bool UsedNames::needs_serial_of(const ThingView& thing) const {
  const auto serial = thing.serial();
  if (!serial || *serial < 0) return false;
  return thing.kind().identity == Identity::placed ? has_name_of(thing) : destinations_.contains(*serial);
}

}  // namespace lode::wc3
