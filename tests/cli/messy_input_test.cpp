// Files as people really save them give the clean result, or a message that names the cause.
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
