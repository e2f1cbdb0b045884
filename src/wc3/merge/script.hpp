// Merging the script that the editor generates, where two people's additions land on the same lines.
#pragma once

#include "wc3/merge/conflict.hpp"

namespace lode::wc3 {

bool is_generated_script(std::string_view script);

/// The parts of a script whose conflicts nobody need decide, since the editor will write them anew.
enum class Remade : std::uint8_t {
  nothing,
  placements,     ///< The editor's own functions, but for `main` and the variables, which people edit by hand.
  own_functions,  ///< All of the editor's.
  everything,
};

struct MergedScript {
  std::string text;
  bool is_whole;  ///< False if it has only our side of some lines.
};

/// Function by function. In the editor's own functions, lines that both added in one place are all kept.
MergedScript merge_generated_script(const Sides<std::string_view>& scripts, const std::string& member, Remade remade,
                                    Conflicts& conflicts);

}  // namespace lode::wc3
