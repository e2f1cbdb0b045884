// Putting translations into one map: in the place of its texts, or beside them as another language.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "wc3/edit/player_texts.hpp"

namespace lode::wc3 {

/// Why a translation did not reach the map.
enum class Obstacle : std::uint8_t {
  none,
  ends_string,   ///< It has a line that starts with `}`.
  too_long,      ///< For a script, in a place where no reference can stand.
  part_of_text,  ///< The script joins it to other text, so it cannot differ by language.
};

/// Puts the translation of the text at hand into the map.
using PutTranslation = std::function<Obstacle(const std::string& translation)>;
/// Calls `put` if there is a translation.
using TranslateText = std::function<void(const PlayerText& text, const PutTranslation& put)>;

/// The members that change. With a `locale`, such as "deDE", the translations go under `_Locales`, and each text that
/// was stored in place becomes a string.
FileChanges translate_texts(const ObjectData& data, const std::string& locale, const TranslateText& translate,
                            const Diagnostics& diagnostics);

}  // namespace lode::wc3
