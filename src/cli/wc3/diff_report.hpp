#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/console.hpp"
#include "wc3/edit/member_diff.hpp"

namespace lode::cli {

struct DiffReport {
  std::string name{};  ///< What git calls the file. Empty for a report with no heading.
  std::vector<wc3::ObjectDiff> objects{};
  std::vector<wc3::MemberDiff> members{};
  std::string problem{};  ///< Why the two could not be compared. Empty if they were.
};

/// As text, JSON or, with `markdown` or a file that ends in .md, patch notes.
void report_diff(const DiffReport& report, const ReportFlags& flags, bool markdown, Console& console);

/// The objects alone, which is what an edit prints.
void report_diff(std::span<const wc3::ObjectDiff> objects, const ReportFlags& flags, bool markdown, Console& console);

}  // namespace lode::cli
