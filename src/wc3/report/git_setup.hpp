// Telling a git repository to diff and merge maps with lode.
#pragma once

#include "wc3/report/report.hpp"

namespace lode::wc3 {

struct GitSetupRequest {
  std::string folder = ".";  ///< Anywhere in the repository.
};

struct GitSetupReport {
  std::string attributes;  ///< The file to commit.
  std::string config;
  std::string program;  ///< What git will run.
  bool has_changed_attributes = false;
};

GitSetupReport set_up_git(const GitSetupRequest& request, const Workspace& workspace);
void write_members(Json& json, const GitSetupReport& report);

}  // namespace lode::wc3
