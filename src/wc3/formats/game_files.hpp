// The names of the game's data files. An install's archives cannot be trusted to list them, so they are asked by name.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "lode/wc3/rawcode.hpp"

namespace lode::wc3 {

inline constexpr std::size_t kMostTablesOfAKind = 5;

struct TableFile {
  std::string_view name;  ///< What the metadata's `slk` column calls it.
  std::string_view path;
};

struct KindFiles {
  std::string_view metadata;
  std::vector<TableFile> tables;
};

const KindFiles& files_of(ObjectKind kind);

/// In the order that decides between repeated keys.
const std::vector<std::string>& profile_files();

/// The game's constants, the file that wins first.
inline constexpr auto kConstantFiles =
    std::to_array<std::string_view>({"Units/MiscGame.txt", "Units/MiscData.txt", "UI/MiscData.txt"});

/// What `WESTRING_` names stand for.
inline constexpr auto kEditorStringFiles =
    std::to_array<std::string_view>({"UI/WorldEditStrings.txt", "UI/WorldEditGameStrings.txt"});

/// All of the above, each once.
std::vector<std::string> all_game_files();

}  // namespace lode::wc3
