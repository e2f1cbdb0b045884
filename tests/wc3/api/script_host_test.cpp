#include "lode/wc3/script_host.hpp"

#include "support/wc3.hpp"

namespace lode::wc3::sim {
namespace {

File main_of(const std::string& body, const std::string& before = "") {
  return {"test", "war3map.j",
          before + "function config takes nothing returns nothing\nendfunction\n" +
              "function main takes nothing returns nothing\n" + body + "\nendfunction\n"};
}

std::vector<std::string> said_by(ScriptHost& host) {
  std::vector<std::string> texts;
  for (const ScriptMessage& message : host.take_messages()) texts.push_back(message.text);
  return texts;
}

TEST(ScriptHost, RunsTheMapsScriptOnItsWorld) {
  ScriptHost host(test::sample_data());
  host.start();
  EXPECT_THAT(said_by(host), ElementsAre("Wave 1 rises from the bog."));
  const std::int32_t gold = host.world().player(0).gold;
  host.chat(0, "-gold");
  EXPECT_EQ(host.world().player(0).gold, gold + 100);
  host.call("SendWave");
  EXPECT_THAT(said_by(host), ElementsAre(HasSubstr("lends you"), StartsWith("Wave 2")));
  host.world().step(25.01);
  EXPECT_THAT(said_by(host), Contains(StartsWith("Wave 3")));
  EXPECT_THAT(host.take_faults(), IsEmpty());
}

TEST(ScriptHost, AddsAndWrapsNativesInBothLanguages) {
  const File lua{"test", "war3map.lua",
                 "function config() end function main() DisplayTextToPlayer(Player(0), 0, 0, "
                 "Describe(CreateUnit(Player(1), FourCC('hpik'), -400, -640, 0), 1.5)) end"};
  const File jass =
      main_of("call DisplayTextToPlayer(Player(0), 0, 0, Describe(CreateUnit(Player(1), 'hpik', -400, -640, 0), 1.5))");
  const Native describe = [](NativeCall& call) {
    const UnitState unit = call.world.unit(call.get<UnitId>(0)).value();
    return to_string(unit.type) + ' ' + std::to_string(static_cast<int>(unit.life * call.get<float>(1)));
  };
  const Native slingers_only = [](NativeCall& call) {
    call.arguments[1] = static_cast<std::int32_t>(Rawcode("hsli").number());
    return call.call_builtin();
  };
  for (const File& script : {jass, lua}) {
    ScriptHost host(test::sample_data(), {.natives = {{"Describe", describe}, {"CreateUnit", slingers_only}},
                                          .declarations = "native Describe takes unit u, real r returns string",
                                          .script = script});
    host.start();
    EXPECT_THAT(said_by(host), ElementsAre("hsli 435")) << script.path;
  }
}

TEST(ScriptHost, ListenersHearOfADeathThatATriggerClearsAway) {
  const File script = main_of(
      "local trigger t = CreateTrigger()\ncall TriggerAddAction(t, function Clear)\n"
      "call TriggerRegisterPlayerUnitEvent(t, Player(0), EVENT_PLAYER_UNIT_DEATH, null)\n"
      "call KillUnit(CreateUnit(Player(0), 'hpik', -400, -640, 0))",
      "function Clear takes nothing returns nothing\ncall RemoveUnit(GetTriggerUnit())\nendfunction\n");
  ScriptHost host(test::sample_data(), {.script = script});
  std::array<std::vector<Event::Kind>, 2> heard;
  for (auto& kinds : heard) {
    host.world().listen([&](const Event& event) {
      if (host.world().unit(event.unit)) kinds.push_back(event.kind);
    });
  }
  host.start();
  EXPECT_THAT(heard, testing::Each(ElementsAre(Event::Kind::created, Event::Kind::died, Event::Kind::removed)));
}

TEST(ScriptHost, ListenersHearAHitAsItsTriggerLeavesIt) {
  const File script = main_of(
      "local trigger t = CreateTrigger()\ncall TriggerAddAction(t, function Soften)\n"
      "call TriggerRegisterUnitEvent(t, CreateUnit(Player(0), 'hpik', -400, -640, 0), EVENT_UNIT_DAMAGED)",
      "function Soften takes nothing returns nothing\ncall CreateUnit(Player(0), 'hcar', -400, -700, 0)\n"
      "call BlzSetEventDamage(3)\nendfunction\n");
  ScriptHost host(test::sample_data(),
                  {.declarations = "native BlzSetEventDamage takes real damage returns nothing", .script = script});
  host.start();
  std::vector<std::pair<Event::Kind, float>> heard;
  host.world().listen([&](const Event& event) { heard.emplace_back(event.kind, event.amount); });
  host.world().damage(host.world().units().at(0), {50});
  EXPECT_THAT(heard, ElementsAre(std::pair(Event::Kind::damaged, 3), std::pair(Event::Kind::created, 0)));
}

TEST(ScriptHost, ANativeGetsItemsAndDestructablesByTheirIds) {
  const Native look = [](NativeCall& call) {
    return to_string(call.world.item(call.get<ItemId>(0))->type) +
           to_string(call.world.destructable(call.get<DestructableId>(1))->type);
  };
  ScriptHost host(
      test::sample_data(),
      {.natives = {{"Look", look}, {"CreateDestructable", &NativeCall::call_builtin}},
       .declarations = "native Look takes item i, widget w returns string",
       .script = main_of("call DisplayTextToPlayer(Player(0), 0, 0, Look(UnitAddItemById(CreateUnit(Player(0), "
                         "'Htid', 0, 0, 0), 'harp'), CreateDestructable('STwi', 512, 512, 0, 1, 0)))")});
  host.start();
  EXPECT_THAT(said_by(host), ElementsAre("harpSTwi"));
}

TEST(ScriptHost, ACallbackCanBeKeptAndOutlivesItsHost) {
  Callback kept;
  {
    const Native keep = [&](NativeCall& call) {
      kept = call.get<Callback>(0);
      return ScriptValue();
    };
    ScriptHost host(test::sample_data(),
                    {.natives = {{"Keep", keep}},
                     .declarations = "native Keep takes code c returns nothing",
                     .script = main_of("call Keep(function Yes)",
                                       "function Yes takes nothing returns boolean\nreturn true\nendfunction\n")});
    host.start();
    EXPECT_TRUE(kept());
  }
  EXPECT_FALSE(kept());
}

TEST(ScriptHost, AFailingNativeEndsOnlyItsThread) {
  const Native wrong = [](NativeCall&) { return 7; };
  ScriptHost host(test::sample_data(), {.natives = {{"I2S", wrong}}, .script = main_of("call I2S(1)")});
  host.start();
  const auto faults = host.take_faults();
  ASSERT_THAT(faults, SizeIs(1));
  EXPECT_THAT(faults.front().message, HasSubstr("I2S is not declared with the types"));
  EXPECT_EQ(faults.front().location.line, 4U);
  EXPECT_FALSE(host.has_ended());

  EXPECT_THAT(test::error_of([&] { ScriptHost(test::sample_data(), {.natives = {{"CreateUnti", wrong}}}); }),
              AllOf(HasSubstr("no native CreateUnti is declared"), HasSubstr("CreateUnit")));
  EXPECT_THAT(test::error_of([] { ScriptHost(test::sample_data(), {.script = main_of("call Nothing()")}); }),
              HasSubstr("line 4"));
}

}  // namespace
}  // namespace lode::wc3::sim
