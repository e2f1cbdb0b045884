// Which fields patch notes tell of, and under which names.
#pragma once

#include <string>

#include "wc3/report/players/wording.hpp"

namespace lode::wc3 {

/// False for art, sound, the editor's own settings, what only the engine reads, and a weapon that is switched off.
bool matters_to_players(const Object& object, const Field& field);

/// Whether it is the long text that describes an object.
bool is_description(const Field& field);

/// The editor's name for it, unless that needs the editor's heading to make sense.
std::string label_for_players(const Object& object, const Field& field, const Wording& wording);

}  // namespace lode::wc3
