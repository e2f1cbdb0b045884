// Every text of a map that a player sees, wherever the map keeps it. Listing and translating take the same walk, so
// they cannot disagree.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/source.hpp"
#include "lode/wc3/object_data.hpp"
#include "wc3/formats/wts.hpp"

namespace lode::wc3 {

struct PlayerText {
  std::string context;  ///< "unit h000 unam", "map description". Users' .po files have these, so they cannot change.
  std::string note;     ///< For the translator: "Pikeman: name".
  std::string member;
  std::string text;
  /// Whether the place could hold a given text itself, and not only a reference to it.
  std::function<bool(std::string_view)> can_hold;
  bool can_hold_reference = true;
  bool is_in_script = false;
  std::optional<std::uint32_t> number{};  ///< Of the string, if the place has a reference.
};

/// Returns what the place is to hold from now on, or nothing to leave it.
using TextVisitor = std::function<std::optional<std::string>(const PlayerText&)>;

/// The strings of the map, or of a campaign that was opened alone. They are empty if it has none.
File strings_file_of(const Map& map);

/// Visits the texts at the root of that map or campaign, and returns the members that `visit` has changed.
FileChanges visit_player_texts(const ObjectData& data, const TriggerStrings& strings, const TextVisitor& visit,
                               const Diagnostics& diagnostics);

}  // namespace lode::wc3
