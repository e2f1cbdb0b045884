#pragma once

#include <span>

#include "cli/console.hpp"
#include "wc3/edit/diff.hpp"

namespace lode::cli {

/// As text, JSON or, with `markdown` or a file that ends in .md, patch notes.
void report_diff(std::span<const wc3::ObjectDiff> objects, const ReportFlags& flags, bool markdown, Console& console);

}  // namespace lode::cli
