// Recognising how a copy of the game is laid out on disk.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "lode/source.hpp"

namespace lode::wc3::detail {

/// Something that holds `Units\`, `UI\` and so on: an archive, a `.w3mod` folder or a plain folder.
struct Root {
  std::shared_ptr<const Source> source;
  std::string folder{};
  std::string locale{};  ///< Empty if it serves every language.
  bool expansion_only = false;
  bool hd_only = false;
};

struct Install {
  std::vector<Root> roots;  ///< An earlier one wins.
};

Install find_install(const std::filesystem::path& path, const Diagnostics& diagnostics);

}  // namespace lode::wc3::detail
