// `lode wow`: commands.cpp declares the flags and calls the library, and print.cpp lays the results out as text.
#pragma once

#include "cli/command.hpp"
#include "wow/report/client_table.hpp"
#include "wow/report/generate.hpp"

namespace lode::cli {

Command wow_commands();

void print_generated(output::Terminal& out, const wow::Generated& result);
void print_client_table(output::Terminal& out, const wow::TableDescription& description);

}  // namespace lode::cli
