// Lint's findings, for services that show them beside the code.
#pragma once

#include "core/writer.hpp"
#include "wc3/report/findings.hpp"

namespace lode::wc3 {

void write_sarif(Writer& out, const LintReport& report);

}  // namespace lode::wc3
