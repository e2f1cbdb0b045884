// The ways in which code and triggers spell an id: 'h000', "h000", 1747988528, $68303030, 0x68303030,
// gg_unit_h000_0042.
#pragma once

#include <string>
#include <string_view>

#include "wc3/refactor/rewriter.hpp"
#include "wc3/uses/script_ids.hpp"

namespace lode::wc3 {

/// `code` is the rewriter's file, or a part of it.
void rename_in_code(Rewriter& rewriter, std::string_view code, Syntax syntax);

/// war3map.wtg. It needs none of the game's data.
void rename_in_triggers(Rewriter& rewriter, Syntax syntax);

/// war3map.wct. Returns its new bytes, since each of its texts has its length before it.
std::string rename_in_custom_text(Rewriter& rewriter, Syntax syntax);

}  // namespace lode::wc3
