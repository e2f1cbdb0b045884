// Looking for the game where installers leave it, for when nothing names it.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "lode/source.hpp"

namespace lode::wc3 {

struct FoundGame {
  std::filesystem::path folder;
  std::string origin;  ///< Where the clue was: "the registry", "Battle.net's list".
};

/// Each install once, the likeliest first. A clue that is out of date is passed over, and a damaged one draws a
/// warning.
std::vector<FoundGame> find_games(const Diagnostics& diagnostics = {});

/// The folders of Warcraft III in Battle.net's `product.db`. Throws `Error` if it is damaged.
std::vector<std::string> read_product_list(const File& file);

}  // namespace lode::wc3
