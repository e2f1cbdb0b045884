// A map's texts for its translators, and their work back into the map. A campaign's include those of its maps.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/gettext.hpp"
#include "core/table.hpp"
#include "wc3/report/map_session.hpp"
#include "wc3/report/report.hpp"

namespace lode::wc3 {

struct TextsRequest {
  std::string map;
  GameChoice game;
  std::string language;  ///< Of the translation: "de", "pt_BR" or "deDE". May be empty.
};

/// Every text that a player sees, with the translation that the map already has in the request's language.
PoFile list_texts(const TextsRequest& request, const Workspace& workspace);
/// Writes them to a .po file, keeping all that translators have put there, and notes how far the translation is.
void save_texts(const TextsRequest& request, const Destination& to, const Workspace& workspace);
/// `context`, `text`, `translation` and `note`.
Table texts_table(const PoFile& po);

struct TranslateRequest : EditRequest {
  std::string translation;  ///< A .po file.
  std::string add_locale;   ///< Such as "deDE". Empty to replace the map's texts.
};

struct TextChange {
  std::string context;
  std::string text;
  std::string translation;
};

struct TranslationReport {
  std::vector<Warning> problems{};  ///< If there are any, nothing was written.
  bool can_be_forced = true;        ///< Whether forcing would take all of those translations.
  std::string locale{};
  std::vector<TextChange> changes{};
  std::size_t untranslated = 0;  ///< The map's texts that stay as they are, like the next.
  std::size_t fuzzy = 0;
  std::size_t unused = 0;  ///< Translations of texts that the map does not have.
};

TranslationReport translate_map(const TranslateRequest& request, const Workspace& workspace);
void write_members(Json& json, const TranslationReport& report);

}  // namespace lode::wc3
