// What the reports of `lode ta` have in common.
#pragma once

#include "core/json.hpp"
#include "output/terminal.hpp"
#include "ta/report/summary.hpp"

namespace lode::cli {

/// `name`, `x`, `z`, `index` and `listed_in`.
void write_members(Json& json, const ta::Mention& feature);
/// `reason`, and where there are any, `other` and `cell`.
void write_cause(Json& json, const ta::Removal& removal);
/// The totals, and `undefined`.
void write_members(Json& json, const ta::Summary& summary);

/// "foo, schema 0 (Network 1)".
StyledText layout_title(const ta::Layout& layout);
Span role_span(ta::Role role);

/// Lists the names, since they are why a result is incomplete.
void warn_if_undefined(const ta::Layout& layout, const Diagnostics& diagnostics);

}  // namespace lode::cli
