#include "wc3/formats/slk.hpp"

#include <fmt/format.h>

#include <map>

#include "support/property.hpp"
#include "support/testing.hpp"

namespace lode::test {
namespace {

using wc3::Slk;

constexpr std::string_view kHead = "ID;PWXL;N;E\r\nC;X1;Y1;K\"id\"\r\nC;X2;K\"A\"\r\nC;X3;K\"B\"\r\n";

File table(std::string_view records) { return {"", "t.slk", std::string(kHead).append(records).append("\r\nE\r\n")}; }

const Slk::Row* find_row(const Slk& slk, std::string_view key) {
  const auto found = std::ranges::find(slk.rows().rbegin(), slk.rows().rend(), key, &Slk::Row::key);
  return found == slk.rows().rend() ? nullptr : &*found;
}

std::string cell(std::string_view records, std::string_view key = "r", std::string_view column = "A") {
  const Slk slk(table(records), {});
  const Slk::Row* row = find_row(slk, key);
  return std::string(row == nullptr ? "no row" : slk.cell(*row, slk.column(column)).value_or("no cell"));
}

std::string value(std::string_view stored) {
  // Followed by enough that the fast path sees it too.
  return cell(fmt::format("C;X1;Y2;K\"r\"\r\nC;X2;K{}\r\nP;{:40}", stored, ""));
}

TEST(Slk, CoordinatesCarryOverInEitherOrder) {
  EXPECT_EQ(cell("C;Y2;X1;K\"r\"\nC;X2;K1\nC;Y3;K2\nC;X1;K\"s\"", "s"), "2");
}

TEST(Slk, AFormatRecordMovesTheCursor) { EXPECT_EQ(cell("C;X1;Y2;K\"r\"\nF;P0;FG0C;X3\nC;K7", "r", "b"), "7"); }

TEST(Slk, ACommentMovesTheCursorAndKeepsTheCell) {
  EXPECT_EQ(cell("C;X1;Y2;K\"r\"\nC;X2;K5\nC;X2;Asee;;X9 above"), "5");
  EXPECT_EQ(cell("C;X1;Y2;K\"r\"\nC;X2;Anote\nC;K6"), "6");
}

TEST(Slk, AFormulaIsIgnored) {
  EXPECT_EQ(value("0;ER[+11299]C"), "0");
  EXPECT_EQ(value("\"a\";EIF(RC=\"b\",\"c\")"), "a");
}

TEST(Slk, TextIsTakenAsItStands) {
  EXPECT_EQ(value("\"BUcs"), "BUcs");
  EXPECT_EQ(value("\"a;;b\""), "a;b");
  EXPECT_EQ(value("\"reach; long\""), "reach; long");
  EXPECT_EQ(value("\"say \"hi\" now\""), "say \"hi\" now");
  EXPECT_EQ(value("\"\x1B :x\""), "\x1B :x");
  EXPECT_EQ(value("\"\""), "");
  EXPECT_EQ(value("\""), "");
  EXPECT_EQ(value("#VALUE!"), "#VALUE!");
  EXPECT_EQ(value(""), "");
}

TEST(Slk, KeysKeepTheirCaseAndRowsWithoutOneAreSkipped) {
  EXPECT_EQ(cell("C;X1;Y2;K\"R\"\nC;X2;K1"), "no row");
  EXPECT_THAT(Slk(table("C;X2;Y2;K1"), {}).rows(), IsEmpty());
}

TEST(Slk, TheLaterCellRowAndColumnWin) {
  EXPECT_EQ(cell("C;X1;Y2;K\"r\"\nC;X2;K1\nC;X2;K2"), "2");
  EXPECT_EQ(cell("C;X1;Y2;K\"r\"\nC;X2;K1\nC;X1;Y3;K\"r\"\nC;X2;K2"), "2");
  EXPECT_EQ(cell("C;X4;K\"a\"\nC;X1;Y2;K\"r\"\nC;X2;K1\nC;X4;K2"), "2");
}

TEST(Slk, AClaimedSizeCostsNothing) {
  EXPECT_EQ(cell("B;X60000;Y60000;D0\nC;X60000;Y1;K\"Z\"\nC;X1;Y60000;K\"r\"\nC;X60000;K9", "r", "Z"), "9");
}

TEST(Slk, ColumnsOfAWideTableWithHolesAreFound) {
  for (const int step : {1, 7, 149}) {
    std::string records = "C;Y1";
    for (int x = 4; x <= 600; ++x) records += fmt::format("\nC;X{0};K\"c{0}\"", x);
    for (int y = 2; y < 50; ++y) {
      for (int x = 1; x <= 600; x += step) records += fmt::format("\nC;X{0};Y{1};K{0}.{1}", x, y);
    }
    const Slk slk(table(records), {});
    for (int x = 4; x <= 600; ++x) {
      EXPECT_EQ(slk.cell(slk.rows()[9], slk.column(fmt::format("c{}", x))).value_or("none"),
                (x - 1) % step == 0 ? fmt::format("{}.11", x) : "none");
    }
  }
}

TEST(Slk, DamageIsAnErrorWithItsLine) {
  EXPECT_EQ(error_of([] { cell("C;X-1;K1"); }), "t.slk, line 5: expected a column number from 1 to 65535, found '-1'");
  EXPECT_THAT(error_of([] { cell("C;Y99999999999999999999;K1"); }), HasSubstr("line 5: expected a row number"));
  EXPECT_THAT(error_of([] { value(std::string(70'000, '1')); }), HasSubstr("line 6: a cell has 70000 bytes"));
  EXPECT_THAT(error_of([] { value(std::string(1, '\0')); }), HasSubstr("line 6: found a NUL byte"));
  EXPECT_THAT(error_of([] { Slk({"", "t.slk", "PK"}, {}); }),
              HasSubstr("line 1: expected a table that starts with 'ID;'"));
}

TEST(Slk, NoTruncationPassesInSilence) {
  const std::string whole =
      "ID;P\nB;X2;Y3\nC;X1;Y1;K\"id\"\nC;X2;K\"A\"\nC;X1;Y2;K\"r\"\nC;X2;K12\nC;X1;Y3;K\"s\"\nC;X2;K345\n";
  for (std::size_t size = 0; size <= whole.size(); ++size) {
    Warnings warnings;
    const std::string error = error_of([&] { Slk({"", "t.slk", whole.substr(0, size)}, warnings.sink()); });
    EXPECT_THAT(error == "no error" && !warnings.all().empty() ? warnings.all().front() : error,
                StartsWith("t.slk, line "))
        << size;
  }
}

TEST(Slk, CellsInAnyOrderReadAsTheyWereLastWritten) {
  check_property([] {
    const auto place = rc::gen::pair(rc::gen::inRange(2, 6), rc::gen::inRange(2, 120));
    const auto text = rc::gen::container<std::string>(rc::gen::elementOf(std::string("ab1 ,\t\xC3")));
    auto writes =
        *rc::gen::container<std::vector<std::pair<std::pair<int, int>, std::string>>>(rc::gen::pair(place, text));
    if (*rc::gen::arbitrary<bool>()) std::ranges::sort(writes);
    std::string bytes = "ID;P\n";
    for (int x = 1; x < 120; ++x) bytes += fmt::format("C;X{};Y1;K\"c{}\"\n", x, x);
    for (int y = 2; y < 6; ++y) bytes += fmt::format("C;X1;Y{};K\"r{}\"\n", y, y);
    std::map<std::pair<int, int>, std::string> expected;
    int last_y = 0;
    for (const auto& [at, words] : writes) {
      const std::string row = std::exchange(last_y, at.first) == at.first ? "" : fmt::format(";Y{}", at.first);
      bytes += fmt::format("C;X{}{};K\"{}\"\r\n", at.second, row, expected[at] = words);
    }
    const Slk slk({"", "", bytes + "E"}, {});
    for (int y = 2; y < 6; ++y) {
      for (int x = 2; x < 120; ++x) {
        const auto found = slk.cell(*find_row(slk, fmt::format("r{}", y)), slk.column(fmt::format("c{}", x)));
        RC_ASSERT(std::string(found.value_or("none")) == (expected.contains({y, x}) ? expected[{y, x}] : "none"));
      }
    }
  });
}

}  // namespace
}  // namespace lode::test
