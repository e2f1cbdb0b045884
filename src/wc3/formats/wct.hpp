// Custom script text (war3map.wct): the map's own, and then one slot for each trigger of war3map.wtg, in its order.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "lode/source.hpp"

namespace lode::wc3 {

inline constexpr const char* kCustomTextMember = "war3map.wct";

/// What is read is written back byte for byte.
struct CustomText {
  /// Empty for a trigger that is made of the editor's actions.
  using Slot = std::optional<std::string>;

  std::uint32_t edition = 0;  ///< From patch 1.31, and in its tests, a number before the version. 0 for none.
  std::uint32_t version = 1;  ///< Version 0 has no `comment` and no `header`.
  std::string comment{};
  Slot header{};
  std::vector<Slot> slots{};
  std::string trailing{};
};

CustomText read_custom_text(const File& file);
std::string write_custom_text(const CustomText& text);

/// The name of the trigger that `text` sets up, as far as its `InitTrig_` function tells. It may be empty.
std::string trigger_name_in(std::string_view text);

}  // namespace lode::wc3
