// What the metadata says of how a field is stored.
#pragma once

#include "lode/wc3/object_data.hpp"
#include "wc3/unpacked/folder.hpp"

namespace lode::wc3 {

FieldNote note_of(const ObjectData& data, ObjectKind kind, const Field& field);

/// Labels, types and object names for the text form. Knows nothing where `data` has no game.
UnpackSettings unpack_settings(const ObjectData& data);

}  // namespace lode::wc3
