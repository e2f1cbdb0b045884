#include <random>

#include "core/reader.hpp"
#include "core/text.hpp"
#include "firefall/data/names.hpp"
#include "firefall/data/sdb_image.hpp"
#include "firefall/data/values.hpp"
#include "fuzz/sd2.hpp"
#include "support/firefall.hpp"

namespace lode::test {
namespace {

using namespace std::string_literals;
using firefall::Name;

std::vector<std::string> cells_of(const firefall::Database& database) {
  std::vector<std::string> cells;
  for (const auto& table : database.tables()) {
    for (std::size_t row = 0; row < table->size(); ++row) {
      for (const firefall::Field& field : table->fields())
        cells.push_back(database.name_of(field.name) + '=' + value_text(table->row(row).value(field.name), field.type));
    }
  }
  return cells;
}

std::string sd2_refusal(const std::string& bytes) {
  return error_of([&] { cells_of(firefall::Database::parse({{}, "a.sd2", bytes})); });
}

firefall::Database folder_of(const Files& files) {
  firefall::Database database;
  database.add_tables(*memory_source("db", files));
  return database;
}

TEST(Sdb, HashesNamesAsTheGameDoes) {
  EXPECT_EQ(Name("").hash(), 0x5902879EU);
  EXPECT_EQ(Name("apt::AbilityData").hash(), 0xFDA606A8U);
  EXPECT_EQ(firefall::known_name(Name(0x109DA866U)), "damageType");
  EXPECT_EQ(firefall::known_name(Name(1U)), "0x00000001");
}

TEST(Sdb, TheKeyStreamIsTheStandardTwistersAtEveryLength) {
  std::string seven(7, '\0');
  firefall::apply_key_stream(seven, 0xC0A433A5);
  EXPECT_EQ(seven, "\x3A\xF5\x98\x54\x5B\xC7\x96");
  for (std::uint32_t size = 0; size < 930; size += size < 890 ? 37 : 1) {
    std::string bytes(size, 'x');
    firefall::apply_key_stream(bytes, size * 2654435761U);
    EXPECT_EQ(bytes, masked(std::string(size, 'x'), size * 2654435761U)) << size;
  }
}

TEST(Sdb, ReadsRowsNullsAndBothKindsOfPoolKey) {
  const auto database = firefall::Database::parse({{}, "a.sd2", sd2_of(small_image())});
  EXPECT_THAT(cells_of(database), ElementsAre("id=5", "name=a\0b"s, "value=-1.5", "id=6", "name=hi", "value="));
  EXPECT_EQ(database.find("apt::NamedVarTypes", 6).text("name"), "hi");
  EXPECT_EQ(database.header()->patch, "prod-1962");
}

TEST(Sdb, SaysWhereTheFileIsDamaged) {
  const std::string good = sd2_of(small_image());
  const auto flipped = [&](std::size_t at, char bits) {
    return std::string(good).replace(at, 1, 1, static_cast<char>(good[at] ^ bits));
  };
  EXPECT_THAT(sd2_refusal(le32(5) + le32(0xDA7ABA5E)), HasSubstr("the older .sdb format"));
  EXPECT_THAT(sd2_refusal(flipped(12, 2)), StartsWith("a.sd2, byte 12: is big-endian"));
  EXPECT_THAT(sd2_refusal(good.substr(0, 150)), StartsWith("a.sd2, byte 8: the payload is said to have"));
  EXPECT_THAT(sd2_refusal(flipped(24, 1)), HasSubstr("'qrod-1962' is not its key"));
  EXPECT_THAT(sd2_refusal(flipped(131, 0x10)),
              HasSubstr("the image is said to have 268435542 bytes, but unpacks to 86"));
  EXPECT_THAT(sd2_refusal(flipped(128, 0x40)), HasSubstr("unpacks to more than 22 bytes"));
  EXPECT_THAT(sd2_refusal(flipped(200, 1)), HasSubstr("fails its checksum"));
}

TEST(Sdb, SaysWhereTheImageIsDamaged) {
  const auto refusal = [](std::size_t at, char value) {
    return sd2_refusal(sd2_of(small_image().replace(at, 1, 1, value)));
  };
  EXPECT_THAT(refusal(0, 0), StartsWith("a.sd2:image, byte 0: expected memory version"));
  EXPECT_THAT(refusal(24, 27), HasSubstr("byte 17: id of apt::NamedVarTypes has the unknown type 27"));
  EXPECT_THAT(refusal(21, 9), HasSubstr("ends at byte 13 of a row of 12"));
  EXPECT_THAT(refusal(39, 8), HasSubstr("null bit 8 in a mask of 8 bits"));
  EXPECT_THAT(refusal(48, '\xFF'), HasSubstr("do not fit before the pool"));
  EXPECT_THAT(refusal(77, 99), StartsWith("a.sd2:apt::NamedVarTypes: name of row 1 is 99 bytes at 2, beyond the pool"));
  for (std::size_t at = 0; at < small_image().size(); ++at)
    EXPECT_THAT(refusal(at, '\xFF'), testing::AnyOf("no error", StartsWith("a.sd2")));
}

TEST(TextTables, ReadAsPeopleSaveThem) {
  for (const auto& [name, text] :
       Files{{"apt_SetRegisterCommandDef.csv", "id,register_val\n7,1.5\n"},
             {"APT_setregistercommanddef.CSV", "\xEF\xBB\xBFMy table;\r\n\r\nID;Register Val\r\n7;1,5\r\n;\r\n"},
             {"SetRegisterCommandDef.csv", ", id, register_val, regop\n0, 7, 1.5, NULL"},
             {"apt::SetRegisterCommandDef.json", "\xEF\xBB\xBF[{\"Id\": 7, \"RegisterVal\": 1.5}]"},
             {"apt.SetRegisterCommandDef.jsonl", "\n{\"id\": \"7\", \"register_val\": 1.5}\r\n"}}) {
    EXPECT_EQ(folder_of({{name, text}}).find("apt::SetRegisterCommandDef", 7).number("register_val"), 1.5) << name;
  }
  EXPECT_THAT(cells_of(folder_of({{"my_Table.csv", "odd,ones\n'12,\"[[1, 2], [3, 4]]\"\n"},
                                  {"apt_TargetSelfCommandDef.csv", "id\n4\n"}})),
              ElementsAre("id=4", "odd=12", "ones=[[1, 2], [3, 4]]"));
}

TEST(TextTables, SayWhatIsWrong) {
  const auto refusal = [](const Files& files) {
    return error_of([&] { folder_of(files).find("apt::AbilityData", 1).id("chain"); });
  };
  EXPECT_THAT(refusal({{"apt_AbilityData.csv", "id,chain\n1,lots\n"}}),
              StartsWith("db:apt_AbilityData.csv, line 2: expected a number for chain"));
  EXPECT_THAT(refusal({{"apt_AbilityData.csv", "id,chain\n1,2,3\n"}}), HasSubstr("line 2: cell 3 is under no heading"));
  EXPECT_THAT(refusal({{"apt_AbilityData.csv", "id,ID\n"}}), HasSubstr("has the column 'ID' twice"));
  EXPECT_THAT(refusal({{"apt_AbilityData.json", "[\n{\"id\": }]"}}),
              StartsWith("db:apt_AbilityData.json, line 2: syntax error"));
  EXPECT_THAT(refusal({{"apt_AbilityData.json", "[]"}, {"apt_AbilityData.csv", ""}}),
              HasSubstr("is the same table as"));
  EXPECT_THAT(refusal({{"apt_AbilityData.json",
                        "[{\"a\":" + std::string(200000, '[') + std::string(200000, ']') + ",\"id\":1}]"}}),
              HasSubstr("nested over 15 deep"));
  EXPECT_THAT(refusal({{"notes.txt", ""}}), HasSubstr("has no .csv"));
}

TEST(TextTables, WarnOfAMistypedColumnAndKeepTextAsText) {
  Warnings warnings;
  firefall::Database database;
  database.add_tables(*memory_source("db", {{"apt_AbilityData.csv", "id,chian\n1,2\n"},
                                            {"apt_NamedVarTypes.csv", "id,name\n1,007\n"},
                                            {"notes.csv", "a,b\n1,2,3\n"}}),
                      warnings.sink());
  EXPECT_THAT(warnings.all(),
              ElementsAre(HasSubstr("'chian' is no column of Aptitude"), HasSubstr("the file is skipped")));
  EXPECT_EQ(database.find("apt::NamedVarTypes", 1).text("name"), "007");
}

TEST(TextTables, LaidOnTopReplaceOnlyTheirCells) {
  firefall::Database database = firefall::Database::parse({{}, "a.sd2", sd2_of(small_image())});
  database.add_tables(*memory_source("top", {{"apt_NamedVarTypes.csv", "id,value\n6,2\n9,3\n"}}));
  EXPECT_THAT(cells_of(database), ElementsAre("id=5", "name=a\0b"s, "value=-1.5", "id=6", "name=hi", "value=2", "id=9",
                                              "name=", "value=3"));
}

TEST(Names, ARowThatRepeatsTheHeadingIsNoHeader) {
  EXPECT_THAT(firefall::read_names({{}, "a.csv", "hash,name,note\n1,one,\n2,name,Name\n"}), ElementsAre("one", "name"));
}

TEST(Names, ComeFromAListOrACsv) {
  EXPECT_THAT(firefall::read_names({{}, "a.txt", "one\r\n a::two \r\n"}), ElementsAre("one", "a::two"));
  EXPECT_THAT(firefall::read_names({{}, "a.csv", "hash,name,preferred\n1,good,1\n1,bad,0\n"}),
              ElementsAre("bad", "good"));
}

TEST(LocalisedText, ShowsWhereItsParametersGo) {
  EXPECT_EQ(localised_text(folder_of({{"dblocalization_LocalizedText.jsonl",
                                       R"({"id":1,"english":"\u0001\u0000\u0000\u0006Round !"})"}}),
                           1),
            "Round {0}!");
}

}  // namespace
}  // namespace lode::test
