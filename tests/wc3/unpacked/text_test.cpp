#include <fmt/format.h>

#include <bit>

#include "core/text.hpp"
#include "support/property.hpp"
#include "support/text_form.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

using namespace wc3;

/// Any file that the format allows, from few enough ids, codes and levels that they repeat.
std::string generated_file(ObjectKind kind) {
  const auto pick = [](int count) { return *rc::gen::resize(100, rc::gen::inRange(0, count)); };
  const auto any = [] { return i32(*rc::gen::resize(100, rc::gen::arbitrary<std::int32_t>())); };
  const std::vector<std::string> codes{"h000", "H000", "com1", "a/\\\"", text("Crs"), "\xFF 1.", i32(0), "1234"};
  const std::vector<std::string> texts{
      "", "TRIGSTR_001", "TRIGSTR_2", "TRIGSTR_009", "caf\xE9", "a\\b 'c' \"d\"\r\n\x01\x7F", "桥 %41", "C:\\x"};
  const auto code = [&] { return codes[static_cast<std::size_t>(pick(8))]; };
  const std::int32_t version = 1 + pick(3);
  std::string bytes = i32(version);
  for (int table = 0; table < 2; ++table) {
    const int objects = pick(4);
    bytes += i32(objects);
    for (int object = 0; object < objects; ++object) {
      const int edits = pick(7);
      bytes += code() + code() + (version == 3 ? i32(1) + i32(pick(2)) : "") + i32(edits);
      for (int edit = 0; edit < edits; ++edit) {
        const int type = pick(4);
        bytes += code() + i32(type) + (stores_levels(kind, version) ? i32(pick(5) - 1) + i32(pick(3)) : "");
        bytes += (type == 3      ? text(texts[static_cast<std::size_t>(pick(8))])
                  : pick(9) == 0 ? i32(0x7FC00123)
                                 : any()) +
                 code();
      }
    }
  }
  return bytes + (pick(3) == 0 ? any() : "");
}

TEST(TextForm, AnyObjectFileComesBackByteForByte) {
  check_property([] {
    const ObjectKind kind = *rc::gen::elementOf(kObjectKinds);
    const std::string extension(object_file_extension(kind));
    const auto strings = *rc::gen::element<std::string>(
        "\xEF\xBB\xBFSTRING 1\r\n// Units: x\r\n{\r\none\r\n}\r\n\r\nSTRING 2\r\n{\r\n\r\n}\r\n\r\n",
        "STRING 2\n{\ntwo\n}\n\nSTRING 1\n{\n\xE9\n}", "STRING 1\n{\na\n}\n\nSTRING 5\n{\nb\n}\n\n");
    Files map{{"war3map" + extension, generated_file(kind)}, {"war3map.wts", strings}};
    if (*rc::gen::arbitrary<bool>()) map.emplace_back("war3mapskin" + extension, generated_file(kind));
    RC_ASSERT(write_object_file(read_object_file({"", "", map[0].second}, kind), kind) == map[0].second);
    RC_ASSERT(through_text(*memory_source("m", map)) == map);
  });
}

TEST(TextForm, MembersWithAnyNameComeBack) {
  const Files map{
      {".git/config", "a"}, {"a//b?.txt", "b"}, {"con.txt", "c"}, {"dir./100%", "d\r\n"}, {"x/../\xE9", "e"}};
  EXPECT_EQ(through_text(*memory_source("m", map)), map);
}

TEST(TextForm, FileNamesAreSafeAndDistinctIgnoringCase) {
  EXPECT_EQ(file_stem("hfoo") + ' ' + file_stem("H000") + ' ' + file_stem("h00A") + ' ' + file_stem("com1") + ' ' +
                file_stem("a:/."),
            "hfoo H000_8 h00A_1 com1_0 a%3A%2F%2E");
}

