// What went wrong in a run of a script, and what it left out, as text and as JSON.
#pragma once

#include "core/json.hpp"
#include "output/terminal.hpp"
#include "wc3/jass/natives/findings.hpp"

namespace lode::cli {

/// "war3map.j, line 12"
std::string short_place(const Location& place);

void print_fault(output::Terminal& out, const wc3::jass::Fault& fault, std::string_view indent = "");
/// An array of `message`, `source`, `file`, `line`, `stack` and `count`.
void write_faults(Json& json, std::span<const wc3::jass::Fault> faults);
/// "A (3), B (1)", the most frequent first.
std::string describe_counts(const std::map<std::string, std::int64_t>& counts);
/// Prints nothing if there are none. `abilities` is how many were ignored.
void print_gaps(output::Terminal& out, const wc3::jass::Gaps& gaps, std::size_t abilities = 0);
/// As members of the open object.
void write_gaps(Json& json, const wc3::jass::Gaps& gaps);

}  // namespace lode::cli
