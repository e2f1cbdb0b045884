// One cast's timeline, and which of a map's abilities are simulated.
#pragma once

#include "core/json.hpp"
#include "core/workspace.hpp"
#include "wc3/balance/trial.hpp"
#include "wc3/data/open.hpp"
#include "wc3/sim/ability_rule.hpp"

namespace lode::wc3 {

struct CastRequest {
  std::string map;
  GameChoice game;
  std::string caster;  ///< One unit, as for `parse_army`.
  std::string ability;
  std::string target;  ///< An army, a point "X,Y", or empty.
  std::optional<std::int32_t> level;
  std::string side;  ///< "enemy", "friend", or empty for the one that fits.
  std::optional<float> distance;
  std::optional<double> seconds;
  std::vector<std::string> allowed;  ///< The names of the doubts to accept.
};

struct CastReport : Timeline {
  std::shared_ptr<const Catalogue> catalogue;  ///< It keeps the origins of the figures alive.
  Troop caster;
  const AbilityData* ability;
  std::int32_t level;
  const AbilityRule* rule;
  Caveats caveats;
};

CastReport report_cast(const CastRequest& request, const Workspace& workspace);
void write_members(Json& json, const CastReport& report);

struct AbilitiesRequest {
  std::string map;
  GameChoice game;
  bool lists_all = false;  ///< Also those that the map leaves as the game has them.
};

struct AbilitiesReport {
  struct Entry {
    Rawcode id;
    std::string name;
    Rawcode code;
    std::string order;
    const AbilityRule* rule;
  };

  std::vector<Entry> abilities;  ///< Those that are not simulated come first.
  bool is_of_the_map = true;     ///< False if the game's own are listed too.

  std::size_t simulated() const;
  Table table() const;
};

AbilitiesReport report_abilities(const AbilitiesRequest& request, const Workspace& workspace);
void write_members(Json& json, const AbilitiesReport& report);

/// The page that lists the simulated codes by family, with the names that the game's data has for them.
std::string page_of_codes(const AbilitiesRequest& request, const Workspace& workspace);

/// What a row rests on: "tables", "measured", "reported" or "guessed".
std::string_view to_string(Evidence evidence);

}  // namespace lode::wc3