class Unpacked : public ::testing::Test {
 protected:
  void write(const std::string& path, const std::string& bytes) const { write_files(folder_.path(), {{path, bytes}}); }
  Map open() const { return Map::open(folder_.path()); }
  std::string read(const std::string& member) const { return open().files()->read(member).value().bytes; }
  void SetUp() override { write("lode-map.toml", "format = 1\n"); }

 private:
  TemporaryFolder folder_;
};

// Written out in full, so that a change which would break folders that users have stored fails here.
TEST_F(Unpacked, VersionOneIsRead) {
  write("objects/war3map.w3a.toml", "version = 2\ntrailing = \"%00x\"\n");
  write("objects/ability/A000_8.toml",
        "\xEF\xBB\xBFid = \"A000\"\r\nbase = \"Awav\"\r\n[fields]\r\nWav1 = [90, 1.5]\r\namcs = { 4 = 110 }\r\nanam = "
        "\"Lash\"\r\n"
        "[stored.main]\r\nafter = \"\"\r\nedits = \"anam,t,s008 Wav1,u,l1,d1 Wav1,u,l2,d1 "
        "amcs,i,l4\"\r\n[stored.comments]\r\n8 = \"// x\\r\\n\"\r\n");
  EXPECT_EQ(read("war3map.w3a"),
            level_file({{"Awav",
                         "A000",
                         {{"anam", "TRIGSTR_008"}, {"Wav1", 90.0F, 1, 1}, {"Wav1", 1.5F, 2, 1}, {"amcs", 110, 4}}}}) +
                std::string("\0x", 2));
  EXPECT_EQ(read("war3map.wts"), "\xEF\xBB\xBFSTRING 8\r\n// x\r\n{\r\nLash\r\n}\r\n\r\n");
}

TEST_F(Unpacked, TiesGoByIdAndCollidingStringsAreRenumbered) {
  write("files/war3map.wts", "STRING 1\r\n{\r\nA trigger's\r\n}\r\n\r\n");
  for (const auto& [id, number] : {std::pair("h002", 2), {"h001", 2}, {"h000", 1}}) {
    write(fmt::format("objects/unit/{}.toml", id),
          fmt::format("id = '{0}'\nbase = 'hpik'\n[fields]\nunam = 'Name {0}'\n[stored.main]\nafter = 'gone'\nedits = "
                      "'unam,t,s00{1}'",
                      id, number));
  }
  EXPECT_EQ(read("war3map.w3u"), object_file({{"hpik", "h000", {{"unam", "TRIGSTR_003"}}},
                                              {"hpik", "h001", {{"unam", "TRIGSTR_002"}}},
                                              {"hpik", "h002", {{"unam", "TRIGSTR_004"}}}}));
  const auto data = ObjectData::resolve(sample_game(), open());
  EXPECT_EQ(get(data, "h000", "unam") + get(data, "h002", "unam") + data.text("TRIGSTR_001"),
            "Name h000Name h002A trigger's");
}

TEST_F(Unpacked, AMistakeNamesItsFileAndLine) {
  const auto complaint = [&](const std::string& text) {
    write("objects/unit/x.toml", text);
    return error_of([&] { open(); });
  };
  EXPECT_THAT(complaint("id = 'hpik'\n[fields]\nuhpm = 1.5\n[stored.main]\nedits = 'uhpm,i'"),
              HasSubstr("x.toml, line 3: uhpm holds a whole number"));
  EXPECT_THAT(complaint("id = 'hpik'\nuhpm = 1"), HasSubstr("x.toml, line 2: 'uhpm' is not expected here"));
  EXPECT_THAT(complaint("id = 'hpik'\n<<<<<<< HEAD"), HasSubstr("x.toml, line 2"));
  write("objects/unit/y.toml", "id = 'hpik'");
  EXPECT_THAT(complaint("id = 'hpik'"), HasSubstr("x.toml has the id 'hpik' too"));
  write("lode-map.toml", "format = 3");
  EXPECT_THAT(complaint(""), HasSubstr("a newer lode"));
}

}  // namespace
}  // namespace lode::test
