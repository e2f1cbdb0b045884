// gettext's PO files, as xgettext, msgmerge, Poedit and Weblate write them.
//
// gettext's own library is under the GPL, opens only paths and reports through globals, so lode reads them itself.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lode/source.hpp"

namespace lode {

inline constexpr std::size_t kMaxPoBytes = std::size_t{64} << 20;

struct PoEntry {
  std::optional<std::string> context{};
  std::string text{};
  std::string translation{};
  std::vector<std::string> comments{};         ///< The translator's.
  std::vector<std::string> notes{};            ///< For the translator.
  std::vector<std::string> references{};       ///< Where the text is.
  std::vector<std::string> flags{};            ///< Other than "fuzzy".
  std::optional<std::string> previous_text{};  ///< What a fuzzy translation was made for.
  std::optional<std::string> plural{};
  std::vector<std::string> plural_translations{};  ///< Those after the first.
  bool is_fuzzy = false;                           ///< Nobody has confirmed the translation.
  bool is_obsolete = false;                        ///< The text is gone, and the translation is only kept.
  std::uint64_t line = 0;                          ///< Of the translation, where it was read.

  bool has_translation() const { return !translation.empty() || !plural_translations.empty(); }
};

struct PoFile {
  PoEntry header{};  ///< Its translation has a line "Name: value" for each field.
  std::vector<PoEntry> entries{};

  /// Empty if the header lacks it.
  std::string field(std::string_view name) const;
  void set_field(std::string_view name, std::string_view value);
};

/// Throws `Error`, with the line, for what gettext would refuse, and for a file that is not in Unicode.
PoFile read_po(File file);
/// In UTF-8. Lines are broken only where the text is.
std::string write_po(const PoFile& po);

/// `text` as a PO file can hold it: valid UTF-8, with "\n" for each line break.
std::string po_text(std::string_view text);

/// The texts of `fresh` with all the work in `old`, as msgmerge would give them. The translation of a text that has
/// changed or moved is offered as fuzzy, and that of one which is gone is kept as obsolete.
PoFile merge_po(PoFile fresh, const PoFile& old);

}  // namespace lode
