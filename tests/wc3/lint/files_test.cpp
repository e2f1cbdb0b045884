#include "wc3/lint/linting.hpp"

namespace lode::test {
namespace {

/// A unit that the script makes, with one value, in a map that has these files too.
Draft showing(const std::string& field, const std::string& value, const Files& files = {},
              const std::string& code = "") {
  Draft draft{{{"Hero", "H000", {{field, value}}}}, {}, script("call CreateUnit(p, 'H000', 0, 0, 0)\n" + code)};
  draft.others.insert(draft.others.end(), files.begin(), files.end());
  return draft;
}

TEST(MissingFile, IsAModelThatMustBeImportedAndIsNot) {
  EXPECT_THAT(found("missing-file", showing("umdl", "war3mapImported\\Knight.mdl")),
              one("warning H000 umdl", "the model war3mapImported\\Knight.mdl"));
  EXPECT_THAT(found("missing-file", showing("umdl", "Knight.mdx")), SizeIs(1));
  EXPECT_THAT(found("missing-file", showing("umdl", "Heroes\\Knight")), SizeIs(1));
  for (const char* path : {"WAR3MAPIMPORTED/knight.MDX", "_hd.w3mod/war3mapImported/Knight.mdx"})
    EXPECT_THAT(found("missing-file", showing("umdl", "war3mapImported\\Knight.mdl", {{path, ""}})), IsEmpty()) << path;
}

TEST(MissingFile, IsNeitherWhatTheGameMayHaveNorAWayToHideAModel) {
  for (const char* path : {"units\\human\\Nobody\\Nobody.mdl", ".mdl", "none.mdl", " ", "_", "x"})
    EXPECT_THAT(found("missing-file", showing("umdl", path)), IsEmpty()) << path;
}

TEST(MissingFile, IsAnyPathWhereTheGamesArtIsAtHand) {
  // The sample game has its icons, and no models.
  const auto messages = [](const std::string& field, const std::string& path) {
    const auto is_it = [](const wc3::lint::Rule& rule) { return rule.name == "missing-file"; };
    const std::string file =
        field == "aart" ? level_file({{"Awav", "", {{field, path}}}}) : object_file({{"hpik", "", {{field, path}}}});
    return wc3::lint::inspect(with_map({{field == "aart" ? "war3map.w3a" : "war3map.w3u", file}}), {is_it}).findings;
  };
  EXPECT_THAT(messages("aart", "ReplaceableTextures\\CommandButtons\\BTNNobody.blp"), SizeIs(1));
  EXPECT_THAT(messages("aart", "Icons\\Saltmarsh\\Calm.tga"), IsEmpty());
  EXPECT_THAT(messages("umdl", "units\\human\\Nobody.mdl"), IsEmpty());
}

TEST(MissingFile, IsATextureOfAnImportedModel) {
  const Files files{{"Knight.mdx", model_with({"Textures\\Footman.blp", "Skin.blp", "Cape.blp"})}, {"cape.dds", ""}};
  EXPECT_THAT(found("missing-file", showing("umdl", "Knight.mdl", files)),
              one("warning H000", "the model Knight.mdx names the texture Skin.blp"));
}

TEST(MissingFile, IsTheDisabledTwinOfAnImportedIcon) {
  Files files{{"BTNAxe.blp", ""}};
  EXPECT_THAT(found("missing-file", showing("uico", "BTNAxe.blp", files)),
              one("warning H000 uico", "ReplaceableTextures\\CommandButtonsDisabled\\DISBTNAxe.blp"));
  files.emplace_back("ReplaceableTextures/CommandButtonsDisabled/DISBTNAxe.tga", "");
  EXPECT_THAT(found("missing-file", showing("uico", "BTNAxe.blp", files)), IsEmpty());
  EXPECT_THAT(found("missing-file", showing("uico", "DISBTNAxe.blp", {{"DISBTNAxe.blp", ""}})), IsEmpty());
  // The game has the twin of its own Bolt.blp.
  EXPECT_THAT(found("missing-file", showing("uico", "mine\\Bolt.blp", {{"mine/Bolt.blp", ""}})), IsEmpty());
}

TEST(MissingFile, IsASoundOrAWholePathInTheScript) {
  const std::string sounds =
      i32(1) + i32(1) + text("gg_snd_Horn") + text("war3mapImported\\Horn.mp3") + text("") + std::string(68, '\0');
  EXPECT_THAT(found("missing-file", {.others = {{"war3map.w3s", sounds}}}),
              one("warning", "gg_snd_Horn names the sound"));
  EXPECT_THAT(found("missing-file", {.others = script(R"(call AddSpecialEffect("fx\\Boom.mdx", 0, 0))")}),
              one("warning", "the script names the model fx\\Boom.mdx"));
  EXPECT_THAT(found("missing-file", {.others = script(R"(call F(root + "fx\\Boom.mdx", "Boom.mdx") // "a\\b.mdx")")}),
              IsEmpty());
}

TEST(UnusedImport, IsWhatNothingLeadsToLargestFirst) {
  const Files files{{"Knight.mdx", model_with({"Skin.blp"})},
                    {"Knight_portrait.mdx", ""},
                    {"Skin.blp", ""},
                    {"Old.mdx", model_with({"OldSkin.blp"})},
                    {"OldSkin.blp", std::string(3072, 'x')},
                    {"war3mapMap.blp", ""},
                    {"Textures/Footman.blp", ""}};
  EXPECT_THAT(found("unused-import", showing("umdl", "Knight.mdl", files)),
              ElementsAre(HasSubstr("OldSkin.blp (3.0 KB)"), HasSubstr("Old.mdx (292 bytes)")));
}

TEST(UnusedImport, IsNotWhatAScriptOrAFrameMayName) {
  const Files files{{"fx/Boom.mdx", model_with({"Fire.blp"})},
                    {"Fire.blp", ""},
                    {"Rank12.blp", ""},
                    {"cards/Ace.blp", ""},
                    {"Panel.blp", ""},
                    {"a.fdf", "BackdropBackground \"Panel.blp\","},
                    {"BTNAxe.blp", ""},
                    {"DISBTNAxe.blp", ""}};
  EXPECT_THAT(found("unused-import", showing("uico", "BTNAxe.blp", files,
                                             R"(call F(root + "Boom", "Rank" + I2S(n), "cards\\" + name))")),
              IsEmpty());
}

std::vector<std::string> stale(const std::string& base, std::vector<Mod> mods, const std::string& code = "") {
  return found("tooltip-stale-number", {{{"Hero", "H000", {{"uabi", "A000"}}}},
                                        {{base, "A000", std::move(mods)}},
                                        script("call CreateUnit(p, 'H000', 0, 0, 0)\n" + code)});
}

TEST(StaleNumber, IsACooldownThatTheFieldDoesNotHave) {
  const auto with_cooldown = [](const std::string& tooltip, float seconds) {
    return stale("Afir", {{"aub1", tooltip, 1}, {"acdn", seconds, 1}});
  };
  for (const char* tooltip : {"Burns.|n|cffffcc00Cooldown:|r 12 seconds", "Has a 12 second cooldown."})
    EXPECT_THAT(with_cooldown(tooltip, 8), one("warning A000 aub1", "says 12, but")) << tooltip;
  for (const char* tooltip : {"Cooldown: 8", "Cooldown: 12/10/8", "Cooldown: <A000,Cool1>", "Cooldown: 2 minutes",
                              "Cooldown -20%", "Lasts 12 seconds"})
    EXPECT_THAT(with_cooldown(tooltip, 8), IsEmpty()) << tooltip;
  EXPECT_THAT(with_cooldown("Cooldown: 12", 0), IsEmpty());
}

TEST(StaleNumber, IsTheDamageOrTheBasesNumberUnlessATriggerMaySupplyIt) {
  const std::vector<Mod> fire{{"aub1", "Deals 75 damage.", 1}, {"Fir1", 90.F, 1, 1}};
  EXPECT_THAT(stale("Afir", fire), one("warning A000 aub1", "says 75, but Damage (Fir1) is 90"));
  EXPECT_THAT(stale("Afir", fire, "if GetSpellAbilityId() == 'A000' then\nendif"), IsEmpty());
  EXPECT_THAT(stale("Ablt", {{"aub1", "Verursacht 200 Schaden.", 2}, {"Blt1", 250.F, 2, 1}}),
              one("warning A000 aub1", "at level 2 says 200, but"));
}

TEST(StaleNumber, IsAnItemsBonusThatItsAbilitiesDoNotAddUpTo) {
  const auto with_abilities = [](const std::string& list) {
    return found(
        "tooltip-stale-number",
        {.abilities = {{"Adef", "", {{"Idef", 2, 1, 1}}}},
         .others = {{"war3map.w3t", object_file({{"ring", "I000", {{"iabi", list}, {"utub", "+4 Armor"}}}})}}});
  };
  EXPECT_THAT(with_abilities("Adef"), one("warning I000 utub", "says 4, but its abilities'"));
  EXPECT_THAT(with_abilities("Adef,Adef"), IsEmpty());
}

}  // namespace
}  // namespace lode::test
