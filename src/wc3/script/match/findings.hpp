// What a match shows about its script: leaks, gaps, and where the work went.
#pragma once

#include "core/doubt.hpp"
#include "wc3/script/match/match.hpp"

namespace lode::wc3::script {

/// A line that leaves fewer handles than this is taken to keep them on purpose.
inline constexpr std::int64_t kFewestLeaked = 5;

struct Leak {
  std::string type;
  Location location;
  std::int64_t count = 0;
  std::int64_t since_startup = 0;
};

/// The handles that a script must destroy and has not, by the line that made them. Those that keep growing come first.
std::vector<Leak> find_leaks(const Match& match);

struct ProfileLine {
  FunctionProfile function;
  Location location;
};

/// Those that ran, the busiest first. The match must have been profiled.
std::vector<ProfileLine> profile_of(const Match& match);

/// What the script asked for and lode did not do.
struct Gaps {
  std::map<std::string, std::int64_t> missing_natives, idle_natives, orders;  ///< By name, with counts.
  std::set<std::string> events;       ///< Waited for, and never caused. By their names in common.j.
  std::set<std::string> unknown_ids;  ///< Of objects that it tried to create.

  /// Adds the gaps of another match. Each count becomes the higher of the two.
  void merge(const Gaps& other);
};

Gaps gaps_of(const Match& match);

/// Where the game would have acted: missing natives, orders that were not carried out, spells with no effect, and
/// passives in a fight.
std::vector<Doubt> doubts_of(const Match& match);

}  // namespace lode::wc3::script
