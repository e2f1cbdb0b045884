// The numbers that common.j gives the events which lode causes.
#pragma once

#include <algorithm>
#include <array>

#include "wc3/script/declarations.hpp"

namespace lode::wc3::script::event {

inline constexpr Word kVariable = 2, kGameState = 3, kTimer = 4, kEnterRegion = 5, kLeaveRegion = 6;
inline constexpr Word kTrackableHit = 7, kTrackableTrack = 8;
inline constexpr Word kPlayerState = 11, kAlliance = 12, kDefeat = 13, kVictory = 14, kLeave = 15, kEscape = 17;
inline constexpr Word kUnitState = 59, kInRange = 61, kWidgetDeath = 89, kButtonClick = 90, kDialogClick = 91;
/// The game's own, and not the 16 of `EVENT_PLAYER_CHAT`.
inline constexpr Word kChat = 96;
/// Left, right, down and up follow this, each as pressed and then as released.
inline constexpr Word kFirstArrowKey = 261;
inline constexpr Word kMouseDown = 305, kMouseUp = 306, kMouseMove = 307;
inline constexpr Word kSyncData = 309, kFrame = 310, kKey = 311, kKeyDown = 312, kKeyUp = 313;

/// An event that has two ids: one to register for a player's units, and one for a single unit.
struct OfUnit {
  Word of_player, of_unit;
};
inline constexpr OfUnit kAttacked{18, 62}, kDeath{20, 53}, kDecay{21, 54}, kSelected{24, 57}, kDeselected{25, 58};
inline constexpr OfUnit kOrder{38, 75}, kPointOrder{39, 76}, kTargetOrder{40, 77};
inline constexpr OfUnit kLevel{41, 78}, kSkill{42, 79}, kDropItem{48, 85}, kPickUpItem{49, 86}, kUseItem{50, 87};
inline constexpr OfUnit kChangeOwner{270, 287}, kDamaged{308, 52}, kDamaging{315, 314};
inline constexpr OfUnit kRevivable{43, 80}, kSummon{47, 84}, kLoaded{51, 88};
inline constexpr OfUnit kSell{269, 286}, kSellItem{271, 288}, kPawn{277, 294};

/// By `CastStep`.
inline constexpr std::array<OfUnit, 5> kSpell{{{272, 289}, {273, 290}, {274, 291}, {275, 292}, {276, 293}}};
/// By `JobStep`. A building cannot be listened to before it is begun, so that event has no id for a single unit.
using JobEvents = std::array<OfUnit, 3>;
inline constexpr JobEvents kConstruct{{{26, -1}, {27, 64}, {28, 65}}}, kUpgrade{{{29, 66}, {30, 67}, {31, 68}}};
inline constexpr JobEvents kTrain{{{32, 69}, {33, 70}, {34, 71}}}, kResearch{{{35, 72}, {36, 73}, {37, 74}}};
inline constexpr JobEvents kRevive{{{44, 81}, {45, 82}, {46, 83}}};
/// By `JobKind`.
inline constexpr std::array kJobs{kTrain, kResearch, kRevive, kUpgrade, kConstruct};

/// Whether the world, a native or a test that acts as a player can cause it.
constexpr bool is_caused(Word id) {
  const std::array alone{kVariable,    kGameState, kTimer,       kEnterRegion, kLeaveRegion, kPlayerState, kAlliance,
                         kDefeat,      kVictory,   kLeave,       kEscape,      kChat,        kUnitState,   kWidgetDeath,
                         kButtonClick, kMouseDown, kDialogClick, kMouseUp,     kMouseMove};
  const std::array pairs{kAttacked,   kDeath,       kDecay,    kSelected, kDeselected, kOrder,
                         kPointOrder, kTargetOrder, kLevel,    kSkill,    kDropItem,   kPickUpItem,
                         kUseItem,    kChangeOwner, kDamaged,  kDamaging, kRevivable,  kSummon,
                         kLoaded,     kSell,        kSellItem, kPawn};
  const auto has_it = [id](const auto& all) {
    return std::ranges::any_of(all, [id](OfUnit pair) { return pair.of_player == id || pair.of_unit == id; });
  };
  return std::ranges::count(alone, id) > 0 || (id >= kFirstArrowKey && id < kFirstArrowKey + 8) ||
         (id >= kSyncData && id <= kKeyUp) || has_it(pairs) || has_it(kSpell) || std::ranges::any_of(kJobs, has_it);
}

}  // namespace lode::wc3::script::event
