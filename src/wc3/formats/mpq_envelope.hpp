// What an archive holds besides the map.
#pragma once

#include <string>
#include <string_view>

#include "wc3/formats/mpq.hpp"

namespace lode::wc3 {

/// `(listfile)`, `(attributes)` and `(signature)`, which describe the archive and not the map.
bool is_bookkeeping(std::string_view member);

/// What stands in the file before the archive, which is usually the `HM3W` header.
std::string archive_prefix(const Archive& archive);

/// Whether it has either kind of signature. Any change voids both.
bool is_signed(const Archive& archive);

}  // namespace lode::wc3
