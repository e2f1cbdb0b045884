#include "lode/wow/client_table.hpp"

#include <random>

#include "core/files.hpp"
#include "core/reader.hpp"
#include "core/text.hpp"
#include "fuzz/wow.hpp"
#include "support/testing.hpp"
#include "wow/edit/values.hpp"
#include "wow/tables/db2.hpp"

namespace lode::test {
namespace {

using namespace std::string_literals;
using fuzz::words;

std::string storage_info(std::size_t offset_bits, std::size_t size_bits, std::size_t extra, std::size_t kind,
                         std::size_t a, std::size_t c) {
  return words({offset_bits | size_bits << 16, extra, kind, a, 0, c});
}

constexpr const char* kThingDbd = R"(COLUMNS
int ID
string Name
int Small?  // a guess
int<Other::ID> Parent
float Scale
int Kind
int Pair

LAYOUT 00000ABC, 00000DEF
$noninline,id$ID<32>
Name
Small<8>
Scale
Kind<u16>
Pair<32>[2]
$noninline,relation$Parent<16>

LAYOUT 00000123
$noninline,id$ID<32>
Name
Pair<u64>

LAYOUT 00000456
$noninline,id$ID<32>
Name
Kind<32>
Pair<16>[2]
)";

/// Every storage kind, an id list out of order, a copy and a relationship. Its storage info starts at byte 134.
std::string packed_wdc1() {
  const std::string packed = words({0, 0x200020, 0x200020, 0x200020, 0x200020});
  return "WDC1" + words({2, 5, 5, 4, 0, 0xABC, 3, 9, 1, 8, 0x14, 5, 4, 1, 0, 8, 120, 8, 24, 20}) + packed + words({1}) +
         '\x3F' + words({0}) + '\x45' + "\0ab\0"s + words({9, 3}) + words({5, 9}) + storage_info(0, 32, 0, 0, 0, 0) +
         storage_info(32, 5, 0, 1, 0, 1) + storage_info(37, 0, 8, 2, 0x3F800000, 0) + storage_info(37, 1, 8, 3, 0, 0) +
         storage_info(38, 2, 16, 4, 0, 2) + words({7, 0x1FFFF, 1, 2, 3, 0xFFFFFFFF}) + words({9, 0x3F000000}) +
         words({1, 70000, 70000, 70000, 0});
}

std::string variable_wdc1() {
  return "WDC1" + words({2, 2, 0, 0, 0, 0x123, 4, 6, 1, 0, 1, 2, 0, 0, 112, 0, 48, 0, 0, 0}) + words({0, 0x4FFE0}) +
         "hi\0"s + words({0xFFFFFFFF, 0xFFFFFFFF}) + '\0' + words({2, 0}) + words({92}) + "\x0B\0"s + words({0}) +
         "\0\0"s + words({103}) + "\x09\0"s + storage_info(0, 32, 0, 0, 0, 0) + storage_info(32, 64, 0, 0, 0, 0);
}

/// Two sections of one record, of which the first is encrypted and blank.
std::string sectioned(const std::string& magic) {
  const bool is_wdc2 = magic == "WDC2";
  const std::size_t first = 72 + (is_wdc2 ? 72 : 80) + 8 + 48;
  const auto section = [&](std::size_t key, std::size_t start) {
    return words({key, 0, start, 1, 4}) + (is_wdc2 ? words({0, 0, 4, 0}) : words({0, 4, 0, 0, 0}));
  };
  return magic + words({2, 2, 12, 8, 0, 0x123, 1, 2, 1, 4, 2, 0, 0, 48, 0, 0, 2}) + section(0xBEEF, first) +
         section(0, first + 20) + words({0, 0x4FFE0}) + storage_info(0, 32, 0, 0, 0, 0) +
         storage_info(32, 64, 0, 0, 0, 0) + std::string(20, '\0') + words({12 + 4 + 1, 6, 0}) + "\0ok\0"s + words({2});
}

class ClientTable : public ::testing::Test {
 protected:
  void SetUp() override { write_file(folder_.path() / "Thing.dbd", kThingDbd); }

