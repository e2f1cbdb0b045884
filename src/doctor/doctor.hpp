// What lode finds on this machine and in this folder, and what to do about what it does not find. It only reads.
#pragma once

#include "core/json.hpp"
#include "wc3/data/open.hpp"

namespace lode {

struct Checkup {
  struct Setting {
    std::string game, key, value;
    Location from;  ///< A line of lode.toml, or a variable as its `source`.
  };
  /// A copy of Warcraft III, or a mod on top of one.
  struct Game {
    std::string folder;
    std::string from;  ///< What named it or led to it. Empty if the caller did.
    bool is_used = false;
    std::string kind{};
    std::string patch{};                   ///< Exact, or as the tables date it, such as "before 1.31".
    std::vector<std::string> languages{};  ///< Empty if it has only one, which it does not name.
    std::string language{};                ///< The one that was chosen in Battle.net.
    std::vector<std::string> scripts{};    ///< Which of common.j and Blizzard.j it has.
    std::string error{};
  };
  struct Advice {
    std::string problem, remedy;
    bool is_fault = false;  ///< Commands will fail, where otherwise they only know less.
  };

  std::string settings_file;  ///< Empty if there is none.
  std::vector<Setting> settings;
  std::vector<Game> games;
  std::vector<Advice> advice;

  bool has_faults() const { return std::ranges::any_of(advice, &Advice::is_fault); }
};

/// Bad settings and damaged games are part of the result, and throw nothing.
Checkup check_up(const wc3::GameChoice& choice, const Workspace& workspace);
void write_members(Json& json, const Checkup& checkup);

}  // namespace lode
