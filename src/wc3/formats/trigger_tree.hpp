// war3map.wtg and war3map.wct together, as one list of things, so that they are compared and merged like any other.
#pragma once

#include "wc3/formats/wct.hpp"
#include "wc3/formats/wtg.hpp"
#include "wc3/things/thing.hpp"

namespace lode::wc3 {

/// Its `sort` is a `TriggerSort`. The one of the sort `map` has no name, and holds the map's own script.
const ThingKind& trigger_kind();

struct TriggerTree {
  Triggers triggers;
  std::optional<CustomText> text{};

  /// Throws `Error` if the two files do not fit each other. `text` may be null.
  static TriggerTree read(const File& triggers, const File* text, const TriggerData& data);

  /// The items that have a slot in war3map.wct, in its order.
  std::vector<const TriggerItem*> slotted() const;
  std::vector<Thing> things() const;
  /// Takes `things` for its own. Each must follow its parent.
  void assign(std::span<const Thing> things);
  /// The actions of one of its things, a line each.
  std::string outline(const ThingView& thing, const TriggerData& data) const;

  /// From patch 1.31 a comment has none.
  bool comments_have_slots = triggers.edition == 0;
};

}  // namespace lode::wc3
