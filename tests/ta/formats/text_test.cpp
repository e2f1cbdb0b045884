#include "core/reader.hpp"
#include "core/unicode.hpp"
#include "support/ta.hpp"
#include "ta/formats/tdf.hpp"

namespace lode::test {
namespace {

ta::Tdf tdf_of(std::string text, const Diagnostics& diagnostics = {}) {
  File file{{}, "a.tdf", std::move(text)};
  return ta::read_tdf(file, diagnostics);
}

TEST(Tdf, AValueRunsToTheNextSemicolon) {
  const ta::Tdf tdf = tdf_of("[A]{footprintx=7;footprintz=10\nheight=120;}");
  const ta::TdfSection& section = *tdf.root.section("a");
  EXPECT_EQ(section.integer("FootprintZ"), 10);
  EXPECT_FALSE(section.value("height"));
  EXPECT_THAT(to_string(run_on_keys(section, {{}, "a.tdf", {}}).at(0)),
              StartsWith("a.tdf, line 1: 'footprintz' has no ';'"));
}

TEST(Tdf, AStraySemicolonJoinsTheNextKey) {
  const ta::Tdf tdf = tdf_of("[A]{missionhint=; ;\nbrief=x;}");
  EXPECT_EQ(tdf.root.sections.at(0).value("missionhint"), "");
  EXPECT_FALSE(tdf.root.sections.at(0).value("brief"));
}

TEST(Tdf, TheLastKeyAndTheFirstSectionWin) {
  const ta::Tdf tdf = tdf_of("[ A ] {k=1; K = -2.9x ; v=[b/*;*/c; // u=1;\r w=;} [a]{k=3;} /* [B]{}");
  const ta::TdfSection& section = *tdf.root.section("A");
  EXPECT_EQ(section.integer("k"), -2);
  EXPECT_EQ(section.value("v"), "[b     c");
  EXPECT_FALSE(section.value("u"));
  EXPECT_EQ(section.integer("w"), 0);
  EXPECT_THAT(tdf.root.sections, SizeIs(2));
}

TEST(Tdf, ABraceAtTheTopEndsTheFile) {
  Warnings warnings;
  EXPECT_THAT(tdf_of("[A]{}\n}\n[B]{}", warnings.sink()).root.sections, SizeIs(1));
  EXPECT_THAT(warnings.all(), ElementsAre(StartsWith("a.tdf, line 2: the game stops reading")));
}

TEST(Tdf, ReadsWhatNotepadSavesAndWarns) {
  for (const std::string& text :
       {std::string(kByteOrderMark) + "[A]{}\x1A", std::string("\xFF\xFE[\0A\0]\0{\0}\0", 12)}) {
    Warnings warnings;
    EXPECT_NE(tdf_of(text, warnings.sink()).root.section("A"), nullptr);
    EXPECT_THAT(warnings.all(), ElementsAre(HasSubstr("save it as ANSI")));
  }
}

TEST(Tdf, SaysWhereItIsBroken) {
  const auto refusal = [](const std::string& text) { return error_of([&] { tdf_of(text); }); };
  EXPECT_THAT(refusal("\r\n[A]\r\n{\r\nk=1;"), StartsWith("a.tdf, line 2: [A] is never closed"));
  EXPECT_THAT(refusal("[A] k=1;"), StartsWith("a.tdf, line 1: expected '{' after [A]"));
  EXPECT_THAT(refusal("[A]{\nk=1}"), StartsWith("a.tdf, line 2: expected ';' after the value of 'k'"));
  EXPECT_THAT(refusal("[A]{}\rjunk"), StartsWith("a.tdf, line 2: expected '=' after the key 'junk'"));
  EXPECT_THAT(refusal(replace_all(std::string(100000, '.'), ".", "[a]{")), HasSubstr("nested over the limit of 64"));
}

TEST(Ota, SkipsWhatTheGameSkips) {
  Warnings warnings;
  const std::string text = ota_of({{{"Tree", -1, 2}, {"", 1, 2}, {"Tree", 3, 4}}, {}, {}});
  const ta::Ota ota = ta::read_ota({{}, "m.ota", replace_all(text, "Schema 1", "Schema 7")}, warnings.sink());
  ASSERT_THAT(ota.schemas, SizeIs(1));
  EXPECT_FALSE(ota.schemas[0].features[0].position);
  EXPECT_EQ(ota.schemas[0].features[2].position, (ta::Position{3, 4}));
  EXPECT_THAT(warnings.all(), ElementsAre(StartsWith("m.ota, line 8: the game skips 2 features"),
                                          HasSubstr("never reads this [Schema 7]")));
}

TEST(Tnt, SkipsMarkersAndBadIndices) {
  std::string bytes = tnt_of(2, 2, {{"Tree", 1, 1}});
  store_u32(&bytes[66], 0xFFFE00);
  store_u32(&bytes[70], 0x000500);
  Warnings warnings;
  EXPECT_THAT(ta::read_tnt({{}, "m.tnt", bytes}, warnings.sink()).features, SizeIs(1));
  EXPECT_THAT(warnings.all(), ElementsAre(StartsWith("m.tnt, byte 71: skipped 1 cell")));
}

TEST(Tnt, SaysWhereItIsBroken) {
  const auto refusal = [](std::size_t at, std::uint32_t value) {
    std::string bytes = tnt_of(2, 2, {{"Tree", 1, 1}});
    store_u32(&bytes[at], value);
    return error_of([&] { ta::read_tnt({{}, "m.tnt", bytes}, {}); });
  };
  EXPECT_THAT(refusal(0, 0x4000), HasSubstr("TA: Kingdoms"));
  EXPECT_THAT(refusal(0, 0x1020), HasSubstr("early TNT layout"));
  for (const std::size_t at : {4U, 8U, 12U, 16U, 20U, 28U, 32U})
    EXPECT_THAT(refusal(at, 0xFFFFFFFF), StartsWith("m.tnt, byte " + std::to_string(at) + ':'));
  EXPECT_THAT(refusal(24, 0xFFFFFFFF), HasSubstr("the tiles need 4398046510080 bytes"));
}

}  // namespace
}  // namespace lode::test
