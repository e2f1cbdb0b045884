#pragma once

#include "cli/command.hpp"

namespace lode::cli {

/// `lode wc3` and everything under it.
Command wc3_commands();

}  // namespace lode::cli
