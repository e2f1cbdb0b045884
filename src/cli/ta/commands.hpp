// `lode ta`: commands.cpp declares the flags and calls the library, and print.cpp lays the results out as text.
#pragma once

#include "cli/command.hpp"
#include "ta/report/audit.hpp"
#include "ta/report/story.hpp"

namespace lode::cli {

Command ta_commands();

void print_placement(output::Terminal& out, const ta::PlaceReport& report);
void print_story(output::Terminal& out, const ta::CellStory& story);
void print_audit(output::Terminal& out, const ta::Audit& audit);

}  // namespace lode::cli
