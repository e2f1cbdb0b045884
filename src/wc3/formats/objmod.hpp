// What lode itself needs of object files, beside their public form.
#pragma once

#include "core/reader.hpp"
#include "lode/wc3/object_file.hpp"

namespace lode::wc3 {

/// The Wurst compiler marks the objects that it makes with an edit of this code.
inline constexpr Rawcode kCompilersMark("wurs");

/// Says that an object with the id `to` is the one that had `from`, so that text which holds it can keep its comments.
struct IdChange {
  ObjectKind kind;
  Rawcode from;
  Rawcode to;
};

/// The 3 of an edit whose value is "TRIGSTR_003". Empty for any other value.
std::optional<std::uint32_t> string_number_of(const FieldEdit& edit);

constexpr bool kind_has_levels(ObjectKind kind) {
  return kind == ObjectKind::ability || kind == ObjectKind::upgrade || kind == ObjectKind::doodad;
}

/// ".w3u" for units, and so on.
std::string_view object_file_extension(ObjectKind kind);

/// One that other data may follow.
ObjectFile read_objects(Reader& in, ObjectKind kind);

}  // namespace lode::wc3
