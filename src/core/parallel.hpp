#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>

#include "lode/error.hpp"

namespace lode {

/// How many threads to start: `wanted`, or one for each core if that is 0. Both are capped.
unsigned usable_threads(unsigned wanted);

/// Runs `task` for 0 to `count` - 1 on up to `threads` threads (0: one for each core).
/// Warnings reach `diagnostics`, and the first exception is thrown, as if the tasks had run in order on this thread.
void parallel_for(std::size_t count, unsigned threads, const Diagnostics& diagnostics,
                  const std::function<void(std::size_t, const Diagnostics&)>& task);

/// The number of threads that was asked for, or 0, for one on each core. Throws `Error` for less than one.
unsigned thread_count(const std::optional<std::int32_t>& jobs);

}  // namespace lode
