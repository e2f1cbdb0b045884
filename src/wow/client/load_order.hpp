// Which archives of its Data folder a client up to 5.4.8 reads, and which of them wins.
//
// client/ opens an installed game as a `Source` of its tables.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace lode::wow {

/// Where tables lie within a client's archives.
inline constexpr std::string_view kTableFolder = "DBFilesClient/";

/// `path` or its Data, whichever holds a client's archives.
std::optional<std::filesystem::path> find_data_folder(const std::filesystem::path& path);

/// "enUS" and its like.
bool is_locale_name(std::string_view name);
/// `wanted`, or else the only one that is installed, or else that of Config.wtf. Empty for a client with no such
/// folders.
std::string choose_locale(const std::filesystem::path& data, const std::string& wanted);

/// Whether it is patch-?.MPQ, or for a `locale` patch-LOCALE-?.MPQ: the names that are free for mods.
bool is_numbered_patch(std::string_view file_name, std::string_view locale = {});

struct LoadOrder {
  std::vector<std::string> loaded;   ///< Paths within Data, the strongest first.
  std::vector<std::string> ignored;  ///< Archives under names that the client does not look for.
};

/// Of `archives`, which are paths within Data.
LoadOrder load_order(std::vector<std::string> archives, std::string_view locale);
/// The .MPQ files of Data and of its folder `locale`. A folder of such a name counts too.
std::vector<std::string> archives_in(const std::filesystem::path& data, const std::string& locale);
/// Those that are loaded, less the numbered patches after the game's own.
std::vector<std::string> stock_archives(const std::filesystem::path& data, const std::string& locale);

}  // namespace lode::wow
