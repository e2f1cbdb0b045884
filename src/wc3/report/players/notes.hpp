// Patch notes as plain data: what a player would notice, by hero and by race. Markdown and the site both show these.
#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "wc3/diff/diff.hpp"
#include "wc3/report/players/hiding.hpp"

namespace lode::wc3 {

struct NotePiece {
  enum class Role : std::uint8_t { plain, struck, fresh };

  std::string text;
  Role role = Role::plain;

  auto operator<=>(const NotePiece&) const = default;
};

struct NoteLine {
  std::string label;  ///< May be empty.
  std::vector<NotePiece> pieces;
  const Field* field = nullptr;  ///< What sets the new value, if one field does.
  std::int32_t level = 0;        ///< The first level that the line tells of, or 0.
};

struct NoteEntry {
  std::string title;  ///< Empty in a section that is one list.
  /// Several, if the same happened to each. They are of the newer version, unless they were removed.
  std::vector<const Object*> objects{};
  DiffStatus status = DiffStatus::changed;
  std::vector<NoteLine> lines{};
  std::vector<std::string> names{};  ///< All of them, if the title has no room for all.
  std::vector<NoteEntry> parts{};    ///< The abilities, buffs and summoned units that only it has.
};

struct NoteSection {
  std::string heading;
  std::vector<NoteEntry> entries{};
};

/// The result points into both versions. `objects`, `members` and `entries` are what differs between them.
std::vector<NoteSection> make_notes(const ObjectData& before, const IndexedMap& after,
                                    std::span<const ObjectDiff> objects, std::span<const MemberDiff> members,
                                    std::span<const DiffEntry> entries, const Hidden& hidden);

}  // namespace lode::wc3
