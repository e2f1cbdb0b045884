// Telling a git repository to diff and merge a game's files with lode.
#pragma once

#include <string>
#include <vector>

#include "core/json.hpp"

namespace lode {

struct GitDrivers {
  std::string game;                  ///< As on the command line. Its `diff` and `merge` must take `--name`.
  std::string name;                  ///< Of the drivers, in git's configuration.
  std::string files;                 ///< In words: "Warcraft III maps".
  std::string_view binary_patterns;  ///< With spaces between them.
  std::string_view text_patterns;    ///< Git's own diff suits these, and their line ends are the team's affair.
  std::string_view alias_name{};
  std::string_view alias{};  ///< In which `{0}` is the program.
};

struct GitSetupRequest {
  std::string folder = ".";  ///< Anywhere in the repository.
};

struct GitSetupReport {
  std::string attributes;  ///< The file to commit.
  std::string config;
  std::string program;  ///< What git will run.
  bool has_changed_attributes = false;
};

GitSetupReport install_git_drivers(const GitSetupRequest& request, const GitDrivers& drivers);

void write_members(Json& json, const GitSetupReport& report);

}  // namespace lode
