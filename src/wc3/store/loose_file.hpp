// One object file, as a map that holds nothing else.
#pragma once

#include "wc3/formats/objmod.hpp"
#include "wc3/store/store.hpp"

namespace lode::wc3 {

/// For a file whose name does not tell its kind, such as one that git hands to a driver.
std::shared_ptr<const MapStore> open_loose_file(const std::filesystem::path& path, ObjectKind kind);

}  // namespace lode::wc3
