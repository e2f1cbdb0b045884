// A table through CSV, a workbook and SQL, and back.
#include "support/wow.hpp"

namespace lode::test {
namespace {

class TableSheet : public WowTables {
 protected:
  /// Text that tools have been known to spoil.
  static std::string awkward_trees(float zero = -0.0F) {
    return trees({{1, "Две\r\nстроки, \"в кавычках\"", 0.1F, -1},
                  {2, "=1+1", zero, 0},
                  {3, "'tis", 1e-42F, 2},
                  {4, "  -30% ", 3.4028235e38F, 2},
                  {5, "007", 16777216.0F, 2},
                  {6, "a\\b'; DROP TABLE x; --\n", -1.25F, 2},
                  {7, "'=quoted", 0.0F, 2}});
  }

  /// What `sheet` makes of a table with no rows.
  std::string imported(const std::string& sheet) const {
    write({{"fresh/Tree.dbc", trees({})}});
    does("import fresh/Tree.dbc " + sheet + " --in-place");
    return read("fresh/Tree.dbc");
  }
};

TEST_F(TableSheet, AwkwardTextAndFloatsComeBack) {
  write({{"Tree.dbc", awkward_trees()}});
  for (const std::string sheet : {"a.csv", "a.xlsx"}) {
    does("export Tree.dbc -o " + sheet);
    EXPECT_EQ(does("import Tree.dbc " + sheet + " --dry-run"), "") << sheet;
    EXPECT_EQ(imported(sheet), awkward_trees(sheet == "a.csv" ? -0.0F : 0.0F)) << "a workbook has no -0";
  }
}

TEST_F(TableSheet, SurvivesLibreOffice) {
  write({{"Tree.dbc", awkward_trees()}});
  does("export Tree.dbc -o a.xlsx");
  if (run({"soffice", "-env:UserInstallation=file://" + to_text(path("profile")), "--headless", "--convert-to", "xlsx",
           "--outdir", "saved", "a.xlsx"})
          .status != 0)
    GTEST_SKIP() << "LibreOffice is not installed";
  EXPECT_EQ(does("import Tree.dbc saved/a.xlsx --dry-run"), "");
  write({{"Tree.dbc", trees({{1, "Other\r\nlines", 0.1F, -1}})}});
  EXPECT_THAT(does("import Tree.dbc saved/a.xlsx --dry-run"), HasSubstr(R"(-> "Две\r\nстроки, \"в кавычках\"")"));
}

TEST_F(TableSheet, TakesASheetAsPeopleSaveIt) {
  write({{"a.csv", "\xEF\xBB\xBFMy trees;\r\n\r\nheight;id\r\n2,5;2\r\n;\r\n7;9\r\n"}});
  does("import stock/Tree.dbc a.csv --in-place");
  EXPECT_EQ(read("stock/Tree.dbc"),
            trees({{3, "Elm", 1.5F, 1}, {1, "Oak", -0.0F, 2}, {2, "Elm", 2.5F, 0}, {9, "", 7.0F, 0}}));
  write({{"a.csv", "ID,Name\n9,\xC5\xEB\xFC\n"}});
  EXPECT_THAT(refuses("import stock/Tree.dbc a.csv --in-place"), HasSubstr("--encoding"));
  does("import stock/Tree.dbc a.csv --encoding cp1251 --remove-missing --in-place");
  EXPECT_EQ(read("stock/Tree.dbc"), trees({{9, "Ель", 7.0F, 0}}));
}

TEST_F(TableSheet, NamesEachBadCellAndWritesNothing) {
  const auto refusal = [&](const std::string& sheet) {
    write({{"a.csv", sheet}});
    return refuses("import stock/Tree.dbc a.csv --in-place");
  };
  EXPECT_THAT(refusal("ID,SoilID\n1,7\n2,x\n3,9999999999\n"), AllOf(HasSubstr("cell B3"), HasSubstr("cell B4")));
  EXPECT_THAT(refusal("ID,Hieght\n1,7\n"), AllOf(HasSubstr("cell B1"), HasSubstr("Height")));
  EXPECT_THAT(refusal("ID,TextureFilename\n1,a.blp\n"), HasSubstr("has no column 'TextureFilename'"));
  EXPECT_THAT(refusal("ID,Name\n1,a\n1,b\n"), HasSubstr("the id 1 in 2 rows"));
  EXPECT_THAT(refusal("ID,Name\n1,a,b\n"), HasSubstr("error: "));
  EXPECT_THAT(refusal("ID,SoilID,Name\n1,7\n"), HasSubstr("cell C2: the line ends before this cell"));
  EXPECT_THAT(refusal("Name,SoilID\na,1\n"), HasSubstr("has no column ID"));
}

TEST_F(TableSheet, AColumnOfNotesIsPassedOver) {
  write({{"Tree.dbc", trees({{1, "Oak", 2.0F, 0}})}, {"a.csv", "ID,Remarks,Height\n1,taller,3\n"}});
  does("import Tree.dbc a.csv --in-place");
  EXPECT_EQ(read("Tree.dbc"), trees({{1, "Oak", 3.0F, 0}}));
}

TEST_F(TableSheet, AFilteredSheetOfATableWithNoIdIsRefused) {
  write({{"Grove.dbc", groves({{1, 1, 1}, {2, 2, 2}})}, {"a.csv", "A,B,C\n2,2,3\n"}});
  EXPECT_THAT(refuses("import Grove.dbc a.csv --in-place"), HasSubstr("--remove-missing"));
  write({{"a.csv", "A,B,C\n2,2,2\n  \n1,1,1\n"}});
  EXPECT_THAT(refuses("import Grove.dbc a.csv --in-place"), HasSubstr("undo the sorting"));
}

TEST_F(TableSheet, ANumberThatASpreadsheetRoundedForShowIsNoChange) {
  write({{"Tree.dbc", trees({{1, "", 9.478597e-38F, 0}, {2, "", 0.0001234567F, 0}, {3, "", 1.234F, 0}})},
         {"a.csv", "ID,Height\n1,9.48E-38\n2,0.000123457\n3,1.23\n"}});
  EXPECT_EQ(does("import Tree.dbc a.csv --dry-run"), "Tree 3\n  Height  1.234 -> 1.23\n");
}

TEST_F(TableSheet, SqlIsReplacedUntilSomebodyEditsIt) {
  does("export stock -o a.sql");
  does("export stock --table Soil -o a.sql");
  write({{"a.sql", read("a.sql") + "DELETE FROM mine;\n"}});
  EXPECT_THAT(refuses("export stock -o a.sql"), HasSubstr("has been edited"));
}

TEST_F(TableSheet, SqlGivesFlagsThatADefinitionTakesForAFloatAsTheirBits) {
  write({{"defs/VehicleSeat.dbd", "COLUMNS\nint ID\nfloat A\n\nBUILD 3.3.5.12340\n$id$ID\nA[2]\n"},
         {"VehicleSeat.dbc", groves({{121, 33621015, 0.5F}})}});
  does("export VehicleSeat.dbc -o a.sql");
  EXPECT_THAT(read("a.sql"), HasSubstr("(121,33621015,0.5)"));
}

TEST_F(TableSheet, SqlHasOnlyTheRowsThatDifferFromABase) {
  write({{"mod/Tree.dbc", trees({{3, "Elm", 1.5F, 1}, {1, "O'ak\\\n", 0.5F, -1}})},
         {"mod/Grove.dbc", groves({{5, 6, -1}})}});
  EXPECT_THAT(wow("export mod --base stock -o a.sql").err, HasSubstr("lacks 1 row of the base"));
  EXPECT_THAT(read("a.sql"), AllOf(HasSubstr("REPLACE INTO `tree_dbc` VALUES\n(1,'O\\'ak\\\\\\n',0.5,-1);\n"),
                                   HasSubstr("REPLACE INTO `grove_dbc` VALUES\n(0,5,6,-1);\n")));
}

TEST_F(TableSheet, SqlLoadsIntoMariaDb) {
  if (run({"sh", "-c", "PATH=$PATH:/usr/sbin; command -v mariadbd"}).status != 0) GTEST_SKIP() << "needs MariaDB";
  write({{"Tree.dbc", awkward_trees()}});
  does("export Tree.dbc -o a.sql");
  // The server has its own folder and socket, and no port.
  const Outcome loaded = run({"sh", "-ec", R"sh(
    PATH=$PATH:/usr/sbin; mkdir data; socket=$(mktemp -u)
    mariadbd --no-defaults --datadir="$PWD/data" --socket="$socket" --skip-networking --skip-grant-tables \
      --user="$(id -un)" --innodb-log-file-size=4M >server.log 2>&1 &
    trap 'kill $!; wait' EXIT
    sql() { mariadb --no-defaults --socket="$socket" --default-character-set=utf8mb4 --batch --raw -N "$@"; }
    until sql -e 'CREATE DATABASE world' 2>/dev/null; do kill -0 $!; sleep 0.1; done
    sql world <a.sql; sql world <a.sql
    sql world -e 'SELECT CONCAT_WS("|", ID, Name, SoilID, CAST(Height AS DOUBLE)) FROM tree_dbc WHERE ID IN (1, 4, 6)')sh"});
  EXPECT_EQ(loaded.out,
            "1|Две\r\nстроки, \"в кавычках\"|-1|0.10000000149011612\n4|  -30% |2|3.4028234663852886e38\n"
            "6|a\\b'; DROP TABLE x; --\n|2|-1.25\n")
      << loaded.err << read("server.log");
}

}  // namespace
}  // namespace lode::test
