#include "wc3/lint/lint.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "wc3/lint/linting.hpp"

namespace lode::test {
namespace {

TEST(Lint, TheGameAloneAndTheSampleGameHaveNoFindings) {
  EXPECT_THAT(wc3::lint::inspect(with_lint_game({})).findings, IsEmpty());
  EXPECT_THAT(wc3::lint::inspect(with_map({})).findings, IsEmpty());
}

TEST(Lint, MissingObjectOfEachKind) {
  EXPECT_THAT(found("missing-object", {{holder("Ablt,A0ZZ")}}), one("error h000 uabi", "ability A0ZZ"));
  EXPECT_THAT(found("missing-object", {{{"hall", "", {{"utra", "foot,h0ZZ"}}}}}), one("error hall utra", "unit h0ZZ"));
  EXPECT_THAT(found("missing-object", {{{"hall", "", {{"usei", "foot"}}}}}), one("error hall usei", "item foot"));
  EXPECT_THAT(found("missing-object", {{{"hall", "", {{"ures", "R0ZZ"}}}}}), one("error hall ures", "upgrade R0ZZ"));
  EXPECT_THAT(found("missing-object", {{}, {{"Ablt", "A000", {{"abuf", "B0ZZ", 2}}}}}),
              one("error A000 abuf", "buff B0ZZ"));
}

TEST(Lint, WhatTheGameLacksBlanksGroupsAndPunctuationAreNotMissing) {
  EXPECT_THAT(
      found("missing-object", {{holder("Agon,_, ,A/:!"), {"foot", "h001", {{"ureq", "TWN1"}}}}, {{"Ablt", "A/:!"}}}),
      IsEmpty());
}

TEST(Lint, AScriptsIdIsMissingOnlyWhereACallNeedsAnObject) {
  EXPECT_THAT(found("missing-object", {.others = script("call CreateUnit(Player(0), 'h0ZZ', 0, 0, 0)")}),
              one("error", "h0ZZ does not exist (CreateUnit in main)"));
  EXPECT_THAT(
      found("missing-object", {.others = script("call CreateUnit(p, 'h0ZZ' + i, 0, 0, 0)\ncall SetTerrainType(0, 0, "
                                                "'Ldrt')\n// call CreateItem('I0ZZ', 0, 0)")}),
      IsEmpty());
}

TEST(Lint, AnIdThatTheScriptCountsUpToIsReached) {
  EXPECT_THAT(found("unreached-object",
                    {{{"foot", "h001"}, {"foot", "h002"}, {"foot", "h004"}}, {}, script("set x = 'h000' + i")}),
              one("note h004"));
}

TEST(Lint, UnknownBase) {
  EXPECT_THAT(found("unknown-base", {{{"zzzz", "h000"}}}), one("error h000", "a copy of zzzz"));
  EXPECT_THAT(found("unknown-base", {{{"foot", "h000"}, {"h000", "h001"}}}), IsEmpty());
}

TEST(Lint, MissingAndUnusedStrings) {
  const std::pair<std::string, std::string> strings{"war3map.wts",
                                                    "STRING 2\n{\na\n}\nSTRING 9\n{\nb\n}\nSTRING 10\n{\nc\n}\n"};
  const Draft draft{{{"foot", "", {{"unam", "TRIGSTR_001"}, {"utub", "TRIGSTR_002"}}}}, {}, {strings}};
  EXPECT_THAT(found("missing-string", draft), one("error foot unam", "string 1 "));
  EXPECT_THAT(found("unused-strings", draft), one("note", "2 strings are unused: 9, 10"));
  const Draft whole{{{"foot", "", {{"utub", "TRIGSTR_2"}}}},
                    {},
                    {strings, script("call F(\"TRIGSTR_009\")")[0], {"war3map.wtg", "TRIGSTR_010 TRIGSTR_011"}}};
  EXPECT_THAT(found("missing-string", whole), IsEmpty());
  EXPECT_THAT(found("unused-strings", whole), IsEmpty());
  EXPECT_THAT(found("missing-string", {.others = script("call F(\"TRIGSTR_004\")")}), one("error", "string 4 "));
  EXPECT_THAT(found("missing-string", {.others = script("// call F(\"TRIGSTR_004\")")}), IsEmpty());
}

TEST(Lint, ATooltipQuotesWhatIsMissing) {
  const auto with_tooltip = [](const char* text) {
    return found("tooltip-missing-object", {{}, {{"Ablt", "A000", {{"aub1", text, 2}}}}});
  };
  EXPECT_THAT(with_tooltip("<A0ZZ,DataA1>"), one("warning A000 aub1", "level 2 quotes <A0ZZ,DataA1>, but no object"));
  EXPECT_THAT(with_tooltip("<A000,DataZ1>"), one("warning A000 aub1", "has no column DataZ1"));
  EXPECT_THAT(with_tooltip("<A000,DataA2> if <3, or x> 5, at <1000,2000>"), IsEmpty());
}

TEST(Lint, ATooltipQuotesItsBasesNumber) {
  const Obj stronger{"Ablt", "A000", {{"Blt1", 250.0F, 2, 1}}};
  EXPECT_THAT(found("tooltip-base-number", {{}, {stronger}}),
              one("warning A000 aub1", "<Ablt,DataA2>, which shows 200, but this copy has 250"));
  EXPECT_THAT(found("tooltip-base-number", {{}, {{"Ablt", "A000", {{"Blt1", 200.0F, 2, 1}}}}}), IsEmpty());
  EXPECT_THAT(found("tooltip-base-number", {{holder("Aloc,A000")}, {stronger}}), IsEmpty())
      << "nobody reads a dummy's tooltip";
  EXPECT_THAT(found("tooltip-base-number", {{}, {{"Ablt", "A000", {{"Blt1", 1.5F, 2, 1}}}}}),
              one("warning", "this copy has 1.5"));
}

TEST(Lint, AnItemQuotesTheBaseOfItsAbility) {
  const auto with_abilities = [](const char* list) {
    return found("tooltip-base-number", {{},
                                         {{"Aarm", "A000", {{"Arm1", 5, 1, 1}}}},
                                         {{"war3map.w3t", object_file({{"ring", "I000", {{"iabi", list}}}})}}});
  };
  EXPECT_THAT(with_abilities("A000"), one("warning I000 utub", "shows 2, but its ability A000 has 5"));
  EXPECT_THAT(with_abilities("A000,Aarm"), IsEmpty());
}

TEST(Lint, OrdersClashWhateverTheOrderFieldSays) {
  EXPECT_THAT(found("order-clash", {{holder("Ablt,A000")}, {{"Ablt", "A000", {{"aord", "other"}}}}}),
              one("warning h000 uabi", "share the order bolt"));
  EXPECT_THAT(found("order-clash", {{holder("Apas,A000")}, {{"Apas", "A000"}}}), IsEmpty());
}

TEST(Lint, ChannelHasTheOrderOfItsDataField) {
  EXPECT_THAT(found("order-clash", {{holder("Ablt,A000")}, {{"ANcl", "A000", {{"Ncl6", "Bolt", 1, 6}}}}}),
              one("warning h000"));
  EXPECT_THAT(found("order-clash", {{holder("ANcl,A000")}, {{"ANcl", "A000", {{"Ncl6", "roar", 1, 6}}}}}), IsEmpty());
}

TEST(Lint, OneOrderIsHarmlessOnMarksAndOnASecondHotkey) {
  EXPECT_THAT(found("order-clash", {{holder("ANcl,A000")}, {{"ANcl", "A000"}}}), IsEmpty());
  EXPECT_THAT(found("order-clash", {{holder("Ablt,A000")}, {{"Ablt", "A000", {{"ahky", "Q"}}}}}), IsEmpty());
  EXPECT_THAT(found("order-clash", {{holder("Ablt,A000")}, {{"Ablt", "A000", {{"ahky", "Q"}, {"anam", "Hail"}}}}}),
              SizeIs(1));
}

TEST(Lint, WhatNoPlayerIsLikelyToMeetIsOnlyANote) {
  const Obj stronger{"Ablt", "A000", {{"Blt1", 250.0F, 2, 1}}};
  // Only a unit that nothing leads to has the ability, and the script gives it to a dummy.
  EXPECT_THAT(
      found("tooltip-base-number", {{holder("A000")}, {stronger}, script("call UnitAddAbility(dummy, 'A000')")}),
      one("note A000"));
  EXPECT_THAT(
      found("tooltip-base-number", {{{"Hero", "H000", {{"uabi", "A000"}}}}, {stronger}, script("set x = 'H000'")}),
      one("warning A000"));
}

TEST(Lint, LevelsThatWereTakenAwayAndUnitsThatATableSwitchesAreNoFault) {
  EXPECT_THAT(found("edit-above-levels", {{}, {{"Ablt", "A000", {{"alev", 1}, {"Blt1", 7.F, 2, 1}}}}}),
              one("note A000"));
  const std::string table = "set kinds[0] = 'foot'\nset kinds[1] = 'Hero'\n";
  const auto clashes = [&](const std::string& code) {
    return found("hotkey-clash",
                 {{{"Hero", "", {{"uhot", "F"}}}, {"hall", "", {{"uhpm", 1}}}}, {}, script(table + code)});
  };
  EXPECT_THAT(clashes(""), SizeIs(1));
  EXPECT_THAT(clashes("call SetPlayerUnitAvailableBJ(kinds[i], false, p)"), IsEmpty());
}

TEST(Lint, OrdersClashThroughASpellBookThatHoldsItself) {
  EXPECT_THAT(found("order-clash",
                    {{holder("Ablt,A001")}, {{"Ablt", "A000"}, {"Aspb", "A001", {{"spb1", "A000,A001", 1, 1}}}}}),
              one("warning h000"));
}

TEST(Lint, HotkeysClash) {
  EXPECT_THAT(found("hotkey-clash", {{{"Hero", "", {{"uhot", "f"}}}, {"hall", "", {{"uhpm", 1}}}}}),
              one("warning hall utra", "foot and Hero share the hotkey F"));
  EXPECT_THAT(found("hotkey-clash", {{holder("A000")}, {{"Ablt", "A000", {{"ahky", "M"}}}}}),
              one("warning h000 uabi", "Move and A000"));
  EXPECT_THAT(found("hotkey-clash", {{holder("A000")}, {{"Apas", "A000", {{"ahky", "M"}}}}}), IsEmpty());
  EXPECT_THAT(found("hotkey-clash", {{{"work", "", {{"uabi", "A000"}}}}, {{"Ablt", "A000", {{"ahky", "F"}}}}}),
              IsEmpty())
      << "the build menu is another card";
}

TEST(Lint, ButtonsClash) {
  EXPECT_THAT(found("button-clash", {{holder("Ablt,A000")}, {{"Apas", "A000", {{"abpx", 0}}}}}),
              one("warning h000 uabi", "Ablt and A000 share the place 0,2"));
  EXPECT_THAT(found("button-clash", {{holder("Ablt,Apas")}}), IsEmpty());
}

TEST(Lint, ButtonsThatNobodySeesDoNotClash) {
  const std::vector<Mod> hidden{{"abpx", 0}, {"abpy", -11}};
  EXPECT_THAT(found("button-clash", {{holder("A000,A001")}, {{"Apas", "A000", hidden}, {"Apas", "A001", hidden}}}),
              IsEmpty());
  EXPECT_THAT(found("button-clash", {{holder("ANcl,A000")}, {{"ANcl", "A000"}}}), IsEmpty())
      << "Channel is not visible";
  const std::vector<Obj> twin{{"Apas", "A000"}};
  EXPECT_THAT(found("button-clash", {{holder("Apas,A000,Aloc")}, twin}), IsEmpty());
  EXPECT_THAT(found("button-clash", {{holder("Apas,A000")}, twin, script("call CreateUnit(enemy, 'h000', 0, 0, 0)")}),
              IsEmpty());
  EXPECT_THAT(
      found("button-clash", {{holder("Apas,A000")}, twin, script("call SetPlayerAbilityAvailable(p, 'A000', false)")}),
      IsEmpty());
  EXPECT_THAT(found("button-clash", {{holder("Apas,A000")}, twin, script("")}), one("note h000"))
      << "nothing makes it yet";
  EXPECT_THAT(
      found("button-clash", {{holder("Apas,A000"), {"hall", "", {{"utra", "h000"}}}}, twin, script("call F('hall')")}),
      one("warning h000"));
}

TEST(Lint, ACardHoldsTwelveButtonsWithTheGamesOwn) {
  const auto with_passives = [](int count) {
    Draft draft;
    std::vector<std::string> ids;
    for (int i = 0; i < count; ++i) draft.abilities.push_back({"Apas", ids.emplace_back(fmt::format("A{:03}", i))});
    draft.units = {holder(join(ids, ","))};
    return found("too-many-buttons", draft);
  };
  // Move, Stop, Hold Position and Patrol.
  EXPECT_THAT(with_passives(8), IsEmpty());
  EXPECT_THAT(with_passives(9), one("warning h000 uabi", "has 13 buttons"));
}

TEST(Lint, EditsAboveTheLevelCount) {
  EXPECT_THAT(found("edit-above-levels", {{}, {{"Ablt", "A000", {{"Blt1", 300.0F, 3, 1}}}}}),
              one("warning A000 Blt1", "level 3, but it has 2 levels"));
  EXPECT_THAT(found("edit-above-levels", {{}, {{"Ablt", "A000", {{"Blt1", 300.0F, 3, 1}, {"alev", 3}}}}}), IsEmpty());
  EXPECT_THAT(found("edit-above-levels", {{}, {{"Ablt", "A000", {{"Blt1", 200.0F, 3, 1}}}}}), IsEmpty())
      << "it repeats the last level";
}

TEST(Lint, EditsToFieldsThatTheBaseLacks) {
  EXPECT_THAT(found("foreign-field", {{}, {{"Ablt", "A000", {{"Arm1", 3, 1, 1}}}}}),
              one("warning A000 Arm1", "no field of Ablt, so the edit sets DataA (Blt1)"));
  EXPECT_THAT(found("foreign-field", {{{"foot", "", {{"zzzz", 1}}}}}), one("warning foot zzzz"));
  EXPECT_THAT(found("foreign-field", {{{"foot", "", {{"wurs", 42}}}}, {{"Aarm", "A000", {{"Arm1", 3, 1, 1}}}}}),
              IsEmpty());
}

TEST(Lint, EditsOfTheWrongType) {
  EXPECT_THAT(found("wrong-type", {{{"foot", "", {{"uhpm", "many"}}}}}),
              one("error foot uhpm", "takes an integer, but the edit stores text"));
  EXPECT_THAT(found("wrong-type", {{{"foot", "", {{"uhpm", 1.5F}}}}}), one("warning foot uhpm"));
  EXPECT_THAT(found("wrong-type", {{{"foot", "", {{"uhpm", 2.0F}}}}}), one("note foot uhpm"));
  EXPECT_THAT(found("wrong-type", {{{"foot", "", {{"uhpm", 2}}}}}), IsEmpty());
}

TEST(Lint, ARequirementThatNothingOffers) {
  const std::vector<Obj> units{{"farm", "h000"}, {"foot", "", {{"ureq", "h000"}}}};
  EXPECT_THAT(found("unmet-requirement", {units}), one("warning foot ureq", "requires h000, which nothing builds"));
  EXPECT_THAT(found("unmet-requirement", {units, {}, script("call CreateUnit(p, 'h000', 0, 0, 0)")}), IsEmpty());
  EXPECT_THAT(found("unmet-requirement", {{units[0], units[1], {"work", "", {{"ubui", "h000"}}}}}), IsEmpty());
  EXPECT_THAT(found("unmet-requirement", {{{"farm", "h000", {{"udep", "farm"}}}, units[1]}}), IsEmpty())
      << "a farm counts as one";
}

TEST(Lint, ARequirementOfALevelThatIsNotThere) {
  const auto with_amounts = [](const char* amounts) {
    return found("unmet-requirement", {{{"foot", "", {{"ureq", "farm,Rarm"}, {"urqa", amounts}}}}});
  };
  EXPECT_THAT(with_amounts("1,4"), one("warning foot ureq", "at level 4, and that has 3 levels"));
  EXPECT_THAT(with_amounts("4,3"), IsEmpty());
}

TEST(Lint, RequirementsInACircle) {
  EXPECT_THAT(found("unmet-requirement", {{{"farm", "", {{"ureq", "hall"}}}, {"hall", "", {{"ureq", "farm"}}}}}),
              SizeIs(2));
  EXPECT_THAT(found("unmet-requirement", {{{"farm", "", {{"ureq", "hall"}}}}}), IsEmpty());
}

TEST(Lint, ObjectsThatNothingReaches) {
  const Draft draft{{holder("A000")}, {{"Ablt", "A000"}}};
  EXPECT_THAT(found("unreached-object", {draft.units, draft.abilities, script("")}),
              ElementsAre(StartsWith("note h000"), StartsWith("note A000")));
  EXPECT_THAT(found("unreached-object", {draft.units, draft.abilities, script("set id = $68303030")}), IsEmpty());
  EXPECT_THAT(found("unreached-object", draft), IsEmpty()) << "with no script and nothing placed, nothing is known";
}

TEST(Lint, OneCauseIsOneFindingEvenWhenItsFirstObjectIsHidden) {
  const Files map{{"war3map.w3u", object_file({{"foot", "h000", {{"zzzz", 1}}},
                                               {"foot", "h001", {{"zzzz", 1}}},
                                               {"foot", "h002", {{"zzzz", 1}}}})}};
  const auto report = wc3::lint::inspect(with_lint_game(map),
                                         {.hides = [](const wc3::lint::Finding& each) { return each.id == "h000"; }});
  ASSERT_THAT(report.findings, SizeIs(1));
  EXPECT_EQ(report.findings[0].id, "h001");
  EXPECT_THAT(report.findings[0].also, ElementsAre("h002"));
  EXPECT_EQ(report.hidden, 1U);
}

TEST(Lint, AnOfferCountsOnlyIfAPlayerCanHaveWhatMakesIt) {
  const auto with_builds = [](const char* builds) {
    return found("unmet-requirement", {{{"work", "", {{"ubui", builds}}},
                                        {"hall", "h000", {{"ureq", "h001"}, {"utra", "h001"}}},
                                        {"foot", "h001"},
                                        {"farm", "", {{"utra", "h001"}}}},
                                       {},
                                       script("call F('work')")});
  };
  EXPECT_THAT(with_builds("h000"), one("warning h000 ureq", "h001, which nothing that a player can have builds"));
  EXPECT_THAT(with_builds("h000,farm"), IsEmpty());
}

TEST(Lint, AWholeNextLevelIsASlipAndSeveralAreLeftovers) {
  std::vector<Mod> mods{{"Blt1", 300.0F, 3, 1}, {"aub1", "Third", 3}, {"abuf", "Bst2", 3}, {"Arm1", 4, 3, 2}};
  EXPECT_THAT(found("edit-above-levels", {{}, {{"Ablt", "A000", mods}}}), one("warning A000"));
  mods.push_back({"Blt1", 400.0F, 4, 1});
  EXPECT_THAT(found("edit-above-levels", {{}, {{"Ablt", "A000", mods}}}), one("note A000"));
}

TEST(Lint, ALostFileIsOneFinding) {
  const auto with_holders = [](int count) {
    Draft draft;
    for (int i = 0; i < count; ++i)
      draft.units.push_back({"foot", fmt::format("h{:03}", i), {{"uabi", fmt::format("A{:03}", i)}}});
    return found("missing-object", draft);
  };
  EXPECT_THAT(with_holders(200), SizeIs(200));
  EXPECT_THAT(with_holders(201), SizeIs(1));
}

}  // namespace
}  // namespace lode::test
