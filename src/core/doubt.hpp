// Why a result is inconclusive.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace lode {

class Json;

/// Something that lode did not simulate, or that went wrong, and that may have changed a result.
struct Doubt {
  std::string name;   ///< One word, by which the user can accept it.
  std::string cause;  ///< A clause: "the native IsUnitVisible is not simulated".
  std::vector<std::string> other_names{};
};

/// The doubts that `accepted` does not name. Each entry of `accepted` may be a list with commas.
std::vector<Doubt> without_accepted(std::vector<Doubt> doubts, std::span<const std::string> accepted);

/// Each name once, in the order of the doubts.
std::vector<std::string> doubt_names(std::span<const Doubt> doubts);

void write_members(Json& json, const Doubt& doubt);
/// Adds the members `inconclusive` and `doubts` to the open object.
void write_doubts(Json& json, std::span<const Doubt> doubts);

}  // namespace lode
