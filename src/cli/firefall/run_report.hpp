#pragma once

#include "core/json.hpp"
#include "firefall/data/catalog.hpp"
#include "firefall/sandbox/play.hpp"
#include "output/terminal.hpp"

namespace lode::cli {

void print_run(const firefall::Played& played, const firefall::Catalog& catalog, output::Terminal& out);
/// The members of an object.
void write_run(const firefall::Played& played, Json& json);

}  // namespace lode::cli
