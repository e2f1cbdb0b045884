// A three-way merge of maps: field by field, string by string, constant by constant, and other members whole.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/source.hpp"
#include "lode/wc3/game.hpp"
#include "lode/wc3/map.hpp"
#include "lode/wc3/rawcode.hpp"

namespace lode::wc3 {

struct Conflict {
  std::optional<ObjectKind> kind{};  ///< Empty for a member or a string.
  std::string id{};                  ///< Of the object, or the member's name.
  std::string field{};  ///< A code, a constant's key or a string's reference. Empty for a whole object or member.
  std::int32_t level = 0;
  std::string problem{};
  /// Empty where that side has no value.
  std::optional<std::string> base{}, ours{}, theirs{};
  std::vector<std::string> uses{};  ///< Of an object that one side removed and the other uses.
};

struct Merged {
  FileChanges changes;  ///< To our map. In a conflict ours stays, and so does an object that is in use.
  std::vector<Conflict> conflicts;
  std::string header;  ///< The `HM3W` header to save with. Empty to keep ours.
};

/// With a `game` it is known which fields hold ids. Without one, any text that reads as an id counts as a use.
Merged merge(const Map& base, const Map& ours, const Map& theirs, const Game& game = {}, const Options& options = {});

}  // namespace lode::wc3
