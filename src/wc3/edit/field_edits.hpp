// Storing a value as an edit, in the way that its field's metadata asks for.
#pragma once

#include <cstdint>
#include <optional>

#include "lode/wc3/object_data.hpp"
#include "wc3/data/value.hpp"
#include "wc3/edit/edited_files.hpp"

namespace lode::wc3 {

// In both, `field` is one of `data`, which outlives the result.

/// Picks the edits that set `field`, through whichever code, at one level or at all.
EditFilter edits_to(const EditedFiles& files, const ObjectData& data, ObjectKind kind, const Field& field,
                    std::optional<std::int32_t> level);

/// The value is not checked. One that the field's type cannot hold is stored with its own.
void put_value(EditedFiles& files, const ObjectData& data, const ObjectName& object, const Field& field,
               ValueData value, std::int32_t level);

}  // namespace lode::wc3
