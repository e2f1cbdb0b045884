// Combining two mods of one client: files, folders or patch archives.
#pragma once

#include "core/git_drivers.hpp"
#include "wow/edit/merge.hpp"
#include "wow/report/client_table.hpp"

namespace lode::wow {

struct MergeRequest : ReadingChoice {
  std::string base{}, ours{}, theirs{}, output{};
  std::string name{};  ///< Where the file lives, if these are git's temporary copies.
};

struct MergeReport : MergeFindings {
  std::vector<std::string> tables{};    ///< Those of the result.
  std::vector<std::string> combined{};  ///< Those that both sides changed.
};

/// The result has each table that either side has. A side that lacks one has left it as the base has it.
MergeReport merge_mods(const MergeRequest& request, const Workspace& workspace);

GitSetupReport set_up_git(const GitSetupRequest& request);

void write_members(Json& json, const MergeReport& report);

}  // namespace lode::wow
