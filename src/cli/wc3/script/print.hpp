// The terminal layout of the reports about scripts.
#pragma once

#include "output/terminal.hpp"
#include "wc3/report/script/run.hpp"

namespace lode::cli {

namespace jass = wc3::jass;

void print_mistakes(output::Terminal& out, const jass::CheckReport& report);
void print_run(output::Terminal& out, const jass::RunReport& report);
void print_tests(output::Terminal& out, const jass::TestReport& report);
void print_natives(output::Terminal& out, const jass::NativesReport& report, bool is_markdown);

}  // namespace lode::cli
