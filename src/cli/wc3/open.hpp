// From a command's MAP and flags, the settings file and the environment to resolved data.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/common_flags.hpp"
#include "lode/wc3/object_data.hpp"

namespace lode::cli {

inline constexpr std::string_view kHowToNameTheGame =
    "name your copy of the game with --game DIR, a lode.toml or LODE_WC3";

/// Empty where a flag was not given.
struct GameFlags {
  std::vector<std::string> games;
  std::string edition;
  std::string data_set;
  std::string locale;
  std::string rules;
  bool hd = false;
  bool sd = false;
  bool plain_keys = false;
  std::optional<std::int32_t> jobs;
};

Argument map_argument(std::string& map);
Argument id_argument(std::string& id);
Argument kind_argument(std::string& kind);
std::vector<Argument> game_arguments(GameFlags& flags);

struct Setup {
  wc3::Game game;
  wc3::Options options;
  GameFolders folders;
};

/// `map` is needed because `demo` brings its own game.
Setup set_up(const std::string& map, const GameFlags& flags, Console& console);
wc3::Map open_map(const std::string& map, const Setup& setup, const Diagnostics& diagnostics);
wc3::ObjectData resolve(const std::string& map, const Setup& setup, const Diagnostics& diagnostics);
/// The same, with a note if no game is set.
wc3::ObjectData resolve(const std::string& map, const Setup& setup, Console& console);

wc3::ObjectData open_data(const std::string& map, const GameFlags& flags, Console& console,
                          std::vector<wc3::ObjectKind> only_kinds = {});

/// The value of `--kind`, or empty.
std::optional<wc3::ObjectKind> parse_kind(const std::string& name);

}  // namespace lode::cli
