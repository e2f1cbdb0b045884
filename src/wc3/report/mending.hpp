// Carrying out the findings of lint that have one right answer.
#pragma once

#include "wc3/report/findings.hpp"
#include "wc3/report/map_session.hpp"

namespace lode::wc3 {

struct MendRequest : EditRequest {
  lint::Silencing silencing;  ///< A finding that is hidden is left as it is.
};

/// Saves the mended map, and reports what was mended and what is left.
LintReport mend_map(const MendRequest& request, const Workspace& workspace);

}  // namespace lode::wc3
