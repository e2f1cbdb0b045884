// The two ways in which the game's files name a data set.
#pragma once

#include <string>

#include "lode/wc3/game.hpp"

namespace lode::wc3 {

/// "Custom_V1".
inline std::string data_set_folder(DataSet data_set, Edition edition) {
  return std::string(data_set == DataSet::custom ? "Custom" : "Melee") + (edition == Edition::roc ? "_V0" : "_V1");
}

/// "custom,V1", as it follows a profile key.
inline std::string data_set_suffix(DataSet data_set, Edition edition) {
  return std::string(to_string(data_set)) + (edition == Edition::roc ? ",V0" : ",V1");
}

}  // namespace lode::wc3
