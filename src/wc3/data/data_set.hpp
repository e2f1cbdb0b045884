// The two ways in which the game's files name a data set, and the word for a set of graphics.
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

/// As it follows a profile key, and names a `.w3mod`.
inline std::string graphics_of(const Options& options) { return options.de ? "de" : options.hd ? "hd" : "sd"; }

}  // namespace lode::wc3
