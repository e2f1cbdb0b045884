#include "ta/formats/hpi.hpp"

#include <numeric>

#include "core/files.hpp"
#include "core/reader.hpp"
#include "support/property.hpp"
#include "support/ta.hpp"

namespace lode::test {
namespace {

using namespace std::string_literals;

// Where `one_member` puts things.
constexpr std::size_t kEntry = 28;
constexpr std::size_t kFileRecord = 37;

std::string one_member(const std::string& name, std::uint32_t size, char method, const std::string& data) {
  std::string file = "HAPI";
  const auto end = static_cast<std::uint32_t>(46 + name.size() + 1);
  for (const std::uint32_t value : {0x10000U, end, 0U, 20U, 1U, 28U, 46U, 37U}) append_u32(file, value);
  file += '\0';
  append_u32(file, end);
  append_u32(file, size);
  return file + method + name + '\0' + data + "Copyright 2003 Cavedog Entertainment";
}

/// With the table of lengths before it.
std::string one_chunk(char method, std::string payload, std::uint32_t size, bool scrambled = false) {
  for (std::size_t i = 0; scrambled && i < payload.size(); ++i)
    payload[i] = static_cast<char>((static_cast<std::uint8_t>(payload[i]) ^ i) + i);
  std::string data;
  append_u32(data, static_cast<std::uint32_t>(19 + payload.size()));
  data += "SQSH\2"s + method + static_cast<char>(scrambled);
  append_u32(data, static_cast<std::uint32_t>(payload.size()));
  append_u32(data, size);
  append_u32(data, std::accumulate(payload.begin(), payload.end(), 0U,
                                   [](unsigned sum, char c) { return sum + static_cast<std::uint8_t>(c); }));
  return data + payload;
}

std::string with_u32(std::string bytes, std::size_t at, std::uint32_t value) {
  store_u32(&bytes[at], value);
  return bytes;
}

class Hpi : public ::testing::Test {
 protected:
  Files members(const std::string& bytes) {
    write_file(path_, bytes);
    const ta::HpiArchive archive(path_, warnings_.sink());
    Files files;
    for (const ta::HpiMember& member : archive.members())
      files.emplace_back(member.path, archive.read(member.path)->bytes);
    return files;
  }
  std::string refusal(const std::string& bytes) {
    return error_of([&] { members(bytes); });
  }

