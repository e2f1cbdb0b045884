#include "core/wine.hpp"

#include <fmt/format.h>

#include "core/encoding.hpp"
#include "core/files.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"

namespace lode {
namespace fs = std::filesystem;
namespace {

/// Wine writes a backslash before a backslash or a quote, and `\x` and up to four digits for a unit of UTF-16.
std::string unescape_registry_text(std::string_view text) {
  File utf16{{}, {}, "\xFF\xFE"};
  while (!text.empty() && text.front() != '"') {
    const bool is_escaped = text.size() > 1 && text.front() == '\\';
    std::uint16_t unit = static_cast<std::uint8_t>(text[is_escaped ? 1 : 0]);
    text.remove_prefix(is_escaped ? 2 : 1);
    if (is_escaped && unit == 'x') {
      const std::string_view digits =
          text.substr(0, std::min<std::size_t>(text.find_first_not_of("0123456789abcdef"), 4));
      unit = parse_integer<std::uint16_t>(digits, 16).value_or(0);
      text.remove_prefix(digits.size());
    }
    utf16.bytes += {static_cast<char>(unit), static_cast<char>(unit >> 8)};
  }
  decode_text(utf16);
  return utf16.bytes;
}

}  // namespace

fs::path WinePrefix::local_path(std::string_view windows_path) const {
  if (windows_path.size() < 2 || windows_path[1] != ':') return {};
  std::optional<fs::path> path = find_entry(folder / "dosdevices", windows_path.substr(0, 2));
  if (!path || lower(windows_path[0]) == 'c') path = find_entry(folder, fmt::format("drive_{}", windows_path[0]));
  for (const std::string_view name : split(windows_path.substr(2), "\\/")) {
    if (path) path = find_entry(*path, name);
  }
  return path.value_or(fs::path());
}

std::optional<std::string> WinePrefix::registry_text(const platform::RegistryValue& value) const {
  const fs::path hive = folder / (value.is_of_user ? "user.reg" : "system.reg");
  if (!is_file(hive)) return std::nullopt;
  const File file = read_file(hive);
  const std::string heading = fmt::format("[{}]", replace_all(value.key, "\\", "\\\\"));
  const std::string start = fmt::format(R"("{}"=")", value.name);
  bool is_in_key = false;
  std::string_view line;
  for (Lines lines(file.bytes); lines.next(line);) {
    if (line.starts_with('[')) is_in_key = starts_ignoring_case(line, heading);
    if (is_in_key && starts_ignoring_case(line, start)) return unescape_registry_text(line.substr(start.size()));
  }
  return std::nullopt;
}

std::vector<WinePrefix> wine_prefixes() {
  std::vector<WinePrefix> prefixes;
  const auto add = [&](const fs::path& folder) {
    if (is_folder(folder / "drive_c")) prefixes.push_back({folder});
  };
  if (const auto named = platform::environment("WINEPREFIX")) add(to_path(*named));
  const auto home = platform::environment("HOME");
  if (!home) return prefixes;
  add(to_path(*home) / ".wine");
  for (const char* group : {"Games", ".steam/steam/steamapps/compatdata", ".local/share/Steam/steamapps/compatdata"}) {
    for (const std::string& name : folder_entries(to_path(*home) / group)) {
      add(to_path(*home) / group / to_path(name));
      add(to_path(*home) / group / to_path(name) / "pfx");
    }
  }
  return prefixes;
}

}  // namespace lode
