#include <sqlite3.h>

#include "core/files.hpp"
#include "core/text.hpp"
#include "output/save.hpp"
#include "output/sqlite.hpp"
#include "support/program.hpp"

namespace lode::test {
namespace {

/// Another program's connection.
class Visitor {
 public:
  explicit Visitor(const std::filesystem::path& file) { sqlite3_open(to_text(file).c_str(), &handle_); }
  Visitor(const Visitor&) = delete;
  Visitor& operator=(const Visitor&) = delete;
  ~Visitor() { sqlite3_close(handle_); }

  /// Every cell with spaces between, or the error.
  std::string run(const std::string& sql) const {
    std::vector<std::string> cells;
    const auto keep = [](void* into, int count, char** row, char**) {
      static_cast<std::vector<std::string>*>(into)->insert(static_cast<std::vector<std::string>*>(into)->end(), row,
                                                           row + count);
      return 0;
    };
    return sqlite3_exec(handle_, sql.c_str(), keep, &cells, nullptr) == SQLITE_OK ? join(cells, " ")
                                                                                  : sqlite3_errmsg(handle_);
  }

 private:
  sqlite3* handle_ = nullptr;
};

class DatabaseTarget : public ProgramTest {
 protected:
  void SetUp() override { make_folder(path("")); }

  /// Writes the table `result`.
  Outcome save(const std::string& select, bool is_forced = false) const {
    std::vector<std::string> words{"wc3", "query", "demo", "SELECT " + select, "-o", "a.sqlite"};
    if (is_forced) words.emplace_back("--force");
    return lode(words);
  }
  void expect_saved(const std::string& select, bool is_forced = false) const {
    const Outcome result = save(select, is_forced);
    EXPECT_EQ(result.status, 0) << result.err;
    EXPECT_THAT(folder_entries(path("")), ElementsAre("a.sqlite"));
    EXPECT_EQ(sql("PRAGMA integrity_check"), "ok");
  }
  void expect_refused(const std::string& select, const std::string& reason) const {
    const Files before = files_in(path(""));
    const Outcome result = save(select);
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, AllOf(HasSubstr(reason), HasSubstr("--force")));
    EXPECT_TRUE(files_in(path("")) == before);
  }
  std::string sql(const std::string& text) const { return Visitor(path("a.sqlite")).run(text); }
  void change(const std::string& text) const { EXPECT_EQ(sql(text), "") << text; }

