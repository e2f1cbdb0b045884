// Which things of two versions of a map are the same ones. The editor renumbers and reorders them as it saves.
#pragma once

#include <cstdint>

#include "wc3/things/thing.hpp"

namespace lode::wc3 {

inline constexpr std::size_t kNoThing = SIZE_MAX;

/// For each of `after`, its index in `before`, or `kNoThing` if it is new.
std::vector<std::size_t> match_things(const ThingKind& kind, std::span<const Thing> before,
                                      std::span<const Thing> after);

/// The same for what two people added apart from each other, where serial numbers say nothing and nothing was renamed.
std::vector<std::size_t> match_additions(const ThingKind& kind, std::span<const Thing> ours,
                                         std::span<const Thing> theirs);

}  // namespace lode::wc3
