#include "support/firefall.hpp"

namespace lode::test {
namespace {

TEST(Scenario, EachKindOfExpectationCanFail) {
  const firefall::Played played =
      play_program("Yes",
                   "[[expect]]\nsuccess=false\nregister=1\ntargets='a'\nexists=false\neffects={7=1}\nposition=[1,1]\n"
                   "velocity=[1,1]\nflags={dead=true}\nhealth=1\nstats={1=1}\n[[expect]]\nentity='nobody'\nhealth=1");
  EXPECT_EQ(played.expectations_met(), 0U);
  ASSERT_THAT(played.expectations, SizeIs(11));
  EXPECT_EQ(to_string(played.expectations[4]),
            "s.toml, line 2: at 0 ms, expected user to have effects = {7 = 1}, found {}");
}

TEST(Scenario, SaysWhatIsWrong) {
  const auto refusal = [](const std::string& text) { return error_of([&] { play_program("Yes", text); }); };
  EXPECT_EQ(refusal("[entities.a]\nhelth = 3"), "s.toml, line 3: 'helth' means nothing here\ndid you mean health?");
  EXPECT_THAT(refusal("[entities.a]\nstates = ['glidng']"), HasSubstr("did you mean gliding"));
  EXPECT_THAT(refusal("[[expect]]\nflags = {restrict_movment = false}"),
              HasSubstr("no state or flag 'restrict_movment'"));
  EXPECT_THAT(refusal("[[expect]]\nat = 1"), HasSubstr("this expects nothing"));
  EXPECT_THAT(refusal("[[events]]\nat = -1"), HasSubstr("line 3: a time must be 0 to"));
  EXPECT_THAT(refusal("[[events]]\nentity = 'usr'"), HasSubstr("there is no entity 'usr'"));
  EXPECT_THAT(refusal("[[events]]\napply = 9"), HasSubstr("line 2: there is no effect 9"));
  EXPECT_THAT(refusal("[[events]]\nmove = [1]"), HasSubstr("expected [x, y] or [x, y, z] for 'move'"));
  for (const char* text : {"", "version = 2"})
    EXPECT_THAT(error_of([&] { firefall::read_scenario({{}, "s.toml", text}); }), HasSubstr("version"));
}

}  // namespace
}  // namespace lode::test
