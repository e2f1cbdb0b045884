// Flags that mean the same for every game.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/command.hpp"
#include "cli/settings.hpp"

namespace lode::cli {

struct GameFolders {
  std::vector<std::string> paths{};  ///< A later one goes on top.
  std::string origin{};  ///< What named them: "--game", a lode.toml, a variable or "demo". Empty if nothing did.

  /// Calls `open` for each. An error says what named the folder, where that is not on the command line.
  void for_each(const std::function<void(const std::string&)>& open) const;
};

/// `--game` beats lode.toml, which beats the environment.
GameFolders choose_game_folders(const std::vector<std::string>& flag, const Settings& settings, const char* variable);

Argument jobs_argument(std::optional<std::int32_t>& jobs);
/// 0, for one on each core, where `--jobs` was not given.
unsigned thread_count(const std::optional<std::int32_t>& jobs);

/// Two whole numbers with a comma between them. `form` is for the error: "X,Z".
std::pair<std::int32_t, std::int32_t> parse_point(std::string_view text, std::string_view form);

std::uint32_t parse_seed(const std::string& text, std::uint32_t otherwise);

}  // namespace lode::cli
