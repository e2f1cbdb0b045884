// The rawcodes in a script or its sources, found without parsing it, so that a script with mistakes still gives them.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "lode/wc3/map.hpp"
#include "lode/wc3/rawcode.hpp"
#include "wc3/formats/wts.hpp"

namespace lode::wc3 {

/// As much of a language as finding ids takes.
enum class Syntax : std::uint8_t {
  jass,  ///< Also vJASS and Wurst.
  lua,
  braces,   ///< TypeScript and C#.
  outline,  ///< Triggers as w3x2lni writes them, with an argument on each line: `Const: hfoo`.
};

inline Syntax syntax_of(ScriptLanguage language) {
  return language == ScriptLanguage::lua ? Syntax::lua : Syntax::jass;
}

/// Something that may be a rawcode: 'hfoo', "hfoo", or a number whose four bytes are printable.
/// Its views point into the script.
struct ScriptId {
  Rawcode id;
  std::uint32_t offset = 0;
  std::string_view function{};  ///< The function that it is in.
  std::string_view call{};      ///< The function that it is passed to, if it is a whole argument.
  std::size_t argument = 0;     ///< From 0.
  std::uint32_t size = 0;       ///< With any quotes.
};

std::vector<ScriptId> script_ids(std::string_view script, Syntax syntax);
/// What stands between each pair of quotes, outside comments.
std::vector<std::string_view> quoted_texts(std::string_view script, Syntax syntax);
/// Each text in quotes that names a trigger string. One in a comment does not count.
std::vector<StringReference> script_strings(std::string_view script, ScriptLanguage language);

}  // namespace lode::wc3
