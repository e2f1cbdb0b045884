// The names that w3x2lni gives to fields.
#pragma once

#include "lode/wc3/object_data.hpp"
#include "wc3/formats/lni_tables.hpp"

namespace lode::wc3 {

/// `stock` must have every kind of object.
LniGuide lni_guide(const ObjectData& stock);

}  // namespace lode::wc3
