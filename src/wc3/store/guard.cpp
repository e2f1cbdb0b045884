#include "wc3/store/guard.hpp"

#include <fmt/format.h>

#include "archive/mpq/archive.hpp"
#include "core/text.hpp"
#include "wc3/formats/map_files.hpp"
#include "wc3/formats/w3i.hpp"
#include "wc3/formats/wts.hpp"

namespace lode::wc3 {
namespace {

/// The members that `old` has and `other` lacks or has otherwise.
std::vector<std::string> own_members(const Source& old, const Source& other) {
  std::vector<std::string> names;
  for (const Member& member : old.list()) {
    const auto is_shared = [&] {
      const auto twin = other.read(member.path);
      return twin && twin->bytes == old.read(member.path).value_or(File{}).bytes;
    };
    if (!mpq::is_bookkeeping(member.path) && !can_be_read(is_shared)) names.push_back(member.path);
  }
  return names;
}

std::string map_title(const Source& map) {
  const auto info = map.read("war3map.w3i");
  if (!info) return {};
  const std::string name = read_map_info(*info, {}).name;
  const TriggerStrings strings(map.read("war3map.wts").value_or(File{}), {});
  const auto number = trigger_string_number(name);
  const TriggerStrings::Entry* entry = number ? strings.find(*number) : nullptr;
  return entry != nullptr ? std::string(entry->text) : name;
}

}  // namespace

void protect_version(OldVersion old, const MapStore& origin, const Source& result) {
  if (old.seal == mpq::Seal::output) return;
  if (!origin.remembers(old.path) && is_another_map(old.members, origin))
    throw Refusal({.file = to_text(old.path)}, fmt::format("is another map, '{}'", map_title(old.members)),
                  "write elsewhere");
  old.differing = own_members(old.members, result);
  if (!old.differing.empty() && !own_members(old.members, origin).empty()) origin.protect(old);
}

void refuse_to_lose(const OldVersion& old, std::int32_t known_saves, const std::string& advice) {
  const char* why = save_count(old.members) > known_saves ? "the World Editor has saved it since"
                    : old.seal                            ? "it has been edited since"
                                                          : "it is another version";
  throw Refusal({.file = to_text(old.path)},
                fmt::format("{}, and its work would be lost: {}", why, some_of(old.differing)), advice);
}

bool is_another_map(const Source& a, const Source& b) {
  const auto terrain = [](const Source& map) { return map.read("war3map.w3e").value_or(File{}).bytes; };
  return map_title(a) != map_title(b) && (terrain(a).empty() || terrain(a) != terrain(b));
}

bool can_be_read(const std::function<bool()>& check) {
  try {
    return check();
  } catch (const Error&) {
    return false;
  }
}

}  // namespace lode::wc3
