#include "archive/casc/storage.hpp"

#include <set>

#include "archive/casc/blte.hpp"
#include "archive/md5.hpp"
#include "core/files.hpp"
#include "fuzz/casc.hpp"
#include "support/testing.hpp"

namespace lode::test {
namespace {

using fuzz::index_entry;
using fuzz::write_blte;

std::string key_of_stored(std::string_view stored) {
  const std::size_t header_size = casc::load_big_endian(stored.substr(4, 4));
  return md5(header_size == 0 ? stored : stored.substr(0, header_size)).substr(0, casc::kKeyBytes);
}

TEST(Md5, GivesTheDigestsOfItsStandard) {
  EXPECT_EQ(casc::load_big_endian(md5({}).substr(0, 8)), 0xd41d8cd98f00b204);
  EXPECT_EQ(casc::load_big_endian(md5("abc").substr(8)), 0xd6963f7d28e17f72);
}

TEST(Blte, ReadsPlainAndCompressedFramesAndNoticesEveryChangedByte) {
  const std::string text = "The quick brown fox jumps over the lazy dog";
  for (const std::string& stored : {write_blte(text, 0), write_blte(text, 0, true), write_blte(text, 10, true)}) {
    const std::string key = key_of_stored(stored);
    EXPECT_EQ(casc::decode_blte(stored, key, text.size()), text);
    EXPECT_NE(error_of([&] { casc::decode_blte(stored, key, text.size() + 1); }), "no error");
    for (std::size_t at = 0; at < stored.size(); ++at) {
      std::string damaged = stored;
      damaged[at] ^= 1;
      std::string read = text;
      error_of([&] { read = casc::decode_blte(damaged, key, text.size()); });
      EXPECT_EQ(read, text) << at;
      EXPECT_NE(error_of([&] { casc::decode_blte(stored.substr(0, at), key, text.size()); }), "no error") << at;
    }
  }
}

TEST(Blte, NamesAModeThatItCannotRead) {
  const std::string stored("BLTE\0\0\0\0Exx", 11);
  EXPECT_THAT(error_of([&] { casc::decode_blte(stored, key_of_stored(stored), 2); }), HasSubstr("is encrypted"));
}

TEST(Bucket, PassesOverStubsAndLetsTheLastUpdateWin) {
  std::vector<std::string> updates(30, index_entry("moved....", 1, 500, 60) + '\0');
  updates.insert(updates.end(), {index_entry("moved....", 2, 600, 70) + '\0', index_entry("deleted..", 0, 0, 0) + '\3',
                                 index_entry("partial..", 0, 0, 99) + '\6'});
  const casc::Bucket bucket(
      {"", "00.idx",
       fuzz::write_index({index_entry("twice....", 0, 0, 30), index_entry("twice....", 1023, 0x3FFFFFFF, 31),
                          index_entry("stub.....", 0, 0, 30), index_entry("moved....", 0, 100, 50),
                          index_entry("deleted..", 0, 200, 50)},
                         updates)});
  EXPECT_THAT(bucket.find("twice....").value(), ::testing::FieldsAre(1023, 0x3FFFFFFF, 31, true));
  EXPECT_THAT(bucket.find("moved....").value(), ::testing::FieldsAre(2, 600, 70, true));
  EXPECT_FALSE(bucket.find("partial..").value().is_whole);
  for (const char* key : {"stub.....", "deleted..", "unknown.."}) EXPECT_FALSE(bucket.find(key)) << key;
}

TEST(BuildInfo, ChoosesTheActiveRowOfTheProduct) {
  const auto row = [](char key, const char* rest) { return std::string(32, key) + rest + "\r\n"; };
  const File info{"", ".build.info",
                  "Build Key!HEX:16|Empty!STRING:0|Active!DEC:1|Tags!STRING:0|Product!STRING:0\r\n" +
                      row('a', "||0||w3") + row('b', "||1||w3t") + row('c', "||1|EU? enUS speech?:EU? ruRU text?|w3")};
  EXPECT_EQ(casc::choose_build(info, "w3", true).config, std::string(32, 'c'));
  EXPECT_EQ(casc::choose_build(info, "w3", true).language, "ruRU");
  EXPECT_EQ(casc::choose_build(info, "w3t", false).config, std::string(32, 'b'));
  EXPECT_THAT(error_of([&] { casc::choose_build(info, "wow", true); }), HasSubstr("it has w3t, w3"));
}

class CascStorage : public ::testing::Test {
 protected:
  void SetUp() override {
    for (const auto& [name, bytes] : files_) write_files(path(), {{name, bytes}});
  }
  std::filesystem::path path(const std::string& name = "") const { return folder_.path() / name; }
  std::string read(const std::string& name) const {
    return casc::Storage(casc::find_build(path(), "w3").value()).read(name).value().bytes;
  }

