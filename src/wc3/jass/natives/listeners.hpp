// Which triggers wait for what, and running them.
#pragma once

#include <map>

#include "wc3/jass/natives/objects.hpp"
#include "wc3/jass/responses.hpp"

namespace lode::wc3::jass {

class Match;

/// The numbers that common.j gives the events which lode causes.
namespace event {
inline constexpr Word kVariable = 2, kGameState = 3, kTimer = 4, kEnterRegion = 5, kLeaveRegion = 6;
inline constexpr Word kPlayerState = 11, kAlliance = 12, kDefeat = 13, kVictory = 14, kLeave = 15, kChat = 16;
inline constexpr Word kUnitState = 59, kInRange = 61, kWidgetDeath = 89;
/// Nobody clicks, but scripts register these without naming them.
inline constexpr Word kButtonClick = 90, kDialogClick = 91;

/// An event that has two ids: one to register for a player's units, and one for a single unit.
struct OfUnit {
  Word of_player, of_unit;
};
inline constexpr OfUnit kAttacked{18, 62}, kDeath{20, 53}, kSelected{24, 57}, kDeselected{25, 58};
inline constexpr OfUnit kOrder{38, 75}, kPointOrder{39, 76}, kTargetOrder{40, 77};
inline constexpr OfUnit kLevel{41, 78}, kSkill{42, 79}, kDropItem{48, 85}, kPickUpItem{49, 86}, kUseItem{50, 87};
inline constexpr OfUnit kChangeOwner{270, 287}, kDamaged{308, 52};

bool is_caused(Word id);
}  // namespace event

inline constexpr Word kAnyState = -1;

struct Listener {
  Word trigger = 0;
  Word filter = 0;
  Word subject = 0;  ///< The handle, or the global, that it is about.
  Word state = kAnyState;
  Word comparison = 0;  ///< A `limitop`.
  float limit = 0;      ///< The limit to compare with, or a range.
  std::string text{};
  bool is_exact = false;
  float last = 0;  ///< The value of a polled state at the last poll.
  std::unordered_set<Word> inside{};
};

class Listeners {
 public:
  explicit Listeners(Match& match) : match_(match) {}

  /// Registers a listener, and returns the handle of the new `event`.
  Handle add(Word event, Listener listener);
  /// Drops the listeners to a handle that is being destroyed.
  void forget(Word subject);

  bool evaluate(TriggerObject& trigger, Responses responses);
  void execute(TriggerObject& trigger, Responses responses);
  /// Runs a trigger's conditions and then its actions, if it exists and is enabled.
  void fire(Word trigger, const Responses& responses);

  /// Fires the triggers that registered `event` for `subject`, in the order in which they did.
  void raise(Word event, Word subject, const Responses& responses);
  /// Fires the triggers that listen to the unit's owner, and then those that listen to the unit.
  void raise(event::OfUnit event, const Unit& unit, Responses responses = {});
  /// Fires the triggers that watch this state, and whose limit `value` meets.
  void raise_state(Word event, Word subject, Word state, float value, Responses responses);
  void variable_changed(std::int32_t global);
  void chat(const PlayerObject& from, const std::string& text);

 private:
  using Shared = std::vector<std::shared_ptr<Listener>>;

  /// The listeners to an event. It is a copy, since a trigger may register or destroy others.
  Shared live(Word event, Word subject);
  bool is_stale(const Listener& listener) const;
  bool covers(Word event, const Listener& listener, const UnitObject& candidate) const;
  float polled_value(Word event, const Listener& listener) const;
  void await_poll();
  void poll();
  void poll_place(Word event, Listener& listener, const std::vector<Word>& units);
  void poll_state(Word event, Listener& listener);

  Match& match_;
  std::map<std::pair<Word, Word>, Shared> by_subject_;
  std::vector<std::pair<Word, std::shared_ptr<Listener>>> polled_;
  bool is_poll_due_ = false;
  std::deque<ChatLine> said_;
};

/// Subscribes to the world's events, so that each raises the matching JASS event.
void relay_world_events(Match& match);

}  // namespace lode::wc3::jass
