// What people keep beside a project: lode.toml, a lint baseline and a theme file.
#include "stored/stored.hpp"
#include "support/ta.hpp"
#include "support/wc3.hpp"
#include "ta/formats/hpi.hpp"

namespace lode::test {
namespace {

using ::testing::UnorderedElementsAre;

class SettingsOf010 : public StoredBy010 {
 protected:
  void SetUp() override {
    StoredBy010::SetUp();
    write({{"settings/mod/war3.w3mod/units/humanunitstrings.txt", "[hpik]\nName=Modded\n"},
           {"settings/mod/war3.w3mod/_locales/dede.w3mod/units/humanunitstrings.txt",
            "[hpik]\nName=Pikenier\nName:hd=Suffixed\n"},
           {"settings/mod/war3.w3mod/_locales/enus.w3mod/units/humanunitstrings.txt", "[hpik]\nName=English\n"},
           {"settings/mod/war3.w3mod/_hd.w3mod/units/itemstrings.txt", "[brot]\nName=Sharp\n"}});
    change_folder("settings");
  }
};

TEST_F(SettingsOf010, ForWarcraft) {
  const nlohmann::json info = clean(command("wc3 info ../inputs/map --json")).json();
  EXPECT_EQ(info["edition"], "roc");
  EXPECT_EQ(info["data_set"], "melee");
  EXPECT_EQ(info["rules"], "openrealm");
  EXPECT_EQ(command("wc3 get stock hpik ugol").out, "165\n") << "of Melee_V0";
  EXPECT_EQ(command("wc3 get stock hpik unam").out, "Pikenier\n");
  EXPECT_EQ(command("wc3 get stock brot unam").out, "Sharp\n");
}

TEST_F(SettingsOf010, ForLint) {
  write({{"inputs/map/war3map.w3u", read("inputs/faulty.w3u")}});
  const nlohmann::json findings = command("wc3 lint ../inputs/map --json").json()["findings"];
  EXPECT_THAT(each(findings, "rule"), AllOf(Contains("unused-strings"), Not(Contains("unreached-object"))));
  std::vector<std::string> lacking;
  for (const nlohmann::json& finding : findings) {
    if (finding["rule"] == "missing-object") lacking.push_back(finding["id"]);
  }
  EXPECT_THAT(lacking, AllOf(Contains("hsli"), Not(Contains("hpik"))));
}

TEST_F(SettingsOf010, ForTotalAnnihilation) {
  write({{"settings/totala/features/all.tdf", usual_features()},
         {"settings/totala/TAESC.gp3",
          ta::write_hpi(std::vector<File>{{{}, "maps/m.tnt", tnt_of(8, 8, {{"Tree", 1, 1}})}})},
         {"settings/ta-mod/maps/m.ota", ota_of({{{"Bush", 4, 4}}})}});
  const nlohmann::json layout = clean(command("ta place m --json")).json();
  EXPECT_EQ(layout["rules"], "basic");
  EXPECT_EQ(layout["kept"], 2);
}

TEST_F(SettingsOf010, ForWorldOfWarcraft) {
  write({{"settings/listfile.csv", "5;a.blp\n6;b.m2\n"},
         {"settings/WoWDBDefs/Spot.dbd",
          "COLUMNS\nint Early\nint Late\n\nBUILD 3.3.5.12340\nLate<32>\n\nBUILD 2.4.3.8606\nEarly<32>\n"},
         {"settings/Spot.dbc", "WDBC" + i32(1) + i32(1) + i32(4) + i32(1) + i32(7) + text("")}});
  EXPECT_EQ(clean(command("wow db2gen --json")).json()["kept"], 2);
  EXPECT_EQ(clean(command("wow export Spot.dbc")).json().dump(), R"({"Early":7})");
}

TEST_F(SettingsOf010, ForFirefall) {
  write({{"settings/params/aptfs_InflictDamageCommandDef.csv", "id,damagepoints\n2005,77\n"},
         {"settings/names.txt", "tide_height\n"},
         {"inputs/firefall/dbcharacter_Deployable.csv", "id,0x457A33E0\n5,3\n"}});
  EXPECT_THAT(clean(command("firefall explain ../inputs/firefall 200")).out, HasSubstr("damagepoints=77"));
  EXPECT_THAT(command("firefall export ../inputs/firefall dbcharacter_Deployable").out, HasSubstr("tide_height"));
}

class BaselineBy010 : public StoredBy010 {
 protected:
  void write_faulty_map(const std::string& name) const {
    write_files(path(name), files_in(path("inputs/map")));
    write({{name + "/war3map.w3u", read("inputs/faulty.w3u")}});
  }
  /// Of the rules that the baselines have, since a later rule's findings are rightly new.
  nlohmann::json findings(const std::string& arguments) const {
    const Outcome result = wc3("lint " + arguments +
                               " --json --only missing-object,missing-string,order-clash,hotkey-clash,button-clash,"
                               "unmet-requirement,unreached-object,unused-strings");
    EXPECT_LE(result.status, 1) << result.err;
    return result.json().at("findings");
  }
};

TEST_F(BaselineBy010, HidesAllThatItHasAndNothingElse) {
  write_faulty_map("renamed");
  EXPECT_THAT(findings("renamed"), SizeIs(nlohmann::json::parse(read("baselines/one-map.json"))["findings"].size()));
  EXPECT_THAT(findings("renamed --baseline baselines/one-map.json"), IsEmpty());
  // It differs from a known finding only in its subject.
  wc3("set renamed hpik uabi=A0ZZ,A0ZY,A0ZX --in-place --force");
  EXPECT_THAT(each(findings("renamed --baseline baselines/one-map.json"), "subject"), ElementsAre("A0ZX"));
}

TEST_F(BaselineBy010, TellsSeveralMapsApartByName) {
  write_faulty_map("faulty");
  EXPECT_THAT(findings("faulty inputs/map --baseline baselines/two-maps.json"), IsEmpty());
  write_faulty_map("inputs/map");
  EXPECT_THAT(each(findings("faulty inputs/map --baseline baselines/two-maps.json"), "map"),
              AllOf(Contains("inputs/map"), Not(Contains("faulty"))));
}

using ThemesOf010 = StoredBy010;

TEST_F(ThemesOf010, EachTakesItsPaths) {
  write({{"listfile.csv", "1;a.ttf\n2;b.otf\n3;c_font.blp\n4;d.blp\n5;e.lua\n6;f_000.wmo\n7;g.wmo\n8;h.m2\n"}});
  const nlohmann::json report = clean(command("wow db2gen --listfile listfile.csv --themes themes.toml --json")).json();
  std::vector<std::string> tables;
  for (const nlohmann::json& table : report["tables"])
    tables.push_back(table["name"].get<std::string>() + ' ' + table["rows"].dump());
  EXPECT_THAT(tables, UnorderedElementsAre("TextureFilePath.db2 2", "FontsFilePath.db2 3", "AddonFilePath.db2 1",
                                           "Models.db2 1"));
  EXPECT_THAT(each(command("wow lookup out/Models.db2 6 --json").json(), "path"), ElementsAre("f_000.wmo"));
}

}  // namespace
}  // namespace lode::test
