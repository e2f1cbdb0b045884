// One behaviour of one command. The expected values are worked out from docs/firefall/aptitude.md.
#pragma once

#include <array>

namespace lode::test {

struct Case {
  const char* program;
  const char* expected;  ///< The keys of one expectation.
  const char* world = "";
};

inline constexpr const char* kThree =
    "entities={a={position=[0,3],faction=2},b={position=[0,2],health=400},c={position=[4,0],faction=0,kind='deployable'"
    ",states=['interactive']}}";
inline constexpr const char* kAffected =
    "entities={a={states=['dead'],effects=[7]},b={states=['gliding'],effects=[7,7]},c={}}";
inline constexpr const char* kCrew =
    "entities={user={vehicle='car',owner='a',states=['driver']},car={kind='vehicle'},a={vehicle='car'},b={kind='"
    "deployable',owner='user'}}";
inline constexpr const char* kThreeWithTarget =
    "targets=['a']\nentities={a={position=[0,3],faction=2},b={position=[0,2],health=400},c={position=[4,0],faction=0,"
    "kind='deployable',states=['interactive']}}";
inline constexpr const char* kWalker = "entities.a={position=[9,0]}\nevents=[{at=1,entity='a',move=[1,0]}]";

}  // namespace lode::test
