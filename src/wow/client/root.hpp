// The root file of a Battle.net install, which gives the MD5 of the file with each FileDataID.
#pragma once

#include <functional>

#include "lode/source.hpp"

namespace lode::wow {

/// Calls `visit` with each id and MD5 that a client in `locale` uses. An id may come several times.
void for_each_root_entry(const File& root, std::string_view locale,
                         const std::function<void(std::uint32_t, std::string_view)>& visit);

}  // namespace lode::wow
