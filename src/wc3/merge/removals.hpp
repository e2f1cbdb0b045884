// What one side removed, the other may have come to use.
#pragma once

#include "wc3/merge/things.hpp"

namespace lode::wc3 {

struct Removal {
  Conflict where;
  std::vector<std::string> names;  ///< Those that it would have in the script.
  std::int32_t serial;
  bool is_by_us;
  bool is_renamed = false;  ///< Only its old name is gone.
};

/// Of the things that one side still has.
std::vector<Removal> removals_of(ThingMerge& things, std::string_view member);
/// For things whose names are not followed.
std::vector<Removal> renamings_of(ThingMerge& things, std::string_view member);

}  // namespace lode::wc3
