// The members of any game's archive. This is the one library that knows more than one game.
#pragma once

#include <string>
#include <vector>

#include "core/table.hpp"
#include "core/workspace.hpp"

namespace lode {

struct MembersRequest {
  std::string archive;               ///< An MPQ, an HPI, a map in a campaign, a folder, or the demo.
  std::vector<std::string> members;  ///< None means all.
  std::string folder;                ///< Where to extract. By default, the archive's name without its extension.
};

/// A name that is not UTF-8 has %XX for its other bytes, and the functions below take it so.
Table list_archive(const MembersRequest& request, const Workspace& workspace);

std::string read_member(const std::string& archive, const std::string& member, const Workspace& workspace);

/// It reports a member that cannot be extracted and goes on. Returns whether there was none.
bool extract_members(const MembersRequest& request, const Workspace& workspace);

void write_sample(const std::string& game, const std::string& folder, const Workspace& workspace);

}  // namespace lode
