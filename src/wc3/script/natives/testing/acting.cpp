// A test acts as a player. What a player could not do fails the test, and the message says why.
#include <fmt/format.h>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/rules/order_ids.hpp"
#include "wc3/script/natives/interface/dialogs.hpp"
#include "wc3/script/natives/interface/families.hpp"
#include "wc3/script/natives/interface/frames.hpp"
#include "wc3/script/natives/interface/input.hpp"
#include "wc3/script/natives/testing/families.hpp"
#include "wc3/script/natives/units/families.hpp"
#include "wc3/sim/abilities.hpp"
#include "wc3/sim/commands.hpp"
#include "wc3/sim/selection.hpp"
#include "wc3/sim/vision.hpp"

namespace lode::wc3::script {
namespace {

constexpr Word kLastKey = 0xFF, kAllMetaKeys = 15;

/// Why a player cannot do what the test asks.
struct Objection : std::runtime_error {
  using std::runtime_error::runtime_error;
};

Player& player_who_plays(Match& match, Word number) {
  std::vector<std::string> playing;
  for (Player& each : match.world.players.ordinary_players()) {
    if (each.slot != SlotState::playing) continue;
    if (std::cmp_equal(index_of(each.id), number)) return each;
    playing.push_back(std::to_string(index_of(each.id)));
  }
  throw Objection("that player is not playing; " +
                  (playing.empty() ? "nobody is" : "those who are: " + join(playing, ", ")));
}

/// Makes a native of an action, which takes the player and may throw a `Objection`.
template <auto Action, const Text& Verb>
struct Acted;
template <class Result, class... Parameters, Result (*Action)(Match&, Player&, Parameters...), const Text& Verb>
struct Acted<Action, Verb> {
  static Result native(Match& match, Word number, Parameters... arguments) {
    try {
      return Action(match, player_who_plays(match, number), arguments...);
    } catch (const Objection& refusal) {
      fail_test(match, fmt::format("Player({}) cannot {}", number, Verb), refusal.what());
      return Result();
    }
  }
};

template <class Kind>
Kind& required(Match& match, Handle handle) {
  if (Kind* object = match.handles.find_as<Kind>(handle.id)) return *object;
  const HandleObject* other = match.handles.find(handle.id);
  throw Objection(fmt::format("expected a {}, found {}", Kind::kType,
                              other != nullptr               ? fmt::format("a handle of type {}", other->type)
                              : handle.id >= Handles::kFirst ? "one that has been removed"
                              : handle                       ? "a handle of another type"
                                                             : "null"));
}

std::string label_of(const ButtonObject& button) { return std::string(trim(plain_text(button.text.get()))); }

std::string list_of(std::span<const ButtonObject* const> buttons) {
  std::vector<std::string> labels;
  labels.reserve(buttons.size());
  for (const ButtonObject* button : buttons) labels.push_back('"' + label_of(*button) + '"');
  return some_of(labels, 12);
}

void require_control(Match& match, const Player& player) {
  if (player.id == match.local_player() && !is_control_enabled(match))
    throw Objection("the script has turned user control off, as a cinematic does");
}

void require_sight(Match& match, const Player& player, const Unit& unit) {
  if (!is_visible(match.world, unit, player.id)) throw Objection("that player cannot see the unit");
}

/// An open dialog keeps the mouse from the rest of the game.
void require_mouse(Match& match, const Player& player) {
  require_control(match, player);
  if (const auto buttons = buttons_shown_to(match, player.id); !buttons.empty())
    throw Objection("a dialog is in the way; its buttons: " + list_of(buttons));
}

Unit& unit_within_reach(Match& match, const Player& player, Handle handle) {
  Unit& unit = *required<UnitObject>(match, handle).unit;
  require_mouse(match, player);
  if (!is_selectable(unit))
    throw Objection(!unit.is_alive() ? "the unit is dead"
                    : unit.is_hidden ? "the unit is hidden"
                                     : "the unit has Locust");
  return unit;
}

void select_as(Match& match, Player& player, Handle handle) {
  const Unit& unit = unit_within_reach(match, player, handle);
  if (player.id == match.local_player() && !is_selection_enabled(match))
    throw Objection("the script has turned selection off");
  require_sight(match, player, unit);
  clear_selection(match.world, player);
  select(match.world, player, unit, true);
}

Unit& unit_under_control(Match& match, const Player& player, Handle handle) {
  Unit& unit = unit_within_reach(match, player, handle);
  if (unit.owner != player.id && !match.world.players.grants(unit.owner, player.id, Alliance::shared_control))
    throw Objection(fmt::format("it belongs to Player({}), who does not share control", index_of(unit.owner)));
  return unit;
}

bool command_as(Match& match, const Player& player, Handle handle, Text order, const OrderTarget& target) {
  Unit& unit = unit_under_control(match, player, handle);
  // Lua turns an order's number into text on the way here.
  Word id = parse_integer<Word>(order).value_or(order_named(order));
  if (id == 0) id = static_cast<Word>(match.catalogue.unit_named(order).number());
  if (id == 0) throw Objection(fmt::format(R"(no order, and no unit to train, is named "{}")", order));
  return issue_order(match, unit, {id, target});
}

void cast_as(Match& match, const Player& player, Handle handle, Rawcode id, const OrderTarget& target) {
  Unit& unit = unit_under_control(match, player, handle);
  const Ability* ability = find_ability(unit, id);
  if (ability == nullptr) throw Objection(fmt::format("the unit has no ability '{}'", to_string(id)));
  const Refusal refusal = check_cast(match.world, unit, *ability, aim_for(match.world, *ability, target));
  if (refusal != Refusal::none)
    throw Objection(fmt::format("'{}': {}", to_string(id), explain(refusal, match.world, unit, *ability)));
  if (ability->item == nullptr && (!ability->has_button || ability->times_hidden > 0))
    throw Objection(fmt::format("'{}' shows no button", to_string(id)));
  if (!cast(match.world, unit, *ability, target)) throw Objection("the unit cannot act");
}

void cast_plainly_as(Match& match, Player& player, Handle unit, Rawcode id) { cast_as(match, player, unit, id, {}); }

void cast_at_point_as(Match& match, Player& player, Handle unit, Rawcode id, float x, float y) {
  cast_as(match, player, unit, id, Point{x, y});
}

void cast_at_target_as(Match& match, Player& player, Handle unit, Rawcode id, Handle target) {
  cast_as(match, player, unit, id, required<WidgetObject>(match, target).target());
}

bool order_as(Match& match, Player& player, Handle unit, Text order) {
  return command_as(match, player, unit, order, {});
}

bool order_to_point_as(Match& match, Player& player, Handle unit, Text order, float x, float y) {
  return command_as(match, player, unit, order, Point{x, y});
}

bool order_at_target_as(Match& match, Player& player, Handle unit, Text order, Handle target) {
  if (const auto* other = match.handles.find_as<UnitObject>(target.id)) require_sight(match, player, *other->unit);
  return command_as(match, player, unit, order, required<WidgetObject>(match, target).target());
}

void leave_as(Match& match, Player& player) {
  player.slot = SlotState::left;
  const Word handle = match.player(player.id).id;
  match.listeners.raise(event::kLeave, handle, {.player = handle});
}

void click_button_as(Match& match, Player& player, Text text) {
  const auto buttons = buttons_shown_to(match, player.id);
  if (buttons.empty())
    throw Objection(match.world.now() == Time{}
                        ? "no dialog is shown to that player; the game shows none while the map starts"
                        : "no dialog is shown to that player");
  const std::string wanted(trim(plain_text(text)));
  const auto found = std::ranges::find_if(buttons, [&](const ButtonObject* each) { return label_of(*each) == wanted; });
  if (found == buttons.end())
    throw Objection(fmt::format(R"(none reads "{}"; those shown: {})", text, list_of(buttons)));
  const bool quits = (*found)->quits;
  click_button(match, player.id, **found);
  if (quits && player.slot == SlotState::playing) leave_as(match, player);
}

std::string frame_for_people(const FrameObject& frame) {
  return frame.name.get().empty() ? "a frame with no name" : fmt::format(R"(the frame "{}")", frame.name.get());
}

FrameObject& usable_frame(Match& match, const Player& player, Handle handle) {
  auto& frame = required<FrameObject>(match, handle);
  const std::string view =
      player.id == match.local_player()
          ? ""
          : fmt::format(" for Player({}), whose screen is the only one that lode has", index_of(match.local_player()));
  const FrameObject* hidden = hiding_frame(match, frame);
  if (hidden == &frame) throw Objection(frame_for_people(frame) + " is hidden" + view);
  if (hidden != nullptr)
    throw Objection(
        fmt::format("{} is inside {}, which is hidden{}", frame_for_people(frame), frame_for_people(*hidden), view));
  if (!frame.is_enabled) throw Objection(frame_for_people(frame) + " is disabled" + view);
  return frame;
}

void click_frame_as(Match& match, Player& player, Handle handle) {
  const FrameObject& frame = usable_frame(match, player, handle);
  if (equal_ignoring_case(frame.kind.get(), "BACKDROP"))
    throw Objection(frame_for_people(frame) + " is a BACKDROP, which takes no clicks");
  if (frame.is_stand_in && !frame.is_listened_to)
    throw Objection(frame_for_people(frame) + " was not made by the script, and no trigger listens to it");
  click_frame(match, player.id, frame);
}

void type_as(Match& match, Player& player, Handle handle, Text text) {
  FrameObject& frame = usable_frame(match, player, handle);
  if (!frame.may_be("EDITBOX"))
    throw Objection(fmt::format("{} is a {}, not an EDITBOX", frame_for_people(frame), frame.kind.get()));
  type_in_frame(match, player.id, frame, text);
}

void press_key_as(Match& match, Player& player, Handle key, Word meta_keys) {
  if (key.id <= 0 || key.id > kLastKey) throw Objection("expected an oskeytype, such as OSKEY_A");
  if (meta_keys < 0 || meta_keys > kAllMetaKeys)
    throw Objection(fmt::format("the meta keys are {}, not a sum of 1 (Shift), 2 (Ctrl), 4 (Alt) and 8", meta_keys));
  require_control(match, player);
  raise_key(match, player.id, {key.id, meta_keys, true});
  raise_key(match, player.id, {key.id, meta_keys, false});
}

void click_ground_as(Match& match, Player& player, float x, float y) {
  require_mouse(match, player);
  click_ground(match, player.id, {x, y});
}

void send_chat(Match& match, Word number, Text text) {
  if (number < 0 || std::cmp_greater_equal(number, match.world.players.slots()))
    return fail_test(match, fmt::format("Player({}) cannot chat", number), "there is no such player");
  match.listeners.chat(match.player(static_cast<PlayerId>(number)), std::string(text));
}

constexpr Text kToSelect = "select the unit", kToOrder = "order the unit", kToLeave = "leave";
constexpr Text kToClickButton = "click the button", kToClickFrame = "click the frame", kToType = "type in the frame";
constexpr Text kToPress = "press the key", kToClickGround = "click the ground", kToCast = "cast the spell";

}  // namespace

Natives acting_natives() {
  return {
      {"SendChat", send_chat},
      {"PlayerSelect", Acted<select_as, kToSelect>::native},
      {"PlayerOrder", Acted<order_as, kToOrder>::native},
      {"PlayerOrderPoint", Acted<order_to_point_as, kToOrder>::native},
      {"PlayerOrderTarget", Acted<order_at_target_as, kToOrder>::native},
      {"PlayerCast", Acted<cast_plainly_as, kToCast>::native},
      {"PlayerCastPoint", Acted<cast_at_point_as, kToCast>::native},
      {"PlayerCastTarget", Acted<cast_at_target_as, kToCast>::native},
      {"PlayerClickButton", Acted<click_button_as, kToClickButton>::native},
      {"PlayerClickFrame", Acted<click_frame_as, kToClickFrame>::native},
      {"PlayerTypeInFrame", Acted<type_as, kToType>::native},
      {"PlayerPressKey", Acted<press_key_as, kToPress>::native},
      {"PlayerClickGround", Acted<click_ground_as, kToClickGround>::native},
      {"PlayerLeave", Acted<leave_as, kToLeave>::native},
  };
}

}  // namespace lode::wc3::script
