// A map that is kept as a folder, where people and their tools put other things too.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "core/working_folder.hpp"
#include "lode/source.hpp"

namespace lode::wc3 {

/// It lists only what belongs to the map.
class MapFolder : public Source {
 public:
  /// Throws `Error` if a map that is made of this folder would be broken, and warns of what it would leave out.
  virtual void check_complete(const Diagnostics& diagnostics) const = 0;
};

/// A folder of the members themselves, as the World Editor saves one.
std::shared_ptr<const MapFolder> open_map_folder(const std::filesystem::path& folder);

/// The files of `folder`, which holds members and lies in `project`. What the map's list of imports names is a member,
/// though its name be a leftover's.
WorkingFiles list_members(const std::filesystem::path& folder, const std::filesystem::path& project);

/// `MapFolder::check_complete` for what `list_members` found.
void check_members(const std::filesystem::path& folder, const WorkingFiles& files, const Diagnostics& diagnostics);

/// Throws `Error` if `map`, whose members lie in `folder`, lacks any of `names`.
void check_present(const Source& map, const std::filesystem::path& folder, std::vector<std::string> names,
                   const std::string& hint);

/// For a folder that does not list its members: a map that the editor wrote cannot do without some of them.
void check_vital_members(const Source& map, const std::filesystem::path& folder);

}  // namespace lode::wc3
