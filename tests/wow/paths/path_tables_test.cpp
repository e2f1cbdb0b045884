#include "lode/wow/path_tables.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <map>
#include <random>

#include "core/files.hpp"
#include "core/reader.hpp"
#include "support/property.hpp"
#include "support/testing.hpp"
#include "wow/paths/line.hpp"
#include "wow/paths/lookup.hpp"
#include "wow/paths/path_table.hpp"

namespace lode::test {
namespace {

using namespace std::string_literals;
using PathRows = std::vector<std::pair<std::uint32_t, std::string>>;

/// The layout written out plainly, from rows in any order.
std::string table_of(PathRows rows) {
  std::ranges::stable_sort(rows, {}, &PathRows::value_type::first);
  std::string records;
  std::string strings(1, '\0');
  std::map<std::string, std::uint32_t> offsets;
  for (const auto& [id, path] : rows) {
    const auto [found, is_new] = offsets.try_emplace(path, strings.size());
    if (is_new) strings += path + '\0';
    append_u32(records, id);
    append_u32(records, found->second);
  }
  std::string header = "WDC1";
  for (const std::uint32_t value : {static_cast<std::uint32_t>(rows.size()),
                                    2U,
                                    8U,
                                    static_cast<std::uint32_t>(strings.size()),
                                    0U,
                                    0U,
                                    rows.empty() ? 0U : rows.front().first,
                                    rows.empty() ? 0U : rows.back().first,
                                    0U,
                                    0U,
                                    0U,
                                    2U,
                                    8U,
                                    0U,
                                    0U,
                                    0U,
                                    48U,
                                    0U,
                                    0U,
                                    0U}) {
    append_u32(header, value);
  }
  return header + "\0\0\0\0\0\0\4\0"s + records + strings + "\0\0\x20\0"s + std::string(20, '\0') + "\x20\0\x20\0"s +
         std::string(20, '\0');
}

class PathTables : public ::testing::Test {
 protected:
  /// The texture table that the listfiles give.
  std::string textures(const std::vector<std::string>& listfiles, unsigned threads = 2) {
    wow::PathTables tables(wow::default_themes(), wow::Separator::backslash, threads);
    for (const std::string& text : listfiles) {
      write_file(path("list.csv"), text);
      report_ = tables.add(path("list.csv"));
    }
    kept_ = tables.kept();
    tables.write(folder_.path(), warnings_.sink());
    return read_file(path("TextureFilePath.db2")).bytes;
  }
  std::string gzipped(const std::string& text) {
    gzFile file = gzopen(path("temporary.gz").string().c_str(), "wb");
    gzwrite(file, text.data(), static_cast<unsigned>(text.size()));
    gzclose(file);
    return read_file(path("temporary.gz")).bytes;
  }
  std::string refusal(const std::string& listfile) {
    return error_of([&] { textures({listfile}); });
  }
  std::filesystem::path path(const char* name) const { return folder_.path() / name; }

