// One function for each rule. The table in lint.cpp says what each finds.
#pragma once

#include "wc3/lint/inspection.hpp"

namespace lode::wc3::lint {

// references.cpp
void unreadable_members(Inspection& map);
void missing_objects(Inspection& map);
void unknown_bases(Inspection& map);
void unreached_objects(Inspection& map);
// strings.cpp
void missing_strings(Inspection& map);
void unused_strings(Inspection& map);
// tooltips.cpp
void missing_quotes(Inspection& map);
void base_numbers(Inspection& map);
// typed_numbers.cpp
void stale_numbers(Inspection& map);
// files.cpp
void missing_files(Inspection& map);
void unused_imports(Inspection& map);
// orders.cpp
void order_clashes(Inspection& map);
// buttons.cpp
void hotkey_clashes(Inspection& map);
void button_clashes(Inspection& map);
void full_cards(Inspection& map);
// edits.cpp
void edits_above_levels(Inspection& map);
void foreign_fields(Inspection& map);
void wrong_types(Inspection& map);
// requirements.cpp
void unmet_requirements(Inspection& map);

}  // namespace lode::wc3::lint
