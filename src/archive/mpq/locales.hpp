// An archive can hold a member once for each language, under one name. To a `Source` each further language is a folder:
// the German "war3map.wts" is "(locale deDE)/war3map.wts".
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lode::mpq {

/// For a language such as "deDE".
std::string locale_folder(std::string_view language);

/// Empty unless a game was made in this Windows locale. Protectors plant decoys under others.
std::optional<std::string_view> language_of(std::uint32_t locale);

/// Those that a game was made in.
std::vector<std::string_view> languages();

struct LocalPath {
  std::uint32_t locale = 0;  ///< 0 if the path is in no such folder.
  std::string_view path;     ///< Without that folder.
};

LocalPath split_locale(std::string_view path);

}  // namespace lode::mpq
