// `lode firefall`: commands.cpp declares the flags and calls the library, and print.cpp lays the results out as text.
#pragma once

#include "cli/command.hpp"
#include "firefall/graph/check.hpp"
#include "firefall/graph/tree.hpp"
#include "firefall/report/run.hpp"
#include "firefall/report/uses.hpp"

namespace lode::cli {

Command firefall_commands();

void print_explanation(output::Terminal& out, const firefall::Explanation& explanation);
void print_uses(output::Terminal& out, const firefall::UsesReport& report);
void print_check(output::Terminal& out, const firefall::CheckReport& report);
void print_run(output::Terminal& out, const firefall::RunReport& report);

}  // namespace lode::cli
