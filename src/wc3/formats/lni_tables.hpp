// What the tables of a w3x2lni project stand for: object files, the constants and the map's information.
// lni.hpp has their notation. A key is the name of a column, so only the game's metadata can say which field it is.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "wc3/formats/lni.hpp"
#include "wc3/formats/objmod.hpp"

namespace lode::wc3 {

struct LniField {
  std::string key;  ///< As w3x2lni spells it: "HP", "DataA", "Buttonpos_1".
  std::string label;
  Rawcode code;
  StoredType type;
  bool has_levels;
  std::int32_t data_pointer;
};

/// What game data says of fields. Each answer is empty where it has no such field.
struct LniGuide {
  /// The field that a key names in an object with this base.
  std::function<std::optional<LniField>(ObjectKind, Rawcode base, std::string_view key)> by_key;
  std::function<std::optional<LniField>(ObjectKind, Rawcode code)> by_code;
  /// One that the editor does not show has no code.
  std::function<std::optional<LniField>(std::string_view section, std::string_view key)> constant;
};

/// Its offsets are into the text. What cannot be placed is left out, with a warning.
ObjectFile read_lni_objects(const LniFile& lni, ObjectKind kind, const LniGuide& guide, const Diagnostics& diagnostics);
/// `lni` with another id in the heading of an object.
LniFile with_lni_id_changed(const LniFile& lni, const IdChange& change);
/// The text of `lni`, changed only where `objects` differ from it. Throws `Error` if it cannot hold them.
std::string write_lni_objects(const LniFile& lni, ObjectKind kind, const ObjectFile& objects, const LniGuide& guide);

/// misc.ini as the text of war3mapMisc.txt, with each key on the line that it has there.
std::string read_lni_constants(const LniFile& lni, const LniGuide& guide, const Diagnostics& diagnostics);
/// The text of `lni`, changed only where that of war3mapMisc.txt differs from it.
std::string write_lni_constants(const LniFile& lni, const std::string& constants, const LniGuide& guide);

/// txt.ini keeps profile keys that are no field, and reaches only an optimised map. This warns of those that do name a
/// field of one of `objects`.
void check_lni_profile(const LniFile& lni, ObjectKind kind, const ObjectFile& objects, const LniGuide& guide,
                       const Diagnostics& diagnostics);

/// w3i.ini, in English or Chinese, as the bytes of war3map.w3i. They have what w3i.hpp reads, and the texts.
std::string read_lni_info(const LniFile& lni);
/// The text of `lni` with the texts of `info`. Throws `Error` if that differs from it in anything else.
std::string write_lni_info(const LniFile& lni, std::string_view info);

}  // namespace lode::wc3
