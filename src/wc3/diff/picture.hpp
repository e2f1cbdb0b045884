// Where a map changed, from above.
#pragma once

#include <span>

#include "core/image.hpp"
#include "lode/wc3/map.hpp"
#include "wc3/diff/entry.hpp"

namespace lode::wc3 {

/// Over the terrain of `map`, or over nothing if it has none.
Image draw_changes(std::span<const DiffEntry> entries, const Map& map, const std::string& title);

}  // namespace lode::wc3
