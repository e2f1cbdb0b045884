// Makes three sites, which site_test.js then uses in a browser.
#include "core/text.hpp"
#include "support/fuller_game.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

class SitePages : public ProgramTest {
 protected:
  void SetUp() override { set_game_variable("demo"); }

  /// A map with what real ones have and the demo lacks, and long patch notes.
  void make_tides() const {
    std::vector<Obj> units{{"Htid",
                            "H001",
                            {{"unam", "Anna"},
                             {"upro", "Sørine Ébb,Old Salt"},
                             {"uhab", "A001"},
                             {"ureq", "hcar"},
                             {"urqc", 3},
                             {"urq1", "h002"},
                             {"urq2", "h003,Rbar"},
                             {"urq3", "hsli"},
                             {"utub", "|cff000000black|r |cff0000ffblue|r |cff800000maroon|r |cffffcc00gold|r" +
                                          std::string(30, '\n') + "end"}}},
                           {"hcar", "", {{"ubui", "hqua,h003"}}},
                           {"hqua", "", {{"uupt", "h002"}, {"utra", "hcar,H001,h0S1"}}},
                           {"hqua", "h002", {{"unam", "Dock"}, {"uupt", "h003,hqua"}}},
                           {"hqua", "h003", {{"unam", "Shipyard"}, {"ureq", "Rbar"}, {"urqa", "2"}}},
                           {"nwre", "n001", {{"unam", "Stall"}, {"uupt", "n002"}}},
                           {"nwre", "n002", {{"unam", "Market"}, {"usei", "harp"}}},
                           {"hpik", "h0S1", {{"unam", "Kraken"}}}};
    for (int i = 100; i < 180; ++i) units.push_back({"hsli", "x" + std::to_string(i), {{"uhpm", i}}});
    write(fuller_game("mod"));
    write({{"tides/war3map.w3u", object_file(units)},
           {"tides/war3map.w3a", level_file({{"Acal", "A001", {{"anam", "Undertow"}}}})},
           {"tides/war3map.j",
            "call CreateUnit(p, 'hcar', 0, 0, 0)\ncall CreateUnit(p, 'n001', 0, 0, 0)\n"
            "call CreateItem(ChooseRandomItem(1), 0, 0)\n"}});
    prepare(words_of("lode wc3 site tides -o tides-site --since stock --hide Kraken --game demo --game mod"));
  }
};

TEST_F(SitePages, WorkInChromium) {
  const auto playwright = project_root() / "build/browser/node_modules/playwright-core";
  if (!is_folder(playwright)) GTEST_SKIP() << "needs scripts/install-browser";
  std::vector<Obj> units{{"hpik",
                          "h000",
                          {{"unam", "</script><script>window.ran=1</script>"},
                           {"utub", "<img src=x onerror='window.ran=1'> \"q\" \\ &amp; |cffff0000<b>red|r"}}}};
  for (const std::string id : {"hAAA", "haaa", "h/:.", "h#?%", "..\\x", "h\xE9\1z"})
    units.push_back({"hpik", id, {{"unam", "Odd " + std::to_string(units.size())}}});
  for (int i = 100; i < 350; ++i) units.push_back({"hsli", "x" + std::to_string(i), {{"ugol", i}}});
  write({{"odd/war3map.w3u", object_file(units)}});
  prepare({"wc3", "site", "odd", "-o", "odd-site"});
  prepare({"wc3", "site", "demo", "-o", "demo-site", "--since", "stock"});
  make_tides();
  const auto script = project_root() / "tests/site/site_test.js";
  const Outcome result = run({"node", to_text(script), to_text(playwright), "demo-site", "odd-site", "tides-site"});
  EXPECT_EQ(result.status, 0) << result.out << result.err;
  // Node also exits with 0 when it has run no test.
  const std::string text = read_file(script).bytes;
  const auto tests =
      std::ranges::count_if(split(text, "\n"), [](std::string_view line) { return line.starts_with("test("); });
  ASSERT_GT(tests, 0);
  EXPECT_THAT(result.out, HasSubstr(" pass " + std::to_string(tests)));
}

}  // namespace
}  // namespace lode::test
