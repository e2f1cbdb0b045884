#include <sqlite3.h>
#include <zlib.h>

#include <nlohmann/json.hpp>

#include "core/reader.hpp"
#include "core/text.hpp"
#include "support/program.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

using nlohmann::json;

/// A member of a zip file, found by its local header.
std::string unzip(std::string zip, const std::string& name) {
  const std::size_t start = zip.find(name) + name.size();
  const std::size_t extra = load_u32(zip.substr(start - name.size() - 4, 4)) >> 16;
  std::string text(1 << 20, '\0');
  z_stream stream{};
  stream.next_in = reinterpret_cast<Bytef*>(zip.data() + start + extra);
  stream.avail_in = static_cast<uInt>(zip.size() - start - extra);
  stream.next_out = reinterpret_cast<Bytef*>(text.data());
  stream.avail_out = static_cast<uInt>(text.size());
  inflateInit2(&stream, -MAX_WBITS);
  EXPECT_EQ(inflate(&stream, Z_FINISH), Z_STREAM_END) << name;
  inflateEnd(&stream);
  return text.substr(0, stream.total_out);
}

class Export : public ProgramTest {
 protected:
  void SetUp() override {
    write({{"odd.w3u", object_file({{"hpik", "1E03", {{"unam", "=1+1"}, {"utip", "caf\xE9"}}}})}});
  }

  std::string exported(std::vector<std::string> arguments, const std::string& file) const {
    arguments.insert(arguments.begin(), {"wc3", "export", "-o", file});
    const Outcome result = lode(arguments);
    EXPECT_EQ(std::pair(result.status, result.out), std::pair(0, std::string())) << result.err;
    return read(file);
  }
};

TEST_F(Export, JsonLinesHaveAnObjectEach) {
  const std::string text = exported({"demo", "--kind", "ability", "--changed"}, "a.jsonl");
  EXPECT_THAT(
      text,
      StartsWith(R"({"kind":"ability","id":"A000","base":"Awav","name":"Tidal Lash","fields":{"anam":"Tidal Lash",)"));
  EXPECT_THAT(text, HasSubstr(R"("Wav2":[0.2,0.3,0.4,0.4])"));
  EXPECT_EQ(std::ranges::count(text, '\n'), 1);
  EXPECT_THAT(exported({"demo", "--raw"}, "a.jsonl"), HasSubstr(R"("anam":"TRIGSTR_008")"));
}

TEST_F(Export, JsonIsTheSameObjectsInAnArrayForAnyThreadCount) {
  const std::string lines = exported({"demo", "--jobs", "1"}, "a.jsonl");
  EXPECT_EQ(exported({"demo", "--jobs", "4"}, "b.jsonl"), lines);
  const json all = json::parse(exported({"demo"}, "a.json"));
  ASSERT_EQ(all.size(), 28U);
  EXPECT_EQ(all.back(), json::parse(split(lines, "\n").back()));
  EXPECT_EQ(json::parse(exported({"demo", "--kind", "buff", "--changed"}, "a.json")), json::array());
}

TEST_F(Export, ACsvRowIsAnObjectAndALevel) {
  const std::string text = exported({"demo", "--kind", "upgrade"}, "a.csv");
  EXPECT_THAT(split(text, "\n"), ElementsAre("\xEF\xBB\xBFkey,id,base,level,Name,Ubertip,maxlevel,goldbase,goldmod,"
                                             "effect1,base1,mod1,Requires,fingerprint",
                                             HasSubstr("upgrade:Rbar,Rbar,Rbar,1,Barbed Points,Pikemen and slingers "
                                                       "roll one more damage die.,3,90,60,ratd,1,1,,lode1-"),
                                             HasSubstr(",2,Forked Points,"), HasSubstr(",,,,,,,\"hqua,Htid\",lode1-")));
  EXPECT_THAT(lode({"wc3", "export", "demo", "-o", "b.csv"}).err, HasSubstr("with --kind"));
}

TEST_F(Export, UsersTextStaysText) {
  EXPECT_THAT(exported({"odd.w3u", "--game", "demo", "--changed"}, "a.csv"),
              HasSubstr("unit:1E03,'1E03,hpik,'=1+1,caf\uFFFD,"));
  const std::string book = exported({"odd.w3u", "--game", "demo", "--changed"}, "a.xlsx");
  EXPECT_THAT(unzip(book, "xl/worksheets/sheet1.xml"), AllOf(HasSubstr("<t>=1+1</t>"), HasSubstr("<t>1E03</t>")));
  EXPECT_THAT(unzip(book, "xl/worksheets/sheet1.xml"), AllOf(Not(HasSubstr("<f>")), HasSubstr("<v>1.4</v>")));
}

TEST_F(Export, AnIdOfAnyBytesComesBackFromASheet) {
  write({{"id.w3u", object_file({{"hpik", "h\x80\x01 ", {{"ugol", 7777}}}})}});
  write({{"b.csv", replace_all(exported({"id.w3u", "--game", "demo", "--changed"}, "a.csv"), ",7777,", ",8888,")}});
  EXPECT_THAT(lode({"wc3", "import", "id.w3u", "b.csv", "--game", "demo", "--in-place"}).out,
              HasSubstr("7777 -> 8888"));
}

TEST_F(Export, AWorkbookHoldsAnyText) {
  prepare({"wc3", "query", "demo", "SELECT char(0, 65, 65535) || '_x0041_' AS \"_x0042_\"", "-o", "a.xlsx"});
  EXPECT_THAT(unzip(read("a.xlsx"), "xl/worksheets/sheet1.xml"),
              AllOf(HasSubstr("<t>_x0000_A_xFFFF__x005F_x0041_</t>"), HasSubstr("<t>_x005F_x0042_</t>")));
}

TEST_F(Export, AWorkbookHasASheetForEachKind) {
  EXPECT_THAT(unzip(exported({"demo"}, "a.xlsx"), "xl/workbook.xml"),
              AllOf(HasSubstr("name=\"unit\""), HasSubstr("name=\"doodad\"")));
}

TEST_F(Export, ADatabaseHasTheTablesOfQuery) {
  exported({"demo"}, "a.sqlite");
  exported({"demo"}, "a.sqlite");
  sqlite3* database = nullptr;
  sqlite3_open(to_text(path("a.sqlite")).c_str(), &database);
  std::string found;
  const auto keep = [](void* into, int, char** cells, char**) {
    return static_cast<std::string*>(into)->append(cells[0]).append(" ").empty() ? 1 : 0;
  };
  sqlite3_exec(database, "SELECT realHP FROM unit WHERE id = 'H000'; SELECT count(*) FROM fields WHERE code = 'Wav1'",
               keep, &found, nullptr);
  sqlite3_close(database);
  EXPECT_EQ(found, "870 8 ");
}

TEST_F(Export, HugeLevelCountsAreCutWithAWarning) {
  write({{"a.w3a", level_file({{"Awav", "", {{"alev", 999'999}, {"amcs", 7, 20}}}})}});
  const Outcome result = lode({"wc3", "export", "a.w3a", "--game", "demo", "--changed"});
  EXPECT_EQ(result.json()["fields"]["amcs"].size(), 21U);
  EXPECT_THAT(result.err, HasSubstr("Awav (21 of 999999)"));
}

TEST_F(Export, AnUnknownExtensionIsRefused) {
  EXPECT_THAT(lode({"wc3", "export", "demo", "-o", "a.xml"}).err, HasSubstr(".jsonl .json .csv .xlsx .sqlite"));
  EXPECT_FALSE(is_file(path("a.xml")));
}

}  // namespace
}  // namespace lode::test
