// The commands that run the game's rules. Each has a file of its own.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "cli/wc3/open.hpp"

namespace lode::cli {

struct DamageArguments {
  std::string map;
  wc3::GameChoice game;
  std::string attack, defense, armor = "0", amount, kind;
  ReportFlags report;
};

struct HeroArguments {
  std::string map;
  wc3::GameChoice game;
  std::string id;
  std::optional<std::int32_t> level;
  std::vector<std::string> items, upgrades;
  ReportFlags report;
};

/// For `duel` and `matrix`.
struct FightArguments {
  std::string map;
  wc3::GameChoice game;
  std::array<std::string, 2> armies;
  std::array<std::vector<std::string>, 2> upgrades, items;
  std::vector<std::string> contenders, allowed;
  std::array<std::string, 2> places;
  bool has_placed_units = false;
  bool at_equal_cost = false;
  std::optional<std::int32_t> runs;
  std::string seed, gap, hour, seconds;
  ReportFlags report;
};

struct SimArguments {
  std::string map;
  wc3::GameChoice game;
  std::string scenario, seed;
  std::vector<std::string> allowed;
  bool trace = false;
  ReportFlags report;
};

/// For `path` and `reach`.
struct PathArguments {
  std::string map;
  wc3::GameChoice game;
  std::string from, to, unit, queries, expect;
  std::vector<std::string> buildings;
  ReportFlags report;
};

Exit damage(const DamageArguments& arguments, Console& console);
Exit hero(const HeroArguments& arguments, Console& console);
Exit duel(const FightArguments& arguments, Console& console);
Exit matrix(const FightArguments& arguments, Console& console);
Exit sim(const SimArguments& arguments, Console& console);
Exit path(const PathArguments& arguments, Console& console);
Exit reach(const PathArguments& arguments, Console& console);

std::vector<Command> play_commands();

}  // namespace lode::cli
