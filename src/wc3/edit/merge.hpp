// A three-way merge of maps: field by field, string by string, constant by constant, and other members whole.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/source.hpp"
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
};

struct Merged {
  FileChanges changes;  ///< To our map. Where there is a conflict, ours stays.
  std::vector<Conflict> conflicts;
  std::string header;  ///< The `HM3W` header to save with. Empty to keep ours.
};

Merged merge(const Map& base, const Map& ours, const Map& theirs);

}  // namespace lode::wc3