  /// Leaves the files as they would be had the program died after `text`.
  void crash_after(const std::string& text) const {
    const TemporaryFolder elsewhere;
    std::filesystem::rename(path("a.sqlite"), elsewhere.path() / "a.sqlite");
    const Visitor visitor(elsewhere.path() / "a.sqlite");
    visitor.run(text);
    write(files_in(elsewhere.path()));
  }
  void copy_export_of_0_1_0() const {
    write({{"a.sqlite", read_file(to_path(LODE_ROOT) / "tests/stored/0.1.0/exports/result.sqlite").bytes}});
  }
};

TEST_F(DatabaseTarget, AnUntouchedExportIsReplacedByTheSameBytesAsANewOne) {
  expect_saved("'new' AS id");
  const std::string first = read("a.sqlite");
  expect_saved("1 AS other, 2.5 AS columns");
  expect_saved("'new' AS id");
  EXPECT_TRUE(read("a.sqlite") == first);
}

TEST_F(DatabaseTarget, KeepsAllThatIsNotItsOwn) {
  expect_saved("'private' AS id");
  change(
      "CREATE TABLE notes (id REFERENCES result(id) ON DELETE CASCADE, n INTEGER PRIMARY KEY AUTOINCREMENT);"
      "INSERT INTO notes (id) VALUES ('new'); CREATE VIEW noted AS SELECT id, n FROM result JOIN notes USING(id);"
      "CREATE UNIQUE INDEX by_id ON result (id); PRAGMA user_version = 7;"
      "CREATE TRIGGER result AFTER INSERT ON result BEGIN INSERT INTO notes (id) VALUES ('fired'); END");
  for (const bool is_forced : {false, true}) {
    expect_saved("'new' AS id", is_forced);
    EXPECT_EQ(sql("SELECT * FROM noted; SELECT id FROM notes; PRAGMA user_version"), "new 1 new 7");
    EXPECT_THAT(read("a.sqlite"), Not(HasSubstr("private")));
  }
  EXPECT_THAT(sql("INSERT INTO result VALUES ('new')"), HasSubstr("UNIQUE"));
  EXPECT_EQ(sql("INSERT INTO result VALUES ('more'); SELECT id FROM notes WHERE n = 2"), "fired");
}

TEST_F(DatabaseTarget, SeveralExportsShareAFile) {
  change("CREATE TABLE unit_key (mine); INSERT INTO unit_key VALUES ('kept')");
  for (const std::string id : {"first", "second"}) {
    expect_saved("'" + id + "' AS id");
    EXPECT_EQ(lode({"wc3", "export", "demo", "-o", "a.sqlite"}).status, 0);
    EXPECT_EQ(sql("SELECT * FROM result, unit_key; SELECT base FROM unit WHERE id = 'hpik'"), id + " kept hpik");
  }
  EXPECT_EQ(lode({"wc3", "export", "demo", "--changed", "-o", "a.sqlite"}).status, 0);
}

TEST_F(DatabaseTarget, StopsAtAChangedTable) {
  for (const char* edit : {"UPDATE result SET id = 'mine'", "UPDATE result SET n = 1.0", "DELETE FROM result",
                           "INSERT INTO result VALUES (NULL, NULL)", "ALTER TABLE result RENAME COLUMN n TO count"}) {
    expect_saved("'old' AS id, 1 AS n", true);
    change(edit);
    expect_refused("'new' AS id", "the table 'result' has changed since lode wrote it");
  }
  change("ALTER TABLE result RENAME TO mine");
  expect_saved("'new' AS id");
  EXPECT_EQ(sql("SELECT id FROM mine; SELECT id FROM result"), "old new");
}

TEST_F(DatabaseTarget, StopsAtSomethingElseOfTheSameName) {
  for (const std::string own :
       {"TABLE Result (id)", "VIEW result AS SELECT 1", "INDEX result ON other (id)", "TABLE lode_tables (id)"}) {
    std::filesystem::remove(path("a.sqlite"));
    change("CREATE TABLE other (id); INSERT INTO other VALUES ('kept'); CREATE " + own);
    expect_refused("'new' AS id", "is not known to be lode's");
    expect_saved("'new' AS id", true);
    EXPECT_EQ(sql("SELECT * FROM result, other"), "new kept");
  }
}

TEST_F(DatabaseTarget, StopsAtAnIndexThatNoLongerFits) {
  expect_saved("'old' AS id");
  change(R"(CREATE UNIQUE INDEX by_id ON result ("id"))");
  expect_refused("1 AS other", "its index 'by_id' does not fit the new table 'result': no such column");
  expect_refused("1 AS id UNION ALL SELECT 1", "its index 'by_id' does not fit the new table 'result': UNIQUE");
  expect_saved("1 AS id UNION ALL SELECT 1", true);
  EXPECT_EQ(sql("SELECT * FROM result"), "1 1");
}

TEST_F(DatabaseTarget, ATableWithNoDigestIsReplacedOnlyByAnEqualOne) {
  copy_export_of_0_1_0();
  expect_refused("'new' AS id", "the table 'result' is not known to be lode's");
  change("CREATE TABLE notes (id)");
  expect_saved("'old' AS id");  // Equal rows lose nothing.
  EXPECT_EQ(sql("SELECT count(*) FROM notes"), "0");
}

TEST_F(DatabaseTarget, TakesInTheLogOfAProgramThatDied) {
  expect_saved("'old' AS id");
  crash_after("PRAGMA journal_mode = WAL; CREATE TABLE notes (id); INSERT INTO notes VALUES ('logged')");
  ASSERT_THAT(read("a.sqlite"), Not(HasSubstr("logged")));
  expect_saved("'new' AS id");
  EXPECT_EQ(sql("SELECT * FROM result, notes; PRAGMA journal_mode"), "new logged wal");

  crash_after("UPDATE result SET id = 'mine'");
  EXPECT_THAT(save("'newer' AS id").err, HasSubstr("has changed since"));
  EXPECT_EQ(sql("SELECT * FROM result, notes"), "mine logged");
}

TEST_F(DatabaseTarget, RollsBackTheTransactionOfAProgramThatDied) {
  change(
      "CREATE TABLE notes AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 200) "
      "SELECT 'whole' AS id, zeroblob(3000) AS filler FROM n");
  crash_after("PRAGMA cache_size = 1; BEGIN; UPDATE notes SET id = 'torn!'");
  ASSERT_THAT(read("a.sqlite"), HasSubstr("torn!"));
  expect_saved("'new' AS id");
  EXPECT_EQ(sql("SELECT DISTINCT id FROM notes"), "whole");
}

TEST_F(DatabaseTarget, StopsAtALogWithoutItsDatabase) {
  expect_saved("'old' AS id");
  crash_after("PRAGMA journal_mode = WAL; UPDATE result SET id = 'mine'");
  std::filesystem::remove(path("a.sqlite"));
  expect_refused("'new' AS id", "a.sqlite-wal may hold changes");
  expect_saved("'new' AS id", true);
  EXPECT_EQ(sql("SELECT * FROM result"), "new");
}

TEST_F(DatabaseTarget, EvenForceSparesADatabaseInUse) {
  for (const std::string mode : {"DELETE; BEGIN", "WAL"}) {
    std::filesystem::remove(path("a.sqlite"));
    expect_saved("'old' AS id");
    const Visitor visitor(path("a.sqlite"));
    visitor.run("PRAGMA journal_mode = " + mode + "; UPDATE result SET id = 'mine'");
    const Outcome result = save("'new' AS id", true);
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, AllOf(HasSubstr("is in use by another program"), Not(HasSubstr("--force"))));
    visitor.run("COMMIT");
    EXPECT_EQ(sql("SELECT * FROM result; PRAGMA integrity_check"), "mine ok");
  }
}

TEST_F(DatabaseTarget, NobodyCommitsToItDuringAnExport) {
  for (const std::string mode : {"DELETE", "WAL"}) {
    sql("PRAGMA journal_mode = " + mode + "; CREATE TABLE IF NOT EXISTS notes (id)");
    std::string answer;
    const Table table{"result", {{"id"}}, [&](const RowSink&) { answer = sql("INSERT INTO notes VALUES ('late')"); }};
    PendingFile file(Destination{path("a.sqlite")}, output::report_kind(output::Format::sqlite));
    output::commit_sqlite(file, {&table, 1});
    EXPECT_EQ(answer, "database is locked") << mode;
  }
}

TEST_F(DatabaseTarget, StopsAtADatabaseThatCannotBeRead) {
  write({{"a.sqlite", std::string("SQLite format 3\0", 16) + std::string(2000, 'x')}});
  expect_refused("'new' AS id", "its tables cannot be kept");
  expect_saved("'new' AS id", true);
}

}  // namespace
}  // namespace lode::test
