// The editor gives strings and placed things new numbers as it saves, and two people's editors give out the same ones.
// These make one version of a map speak in the numbers of another.
#pragma once

#include <map>

#include "wc3/diff/members.hpp"
#include "wc3/formats/script_names.hpp"
#include "wc3/things/thing_file.hpp"

namespace lode::wc3 {

using NewNumbers = std::map<std::int32_t, std::int32_t>;
using NewNames = std::map<std::string, std::string, std::less<>>;
using StringTexts = std::map<std::uint32_t, std::string>;
using NewStringNumbers = std::map<std::uint32_t, std::uint32_t>;

/// The number in `after` of each string of `before` that it still has, whether or not its text is the same.
NewStringNumbers follow_strings(const StringTexts& before, const StringTexts& after);

/// In every member but the object files and the strings themselves.
void renumber_strings(MapMembers& map, const NewStringNumbers& numbers);

/// The names that the map's script, triggers and regions use.
UsedNames names_used_by(const MapMembers& map);

/// Adds the names of `before` that differ from those of `after`, if any is `used`.
void note_new_names(const ThingView& before, const ThingView& after, const UsedNames& used, NewNames& names);

/// In the script, the triggers and the regions.
void rename_things(MapMembers& map, const NewNames& names);

/// Changes a property that holds another thing's number.
void renumber_references(const ThingKind& kind, std::span<Thing> things, std::string_view property,
                         const NewNumbers& numbers);
/// The same in a member's first list. One that cannot be read stays as it is.
void renumber_references(MapMembers& map, const ThingFormat& format, std::string_view property,
                         const NewNumbers& numbers);
/// The same wherever a placed thing refers to things of this kind.
void follow_serials(MapMembers& map, std::string_view kind, const NewNumbers& numbers);

}  // namespace lode::wc3
