#pragma once

#include "lode/wc3/game.hpp"
#include "wc3/formats/trigger_actions.hpp"

namespace lode::wc3 {

/// Empty if the game has no UI/TriggerData.txt.
inline TriggerData trigger_data_of(const Game& game, const Options& options) {
  return read_trigger_data(game.layers(DataSet::custom, options).read(kTriggerDataFile).value_or(File{}));
}

}  // namespace lode::wc3
