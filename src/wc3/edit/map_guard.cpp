#include "wc3/edit/map_guard.hpp"

#include <fmt/core.h>

#include <array>

#include "core/text.hpp"
#include "wc3/formats/loose_file.hpp"
#include "wc3/formats/map_files.hpp"
#include "wc3/formats/mpq.hpp"
#include "wc3/formats/mpq_envelope.hpp"
#include "wc3/formats/mpq_seal.hpp"
#include "wc3/formats/w3i.hpp"
#include "wc3/formats/wts.hpp"
#include "wc3/unpacked/exchange.hpp"
#include "wc3/unpacked/folder.hpp"

namespace lode::wc3 {
namespace fs = std::filesystem;
namespace {

bool can_be_read(const std::function<bool()>& check) {
  try {
    return check();
  } catch (const Error&) {
    return false;
  }
}

/// The members that `old` has and `other` lacks or has otherwise.
std::vector<std::string> own_members(const Source& old, const Source& other) {
  std::vector<std::string> names;
  for (const Member& member : old.list()) {
    const auto is_shared = [&] {
      const auto twin = other.read(member.path);
      return twin && twin->bytes == old.read(member.path).value_or(File{}).bytes;
    };
    if (!is_bookkeeping(member.path) && !can_be_read(is_shared)) names.push_back(member.path);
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

/// What `old` has that `folder` has not now, and had not at `last`.
std::vector<std::string> changes_since(const Snapshot& last, const Source& old, const UnpackedMap& folder) {
  const Snapshot theirs = snapshot_of(old);
  const Snapshot ours = snapshot_of(folder);
  std::vector<std::string> names = differences(theirs, last);
  std::erase_if(names, [&](const std::string& name) {
    return name == kManifestFile || theirs.digest(name) == ours.digest(name);
  });
  return names;
}

[[noreturn]] void refuse_map(const fs::path& path, const Source& origin, const std::string& why,
                             const std::vector<std::string>& work) {
  const bool is_text = dynamic_cast<const UnpackedMap*>(&origin) != nullptr;
  throw Refusal({.file = to_text(path)}, fmt::format("{}, and its work would be lost: {}", why, some_of(work)),
                is_text ? fmt::format("take it in first: lode wc3 unpack {} -o {}", to_text(path), origin.name())
                        : "edit that map itself, merge the two, or write elsewhere");
}

/// Whether `map` is the save of the editor's that `folder` was most likely unpacked from, on this or another machine.
bool is_origin_of(const UnpackedMap& folder, const Source& map) {
  const auto bytes = [](const Source& source, const char* name) { return source.read(name).value_or(File{}).bytes; };
  return save_count(map) > 0 && std::ranges::all_of(std::array{"war3map.w3i", "war3map.w3e", "war3campaign.w3f"},
                                                    [&](auto name) { return bytes(map, name) == bytes(folder, name); });
}

void protect_archive(const fs::path& path, const Source& origin, const fs::path& fresh) {
  const auto old = open_archive(path, {});
  const auto* folder = dynamic_cast<const UnpackedMap*>(&origin);
  if ((folder == nullptr || !has_exchanged(folder->folder(), path)) && is_another_map(*old, origin))
    throw Refusal({.file = to_text(path)}, fmt::format("is another map, '{}'", map_title(*old)), "write elsewhere");
  const auto sealed = seal_of(path);
  if (sealed == Seal::output) return;
  std::vector<std::string> work = own_members(*old, *open_archive(fresh, {}));
  if (work.empty() || own_members(*old, origin).empty()) return;

  const auto last = folder != nullptr ? last_exchange(folder->folder(), path) : std::nullopt;
  if (last) work = changes_since(*last, *old, *folder);
  if (work.empty() || (folder != nullptr && !last && !sealed && is_origin_of(*folder, *old))) return;
  const bool is_later_save = save_count(*old) > (last ? last->saves : save_count(origin));
  refuse_map(path, origin,
             is_later_save    ? "the World Editor has saved it since"
             : sealed || last ? "it has been edited since"
                              : "it is another version",
             work);
}

}  // namespace

bool is_another_map(const Source& a, const Source& b) {
  const auto terrain = [](const Source& map) { return map.read("war3map.w3e").value_or(File{}).bytes; };
  return map_title(a) != map_title(b) && (terrain(a).empty() || terrain(a) != terrain(b));
}

FileKind archive_made_from(const Source& origin) {
  const bool is_campaign = holds_campaign(origin);
  return {is_campaign ? "a campaign" : "a map",
          [is_campaign](const fs::path& path) {
            return can_be_read([&] {
              const auto old = open_archive(path, {});
              return holds_campaign(*old) == is_campaign && (is_campaign || holds_map(*old) || seal_of(path));
            });
          },
          [&origin](const fs::path& path, const fs::path& fresh) { protect_archive(path, origin, fresh); }};
}

FileKind object_file_made_from(const Source* origin, ObjectKind kind) {
  const auto* folder = dynamic_cast<const UnpackedMap*>(origin);
  return {fmt::format("a file of {} objects", to_string(kind)),
          [kind](const fs::path& path) {
            return can_be_read([&] { return read_object_file(read_file(path), kind).version > 0; });
          },
          [origin, folder, kind](const fs::path& path, const fs::path& fresh) {
            const LooseFile old(path, kind);
            if (own_members(old, LooseFile(fresh, kind)).empty() ||
                (origin != nullptr && own_members(old, *origin).empty()))
              return;
            const auto last = folder != nullptr ? last_exchange(folder->folder(), path) : std::nullopt;
            if (!last) {
              throw Refusal({.file = to_text(path)}, "is already there and differs, so its objects would be lost",
                            "edit that file itself, merge the two, or write elsewhere");
            }
            if (const auto unseen = changes_since(*last, old, *folder); !unseen.empty())
              refuse_map(path, *folder, "it has been edited since", unseen);
          }};
}

void check_extension(const Destination& to, bool is_campaign) {
  // Any other is let through, as git and scripts make names such as "Siege.w3x.new".
  constexpr auto kOtherKinds = std::to_array<std::string_view>(
      {".csv",  ".tsv", ".xlsx", ".xls", ".ods", ".sqlite", ".db",  ".json", ".jsonl", ".txt", ".md",  ".xml", ".html",
       ".toml", ".ini", ".slk",  ".j",   ".lua", ".wts",    ".w3i", ".w3o",  ".png",   ".svg", ".dot", ".zip"});
  const std::string extension = extension_of(to.path);
  const bool is_wrong = std::ranges::count(kOtherKinds, extension) > 0 ||
                        (is_campaign ? extension == ".w3x" || extension == ".w3m" : extension == ".w3n");
  if (!is_wrong || to.is_forced || to.is_next_version) return;
  throw Refusal(
      {.file = to_text(to.path)},
      fmt::format("the result is {}, which a {} file does not hold", is_campaign ? "a campaign" : "a map", extension),
      is_campaign ? "write a .w3n, or a folder" : "write a .w3x or .w3m, an object file, or a folder");
}

}  // namespace lode::wc3
