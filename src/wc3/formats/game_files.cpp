#include "wc3/formats/game_files.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace lode::wc3 {

const KindFiles& files_of(ObjectKind kind) {
  static const std::array<KindFiles, 8> files{{
      {"Units/UnitMetaData.slk",
       {{"UnitData", "Units/UnitData.slk"},
        {"UnitBalance", "Units/UnitBalance.slk"},
        {"UnitUI", "Units/UnitUI.slk"},
        {"UnitWeapons", "Units/UnitWeapons.slk"},
        {"UnitAbilities", "Units/UnitAbilities.slk"}}},
      {"Units/UnitMetaData.slk", {{"ItemData", "Units/ItemData.slk"}}},
      {"Units/AbilityMetaData.slk", {{"AbilityData", "Units/AbilityData.slk"}}},
      {"Units/AbilityBuffMetaData.slk", {{"AbilityBuffData", "Units/AbilityBuffData.slk"}}},
      {"Units/UpgradeMetaData.slk", {{"UpgradeData", "Units/UpgradeData.slk"}}},
      {"Units/DestructableMetaData.slk", {{"DestructableData", "Units/DestructableData.slk"}}},
      {"Doodads/DoodadMetaData.slk", {{"DoodadData", "Doodads/Doodads.slk"}}},
      {"Units/MiscMetaData.slk", {}},
  }};
  return files.at(static_cast<std::size_t>(kind));
}

const std::vector<std::string>& profile_files() {
  static const std::vector<std::string> files = [] {
    std::vector<std::string> paths;
    const auto add = [&](std::string_view names, std::string_view ending) {
      for (const std::string_view name : split(names, " "))
        paths.push_back(fmt::format("Units/{}{}.txt", name, ending));
    };
    add("Campaign Human Neutral NightElf Orc Undead", "UnitStrings");
    add("Campaign Human Neutral NightElf Orc Undead", "UnitFunc");
    add("Campaign Common Human Neutral NightElf Orc Undead Item", "AbilityStrings");
    add("Campaign Common Human Neutral NightElf Orc Undead Item", "AbilityFunc");
    add("Campaign Neutral NightElf Human Orc Undead", "UpgradeStrings");
    add("Campaign Human Neutral NightElf Orc Undead", "UpgradeFunc");
    add("ItemStrings ItemFunc", "");
    add("Destructable Unit UnitWeapons Ability Upgrade Item", "Skin");
    paths.emplace_back("Doodads/DoodadSkins.txt");
    // Where the game puts these is not known. Last, they only add keys that the others lack.
    add("UnitWeaponsFunc", "");
    add("Destructable Unit Ability Upgrade Item", "SkinStrings");
    paths.emplace_back("Doodads/DoodadSkinStrings.txt");
    return paths;
  }();
  return files;
}

std::vector<std::string> all_game_files() {
  std::vector<std::string> paths;
  for (const ObjectKind kind : kObjectKinds) {
    for (const TableFile& table : files_of(kind).tables) paths.emplace_back(table.path);
    if (kind != ObjectKind::item) paths.emplace_back(files_of(kind).metadata);
  }
  paths.emplace_back(files_of(ObjectKind::misc).metadata);
  paths.insert(paths.end(), profile_files().begin(), profile_files().end());
  paths.insert(paths.end(), kConstantFiles.begin(), kConstantFiles.end());
  paths.insert(paths.end(), kEditorStringFiles.begin(), kEditorStringFiles.end());
  return paths;
}

}  // namespace lode::wc3
