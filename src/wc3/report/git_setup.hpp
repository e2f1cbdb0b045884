// Telling a git repository to diff and merge maps with lode.
#pragma once

#include "core/git_drivers.hpp"

namespace lode::wc3 {

GitSetupReport set_up_git(const GitSetupRequest& request);

}  // namespace lode::wc3