  TemporaryFolder folder_;
  wow::ListfileReport report_;
  std::uint64_t kept_ = 0;
  Warnings warnings_;
};

TEST_F(PathTables, SortsStablyAndStoresAPathOnce) {
  EXPECT_EQ(textures({"9;z/b.blp\n2;z.BLP\n3;x.m2.meta\n2;a.blp\n1;z\\b.blp\n"}),
            table_of({{1, "z\\b.blp"}, {2, "z.BLP"}, {2, "a.blp"}, {9, "z\\b.blp"}}));
  EXPECT_THAT(report_.repeated.first, ElementsAre(testing::FieldsAre(4, "the id 2 is also on line 2")));
  EXPECT_THAT(warnings_.all(), ElementsAre(HasSubstr("ModelFilePath.db2: has no rows, and the engine rejects")));
}

TEST_F(PathTables, ReadsAListAsPeopleSaveIt) {
  const std::string first = "1;long/name.blp";
  const std::string second = "2;long name.blp";
  std::string utf16 = "\xFF\xFE";
  for (const char c : first + "\r\n" + second) utf16 += {c, '\0'};
  for (const std::string& text :
       {first + '\n' + second, "\xEF\xBB\xBF" + first + "\r\n\r\n" + second + "\r\n", first + '\r' + second + '\r',
        "FileDataID;Path\n" + first + '\n' + second + '\n', first + ";\n;;\n" + second + " \n\x1A",
        first + "\r\r\n" + second, first + ",\r\n\"" + second + "\"\r\n",
        "sep=;\nid;path\n" + first + "\xC2\xA0\n" + second, gzipped(first + '\n' + second) + "\0\0\0"s,
        "\"1\";\"long/name.blp\"\n 2 ; long name.blp\t\n"s, utf16, gzipped(first + '\n') + gzipped(second)}) {
    EXPECT_EQ(textures({text}), table_of({{1, "long\\name.blp"}, {2, "long name.blp"}})) << text;
    EXPECT_EQ(report_.malformed.count, 0U) << text;
  }
}

TEST_F(PathTables, CountsBadLinesWithTheirNumbers) {
  EXPECT_EQ(
      textures(
          {"2147483647;a.blp\n5:b.blp\n6;\n2147483648;c.blp\n-1;d.blp\n7;long/e.blp;note\n8;long/f\0.blp\nid;path\n"s}),
      table_of({{2147483647, "a.blp"}}));
  const auto on_line = [](std::uint64_t line) { return testing::Field(&wow::LineFault::line, line); };
  EXPECT_THAT(report_.malformed.first, ElementsAre(on_line(2), on_line(3), on_line(6), on_line(7), on_line(8)));
  EXPECT_THAT(report_.out_of_range.first, ElementsAre(on_line(4), on_line(5)));
  EXPECT_EQ(report_.lines, 8U);
}

TEST_F(PathTables, LosesNoLineInSilence) {
  textures({"id;path\rnote;more\r1;long/a.blp # mine\r\r\rbad\r2;b.blp\r\r"});
  const auto on_line = [](std::uint64_t line) { return testing::Field(&wow::LineFault::line, line); };
  EXPECT_THAT(report_.malformed.first, ElementsAre(on_line(2), on_line(3), on_line(6)));
  EXPECT_EQ(report_.lines, 8U);
}

TEST_F(PathTables, ATableThatFailsVerificationReplacesNone) {
  textures({"1;old.blp\n"});
  const Files before = files_in(folder_.path());
  std::vector<std::vector<wow::PathEntry>> entries(2);
  for (std::uint32_t id = 0; id < 70000; ++id) entries[1].push_back({"a.m2", 0, id, 4, true});
  const auto spoil_last_id = [](std::span<const wow::PathEntry> rows,
                                const std::function<void(std::string_view)>& write) {
    std::vector spoilt(rows.begin(), rows.end());
    if (!spoilt.empty()) ++spoilt.back().id;
    return write_path_table(spoilt, write);
  };
  EXPECT_THAT(error_of([&] { replace_tables({folder_.path()}, wow::default_themes(), entries, 2, {}, spoil_last_id); }),
              AllOf(StartsWith("verification failed"), HasSubstr("ModelFilePath.db2: row 70000")));
  EXPECT_EQ(files_in(folder_.path()), before);
}

TEST_F(PathTables, NamesTheLikelyCauseOfAnUnusableList) {
  EXPECT_THAT(refusal("id,path\n1,a.blp\n"), HasSubstr("list.csv: has no usable line: it looks comma-separated"));
  EXPECT_THAT(refusal("1\ta.blp\n"), HasSubstr("tab-separated"));
  EXPECT_THAT(refusal("world/a.blp\n"), HasSubstr("it has no ids"));
  EXPECT_THAT(refusal("a.blp;1\n"), HasSubstr("in that order"));
  EXPECT_THAT(refusal(""), HasSubstr("it is empty"));
  EXPECT_THAT(refusal(std::string(300000, 'x')), HasSubstr("no line ends within"));
  EXPECT_THAT(refusal(gzipped("1;a.blp\n").substr(0, 20)), HasSubstr("the gzip data is cut off"));
}

TEST_F(PathTables, ALaterListReplacesEveryEarlierRowOfItsIds) {
  EXPECT_EQ(textures({"1;a.blp\n2;b.blp\n2;c.blp\n3;d.blp\n5;e.blp\n", "3;d.ogg\n2;new.blp\n4;f.blp\n5;e.m2\n"}),
            table_of({{1, "a.blp"}, {2, "new.blp"}, {4, "f.blp"}}));
  EXPECT_EQ(report_.repeated.count, 0U);
  EXPECT_EQ(kept_, 4U);
}

TEST_F(PathTables, ManyBlocksGiveTheSameBytesOnAnyNumberOfThreads) {
  for (const bool shuffled : {false, true}) {
    std::mt19937 random(12340);
    PathRows rows;
    std::string text;
    for (std::uint32_t line = 0; line < 40000; ++line) {
      rows.emplace_back(shuffled ? random() % 30000 * 70001 : line,
                        fmt::format("{0}{0}{0}.blp", random() % (shuffled ? 50000 : 900000000)));
      text += fmt::format("{};{}\r\n", rows.back().first, rows.back().second);
    }
    for (const unsigned threads : {1U, 5U}) {
      EXPECT_TRUE(textures({text + "bad"}, threads) == table_of(rows));
      EXPECT_EQ(report_.malformed.first.at(0).line, 40001U);
    }
  }
}

TEST(Listfile, TheFastParserAgreesWithTheCarefulOne) {
  check_property([](std::uint64_t id, std::uint8_t shift) {
    const auto letters = rc::gen::container<std::string>(rc::gen::elementOf("0a/. \"\xC3"s));
    const std::string line = fmt::format("{}{};{}", shift % 7 == 0 ? *letters : "", id >> shift % 64, *letters);
    const wow::ListfileLine fast = wow::parse_published_line(line);
    const wow::ListfileLine careful = wow::parse_any_line(line);
    RC_ASSERT(fast.kind == careful.kind && fast.id == careful.id && fast.path == careful.path);
  });
}

TEST_F(PathTables, VerificationNoticesAnyWrongRow) {
  const std::vector<wow::PathEntry> entries{
      {"a.blp", 0, 1, 5, true}, {"b.blp", 0, 2, 5, true}, {"c.blp", 0, 3, 5, true}};
  const auto verdict = [&](const std::string& bytes) {
    return error_of([&] {
      const wow::TableReader table({.file = "t.db2"}, std::make_unique<MappedFile>(bytes), {}, {});
      verify_shape(table, entries);
      verify_rows(table, 0, entries);
    });
  };
  std::string good = table_of({{1, "a.blp"}, {2, "b.blp"}, {3, "c.blp"}});
  EXPECT_EQ(verdict(good), "no error");
  EXPECT_THAT(verdict(table_of({{1, "a.blp"}, {2, "b.blp"}, {3, "x.blp"}})), HasSubstr("row 3 reads back as 3;x.blp"));
  EXPECT_THAT(verdict(table_of({{1, "a.blp"}, {2, "b.blp"}, {4, "c.blp"}})), HasSubstr("row 3 reads back as 4;c.blp"));
  EXPECT_THAT(verdict(table_of({{1, "a.blp"}})), HasSubstr("does not read back as 3 paths"));
  std::swap_ranges(&good[92], &good[100], &good[100]);
  EXPECT_THAT(verdict(good), HasSubstr("in the order of their ids"));
}

TEST_F(PathTables, LookupAnswersBothWaysEvenOutOfOrder) {
  std::string bytes = table_of({{1, "A\\b.blp"}, {2, "x\\a\\b.blp"}, {2, "c.blp"}, {7, "A\\b.blp"}});
  const auto is_row = [](std::uint32_t id, const char* text) { return testing::FieldsAre(id, text); };
  write_file(path("t.db2"), bytes);
  EXPECT_THAT(wow::PathLookup(path("t.db2")).by_id(2), ElementsAre(is_row(2, "x\\a\\b.blp"), is_row(2, "c.blp")));
  EXPECT_THAT(wow::PathLookup(path("t.db2")).by_id(3), IsEmpty());
  EXPECT_THAT(wow::PathLookup(path("t.db2")).by_path("a/B.blp"),
              ElementsAre(is_row(1, "A\\b.blp"), is_row(7, "A\\b.blp")));
  store_u32(&bytes[92], 9);
  write_file(path("t.db2"), bytes);
  EXPECT_THAT(wow::PathLookup(path("t.db2")).by_id(9), SizeIs(1));
}

TEST(Themes, MatchExtensionsAndSuffixesInAnyCase) {
  const wow::ThemeMatcher matcher(wow::all_themes());
  EXPECT_EQ(matcher.match("a..BLP"), 0b1U);
  EXPECT_EQ(matcher.match("maps/a/a_LGT.wdt"), 0b101000U);
  EXPECT_EQ(matcher.match("a_fogs.wdt"), 0b101000U);
  EXPECT_EQ(matcher.match("afogs.wdt"), 0b100000U);
  for (const char* path : {"blp", "a.blp/b", "a.m2.meta", "a.m\x12", "ablp"})
    EXPECT_EQ(matcher.match(path), 0U) << path;
}

TEST(Themes, AUsersFileAddsAndReplaces) {
  const auto users =
      wow::read_themes({{}, "t.toml", "[fonts]\nextensions = '*.ttf'\n[Models]\nextensions = ['.m2']\n"});
  const auto is_theme = [](const char* table, const char* extension) {
    return AllOf(testing::Field(&wow::Theme::table, table),
                 testing::Field(&wow::Theme::extensions, ElementsAre(extension)));
  };
  EXPECT_THAT(choose_themes(users, {}, false),
              ElementsAre(is_theme("TextureFilePath.db2", "blp"), is_theme("ModelFilePath.db2", "m2"),
                          is_theme("FontsFilePath.db2", "ttf")));
  EXPECT_THAT(choose_themes(users, std::array{"Client DB"s}, false), SizeIs(1));
  EXPECT_THAT(choose_themes(users, {}, true), SizeIs(11));
}

TEST(Themes, SayWhatIsWrong) {
  const auto refusal = [](const char* text) {
    return error_of([&] { wow::PathTables(choose_themes(wow::read_themes({{}, "t.toml", text}), {}, false)); });
  };
  EXPECT_THAT(refusal("[a]\nextension = 'x'"), StartsWith("t.toml, line 2: expected table, extensions or suffixes"));
  EXPECT_THAT(refusal("version = 2"), HasSubstr("expected version 1"));
  EXPECT_THAT(refusal("[a]\ntable = '../a.db2'\nextensions = 'x'"), HasSubstr("must be a file's name"));
  EXPECT_THAT(refusal("[a]\ntable = 'modelfilepath'\nextensions = 'x'"), HasSubstr("would both write"));
}

}  // namespace
}  // namespace lode::test
