#include "core/json.hpp"
#include "output/sqlite.hpp"
#include "support/testing.hpp"

namespace lode::test {
namespace {

using namespace std::string_literals;

std::string answer(std::string_view sql) {
  const std::vector<Table> tables{
      make_table("unit", {{"id"}, {"race"}, {"tip"}}, {{"hpik", "human", "\1\0\0Round "s}, {"osli", "orc", ""}}),
      make_table("unit_field", {{"id"}, {"code"}}, {{"hpik", "uhpm"}, {"hpik", "ugol"}, {"osli", "uhpm"}})};
  return gathered([&](Writer& out) { write_json(out, output::query(tables, sql), JsonLayout::one_line); });
}

TEST(Query, AMistypedColumnInDoubleQuotesIsAnError) {
  EXPECT_THAT(error_of([] { answer(R"(SELECT id FROM unit WHERE "rase" <> 'orc')"); }),
              AllOf(HasSubstr("no such column"), HasSubstr("did you mean unit.race?")));
  EXPECT_EQ(answer(R"(SELECT id FROM unit WHERE "race" <> 'orc')"), "{\"id\":\"hpik\"}\n");
}

TEST(Query, TextWithoutSingleQuotesIsToldToHaveThem) {
  for (const std::string text : {"\"human\"", "human"}) {
    EXPECT_THAT(error_of([&] { answer("SELECT id FROM unit WHERE race = " + text); }),
                HasSubstr("in single quotes: 'human'"));
  }
  EXPECT_THAT(error_of([] { answer(R"(SELECT id FROM unit WHERE tip = "Hero's end.")"); }),
              HasSubstr("in single quotes: 'Hero''s end.'"));
}

TEST(Query, EveryKindOfJoinSeesBothTables) {
  for (const std::string join :
       {"unit JOIN unit_field ON unit.id = unit_field.id", "unit JOIN unit_field USING(id)",
        "UNIT_FIELD JOIN [Unit] USING(id)", "unit NATURAL JOIN\"unit_field\"", "unit_field NATURAL JOIN main.unit"})
    EXPECT_EQ(answer("SELECT count(*) AS n FROM " + join), "{\"n\":3}\n") << join;
}

TEST(Query, FindsTextAfterAZeroByte) {
  EXPECT_EQ(answer("SELECT tip FROM unit WHERE tip LIKE '%Round%'"), "{\"tip\":\"\\u0001\u2400\u2400Round \"}\n");
}

TEST(Query, HasTheMathsFunctions) {
  EXPECT_EQ(answer("SELECT sqrt(6.25) AS root, ceil(1.5) = 2 AS up"), "{\"root\":2.5,\"up\":1}\n");
}

}  // namespace
}  // namespace lode::test
