// The made-up games of samples/, which are built into the program.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "cli/command.hpp"
#include "lode/source.hpp"

namespace lode::cli {

/// The files under `folder` of samples/, as a source called `name`.
std::shared_ptr<const Source> sample_source(std::string_view folder, std::string name);

Command sample_command();

}  // namespace lode::cli
