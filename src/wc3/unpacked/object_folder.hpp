// The object files of an unpacked folder: finding them all, reading them, and packing them into a map's members.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "wc3/unpacked/manifest.hpp"
#include "wc3/unpacked/object_text.hpp"

namespace lode::wc3 {

struct ObjectSource {
  std::string stem;
  std::filesystem::path path;
  ObjectText text{};
};

struct ObjectFolder {
  std::map<ObjectKind, std::vector<ObjectSource>> objects;
  std::vector<std::string> ignored;  ///< Relative to the unpacked folder.
};

/// Nothing is read yet. Throws `Error` for an object's file that lies where it would be passed over.
ObjectFolder find_objects(const std::filesystem::path& folder, bool in_campaign);

/// A field that was added by hand is typed by `guide`, and failing that by another object that has it.
void read_objects(std::vector<ObjectSource>& objects, ObjectKind kind, bool has_skin, const FieldGuide& guide);

/// Reads `objects`, and gives the name and bytes of each object file, and of `strings` if they add to it.
std::vector<std::pair<std::string, std::string>> pack_objects(const std::filesystem::path& folder,
                                                              const Manifest& manifest, ObjectFolder& objects,
                                                              File strings, const FieldGuide& guide);

}  // namespace lode::wc3
