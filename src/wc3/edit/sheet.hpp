// One kind of object as a spreadsheet: `key`, `id`, `base`, `level`, the fields, and a `fingerprint`.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/table.hpp"
#include "wc3/data/selection.hpp"
#include "wc3/edit/fingerprint.hpp"

namespace lode::wc3 {

inline constexpr std::string_view kKeyColumn = "key";
inline constexpr std::string_view kLevelColumn = "level";
inline constexpr std::string_view kFingerprintColumn = "fingerprint";

/// "unit:1E03". A bare id could be taken for a number.
std::string sheet_key(const Object& object);

/// A field under the heading that it has in a sheet.
struct SheetField {
  std::string_view column;
  const Field* field;
};

/// The fields in an object's row for a level. Those without levels are in the first row only, except the name.
std::vector<SheetField> sheet_fields(const Object& object, std::int32_t level);

/// A cell as the fingerprint sees it: valid UTF-8 with "\n" for line breaks, which is what survives a spreadsheet.
std::string sheet_text(const Value& value);

/// What a fingerprint is bound to, so that it fits no other row.
std::string row_identity(const Object& object, std::int32_t level);

Fingerprint row_fingerprint(const Object& object, std::int32_t level, References references);

/// A row for each of `objects` that has this kind, and each of its levels. If there are `chosen` columns, it has the
/// name and those, and otherwise every field.
Table sheet_table(const ObjectData& data, ObjectKind kind, std::vector<const Object*> objects, References references,
                  std::span<const std::string> chosen = {});

}  // namespace lode::wc3
