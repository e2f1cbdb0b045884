// The corpus's map with the most objects, and maps with many times as many.
#pragma once

#include <filesystem>

#include "process.hpp"

namespace lode::bench {

inline std::string legendary() { return corpus_path("wc3/maps/v31-legendary-resistance.w3x"); }
inline std::string modern_game() { return corpus_path("wc3/stock/1.32.8-zhCN"); }

/// That map with every object `times` times over, the game's own too. It has all that one of fewer times has.
void write_multiplied_map(const std::filesystem::path& target, int times);

}  // namespace lode::bench
