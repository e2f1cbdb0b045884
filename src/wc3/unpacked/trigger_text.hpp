// war3map.wct as text.
//
//   world/triggers.toml     the version, and a line for each trigger, in the order of war3map.wtg
//   world/triggers/Init.j   the text of one trigger, byte for byte
#pragma once

#include "wc3/formats/wct.hpp"
#include "wc3/formats/wtg.hpp"
#include "wc3/unpacked/thing_text.hpp"

namespace lode::wc3 {

struct TriggerText {
  std::string member;  ///< As the map spells it.
  CustomText text;
  /// For each slot: the name of its file, or for one with no text any words in brackets.
  std::vector<std::string> lines{};
  std::string header_file{};
  bool is_by_name = false;  ///< Whether the lines have the triggers' own names.
};

TriggerText read_trigger_text(TextFiles files, const std::string& stem);
FileChanges write_trigger_text(const TriggerText& text, const std::string& stem);

/// Puts the texts in the order of the triggers, which git may have merged otherwise. Throws `Error`, at `where`, if
/// there is not one line for each.
void follow_triggers(TriggerText& text, const Triggers& triggers, const Location& where);

/// Names the files after the triggers' `names`, or if there are none after their texts. `old` may be null.
void name_trigger_files(TriggerText& text, std::span<const std::string> names, std::string_view extension,
                        const TriggerText* old);

}  // namespace lode::wc3