  const std::map<std::string, std::string> files_ =
      fuzz::write_storage({.files = {{"a.w3mod:units/unitdata.slk", "data"},
                                     {"a.w3mod:units/unitdata.slk.bak", "older"},
                                     {"a.w3mod:units/unitui.slk", std::string(200'000, 'u')},
                                     {"a.w3mod:in/b.w3mod:x", "nested"}},
                           .absent = {{"a.w3mod:in/c.w3mod:x", "nested"}, {"a.w3mod:in/c.w3mod:y", "missing"}},
                           .data_file = 12});

 private:
  TemporaryFolder folder_;
};

TEST_F(CascStorage, HasWhatIsInstalledByAnySpelling) {
  const casc::Storage storage(casc::find_build(path(), "w3").value());
  std::vector<std::string> names;
  for (const Member& member : storage.list()) names.push_back(member.path + ' ' + std::to_string(member.size));
  EXPECT_THAT(names, ElementsAre("a.w3mod/in/b.w3mod/x 6", "a.w3mod/in/c.w3mod/x 6", "a.w3mod/units/unitdata.slk 4",
                                 "a.w3mod/units/unitdata.slk.bak 5", "a.w3mod/units/unitui.slk 200000"));
  EXPECT_EQ(read("A.w3mod:Units\\UnitData.slk") + read("a.w3mod/in/b.w3mod/x"), "datanested");
  EXPECT_EQ(read("a.w3mod/units/unitui.slk"), std::string(200'000, 'u'));
  for (const char* name : {"a.w3mod", "a.w3mod/units", "a.w3mod/units/unit", "a.w3mod/in/c.w3mod/y"})
    EXPECT_FALSE(storage.contains(name)) << name;
  EXPECT_THAT(storage.manifests("a.w3mod/in"), ElementsAre("a.w3mod/in/b.w3mod", "a.w3mod/in/c.w3mod"));
}

TEST_F(CascStorage, ReadsOnlyTheNewestIndexOfABucket) {
  for (const char digit : std::string_view("0123456789abcdef"))
    write_file(path(std::string("Data/data/0") + digit + "00000009.idx"), fuzz::write_index({}));
  EXPECT_EQ(read("a.w3mod/units/unitdata.slk"), "data");
}

TEST_F(CascStorage, ALostOrCutFileIsNamedWithItsStepUnlessItIsNotNeeded) {
  std::set<std::string> steps;
  for (const auto& [name, bytes] : files_) {
    if (name == ".build.info") continue;
    for (const bool is_lost : {true, false}) {
      is_lost ? void(std::filesystem::remove(path(name))) : write_file(path(name), bytes.substr(0, 20));
      const std::string error = error_of([&] { EXPECT_EQ(read("a.w3mod/units/unitdata.slk"), "data"); });
      write_file(path(name), bytes);
      if (error == "no error" && name.ends_with(".idx")) continue;
      EXPECT_THAT(error, AllOf(HasSubstr(name.substr(0, name.ends_with(".idx") ? 12 : 99)), HasSubstr("Battle.net")));
      steps.insert(error.substr(error.find(": reading") + 2, 15));
    }
  }
  EXPECT_THAT(steps, ::testing::IsSupersetOf({"reading an inde", "reading the bui", "reading the man"}));
}

}  // namespace
}  // namespace lode::test
