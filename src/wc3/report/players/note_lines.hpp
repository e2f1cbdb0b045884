// What patch notes say of one object, and of the map itself.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "lode/wc3/constants.hpp"
#include "wc3/report/players/notes.hpp"
#include "wc3/report/players/wording.hpp"

namespace lode::wc3 {

/// The changes that a player would notice. Each version has its own names and numbers, and so its own wording.
std::vector<NoteLine> changed_lines(const ObjectDiff& object, const Wording& before, const Wording& after);

/// For a new object: its tooltip and its key figures. Players never saw its base, so that is not compared.
/// One without a button shows neither tooltip nor price in the game, so those that it only inherits are left out.
std::vector<NoteLine> introduction(const Object& object, bool has_button, const Wording& wording,
                                   const Constants& constants);

/// The terrain, the players and what is placed, in a few lines.
std::vector<NoteLine> map_lines(std::span<const MemberDiff> members, std::span<const DiffEntry> all,
                                const Hidden& hidden, const Wording& wording);

/// "130 → 120", with the new value marked.
std::vector<NotePiece> from_to(const std::string& before, const std::string& after);

/// "12–13": a base, and a number of dice with so many sides.
std::string roll_range(double base, double dice, double sides);

}  // namespace lode::wc3
