// Turning the objects of an unpacked folder back into a map's members.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "wc3/unpacked/manifest.hpp"
#include "wc3/unpacked/object_folder.hpp"

namespace lode::wc3 {

/// Reads `objects`, and gives the name and bytes of each object file, and of `strings` if they add to it.
std::vector<std::pair<std::string, std::string>> pack_objects(const std::filesystem::path& folder,
                                                              const Manifest& manifest, ObjectFolder& objects,
                                                              File strings, const FieldGuide& guide);

}  // namespace lode::wc3
