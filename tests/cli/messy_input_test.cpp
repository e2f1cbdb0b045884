// Files as people really save them give the clean result, or a message that names the cause.
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "support/program.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

class MessyInput : public ProgramTest {
 protected:
  void SetUp() override { set_game_variable("demo"); }

  Outcome imported(const std::string& sheet) const {
    write({{"a.csv", sheet}});
    return lode({"wc3", "import", "demo", "a.csv", "--force", "--dry-run"});
  }
  Outcome unpacked_with(const std::string& object) const {
    if (!is_folder(path("m"))) prepare({"wc3", "unpack", "demo", "-o", "m"});
    write({{"m/objects/unit/new.toml", "id = 'h00Z'\nbase = 'hpik'\n" + object}});
    return lode({"wc3", "get", "m", "h00Z", "ugol"});
  }
  Outcome with_constants(const std::string& text) const {
    write({{"c/war3map.w3i", map_info(1)}, {"c/war3mapMisc.txt", text}});
    return lode({"wc3", "get", "c", "Misc", "StrHitPointBonus"});
  }
  Outcome with_settings(const std::string& text) const {
    write({{"lode.toml", text}});
    return lode({"wc3", "get", "stock", "hpik", "ugol"});
  }
};

class Utf16Member : public MessyInput {
 protected:
  void SetUp() override { copy_from_project("samples/wc3"); }

  /// As Notepad's "Unicode" and PowerShell's `>` do. The samples are ASCII.
  void resave(const std::string& name) const {
    std::string bytes = "\xFF\xFE";
    for (const char c : replace_all(read(name), kByteOrderMark, "")) bytes += {c, '\0'};
    write({{name, bytes}});
  }
  Outcome wc3(const std::string& line) const { return lode(words_of("lode wc3 " + line)); }
};

TEST_F(Utf16Member, AScriptKeepsItsIds) {
  resave("map/war3map.j");
  EXPECT_THAT(wc3("check map").err, HasSubstr("save it as UTF-8"));
  EXPECT_THAT(wc3("uses map H000").out, HasSubstr("war3map.j"));
  EXPECT_THAT(wc3("remove map H000 --dry-run").err, HasSubstr("war3map.j"));
  EXPECT_EQ(wc3("rename map H000 H009 --in-place").status, 0);
  EXPECT_THAT(read("map/war3map.j"), AllOf(HasSubstr("'H009'"), Not(HasSubstr("'H000'"))));
}

TEST_F(Utf16Member, ASourceIsRenamedAndStaysUnicode) {
  write({{"src/a.cs", "var hero = FourCC(\"H000\");"}, {"lode.toml", read("lode.toml") + "sources = ['src']\n"}});
  resave("src/a.cs");
  EXPECT_EQ(wc3("rename map H000 H009 --in-place").status, 0);
  EXPECT_EQ(read("src/a.cs"), std::string(kByteOrderMark) + "var hero = FourCC(\"H009\");");
}

TEST_F(Utf16Member, StringsAreRenamedAndAddedTo) {
  resave("map/war3map.wts");
  const std::string long_text(2000, 'x');
  EXPECT_EQ(wc3("set map hpik utub=" + long_text + " -o long.w3x").status, 0);
  EXPECT_EQ(wc3("get long.w3x hpik utub").out, long_text + '\n');
  EXPECT_EQ(wc3("rename map A000 A009 --in-place").status, 0);
  EXPECT_THAT(read("map/war3map.wts"), AllOf(HasSubstr("<A009,"), Not(HasSubstr("<A000,"))));
}

TEST_F(Utf16Member, StringsSurviveTheTextForm) {
  prepare(words_of("lode wc3 unpack map -o text"));
  resave("text/files/war3map.wts");
  prepare(words_of("lode wc3 pack text -o a.w3x"));
  EXPECT_EQ(wc3("get a.w3x H000 unam").out, "Captain Maren\n");

  resave("map/war3map.wts");
  prepare(words_of("lode wc3 unpack map -o again"));
  prepare(words_of("lode wc3 pack again -o packed/"));
  EXPECT_TRUE(read("packed/war3map.wts") == read("map/war3map.wts"));
}

TEST_F(MessyInput, AHeadingThatGainedASpaceIsNoColumnOfNotes) {
  EXPECT_THAT(imported("key,Gold Cost\nunit:hpik,5\n").err, HasSubstr("did you mean GoldCost?"));
  EXPECT_THAT(imported("key,goldcost,Gold Cost\nunit:hpik,5,cheap\n").out, HasSubstr("120 -> 5"));
}

TEST_F(MessyInput, AFirefallTableWithASpaceAfterEachComma) {
  copy_from_project("samples/firefall");
  write({{"dblocalization_LocalizedText.csv", replace_all(read("dblocalization_LocalizedText.csv"), ",", ", ")}});
  EXPECT_EQ(lode({"firefall", "explain", ".", "200"}).out, lode({"firefall", "explain", "demo", "200"}).out);
}