  TemporaryFolder folder_;
  std::filesystem::path path_ = folder_.path() / "a.ufo";
  Warnings warnings_;
};

// Two literals, six bytes from place 1 that overlap their own output, and the end.
const std::string kAbababab =
    "\x0C"
    "ab\x14\0\0\0"s;

TEST_F(Hpi, ReadsEachMethod) {
  EXPECT_EQ(members(one_member("a", 3, 0, "xyz")), (Files{{"a", "xyz"}}));
  EXPECT_EQ(members(one_member("a", 3, 1, one_chunk(0, "xyz", 3))), (Files{{"a", "xyz"}}));
  EXPECT_EQ(members(one_member("caf\xE9\x80", 8, 2, one_chunk(1, kAbababab, 8, true))), (Files{{"café€", "abababab"}}));
  EXPECT_THAT(warnings_.all(), IsEmpty());
}

TEST_F(Hpi, Deciphers) {
  std::string bytes = with_u32(one_member("a", 8, 1, one_chunk(1, kAbababab, 8)), 12, 0x7D);
  for (std::size_t i = 20; i < bytes.size() - 36; ++i)
    bytes[i] = static_cast<char>(static_cast<std::uint8_t>(bytes[i]) ^ 0xF5U ^ i);
  EXPECT_EQ(members(bytes), (Files{{"a", "abababab"}}));
  EXPECT_EQ(members(with_u32(one_member("a", 1, 0, "x"), 12, 0xFF)), (Files{{"a", "x"}}));
}

TEST_F(Hpi, NamesWhatItDoesNotRead) {
  const std::string good = one_member("a", 1, 0, "x");
  EXPECT_THAT(refusal(with_u32(good, 4, 0x20000)), HasSubstr("a.ufo: is a TA: Kingdoms archive"));
  EXPECT_THAT(refusal("HAPIBANK" + good), HasSubstr("is a saved game"));
  EXPECT_THAT(refusal(""), HasSubstr("is empty"));
}

TEST_F(Hpi, WarnsOfAMissingTrailer) {
  EXPECT_THAT(members(one_member("a", 1, 0, "x").substr(0, 49)), SizeIs(1));
  EXPECT_THAT(warnings_.all(), ElementsAre(HasSubstr("the game ignores it")));
}

TEST_F(Hpi, RefusesADamagedDirectory) {
  const std::string good = one_member("a", 1, 0, "x");
  std::string cycle = with_u32(good, kEntry + 4, 20);
  cycle[kEntry + 8] = 1;
  EXPECT_THAT(refusal(cycle), HasSubstr("byte 32: the directories form a cycle"));
  EXPECT_THAT(refusal(with_u32(good, 8, 5000)), HasSubstr("byte 8: the directory is said to end at byte 5000"));
  EXPECT_THAT(refusal(with_u32(good, 20, 0xFFFFFFFF)),
              HasSubstr("a list of 4294967295 entries at offset 28 lies outside"));
  EXPECT_THAT(refusal(with_u32(good, kEntry, 0xFFFFFFFF)), HasSubstr("byte 28: a name at offset"));
  EXPECT_THAT(refusal(with_u32(good, kFileRecord, 0xFFFFFFF0)), HasSubstr("a.ufo:a: its data needs 1 bytes at offset"));
  for (const char* name : {"..", "a/b", "..\\a"})
    EXPECT_THAT(refusal(one_member(name, 1, 0, "x")), HasSubstr("could lead out"));
}

TEST_F(Hpi, RefusesADamagedChunk) {
  std::string bad_sum = one_chunk(0, "xyz", 3);
  bad_sum.back() = '!';
  EXPECT_THAT(refusal(one_member("a", 3, 1, bad_sum)),
              HasSubstr("a.ufo:a: chunk 1 of 1, at byte 52 of the archive, fails its checksum"));
  EXPECT_THAT(refusal(one_member("a", 5, 1, one_chunk(1, kAbababab, 5))), HasSubstr("unpacks past its size of 5"));
  EXPECT_THAT(refusal(one_member("a", 9, 1, one_chunk(1, kAbababab, 9))), HasSubstr("unpacks to 8 bytes; expected 9"));
  const std::string zeros = ta::pack_chunk(std::string(60000, '\0')).substr(19);
  EXPECT_THAT(refusal(one_member("a", 5, 2, one_chunk(2, zeros, 5))), HasSubstr("unpacks past its size of 5"));
  EXPECT_THAT(refusal(one_member("a", 5, 2, one_chunk(2, "junk", 5))), HasSubstr("damaged zlib data"));
  EXPECT_THAT(refusal(one_member("a", 1U << 30, 2, "")), HasSubstr("its table of chunks needs 65536 bytes"));
}

TEST_F(Hpi, AWrittenArchiveReadsBack) {
  check_property([&](const std::vector<std::string>& contents, std::uint8_t repeats) {
    std::vector<File> files;
    Files expected;
    for (std::size_t i = 0; i < std::min<std::size_t>(contents.size(), 6); ++i) {
      File& file = files.emplace_back(File{{},
                                           std::string(i < 2   ? "maps/"
                                                       : i < 4 ? "features/é/"
                                                               : "") +
                                               std::to_string(i),
                                           {}});
      for (int copy = 0; copy < (i == 0 ? 16 * repeats : 1); ++copy) file.bytes += contents[i];
      expected.emplace_back(file.path, file.bytes);
    }
    RC_ASSERT(members(ta::write_hpi(files)) == expected);
  });
  EXPECT_THAT(warnings_.all(), IsEmpty());
}

TEST_F(Hpi, TheLaterOfTwoEntriesCounts) {
  std::string bytes = ta::write_hpi(std::vector<File>{{{}, "q1", "first"}, {{}, "q2", "second"}});
  EXPECT_EQ(members(bytes.replace(bytes.find("q2"), 2, "Q1")), (Files{{"Q1", "second"}}));
}

TEST_F(Hpi, DoesNotWriteANameThatItCannotHold) {
  EXPECT_THAT(error_of([] { ta::write_hpi(std::vector<File>{{{}, "maps/карта.tnt", ""}}); }), HasSubstr("cannot hold"));
}

}  // namespace
}  // namespace lode::test
