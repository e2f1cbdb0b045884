#pragma once

#include "output/terminal.hpp"
#include "wow/report/client_table.hpp"
#include "wow/report/generate.hpp"

namespace lode::cli {

void print_generated(output::Terminal& out, const wow::Generated& result);
void print_client_table(output::Terminal& out, const wow::TableDescription& description);

}  // namespace lode::cli