TEST_F(MessyInput, ASheetsStrayCellsKeysAndErrors) {
  EXPECT_THAT(imported("key,HP\nunit:hpik,1,200\n").err, HasSubstr("cell 3 is under no heading"));
  EXPECT_THAT(imported("key,HP\nunit:hsli,7\nhpik,999\n").err, HasSubstr("write unit:hpik"));
  EXPECT_THAT(imported("key,Name\nunit:hpik,#NAME?\n").err, HasSubstr("#NAME? is a spreadsheet's error"));
  EXPECT_THAT(imported("key\tcool1\nunit:hpik\t1.500\n").err, HasSubstr("could be 1.5 or 1500"));
  EXPECT_THAT(imported("key,HP\n,\n\nTotal,5\nunit:hpik,999,,\n").out, HasSubstr("999"));
}

TEST_F(MessyInput, AnUnpackedObjectsPathsAndStrayFields) {
  EXPECT_THAT(unpacked_with("[fields]\numdl = \"art\\new\\boat.mdx\"\n").err, HasSubstr("single quotes"));
  EXPECT_THAT(unpacked_with("[stored.main]\nugol = 9\n").err, HasSubstr("a field goes under [fields]"));
  EXPECT_EQ(unpacked_with("[fields]\nugol = 9\n").out, "9\n");
  write({{"m/objects/unit/other.toml.txt", ""}});
  EXPECT_THAT(unpacked_with("[fields]\nugol = 9\n").err,
              HasSubstr("other.toml.txt: this object's file would be left out"));
}

TEST_F(MessyInput, GameplayConstants) {
  std::string utf16;
  for (const char c : std::string("[Misc]\r\nStrHitPointBonus=30\r\n")) utf16 += {c, '\0'};
  EXPECT_EQ(with_constants("\xFF\xFE" + utf16).out, "30\n");
  EXPECT_THAT(with_constants("// A note\n\n[Misc]\nStrHitPointBonus=30\n").err, IsEmpty());
  for (const std::string& text :
       {std::string("StrHitPointBonus=30\n"), std::string("[ Misc ]\n"), std::string("[Misc]\nStrHitPointBonus: 30\n"),
        std::string("[Misc]\nStrHitPointBonus=“30”\n"), utf16})
    EXPECT_THAT(with_constants(text).err, HasSubstr("warning: c:war3mapMisc.txt, line")) << text;
}

TEST_F(MessyInput, Settings) {
  EXPECT_THAT(with_settings("[wc3]\ngame = \"mods\\new\"\n").err, HasSubstr("single quotes"));
  EXPECT_THAT(with_settings("[wc3]\ngame = “mods”\n").err, HasSubstr("plain quotes"));
  EXPECT_THAT(with_settings("[wc3]\ngame = mods\n").err, HasSubstr("text goes in quotes"));
  EXPECT_THAT(with_settings("[warcraft3]\n").err, HasSubstr("'warcraft3' is ignored"));
  EXPECT_THAT(with_settings("[wc3]\rgame = 'nowhere'\r").err, HasSubstr("nowhere: there is no such game folder"));
  EXPECT_THAT(with_settings("[wc3]\na.b.c.d.e.f.g.h.i.j.k.l.m.n.o.p.q = 1\n").err,
              HasSubstr("line 2: a key has over the limit of 16 parts"));
  EXPECT_EQ(with_settings("# " + std::string(20, '.') + "\n[wc3]\nlocale = '" + std::string(20, '.') + "'\n").status,
            0);
  write({{"lode.toml", "[wow]\nlistfile = 'a.csv'\ndbd = 'x'\n"}, {"a.csv", "7;a.blp\n"}});
  const Outcome result = lode({"wow", "db2gen"});
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.err, Not(HasSubstr("no setting")));
}

TEST_F(MessyInput, FirefallTables) {
  write({{"p/aptfs_InflictDamageCommandDef.csv", "id;damagepoints\n2005;6.000\n"},
         {"q/aptfs_InflictDamageCommandDef (1).csv", "id,damagepoints\n2005,77\n"}});
  EXPECT_THAT(lode({"firefall", "explain", "demo", "200", "--params", "p"}).err,
              HasSubstr("line 2: '6.000' could be 6 or 6000"));
  EXPECT_THAT(lode({"firefall", "explain", "demo", "200", "--params", "q"}).err, HasSubstr("is named after no table"));
  write({{"r/aptfs_InflictDamageCommandDef.csv", "Name,Ember Burst\nBuild,1962\n\nid,damagepoints\n2005,77\n"}});
  EXPECT_THAT(lode({"firefall", "explain", "demo", "200", "--params", "r"}).out, HasSubstr("damagepoints=77"));
}

TEST_F(MessyInput, Scripts) {
  write({{"t.j",
          "function Test_a takes nothing returns nothing\nendfunction\nfunction test_b takes nothing returns "
          "nothing\nendfunction\n"},
         {"q.j", "globals\nstring s = “a”\nendglobals\n"}});
  EXPECT_THAT(lode({"wc3", "test", "demo", "t.j"}).err, HasSubstr("Test_a is not run"));
  EXPECT_THAT(lode({"wc3", "check", "q.j"}).out, HasSubstr("'“' (U+201C)"));
}

}  // namespace
}  // namespace lode::test
