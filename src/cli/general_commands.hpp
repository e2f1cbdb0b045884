// The commands that belong to no game, and the made-up games of samples/, which are built into the program.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "lode/source.hpp"

namespace lode::cli {

/// The files under `folder` of samples/, as a source called `name`.
std::shared_ptr<const Source> sample_source(std::string_view folder, std::string name);

Command doctor_command();
Command sample_command();

/// `ls`, `cat` and `extract`.
std::vector<Command> archive_commands();

}  // namespace lode::cli
