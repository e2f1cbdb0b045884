// The natives for units and what they carry and do.
#pragma once

#include "wc3/script/natives/families.hpp"

namespace lode::wc3::script {

Natives unit_natives();
Natives unit_field_natives();
Natives hero_natives();
Natives order_natives();
Natives item_natives();
Natives widget_natives();
Natives unit_response_natives();
Natives ability_natives();
Natives ability_field_natives();
Natives production_natives();

/// Whether the unit accepted the order. One that is not simulated is noted in the log.
bool issue_order(Match& match, Unit& unit, const Command& command);

}  // namespace lode::wc3::script
