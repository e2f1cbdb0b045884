// The events, conditions and actions of a trigger. The file does not say how many arguments each has, so they can be
// told apart only with the game's UI/TriggerData.txt.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "core/reader.hpp"
#include "core/text.hpp"

namespace lode::wc3 {

inline constexpr const char* kTriggerDataFile = "UI/TriggerData.txt";

/// How many arguments each function takes, by its name.
using TriggerData = NameMap<std::size_t>;

TriggerData read_trigger_data(const File& file);

/// Reads a count and that many functions. Gives a line for each, indented as in the editor:
///
///   event TriggerRegisterTimerEventPeriodic("2.00")
///   SetVariable(udg_Wave, OperatorInt(udg_Wave, OperatorAdd, "1"))
///
/// `data` is empty where the game has none. Throws `Error` for a function that it lacks.
std::string read_trigger_actions(Reader& in, std::int32_t version, const TriggerData& data);

}  // namespace lode::wc3
