// Why a result is inconclusive.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace lode {

/// Something that lode did not simulate, or that went wrong, and that may have changed a result.
struct Doubt {
  std::string name;   ///< One word, by which the user can accept it.
  std::string cause;  ///< A clause: "the native IsUnitVisible is not simulated".
  std::vector<std::string> other_names{};
};

/// Those that none of `accepted` names. Each of those may be a list with commas.
std::vector<Doubt> without_accepted(std::vector<Doubt> doubts, std::span<const std::string> accepted);

/// Each name once, in their order.
std::vector<std::string> doubt_names(std::span<const Doubt> doubts);

}  // namespace lode
