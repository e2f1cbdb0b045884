#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

class Review : public ProgramTest {
 protected:
  void SetUp() override { set_game_variable("demo"); }
  void write_map(const std::string& name, const std::string& abilities) const {
    write({{name + "/war3map.w3u", object_file({{"hpik", "h000", {{"uabi", abilities}}}})}});
  }
};

TEST_F(Review, UsesNamesEachUserAndPlace) {
  const auto uses = lode({"wc3", "uses", "demo", "A000", "--json"}).json()["uses"];
  EXPECT_EQ(uses[0]["id"], "H000");
  EXPECT_EQ(uses[0]["field"], "uhab");
  EXPECT_EQ(uses[0]["file"], "war3map.w3u");
  EXPECT_THAT(lode({"wc3", "uses", "demo", "Bog Lurker"}).out, HasSubstr("CreateUnit in SendWave  war3map.j, line 24"));
}

TEST_F(Review, LintFailsOnAnErrorAndNotOnANote) {
  write_map("m", "A0ZZ");
  const Outcome result = lode({"wc3", "lint", "m", "--json"});
  EXPECT_EQ(result.status, 1);
  const auto finding = result.json()["findings"].at(0);
  for (const auto& [key, value] : {std::pair("map", "m"),
                                   {"rule", "missing-object"},
                                   {"severity", "error"},
                                   {"kind", "unit"},
                                   {"id", "h000"},
                                   {"field", "uabi"}})
    EXPECT_EQ(finding[key], value);
  const Outcome noted = lode({"wc3", "lint", "demo", "--only", "unreached-object"});
  EXPECT_THAT(noted.out, HasSubstr("note[unreached-object] item I000"));
  EXPECT_EQ(noted.status, 0);
}

TEST_F(Review, LintGoesOnAfterABadMap) {
  write_map("m", "A0ZZ");
  const Outcome result = lode({"wc3", "lint", "none.w3x", "m", "--json"});
  EXPECT_EQ(result.status, 2);
  EXPECT_EQ(result.json()["errors"].at(0)["map"], "none.w3x");
  EXPECT_EQ(result.json()["findings"].at(0)["map"], "m");
}

TEST_F(Review, SettingsSwitchARuleOffOrSuppressItForOneObject) {
  write_map("m", "A0ZZ");
  const auto status_with = [&](const std::string& text) {
    write({{"lode.toml", text}});
    return lode({"wc3", "lint", "m"}).status;
  };
  EXPECT_EQ(status_with("[wc3.lint]\noff = ['missing-object']"), 0);
  EXPECT_EQ(status_with("[wc3.lint.ignore]\nh000 = 'missing-object'"), 0);
  EXPECT_EQ(status_with("[wc3.lint.ignore]\nH000 = 'missing-object'\nh000 = ['order-clash']"), 1);
  EXPECT_EQ(status_with("[wc3.lint]\noff = ['missing-objects']"), 2);
  EXPECT_THAT(lode({"wc3", "lint", "m"}).err,
              AllOf(HasSubstr("lode.toml, line 2"), HasSubstr("did you mean missing-object")));
}

TEST_F(Review, ABaselineHidesOnlyWhatItKnows) {
  write_map("v1", "A0ZZ");
  write_map("v2", "A0ZZ,A0YY");
  lode({"wc3", "lint", "v1", "-o", "known.json"});
  EXPECT_EQ(lode({"wc3", "lint", "v1", "--baseline", "known.json"}).out, "v1: no findings, 1 hidden\n");
  EXPECT_THAT(lode({"wc3", "lint", "v2", "--baseline", "known.json"}).out,
              AllOf(HasSubstr("A0YY"), Not(HasSubstr("A0ZZ"))));
  // As Windows PowerShell redirects it.
  std::string wide = "\xFF\xFE";
  for (const char c : read("known.json")) wide += std::string{c, '\0'};
  write({{"wide.json", wide}, {"new.json", R"({"version": 2, "findings": []})"}, {"bad.json", "{\n]"}});
  EXPECT_EQ(lode({"wc3", "lint", "v1", "--baseline", "wide.json"}).status, 0);
  EXPECT_THAT(lode({"wc3", "lint", "v1", "--baseline", "new.json"}).err, HasSubstr("expected version 1"));
  EXPECT_THAT(lode({"wc3", "lint", "v1", "--baseline", "bad.json"}).err, HasSubstr("bad.json, line 2: expected JSON"));
}

TEST_F(Review, ASiteReplacesOnlyItsOwnFiles) {
  write({{"wiki/CNAME", "mine"}, {"wiki/data/mine.js", "mine"}, {"taken/index.html", "mine"}});
  ASSERT_EQ(lode({"wc3", "site", "demo", "-o", "wiki", "--since", "stock"}).status, 0);
  EXPECT_TRUE(is_file(path("wiki/data/notes.js")));
  ASSERT_EQ(lode({"wc3", "site", "demo", "-o", "wiki"}).status, 0);
  EXPECT_FALSE(is_file(path("wiki/data/notes.js")));
  EXPECT_EQ(read("wiki/CNAME") + read("wiki/data/mine.js"), "minemine");
  EXPECT_THAT(lode({"wc3", "site", "demo", "-o", "taken"}).err, HasSubstr("index.html: is already there"));
  EXPECT_THAT(files_in(path("taken")), SizeIs(1));
}

TEST_F(Review, ASiteIsTheSameOnAnyThreadsAndTellsNoPath) {
  write_map("secret/m", "Awav");
  prepare({"wc3", "site", "secret/m", "-o", "a", "--jobs", "1"});
  prepare({"wc3", "site", to_text(path("secret/m")), "-o", "b", "--jobs", "3"});
  EXPECT_TRUE(files_in(path("a")) == files_in(path("b")));
  EXPECT_THAT(read("b/data/0.js"), AllOf(HasSubstr("m:war3map.w3u"), Not(HasSubstr("secret"))));
}

TEST_F(Review, UsesListsWhatRefersToAMissingObject) {
  write_map("m", "A0ZZ");
  const auto result = lode({"wc3", "uses", "m", "A0ZZ", "--json"}).json();
  EXPECT_TRUE(result.at("kind").is_null());
  EXPECT_EQ(result["uses"].at(0)["id"], "h000");
  EXPECT_EQ(lode({"wc3", "uses", "m", "A0ZY"}).status, 2);
}

TEST_F(Review, LintOfACampaignTakesInItsMaps) {
  pack(path("one.w3x"), {{"war3map.w3u", object_file({{"hpik", "", {{"uabi", "A0ZZ"}}}})}});
  pack(path("Tides.w3n"), {{"One.w3x", read("one.w3x")}, {"war3campaign.w3u", object_file({})}});
  EXPECT_EQ(lode({"wc3", "lint", "Tides.w3n", "--json"}).json()["findings"].at(0)["map"], "Tides.w3n/One.w3x");
}

}  // namespace
}  // namespace lode::test
