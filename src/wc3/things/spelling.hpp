// Things and their values as people read them. A value is spelt as TOML that gives its bytes back exactly.
#pragma once

#include "core/table.hpp"
#include "wc3/things/thing.hpp"

namespace lode::wc3 {

/// `bytes` are all those of the property.
std::string spell(const Property& property, std::string_view bytes);

/// A number or a text as itself, and a list or a group as it is spelt.
Cell cell_of(const Property& property, std::string_view bytes);

/// The same, but flags are in hexadecimal too.
Cell shown_cell(const Property& property, std::string_view bytes);

/// What an angle that is spelt as `degrees` is stored as.
float stored_angle(double degrees);

/// "Gate", "3" or "Rhme 2". `index` is its place in its list. Players and forces count from 1, as in the editor.
std::string key_text(const ThingView& thing, std::size_t index);

/// "region Gate", "player 3", "placed unit hfoo at 128,-640".
std::string label_of(const ThingView& thing, std::size_t index);

/// "128,-640".
std::string place_text(float x, float y);

}  // namespace lode::wc3
