#include <limits>
#include <nlohmann/json.hpp>

#include "core/json.hpp"
#include "core/unicode.hpp"
#include "output/sheets.hpp"
#include "output/sqlite.hpp"
#include "output/terminal.hpp"
#include "support/property.hpp"
#include "support/testing.hpp"

namespace lode::test {
namespace {

using namespace output;

std::string written(const std::function<void(Writer&)>& write) {
  std::string text;
  Writer out([&](std::string_view bytes) { text += bytes; });
  write(out);
  out.flush();
  return text;
}

Table units() {
  return make_table(
      "unit", {{"id", ColumnType::text}, {"life", ColumnType::integer}, {"cool", ColumnType::real, "Cooldown (ua1c)"}},
      {{"1E03", std::int64_t{420}, 1.35F}, {"桥, \"b\"", std::int64_t{7}, {}}});
}

TEST(Json, ATableHasAnObjectForEachRow) {
  EXPECT_EQ(written([](Writer& out) { write_json(out, units(), JsonLayout::one_line); }),
            "{\"id\":\"1E03\",\"life\":420,\"cool\":1.35}\n{\"id\":\"桥, \\\"b\\\"\",\"life\":7,\"cool\":null}\n");
  EXPECT_EQ(written([](Writer& out) { write_json(out, make_table("", {{"a"}}, {}), JsonLayout::indented); }), "[]\n");
}

TEST(Json, ColumnsWithOneNameBothSurvive) {
  const Table table = make_table("", {{"id"}, {"id"}}, {{"a", std::numeric_limits<float>::infinity()}});
  EXPECT_EQ(written([&](Writer& out) { write_json(out, table, JsonLayout::one_line); }),
            "{\"id\":\"a\",\"id:2\":null}\n");
}

TEST(Json, AnotherParserReadsAnyTextBack) {
  check_property([](const std::string& text) {
    RC_ASSERT(nlohmann::json::parse(written([&](Writer& out) { Json(out).value(text); })) == valid_utf8(text));
  });
}

TEST(Csv, KeepsTextAsText) {
  EXPECT_EQ(written([](Writer& out) { write_csv(out, units()); }),
            "\xEF\xBB\xBFid,life,cool\r\n'1E03,420,1.35\r\n\"桥, \"\"b\"\"\",7,\r\n");
}

TEST(Terminal, ColumnsLineUpAroundWideCharacters) {
  EXPECT_EQ(written([](Writer& out) { Terminal(out, false, std::nullopt).table(units()); }),
            "id       life  cool\n"
            "1E03      420  1.35\n"
            "桥, \"b\"     7\n");
}

TEST(Terminal, TheLastCellWrapsUnderItself) {
  const std::vector<Terminal::GridRow> rows{{{{{"Tip"}}}, {{{"one two three four five six seven\neight"}}}}};
  EXPECT_EQ(written([&](Writer& out) { Terminal(out, false, 30).grid(rows); }),
            "Tip  one two three four five \n     six seven\n     eight\n");
}

TEST(Terminal, ColoursItsOwnStylesButPassesNoEscapeOn) {
  const StyledText text{{"a\x1B[2J", Style::strong}, {.text = "b", .colour = 0xFFCC00}};
  EXPECT_EQ(written([&](Writer& out) { Terminal(out, true, 80).line(text); }),
            "\x1B[1ma\uFFFD[2J\x1B[0m\x1B[38;2;255;204;0mb\x1B[0m\n");
  EXPECT_EQ(written([&](Writer& out) { Terminal(out, false, 80).line(text); }), "a\uFFFD[2Jb\n");
}

TEST(Writer, PartsMadeInParallelComeOutInOrder) {
  std::string expected;
  for (int i = 0; i < 100; ++i) expected += std::string(1000, static_cast<char>('0' + i % 10));
  const auto part = [](std::size_t i, Writer& out) { out << std::string(1000, static_cast<char>('0' + i % 10)); };
  EXPECT_EQ(written([&](Writer& out) { write_in_parallel(out, 100, 4, part); }), expected);
}

std::string ask(std::string_view sql) {
  const std::vector<Table> tables{units(),
                                  {"unread", {{"a"}}, [](const RowSink&) { FAIL() << "an unread table was filled"; }}};
  return written([&](Writer& out) { write_json(out, query(tables, sql), JsonLayout::one_line); });
}

TEST(Query, FindsARealByTheNumberAsWritten) {
  EXPECT_EQ(ask("SELECT id, cool FROM unit WHERE cool = 1.35;"), "{\"id\":\"1E03\",\"cool\":1.35}\n");
  EXPECT_EQ(ask("SELECT count(*) AS n FROM UNIT"), "{\"n\":2}\n");
}

TEST(Query, OnlyReads) {
  EXPECT_THAT(error_of([] { ask("DELETE FROM unit"); }), HasSubstr("only reads"));
  EXPECT_THAT(error_of([] { ask("VACUUM INTO 'copy.db'"); }), HasSubstr("only reads"));
  EXPECT_THAT(error_of([] { ask("ATTACH 'other.db' AS other"); }), HasSubstr("not authorized"));
  EXPECT_THAT(error_of([] { ask("SELECT 1; SELECT 2"); }), HasSubstr("one statement"));
}

TEST(Query, SuggestsNames) {
  EXPECT_EQ(error_of([] { ask("SELECT u.lief FROM unit u"); }), "SQL: no such column: u.lief\ndid you mean unit.life?");
  EXPECT_THAT(error_of([] { ask("SELECT ua1c FROM unit"); }), HasSubstr("did you mean unit.cool?"));
  EXPECT_THAT(error_of([] { ask("SELECT * FROM units"); }), HasSubstr("the tables are unit, unread"));
}

}  // namespace
}  // namespace lode::test
