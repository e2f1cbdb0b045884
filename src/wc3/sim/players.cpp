#include "wc3/sim/players.hpp"

namespace lode::wc3 {
namespace {

constexpr std::int32_t kFirstEditorWith24Players = 6060;

}  // namespace

std::int32_t Player::upgrade_level(Rawcode upgrade) const {
  for (const auto& [known, level] : upgrades) {
    if (known->id == upgrade) return level;
  }
  return 0;
}

Players::Players(const Map& map)
    : ordinary_(map.info() && map.info()->editor_version.value_or(0) >= kFirstEditorWith24Players ? 24 : 12) {
  for (std::size_t index = 0; index < slots(); ++index) {
    const auto player = static_cast<PlayerId>(index);
    Player& each = players_[index];
    each.id = player;
    each.name = "Player " + std::to_string(index + 1);
    each.team = each.colour = static_cast<std::int32_t>(index);
    each.grants.fill(only(player));
    if (index >= ordinary_) {
      each.slot = SlotState::playing;
      each.controller = player == neutral_hostile() ? Controller::creep : Controller::neutral;
    }
    grant(player, neutral_passive(), Alliance::passive, true);
  }
  (*this)[neutral_passive()].grants[static_cast<std::size_t>(Alliance::passive)] = kAllPlayers;
  (*this)[neutral_hostile()].states[static_cast<std::size_t>(PlayerState::gives_bounty)] = 1;
}

void Players::grant(PlayerId from, PlayerId to, Alliance what, bool is_granted) {
  PlayerSet& set = (*this)[from].grants.at(static_cast<std::size_t>(what));
  set = is_granted || from == to ? set | only(to) : set & ~only(to);
}

Traits Players::side(PlayerId seen_by, PlayerId other) const {
  if (seen_by == other) return trait::own;
  if (is_enemy(seen_by, other)) return trait::enemy;
  return other == neutral_passive() ? trait::neutral : trait::ally;
}

}  // namespace lode::wc3
