// Recognising how a copy of the game is laid out on disk.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "lode/source.hpp"

namespace lode::wc3::detail {

/// Something that holds `Units\`, `UI\` and so on: an archive, a `.w3mod` or a plain folder.
struct Root {
  std::shared_ptr<const Source> source;
  std::string folder{};
  std::string locale{};    ///< Empty if it serves every language.
  std::string graphics{};  ///< "hd" or "de". Empty if it serves all.
  /// A file that it has only if its language is installed. One that is not still has the files that equal another's.
  std::string marker{};
  bool expansion_only = false;

  bool is_installed() const { return marker.empty() || Layer{source, folder}.contains(marker); }
};

struct Install {
  std::vector<Root> roots;  ///< An earlier one wins.
  std::string kind{};       ///< For people: "a Battle.net install".
  std::string version{};    ///< Only Battle.net states it.
  std::string language{};   ///< The one that was chosen in Battle.net.
  /// From 1.31 the root has the melee tables, and a custom map needs those of `_balance`.
  bool has_melee_root = false;
  /// Its roots are archives, and the data set of any lies above them all. That of a mod lies just above the mod.
  bool is_classic = false;
  /// Whether any of the art of "hd" or "de" is installed. Set where a launcher may have left it out.
  std::function<bool(const std::string&)> has_graphics{};

  /// In lower case.
  std::vector<std::string> installed_languages() const;
};

/// A folder that `is_on_top` of another game counts by its loose tables, even if it is part of a Battle.net install.
Install find_install(const std::filesystem::path& path, bool is_on_top, const Diagnostics& diagnostics);

}  // namespace lode::wc3::detail
