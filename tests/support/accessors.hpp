#pragma once

#include "lode/wc3/object_data.hpp"

namespace lode::test {

/// Asks each accessor of `Rows` for each field of each unit, and fails where the answer does not suit the field's type
/// in the metadata. Gives the number of values that it checked.
std::size_t check_accessors(const wc3::ObjectData& data);

}  // namespace lode::test