  std::vector<std::string> rows(const std::string& bytes, const std::optional<wow::DefinitionChoice>& choice = {}) {
    const auto table = wow::ClientTable::parse(
        {{}, "thing.db2", bytes}, choice.value_or(wow::DefinitionChoice{folder_.path()}), warnings_.sink());
    std::vector<std::string> lines(table.size());
    std::vector<wow::Value> values;
    for (std::size_t row = 0; row < table.size(); ++row) {
      table.read(row, values);
      for (const wow::Value& value : values) lines[row] += to_string(wow::to_cell(value)) + '|';
    }
    return lines;
  }
  std::string refusal(std::string bytes, std::size_t at, std::uint32_t value) {
    store_u32(&bytes[at], value);
    return error_of([&] { rows(bytes); });
  }

  TemporaryFolder folder_;
  Warnings warnings_;
};

TEST_F(ClientTable, ReadsEveryStorageKindWithCopiesAndRelations) {
  EXPECT_THAT(rows(packed_wdc1()),
              ElementsAre("3||5|1|7|3|-1|0|", "5|ab|-1|0.5|65535|1|2|70000|", "9|ab|-1|0.5|65535|1|2|70000|"));
  const auto table = wow::ClientTable::parse({{}, "a.db2", packed_wdc1()});
  EXPECT_EQ(table.find(5), 1U);
  EXPECT_FALSE(table.find(4));
}

TEST_F(ClientTable, WithoutADefinitionGivesIntegers) {
  EXPECT_EQ(rows(packed_wdc1(), wow::DefinitionChoice{}).at(0), "3|0|5|1065353216|7|3|-1|0|");
  EXPECT_THAT(error_of([&] { rows(variable_wdc1(), wow::DefinitionChoice{}); }), HasSubstr("records of varying size"));
}

TEST_F(ClientTable, ReadsAnOffsetMap) {
  EXPECT_THAT(rows(variable_wdc1()), ElementsAre("4|hi|18446744073709551615|", "6||2|"));
}

TEST_F(ClientTable, CountsStringsAcrossSectionsAndNamesAnEncryptedOne) {
  for (const char* magic : {"WDC2", "WDC3", "WDC4"})
    EXPECT_THAT(rows(sectioned(magic)), ElementsAre("2|ok|6|")) << magic;
  EXPECT_THAT(warnings_.all().at(0), HasSubstr("section 0 is encrypted with the key 000000000000BEEF"));
}

TEST_F(ClientTable, ReadsAWdc4OffsetMapWithRelationsByIdAndCopiesAcrossSections) {
  write_file(folder_.path() / "Thing.dbd",
             "COLUMNS\nint ID\nstring N\nint P\n\nLAYOUT 00000123\n$noninline,id$ID\nN\n$noninline,relation$P\n");
  const std::string bytes = "WDC4" + words({1, 1, 0, 0, 0, 0x123, 7, 9, 1, 3, 1, 0, 0, 24, 0, 0, 2}) +
                            words({0, 0, 180, 1, 0, 183, 0, 20, 1, 0}) + words({0, 0, 213, 0, 0, 213, 0, 0, 0, 2}) +
                            words({0}) + storage_info(0, 32, 0, 0, 0, 0) + "hi\0"s + words({180}) + "\3\0"s +
                            words({7}) + words({1, 5, 5, 5, 7}) + words({9, 7, 8, 99});
  EXPECT_THAT(rows(bytes), ElementsAre("7|hi|5|", "9|hi|5|"));
  EXPECT_THAT(warnings_.all(), ElementsAre(HasSubstr("1 row left out")));
}

TEST_F(ClientTable, NumbersTheRowsOfABlankIdListFromTheLowestId) {
  std::string bytes = packed_wdc1();
  EXPECT_THAT(rows(bytes.replace(118, 8, 8, '\0')), ElementsAre(StartsWith("3|ab"), StartsWith("4||")));
}

TEST_F(ClientTable, ReadsWdbcByItsBuild) {
  write_file(folder_.path() / "Old.dbd",
             "\xEF\xBB\xBF"
             "COLUMNS\r\nint A\r\nlocstring N\r\n\r\nBUILD 3.0.1.8303-3.3.5.12340\r\nA<8>\r\nN\r\n\r\nBUILD "
             "4.0.0.1\r\nA\r\nN\r\n");
  const std::string bytes =
      "WDBC" + words({1, 18, 69, 3}) + '\xFF' + words({0, 1}) + std::string(56, '\0') + words({7}) + "\0x\0"s;
  EXPECT_THAT(rows(bytes, {{folder_.path(), {}, "old"}}), ElementsAre("-1||x|" + std::string(14, '|') + "7|"));
  EXPECT_THAT(error_of([&] { rows(bytes, {{folder_.path(), {{4, 0, 0, 1}}, "old"}}); }),
              HasSubstr("its columns take 8 bytes, and a record has 69"));
  EXPECT_THAT(error_of([&] { rows(bytes, {{folder_.path(), {{3, 3, 5, 12340}}}}); }),
              HasSubstr("Thing.dbd: has no version for build 3.3.5.12340"));
  EXPECT_THAT(error_of([&] { rows(bytes); }), HasSubstr("Thing.dbd: has no version with the 18 fields in 69 bytes"));
}

TEST_F(ClientTable, FindsTheDefinitionOfARenamedFileByItsHash) {
  EXPECT_EQ(wow::table_hash("Achievement"), 0xD2EE2CA7);
  write_file(folder_.path() / "Achievement.dbd", replace_all(kThingDbd, "Small<8>", "Small<u8>"));
  std::string bytes = packed_wdc1();
  store_u32(&bytes[20], 0xD2EE2CA7);
  EXPECT_THAT(rows(bytes).at(1), StartsWith("5|ab|255|"));
}

TEST_F(ClientTable, ReadsWdb5WithNarrowColumnsPaddingAndCopies) {
  EXPECT_THAT(rows(fuzz::write_wdb5()), ElementsAre("4|ab|8585729|5|-1|", "7||0|0|0|", "9|ab|8585729|5|-1|"));
}

TEST_F(ClientTable, ReadsTheCommonDataOfWdb6InEitherWidth) {
  write_file(folder_.path() / "Thing.dbd", kThingDbd + "Small<u8>\n"s);
  for (const bool is_padded : {false, true})
    EXPECT_THAT(rows(fuzz::write_wdb6(is_padded)),
                ElementsAre("4|ab|8585729|5|-1|0|", "7||0|0|0|200|", StartsWith("9|")));
}

TEST_F(ClientTable, ReadsWdb2PastItsIndexByTheNearestVersionOfItsShape) {
  write_file(folder_.path() / "Thing.dbd", "COLUMNS\nint A\nstring N\n\nBUILD 4.0.6.13623\nA<32>\nN\n");
  EXPECT_THAT(rows(fuzz::write_wdb2(2, {{2, "x"}, {-1, ""}}, 2)), ElementsAre("2|x|", "-1||"));
  EXPECT_THAT(warnings_.all(), ElementsAre(HasSubstr("it is for 4.0.6.13623 and the table is of build 15595")));
}

TEST_F(ClientTable, ReadsWdc5AsWdc4AfterItsName) {
  std::string bytes = sectioned("WDC4");
  for (const std::size_t start : {72U + 8, 112U + 8}) store_u32(&bytes[start], load_u32(bytes.substr(start)) + 132);
  EXPECT_THAT(rows("WDC5" + words({5}) + std::string(128, '\0') + bytes.substr(4)), ElementsAre("2|ok|6|"));
}

TEST_F(ClientTable, ReadsABadStringOffsetAsEmptyWithAWarning) {
  std::string bytes = packed_wdc1();
  store_u32(&bytes[104], 4);
  EXPECT_THAT(rows(bytes).at(2), StartsWith("9||-1|"));
  EXPECT_THAT(warnings_.all(), ElementsAre(HasSubstr("outside its 4 bytes of strings")));
}

TEST_F(ClientTable, AnUnknownLineSpoilsOnlyItsOwnVersion) {
  write_file(folder_.path() / "Thing.dbd", replace_all(kThingDbd, "Kind<u16>", "Kind<u12>"));
  EXPECT_THAT(rows(variable_wdc1()), SizeIs(2));
}

TEST_F(ClientTable, NamesWhatItDoesNotRead) {
  for (const char* magic : {"WDB3", "WDB4", "WDC6"})
    EXPECT_THAT(error_of([&] { rows(magic); }), HasSubstr("is a "s + magic + " table"));
  EXPECT_THAT(error_of([&] { rows(""); }), HasSubstr("is empty"));
}

TEST_F(ClientTable, SaysWhereItIsDamaged) {
  const std::string good = packed_wdc1();
  EXPECT_THAT(refusal(good, 4, 0xFFFFFFFF), StartsWith("thing.db2, byte 104: a block of 4294967295 records needs"));
  EXPECT_THAT(refusal(good, 80, 0), HasSubstr("the header accounts for 286 of the file's 306 bytes"));
  EXPECT_THAT(refusal(good, 134 + 24, 32 | 200 << 16), StartsWith("thing.db2, byte 158: column 1 is 200 bits wide"));
  EXPECT_THAT(refusal(good, 134 + 24, 38 | 5 << 16), HasSubstr("column 1 ends at bit 43, in a record of 5 bytes"));
  EXPECT_THAT(refusal(good, 134 + 96 + 4, 8), HasSubstr("byte 113: a record picks entry 1 of a pallet of 1"));
  EXPECT_THAT(refusal(good, 134 + 96 + 20, 0xFFFFFFFF), HasSubstr("over the limit of 65536 values"));
  EXPECT_THAT(refusal(good, 24, 0x999), HasSubstr("has no version with the layout 00000999"));
  EXPECT_THAT(refusal(variable_wdc1(), 32, 0xFFFFFFFF), HasSubstr("the offset map needs"));
  EXPECT_THAT(refusal(variable_wdc1(), 112, 5000), HasSubstr("byte 112: a record of 11 bytes at 5000 lies outside"));
}

TEST_F(ClientTable, AnyDamageGivesRowsOrAnError) {
  std::mt19937 random(735);
  std::size_t refused = 0;
  for (const std::string& good : {packed_wdc1(), variable_wdc1(), sectioned("WDC2"), sectioned("WDC4")}) {
    ASSERT_THAT(rows(good), Not(IsEmpty()));
    for (std::size_t round = 0; round < 4 * good.size(); ++round) {
      std::string bytes = good;
      bytes[round / 4] = static_cast<char>(std::array<std::size_t, 4>{0, 1, 0xFF, random()}[round % 4]);
      const auto choice = round % 3 == 0 ? std::optional(wow::DefinitionChoice{}) : std::nullopt;
      if (error_of([&] { rows(bytes, choice); }) != "no error") ++refused;
    }
  }
  EXPECT_GT(refused, 500U);
}

TEST_F(ClientTable, SaysWhereADefinitionIsWrong) {
  write_file(folder_.path() / "Thing.dbd", replace_all(kThingDbd, "Kind<u16>", "Kind<u12>"));
  EXPECT_THAT(error_of([&] { rows(packed_wdc1()); }), HasSubstr("Thing.dbd, line 15: expected a width"));
}

}  // namespace
}  // namespace lode::test
