// `lode firefall`: commands.cpp declares the flags and calls the library, and print.cpp lays the results out as text.
#pragma once

#include "cli/command.hpp"

namespace lode::cli {

Command firefall_commands();

}  // namespace lode::cli
