// From what a map's maker asks to hide, to the objects that are hidden.
#pragma once

#include <string>
#include <vector>

#include "core/workspace.hpp"
#include "wc3/report/players/hidden.hpp"
#include "wc3/uses/index.hpp"

namespace lode::wc3 {

struct Hiding {
  /// Each is an id, or a name with or without its editor suffix, in which `*` stands for any text.
  std::vector<std::string> hide{};
  std::vector<std::string> show{};  ///< The exceptions, spelt the same way.
  bool hide_dummies = false;

  bool operator==(const Hiding&) const = default;
};

/// One version of a map. It borrows both.
struct IndexedMap {
  const ObjectData& data;
  const UseIndex& index;
};

/// What `asked` and `[wc3.publish]` of the lode.toml here and of the map's name, and the map's own objects that only
/// those lead to. `before` is an older version, or null. Throws `Refusal` for an entry of `hide` that names nothing,
/// since a slip there would publish a secret.
Hidden find_hidden(const Hiding& asked, const IndexedMap& map, const ObjectData* before, const Workspace& workspace);

}  // namespace lode::wc3
