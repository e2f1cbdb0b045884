// `lode wow`: commands.cpp, editing.cpp and mods.cpp declare the flags and call the library, and the print files lay
// the results out as text.
#pragma once

#include "cli/command.hpp"
#include "wow/report/comparison.hpp"
#include "wow/report/generate.hpp"
#include "wow/report/keys.hpp"
#include "wow/report/merging.hpp"
#include "wow/report/why.hpp"

namespace lode::cli {

Command wow_commands();
std::vector<Command> table_editing_commands();
std::vector<Command> mod_commands();

Arguments reading_arguments(wow::ReadingChoice& flags);
Argument table_argument(wow::TableChoice& flags);

void print_generated(output::Terminal& out, const wow::Generated& result);
void print_client_table(output::Terminal& out, const wow::TableDescription& description);
void print_comparison(output::Terminal& out, const wow::Comparison& comparison);
void print_merge(output::Terminal& out, const wow::MergeReport& report);
void print_suppliers(output::Terminal& out, const wow::WhyReport& report);
void print_key_uses(output::Terminal& out, const wow::UsesReport& report);
void print_key_findings(output::Terminal& out, const wow::LintReport& report);

}  // namespace lode::cli
