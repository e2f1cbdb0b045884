#include "core/leftovers.hpp"

#include <array>

#include "core/text.hpp"

namespace lode {
namespace {

/// As `git mergetool` and Subversion name the sides of a conflict: war3map_LOCAL_4711.j, war3map.j.r42.
bool is_side_of_conflict(std::string_view name) {
  const auto is_numbered = [name](std::string_view mark, bool must_end) {
    const std::size_t at = name.rfind(mark);
    if (at == std::string_view::npos) return false;
    const std::string_view rest = name.substr(at + mark.size());
    const std::string_view number = must_end ? rest : rest.substr(0, rest.find('.'));
    return !number.empty() && std::ranges::all_of(number, is_digit);
  };
  constexpr auto kSides = std::to_array<std::string_view>(
      {"_BASE_", "_LOCAL_", "_REMOTE_", "_BACKUP_", ".BASE.", ".LOCAL.", ".REMOTE.", ".BACKUP."});
  return is_numbered(".r", true) ||
         std::ranges::any_of(kSides, [&](std::string_view side) { return is_numbered(side, false); });
}

}  // namespace

bool is_version_control(std::string_view name) {
  constexpr auto kNames = std::to_array<std::string_view>({".git", "git~1", ".svn", ".hg", ".bzr", ".jj"});
  // Windows drops trailing dots and spaces.
  return std::ranges::count(kNames, lower(name.substr(0, name.find_last_not_of(". ") + 1))) > 0;
}

bool is_leftover(std::string_view name) {
  constexpr auto kNames =
      std::to_array<std::string_view>({"thumbs.db", "ehthumbs.db", "desktop.ini", "__macosx", "cvs"});
  constexpr auto kStarts = std::to_array<std::string_view>({".", "~$"});
  constexpr auto kEnds =
      std::to_array<std::string_view>({".orig", ".rej", ".mine", ".bak", ".swp", ".swo", ".tmp", ".env",
                                       ".code-workspace", ".old", ".save", ".imported", ":zone.identifier", "~"});
  constexpr auto kWithin =
      std::to_array<std::string_view>({"conflicted copy", ".sync-conflict-", "~head", ".sublime-"});
  const std::string key = lower(name);
  return std::ranges::count(kNames, key) > 0 || (key.starts_with('#') && key.ends_with('#')) ||
         std::ranges::any_of(kStarts, [&](std::string_view start) { return key.starts_with(start); }) ||
         std::ranges::any_of(kEnds, [&](std::string_view end) { return key.ends_with(end); }) ||
         std::ranges::any_of(kWithin, [&](std::string_view part) { return key.find(part) != std::string::npos; }) ||
         is_side_of_conflict(name);
}

bool is_lfs_pointer(std::string_view bytes) {
  return bytes.size() <= kLongestLfsPointer && bytes.starts_with("version https://git-lfs.github.com/spec/");
}

std::optional<std::uint64_t> find_conflict_marker(std::string_view bytes) {
  if (bytes.find("<<<<<<< ") == std::string_view::npos && bytes.find(">>>>>>> ") == std::string_view::npos)
    return std::nullopt;
  // One is enough, as the others may have been deleted. An ornament in a map's strings is longer, or has two ends.
  const auto is_marker = [](std::string_view line, char sign) {
    return line.find_first_not_of(sign) == 7 && line[7] == ' ' && !trim(line.substr(7)).empty() &&
           line.find_first_of(std::string_view("<>\0", 3), 7) == std::string_view::npos;
  };
  Lines lines(bytes);
  std::string_view line;
  for (std::uint64_t number = 1; lines.next(line); ++number) {
    if (is_marker(line, '<') || is_marker(line, '>')) return number;
  }
  return std::nullopt;
}

}  // namespace lode
