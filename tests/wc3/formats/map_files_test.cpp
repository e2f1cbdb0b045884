#include "support/property.hpp"
#include "support/wc3.hpp"
#include "wc3/formats/doo.hpp"
#include "wc3/formats/objmod.hpp"
#include "wc3/formats/w3i.hpp"
#include "wc3/formats/wts.hpp"

namespace lode::test {
namespace {

using namespace wc3;

TEST(Rawcode, HasTheNumberThatJassGivesIt) {
  EXPECT_EQ(Rawcode("hfoo").number(), 0x68666F6FU);
  EXPECT_EQ(Rawcode("Crs").bytes(), std::string("Crs\0", 4));
  EXPECT_EQ(to_string(Rawcode::from_bytes("A\xFF\\1")), "A\\xff\\x5c1");
  EXPECT_EQ(Rawcode::parse("Footman"), std::nullopt);
}

TEST(Rawcode, AnyCodeParsesBackFromItsText) {
  check_property([] {
    const auto bytes = *rc::gen::container<std::string>(4, rc::gen::elementOf(std::string("\\x41a\xFF\n\0", 8)));
    const Rawcode code = Rawcode::from_bytes(bytes);
    RC_PRE(code.number() != 0);
    RC_ASSERT(Rawcode::parse(to_string(code)) == code);
  });
}

ObjectFile read(std::string bytes, ObjectKind kind = ObjectKind::unit) {
  return read_object_file({"", "f", std::move(bytes)}, kind);
}

TEST(ObjectFile, KeepsWhatIsStored) {
  const ObjectFile file = read(
      i32(2) + i32(0) + i32(1) + "AHbzA000" + i32(1) + "Hbz2" + i32(1) + i32(3) + i32(2) + f32(0.5F) + "junk" + "tail",
      ObjectKind::ability);
  const FieldEdit& edit = file.custom.at(0).fields.at(0);
  EXPECT_EQ(std::tuple(file.custom[0].base, file.custom[0].id(), edit.field),
            std::tuple(Rawcode("AHbz"), Rawcode("A000"), Rawcode("Hbz2")));
  EXPECT_EQ(std::tuple(edit.type, edit.level, edit.data_pointer, edit.offset), std::tuple(StoredType::real, 3, 2, 24U));
  EXPECT_EQ(std::get<float>(edit.value), 0.5F);
  EXPECT_EQ(edit.end_token, Rawcode("junk"));
  EXPECT_EQ(file.trailing, "tail");
}

TEST(ObjectFile, DoodadsHaveLevelsFromVersionTwo) {
  EXPECT_EQ(read(object_file({{"SPre", "", {{"dvr2", 9}}}}, 1), ObjectKind::doodad).original.at(0).fields.at(0).level,
            0);
  EXPECT_EQ(read(level_file({{"SPre", "", {{"dvr1", 9, 2}}}}, 3), ObjectKind::doodad).original.at(0).fields.at(0).level,
            2);
}

TEST(ObjectFile, DamageIsAnErrorWithItsOffset) {
  EXPECT_EQ(error_of([] { read(i32(2) + i32(-1)); }),
            "f, byte 4: the count of changed objects is -1, and cannot be negative");
  EXPECT_THAT(error_of([] { read(i32(2) + i32(1) + "hfoo" + i32(0) + i32(0x7FFFFFFF)); }),
              StartsWith("f, byte 16: the count of edits is 2147483647"));
  EXPECT_THAT(error_of([] { read(i32(9)); }), HasSubstr("found version 9"));
  EXPECT_THAT(
      error_of([] { read(i32(2) + i32(1) + "hfoo" + i32(0) + i32(1) + "uhpm" + i32(7) + std::string(12, '\0')); }),
      StartsWith("f, byte 24: field 'uhpm' has type 7"));
  EXPECT_THAT(error_of([] { read(i32(3) + i32(1) + "hfoo" + i32(0) + i32(2) + std::string(20, '\0')); }),
              StartsWith("f, byte 16: object 'hfoo' has 2 sets"));
}

TEST(ObjectFile, EveryTruncationIsAnError) {
  const std::string whole = level_file({{"Awav", "", {{"anam", "Name"}}}, {"Awav", "A000", {{"Wav1", 1.0F, 2, 1}}}}, 3);
  for (std::size_t size = 0; size < whole.size(); ++size) {
    EXPECT_THAT(error_of([&] { read(whole.substr(0, size), ObjectKind::ability); }), StartsWith("f, byte ")) << size;
  }
}

std::string string_of(const std::string& bytes, std::uint32_t number, const Diagnostics& diagnostics = {}) {
  const TriggerStrings strings({"", "w", bytes}, diagnostics);
  return strings.find(number) != nullptr ? std::string(strings.find(number)->text) : "none";
}

TEST(TriggerStrings, ABodyIsEverythingBetweenItsBraces) {
  const std::string file =
      "\xEF\xBB\xBFSTRING 3\r\n// Units: h000\r\n{\r\n a\r\n\r\nSTRING 4\r\n// b}\r\n}\r\n\r\nSTRING 010\n{\n}\n";
  EXPECT_EQ(string_of(file, 3), " a\r\n\r\nSTRING 4\r\n// b}");
  EXPECT_EQ(string_of(file, 4), "none");
  EXPECT_EQ(string_of(file, 10), "");
  EXPECT_EQ(trigger_string_number("TRIGSTR_010"), 10U);
  EXPECT_EQ(trigger_string_number("see TRIGSTR_010"), std::nullopt);
}

TEST(TriggerStrings, ARepeatOrACutDrawsAWarning) {
  Warnings warnings;
  EXPECT_EQ(string_of("STRING 1\n{\na\n}\nSTRING 1\n{\nb\n}\nSTRING 2\n{\nc", 1, warnings.sink()), "a");
  EXPECT_THAT(warnings.all(),
              ElementsAre(StartsWith("w, line 5: string 1 is defined again"), StartsWith("w, line 9: the file ends")));
}

TEST(MapInfo, ReadsWhatSelectsTheData) {
  const MapInfo info = read_map_info({"", "i", map_info(2, true)}, {});
  EXPECT_EQ(std::tuple(info.name, info.author, info.width, info.height), std::tuple("Test", "Nobody", 32, 48));
  EXPECT_EQ(std::tuple(info.game_data_set, info.is_melee(), info.players), std::tuple(2, true, 0));
}

TEST(MapInfo, ReadsTheOldestAndNewestLayouts) {
  const auto zeros = [](std::size_t count) { return std::string(count, '\0'); };
  const std::string players = i32(1) + zeros(41);
  const MapInfo beta =
      read_map_info({"", "i", i32(8) + text("Old") + zeros(3 + 24 + 32 + 8 + 4) + i32(4) + "L" + players}, {});
  EXPECT_EQ(std::tuple(beta.name, beta.is_melee(), beta.game_data_set, beta.players),
            std::tuple("Old", true, std::nullopt, 1));
  const MapInfo newest =
      read_map_info({"", "i",
                     i32(33) + zeros(8) + i32(2) + i32(0) + i32(4) + i32(9) + zeros(4 + 48 + 8 + 4 + 1 + 4 + 4) +
                         i32(1) + zeros(4 + 20 + 4 + 1 + 5) + i32(1) + i32(3) + i32(1) + zeros(12) + players},
                    {});
  EXPECT_EQ(newest.game_version, (std::array{2, 0, 4, 9}));
  EXPECT_EQ(std::tuple(newest.game_data_set, newest.script, newest.game_data_version, newest.players),
            std::tuple(1, ScriptLanguage::lua, 1, 1));
}

TEST(MapInfo, ReadsTheAdditionsOfPatchThree) {
  const auto zeros = [](std::size_t count) { return std::string(count, '\0'); };
  const auto player = [&](float x) { return i32(0) + i32(1) + zeros(12) + text("P") + f32(x) + f32(0) + zeros(16); };
  const File file{"", "i",
                  i32(39) + i32(1) + i32(6140) + zeros(16 + 4 + 48 + 8 + 4 + 1 + 4 + 4 + 4) + i32(2) +
                      zeros(4 + 20 + 24 + 4 + 1 + 5) + i32(1) + zeros(8 + 12 + 40) + i32(2) + player(5) + player(7)};
  Warnings warnings;
  const MapInfo info = read_map_info(file, warnings.sink());
  EXPECT_EQ(std::tuple(info.game_data_set, info.script, info.players), std::tuple(2, ScriptLanguage::lua, 2));
  EXPECT_THAT(warnings.all(), IsEmpty());
  EXPECT_EQ(read_player_starts(file).at(1).x, 7);
}

TEST(Placements, ReadTheGroupsAndLightsOfPatchThree) {
  const auto zeros = [](std::size_t count) { return std::string(count, '\0'); };
  for (const std::int32_t version : {12, 13}) {
    const std::string start = "W3do" + i32(version) + i32(11) + i32(2);
    const std::string doodad =
        "LTlt" + zeros(32) + "LTlt" + i32(-1) + "\2\x32" + zeros(version == 13 ? 24 : 20) + i32(1) + zeros(36);
    const Placements doodads = read_placed_doodads({"", "d", start + doodad + doodad + zeros(8)});
    EXPECT_EQ(std::tuple(doodads.objects.at(1).life_percent, doodads.trailing_bytes), std::tuple(50, 0U));
    const std::string unit =
        "hfoo" + zeros(32) + "hfoo" + i32(-1) + zeros(1) + i32(3) + zeros(2 + 16 + 12 + 12 + 8 + 8 + 12 + 12);
    const Placements units = read_placed_units({"", "u", start + unit + unit});
    EXPECT_EQ(std::tuple(units.objects.at(1).owner, units.trailing_bytes), std::tuple(3, 0U));
  }
}

TEST(MapInfo, ACutIsAnErrorOnlyBeforeTheDataSet) {
  const std::string whole = map_info(2);
  const std::size_t data_set_end = whole.size() - 58;
  for (std::size_t size = 0; size < whole.size(); ++size) {
    const File file{"", "i", whole.substr(0, size)};
    if (size < data_set_end) {
      EXPECT_THAT(error_of([&] { read_map_info(file, {}); }), StartsWith("i, byte ")) << size;
    } else {
      EXPECT_EQ(read_map_info(file, {}).game_data_set, 2) << size;
    }
  }
}

TEST(MapInfo, FormatsOneToTwentyFourAreReignOfChaos) {
  for (const auto& [version, expected] : {std::pair(0, false), {1, true}, {18, true}, {24, true}, {25, false}}) {
    MapInfo info;
    info.version = version;
    EXPECT_EQ(info.is_reign_of_chaos(), expected) << version;
  }
}

TEST(Placements, SkinIdsAreRecognisedWithoutBeingAnnounced) {
  for (const std::string skin : {"", "STwi"}) {
    const std::string tree =
        "STwi" + i32(1) + f32(64) + f32(-128) + std::string(20, '\0') + skin + "\x02\x64" + i32(-1) + i32(0) + i32(7);
    const Placements file =
        read_placed_doodads({"", "d", "W3do" + i32(8) + i32(11) + i32(2) + tree + tree + i32(0) + i32(0)});
    EXPECT_EQ(std::tuple(file.objects.at(1).type, file.objects[1].y, file.trailing_bytes),
              std::tuple(Rawcode("STwi"), -128.0F, 0U));
    EXPECT_EQ(file.objects[1].skin.has_value(), !skin.empty());
  }
}

TEST(Placements, UnitsFollowTheSubversion) {
  const std::string unit = "hpik" + std::string(32 + 15 + 4 + 12 + 8, '\0') + i32(-1) + std::string(12, '\0');
  const Placements file = read_placed_units({"", "u", "W3do" + i32(8) + i32(9) + i32(2) + unit + unit});
  EXPECT_EQ(std::tuple(file.objects.at(1).type, file.trailing_bytes), std::tuple(Rawcode("hpik"), 0U));
}

}  // namespace
}  // namespace lode::test
