#include "archive/mpq/locales.hpp"

#include <array>
#include <utility>

#include "core/ranges.hpp"
#include "core/text.hpp"

namespace lode::mpq {
namespace {

constexpr auto kLanguages = std::to_array<std::pair<std::uint32_t, std::string_view>>({{0x404, "zhTW"},
                                                                                       {0x405, "csCZ"},
                                                                                       {0x407, "deDE"},
                                                                                       {0x409, "enUS"},
                                                                                       {0x40A, "esES"},
                                                                                       {0x40C, "frFR"},
                                                                                       {0x410, "itIT"},
                                                                                       {0x411, "jaJP"},
                                                                                       {0x412, "koKR"},
                                                                                       {0x415, "plPL"},
                                                                                       {0x416, "ptBR"},
                                                                                       {0x419, "ruRU"},
                                                                                       {0x41E, "thTH"},
                                                                                       {0x804, "zhCN"},
                                                                                       {0x809, "enGB"},
                                                                                       {0x80A, "esMX"},
                                                                                       {0x816, "ptPT"}});

}  // namespace

std::string locale_folder(std::string_view language) { return "(locale " + std::string(language) + ')'; }

std::optional<std::string_view> language_of(std::uint32_t locale) {
  for (const auto& [number, language] : kLanguages) {
    if (number == locale) return language;
  }
  return std::nullopt;
}

std::vector<std::string_view> languages() {
  return collect(kLanguages, [](const auto& row) { return row.second; });
}

LocalPath split_locale(std::string_view path) {
  const std::size_t slash = path.find_first_of("/\\");
  if (!path.starts_with('(') || slash == std::string_view::npos) return {0, path};
  for (const auto& [number, language] : kLanguages) {
    if (equal_ignoring_case(path.substr(0, slash), locale_folder(language))) return {number, path.substr(slash + 1)};
  }
  return {0, path};
}

}  // namespace lode::mpq
