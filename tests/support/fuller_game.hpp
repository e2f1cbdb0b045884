#pragma once

#include <string>

#include "support/testing.hpp"

namespace lode::test {

/// A mod of the sample game under `folder`, with the fields that real games have and the sample does without: tiers of
/// requirements, skins, proper names, upgrades of buildings and shops. Its item `brot` is in the random pool.
Files fuller_game(const std::string& folder);

}  // namespace lode::test
