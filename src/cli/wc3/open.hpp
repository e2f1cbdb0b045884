// The arguments that name a map, a game and an object.
#pragma once

#include <string>
#include <vector>

#include "cli/common_flags.hpp"
#include "wc3/data/open.hpp"

namespace lode::cli {

Argument map_argument(std::string& map);
Argument id_argument(std::string& id);
Argument kind_argument(std::string& kind);
std::vector<Argument> game_arguments(wc3::GameChoice& flags);

}  // namespace lode::cli
