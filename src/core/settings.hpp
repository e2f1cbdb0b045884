// A project's lode.toml: one table for each game, whose keys are that game's flags.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "lode/error.hpp"

namespace lode {

inline constexpr int kSettingsVersion = 1;

/// The lode.toml in `start` or the nearest above it, as a path from there so that messages stay short.
std::optional<std::filesystem::path> nearest_settings_file(const std::filesystem::path& start = ".");

class Settings {
 public:
  /// The table `game` of the nearest lode.toml. Empty if there is none.
  /// A key that is not among `known_keys` draws a warning.
  static Settings load(std::string_view game, std::span<const std::string_view> known_keys,
                       const Diagnostics& diagnostics);

  /// The same for a file that is named.
  static Settings read(const std::filesystem::path& path, std::string_view game,
                       std::span<const std::string_view> known_keys, const Diagnostics& diagnostics);

  bool has(std::string_view key) const { return find(key) != nullptr; }

  // Each throws `Error`, with the line, if the key has a value of another type.
  /// Any text will do if there are no `choices`.
  std::optional<std::string> text(std::string_view key, std::span<const std::string> choices = {}) const;
  std::optional<bool> flag(std::string_view key) const;
  /// One path or a list of them. A relative path starts at the file's folder.
  std::vector<std::filesystem::path> paths(std::string_view key) const;

  struct Line {
    std::string key, value;
    Location location;
  };
  /// Each key whose value is a flag, a text or a list of texts.
  std::vector<Line> lines() const;

  const std::filesystem::path& file() const { return file_; }

 private:
  struct Entry {
    std::variant<std::monostate, bool, std::string, std::vector<std::string>> value;
    Location location;
  };

  const Entry* find(std::string_view key) const;

  std::filesystem::path file_;
  std::map<std::string, Entry, std::less<>> entries_;
};

struct GameFolders {
  std::vector<std::string> paths{};  ///< A later one goes on top.
  std::string origin{};              ///< What named them: a lode.toml or a variable. Empty if the caller did.
  bool is_off = false;               ///< They were named as "none", so no game is to be looked for.
  bool is_found = false;             ///< Nothing named them, and `origin` led to them.

  /// Calls `open` for each. An error says what named the folder, unless the caller did.
  void for_each(const std::function<void(const std::string&)>& open) const;
};

/// Folders that are `given` beat lode.toml, which beats the environment.
GameFolders choose_game_folders(const std::vector<std::string>& given, const Settings& settings, const char* variable);

}  // namespace lode
