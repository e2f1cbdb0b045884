#pragma once

#include <memory>

#include "wc3/script/declarations.hpp"

namespace lode::wc3 {
struct Hit;
}

namespace lode::wc3::script {

/// The text of a chat line, of synchronised data, or of a frame's event.
struct EventText {
  std::string text;
  std::string matched{};  ///< What the trigger was registered for.
};

/// What natives such as `GetTriggerUnit` answer. A thread has its own, which it inherits from the one that started it.
struct Responses {
  Word event = 0;  ///< Its `eventid`.
  Word trigger = 0;
  Word widget = 0;  ///< Whom the event is about.
  Word player = 0;
  Word other = 0;   ///< The killer, attacker, target, item, region, former owner, button or frame.
  Word number = 0;  ///< The order, ability, type, state, key or kind of frame event.
  Word detail = 0;  ///< The skill's level, the ability's serial, the buyer, the keys that were held, or the dialog.
  float x = 0, y = 0;
  float amount = 0;
  std::shared_ptr<const EventText> text{};
  std::shared_ptr<Hit> hit{};  ///< A copy, which counts only until the event is over.
  Word timer = 0;
  Word enumerated_unit = 0, enumerated_player = 0, enumerated_item = 0, enumerated_destructable = 0;
  Word filtered = 0;
};

}  // namespace lode::wc3::script
