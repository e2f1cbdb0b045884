// What differs within one member, for each sort of member that lode can take apart. Each throws `Error` for a version
// that it cannot read. A file is null where that version of the map has none.
#pragma once

#include "wc3/diff/entry.hpp"
#include "wc3/diff/renumbering.hpp"
#include "wc3/formats/trigger_actions.hpp"

namespace lode::wc3 {

struct ThingsDiff {
  std::vector<DiffEntry> entries;
  std::map<std::string_view, NewNumbers> serials;  ///< By kind, of the things that have got another.
  NewNames names;                                  ///< Those that follow from that, and that are `used`.
};

ThingsDiff diff_things(const File* before, const File* after, const ThingFormat& format, const UsedNames& used);

/// Two lists of one kind. `partners` is what `match_things` gives.
std::vector<DiffEntry> diff_lists(const ThingKind& kind, std::span<const Thing> before, std::span<const Thing> after,
                                  std::span<const std::size_t> partners, std::string_view member);

struct TriggerFiles {
  const File* triggers;
  const File* text;
};

/// Each version must have its `triggers`.
std::vector<DiffEntry> diff_triggers(TriggerFiles before, TriggerFiles after, const TriggerData& data);
/// war3map.wct alone, where the triggers' names are not known.
std::vector<DiffEntry> diff_custom_text(const File& before, const File& after);

std::vector<DiffEntry> diff_terrain(const File& before, const File& after);
std::vector<DiffEntry> diff_pathing(const File& before, const File& after);
std::vector<DiffEntry> diff_shadows(const File& before, const File& after);

}  // namespace lode::wc3
