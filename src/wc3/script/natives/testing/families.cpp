#include "wc3/script/natives/testing/families.hpp"

namespace lode::wc3::script {

// This is compiled after any common.j, or after none, so it names only the types that are built in.
std::string_view helper_script() {
  return R"(native Assert takes boolean holds, string message returns nothing
native AssertInteger takes integer found, integer expected, string message returns nothing
native AssertReal takes real found, real expected, string message returns nothing
native AssertString takes string found, string expected, string message returns nothing
native SendChat takes integer playerNumber, string text returns nothing
native WasShown takes string part returns boolean
native GameSeconds takes nothing returns real
native SavedFileHas takes string path, string part returns boolean
native WaitUntil takes code condition, real seconds, string message returns nothing
native PlayerSelect takes integer playerNumber, handle whichUnit returns nothing
native PlayerOrder takes integer playerNumber, handle whichUnit, string order returns boolean
native PlayerOrderPoint takes integer playerNumber, handle whichUnit, string order, real x, real y returns boolean
native PlayerOrderTarget takes integer playerNumber, handle whichUnit, string order, handle target returns boolean
native PlayerCast takes integer playerNumber, handle whichUnit, integer abilityId returns nothing
native PlayerCastPoint takes integer playerNumber, handle whichUnit, integer abilityId, real x, real y returns nothing
native PlayerCastTarget takes integer playerNumber, handle whichUnit, integer abilityId, handle target returns nothing
native PlayerClickButton takes integer playerNumber, string text returns nothing
native PlayerClickFrame takes integer playerNumber, handle frame returns nothing
native PlayerTypeInFrame takes integer playerNumber, handle frame, string text returns nothing
native PlayerPressKey takes integer playerNumber, handle key, integer metaKeys returns nothing
native PlayerClickGround takes integer playerNumber, real x, real y returns nothing
native PlayerLeave takes integer playerNumber returns nothing
)";
}

Families testing_families() {
  return {
      {"Test helpers that assert", assertion_natives()},
      {"Test helpers that act as a player", acting_natives()},
      {"Test helpers that wait", waiting_natives()},
  };
}

}  // namespace lode::wc3::script
