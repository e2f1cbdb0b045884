#pragma once

#include "output/terminal.hpp"
#include "ta/report/audit.hpp"
#include "ta/report/story.hpp"

namespace lode::cli {

void print_placement(output::Terminal& out, const ta::PlaceReport& report);
void print_story(output::Terminal& out, const ta::CellStory& story);
void print_audit(output::Terminal& out, const ta::Audit& audit);

}  // namespace lode::cli
