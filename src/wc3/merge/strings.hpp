// Giving the three versions' trigger strings one numbering, so that they and their uses can be merged by number.
#pragma once

#include "wc3/merge/side.hpp"

namespace lode::wc3 {

/// The base and theirs take our numbers, and a new string of theirs whose number we have used gets another.
void align_strings(MergeSides& sides);

/// Shows the strings' texts in the conflicts of things, and drops those that lie only in a string's number.
void spell_strings(const MergeSides& sides, Conflicts& conflicts);

}  // namespace lode::wc3
