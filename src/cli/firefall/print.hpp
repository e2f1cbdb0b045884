#pragma once

#include "firefall/graph/check.hpp"
#include "firefall/graph/tree.hpp"
#include "firefall/report/run.hpp"
#include "firefall/report/uses.hpp"
#include "output/terminal.hpp"

namespace lode::cli {

void print_explanation(output::Terminal& out, const firefall::Explanation& explanation);
void print_uses(output::Terminal& out, const firefall::UsesReport& report);
void print_check(output::Terminal& out, const firefall::CheckReport& report);
void print_run(output::Terminal& out, const firefall::RunReport& report);

}  // namespace lode::cli
