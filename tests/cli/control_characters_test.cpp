// No text of a game's files may steer the terminal.
#include "core/text.hpp"
#include "output/terminal.hpp"
#include "support/firefall.hpp"
#include "support/program.hpp"
#include "support/ta.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

/// An escape, a bell, a backspace, a delete, and the one-character escape as UTF-8 and as a bare byte.
constexpr std::string_view kSteering = "Zap\x1B(0\x07\x08\x7F\xC2\x9B\x9Bzip";

class ControlCharacters : public ProgramTest {
 protected:
  /// Each command must show the text, as it is and with `--json`.
  void expect_harmless(const std::vector<std::string>& lines, bool are_refused = false) const {
    for (const std::string& line : lines) {
      check(line, are_refused);
      if (!line.ends_with("--markdown")) check(line + " --json", are_refused);
    }
  }

  const std::string steering_{kSteering};

 private:
  void check(const std::string& line, bool is_refused) const {
    const Outcome result = lode(words_of("lode " + line));
    EXPECT_EQ(result.status == 2, is_refused) << line << '\n' << result.err;
    const std::string all = result.out + result.err;
    EXPECT_THAT(all, HasSubstr("Zap")) << line;
    EXPECT_EQ(all.find_first_of("\x1B\x07\x08\x7F\x9B"), std::string::npos) << line;
  }
};

TEST_F(ControlCharacters, InAWarcraftMap) {
  write({{"old/war3map.w3i", map_info(1)},
         {"map/war3map.w3i", map_info(1)},
         {"map/war3map.w3u", object_file({{"hpik", "h00Z", {{"unam", steering_}, {"uabi", "Anon"}}}})}});
  expect_harmless({"wc3 list map --game demo", "wc3 show map h00Z --game demo", "wc3 why map h00Z unam --game demo",
                   "wc3 query map \"SELECT Name FROM unit\" --game demo", "wc3 export map --game demo",
                   "wc3 lint map --game demo", "wc3 diff old map --game demo",
                   "wc3 diff old map --game demo --markdown", "wc3 set map h00Z unam=Tame --dry-run --game demo"});
  expect_harmless({"wc3 get map h00Z nothing --game demo"}, true);
  EXPECT_EQ(lode({"wc3", "get", "map", "h00Z", "unam", "--game", "demo"}).out, steering_ + '\n') << "to a file";
}

TEST_F(ControlCharacters, InAScript) {
  const std::string shown = "call DisplayTextToPlayer(Player(0), 0, 0, \"" + steering_ + "\")\n";
  write({{"map/war3map.w3i", map_info(1)},
         {"map/war3map.j",
          "function config takes nothing returns nothing\nendfunction\n"
          "function main takes nothing returns nothing\n" +
              shown + "endfunction\n"},
         {"tests.j",
          "function test_a takes nothing returns nothing\ncall Assert(false, \"" + steering_ + "\")\nendfunction\n"}});
  expect_harmless({"wc3 run map --game demo", "wc3 test map tests.j --game demo"});
}

TEST_F(ControlCharacters, InATotalAnnihilationMap) {
  write({{"game/features/all.tdf", usual_features()},
         {"game/maps/m.tnt", tnt_of(16, 20, {{steering_, 4, 4}})},
         {"game/maps/m.ota", ota_of({{}})}});
  expect_harmless({"ta place game", "ta audit game", "ta why game 4,4"});
  expect_harmless({"ta clean game -o out"}, true);
}

TEST_F(ControlCharacters, InAClientTable) {
  write({{"Spot.dbd", "COLUMNS\nstring Name\n\nBUILD 3.3.5.12340\nName\n"},
         {"Spot.dbc",
          "WDBC" + i32(1) + i32(1) + i32(4) + i32(kSteering.size() + 2) + i32(1) + text("") + text(kSteering)}});
  expect_harmless({"wow show Spot.dbc --dbd Spot.dbd", "wow export Spot.dbc --dbd Spot.dbd"});
}

TEST_F(ControlCharacters, InAFirefallDatabase) {
  write_files(path("db"), aptitude_files("Yes|ability 2: chain=1 localized_name_id=7"));
  // A table as text must be UTF-8, which the bare byte is not.
  write({{"db/dblocalization_LocalizedText.csv", "id,english\n7," + replace_all(steering_, "\x9Bzip", "zip") + '\n'}});
  expect_harmless({"firefall explain db 2", "firefall run db 2", "firefall export db dblocalization_LocalizedText"});
}

TEST(ControlCharactersInAValue, ReachAPipeButNoTerminal) {
  const auto shown = [](std::optional<std::size_t> width) {
    return gathered([&](Writer& out) { output::Terminal(out, true, width).value("a\x1B[2J b\r\nc"); });
  };
  EXPECT_EQ(shown(std::nullopt), "a\x1B[2J b\r\nc\n");
  EXPECT_EQ(shown(3), "a\uFFFD[2J b\nc\n");
}

TEST(ControlCharactersInAMember, ReachAPipeButNoTerminal) {
  const auto shown = [](std::optional<std::size_t> width) {
    return gathered([&](Writer& out) { output::Terminal(out, true, width).contents("a\x1B[2J\r\n"); });
  };
  EXPECT_EQ(shown(std::nullopt), "a\x1B[2J\r\n");
  EXPECT_EQ(shown(3), "a\uFFFD[2J\n");
}

}  // namespace
}  // namespace lode::test
