// The texts in a JASS or Lua script that players see, found without parsing it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "lode/wc3/map.hpp"

namespace lode::wc3 {

/// The role of a `TRIGSTR_` reference that is handed to no function which lode knows.
inline constexpr std::string_view kAnyTriggerText = "trigger text";

struct ScriptText {
  std::string_view literal;   ///< Points into the script, and has its quotes.
  std::string text;           ///< Without them and its escapes.
  std::string_view role;      ///< "quest title".
  std::string_view function;  ///< The one that it is in, as far as that is known.
  bool is_whole;              ///< It goes to the game as it is, so a `TRIGSTR_` reference could stand in its place.
};

/// Each `TRIGSTR_` reference, and each text in quotes that is part of an argument which the game shows. In JASS that
/// includes the arguments of a function that does nothing with them but have them shown.
std::vector<ScriptText> script_texts(std::string_view script, ScriptLanguage language);

/// `text` in quotes, for either language.
std::string script_literal(std::string_view text);

}  // namespace lode::wc3
