#pragma once

#include "wc3/jass/program.hpp"

namespace lode::wc3::jass {

struct ChatLine {
  std::string text;
  std::string matched;
};

/// What natives such as `GetTriggerUnit` answer. A thread has its own, which it inherits from the one that started it.
struct Responses {
  Word event = 0;  ///< Its `eventid`.
  Word trigger = 0;
  Word widget = 0;  ///< Whom the event is about.
  Word player = 0;
  Word other = 0;   ///< The killer, attacker, target, item, region or former owner.
  Word number = 0;  ///< The order, skill or state.
  float x = 0, y = 0;
  float amount = 0;
  const ChatLine* chat = nullptr;
  Word timer = 0;
  Word enumerated_unit = 0, enumerated_player = 0, enumerated_item = 0, enumerated_destructable = 0;
  Word filtered = 0;
};

}  // namespace lode::wc3::jass
