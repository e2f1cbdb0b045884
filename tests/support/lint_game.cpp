#include "support/lint_game.hpp"

namespace lode::test {

wc3::ObjectData with_lint_game(Files map) {
  const std::string head = "ID|field|slk|index|type|repeat|data|useSpecific|useUnit|useItem|appendIndex|displayName";
  wc3::Game game;
  game.add(memory_source(
      "game",
      {{"Units/UnitMetaData.slk", slk({head,
                                       "unam|Name|Profile|0|string||||1|1",
                                       "utub|Ubertip|Profile|0|string||||1|1",
                                       "uhot|Hotkey|Profile|0|char||||1|1",
                                       "ubpx|Buttonpos|Profile|0|int||||1|1",
                                       "ubpy|Buttonpos|Profile|1|int||||1|1",
                                       "uhpm|HP|UnitData||int||||1|0",
                                       "umvs|spd|UnitData||int||||1|0",
                                       "uabi|abilList|UnitData||abilityList||||1|0",
                                       "uhab|heroAbilList|UnitData||heroAbilityList||||1|0",
                                       "utra|Trains|Profile|0|unitList||||1|0",
                                       "ubui|Builds|Profile|0|unitList||||1|0",
                                       "ures|Researches|Profile|0|upgradeList||||1|0",
                                       "usei|Sellitems|Profile|0|itemList||||1|0",
                                       "udep|DependencyOr|Profile|0|unitList||||1|0",
                                       "ureq|Requires|Profile|0|techList||||1|1",
                                       "urqa|Requiresamount|Profile|0|intList||||1|1",
                                       "iabi|abilList|ItemData||abilityList||||0|1",
                                       "umdl|file|Profile|0|model||||1|0",
                                       "uico|Art|Profile|0|icon||||1|1"})},
       {"Units/UnitData.slk", slk({"id|HP|spd|abilList|heroAbilList", "foot|400|270|Agon", "work|200|190", "hall|1500",
                                   "farm|500", "Hero|100|300"})},
       {"Units/ItemData.slk", slk({"id|abilList", "ring|Aarm"})},
       {"Units/AbilityMetaData.slk",
        slk({head, "anam|Name|Profile|0|string", "aub1|Ubertip|Profile|0|string|4", "ahky|Hotkey|Profile|0|char",
             "arhk|Researchhotkey|Profile|0|char", "abpx|Buttonpos|Profile|0|int", "abpy|Buttonpos|Profile|1|int",
             "aart|Art|Profile|0|icon", "aord|Order|Profile|0|orderString", "alev|levels|AbilityData||int",
             "abuf|BuffID|AbilityData||buffList|4", "Blt1|Data|AbilityData||unreal|4|1|Ablt",
             "Arm1|Data|AbilityData||int|4|1|Aarm", "Ncl3|Data|AbilityData||channelFlags|4|3|ANcl",
             "Ncl6|Data|AbilityData||orderString|4|6|ANcl", "spb1|Data|AbilityData||abilityList|4|1|Aspb",
             "acdn|Cool|AbilityData||unreal|4", "Idef|Data|AbilityData||int|4|1|Adef",
             "Fir1|Data|AbilityData||unreal|4|1|Afir||||WESTRING_DAMAGE"})},
       {"Units/AbilityData.slk",
        slk({"alias|code|levels|DataA1|DataA2|DataC1|DataF1|BuffID1", "Ablt|Ablt|2|100|200|||Bstn", "Aarm|Aarm|1|2",
             "Apas|Apas|1", "ANcl|ANcl|1|||0|channel", "Aspb|Aspb|1", "Aloc|Aloc|1", "Adef|Adef|1|2",
             "Afir|Afir|1|10"})},
       {"UI/WorldEditStrings.txt", "[WorldEditStrings]\nWESTRING_DAMAGE=Damage\n"},
       {"Units/AbilityBuffData.slk", slk({"alias|code", "Bstn|Bstn"})},
       {"Units/UpgradeMetaData.slk",
        slk({head, "glvl|maxlevel|UpgradeData||int", "greq|Requires|Profile|0|techList|4|||||1"})},
       {"Units/UpgradeData.slk", slk({"id|maxlevel", "Rarm|3"})},
       {"Units/HumanUnitFunc.txt",
        "[foot]\nButtonpos=0,0\nHotkey=F\n[Hero]\nButtonpos=1,0\nHotkey=E\n[Rarm]\nButtonpos=0,2\n"
        "[work]\nBuilds=hall,farm\n[hall]\nButtonpos=0,0\nHotkey=H\nTrains=foot,Hero\nResearches=Rarm\n[farm]"
        "\nButtonpos=1,0\nHotkey=F\n"
        "[TWN1]\nDependencyOr=hall\n[ring]\nUbertip=\"Adds <Aarm,DataA1>.\"\n"
        "[Ablt]\nButtonpos=0,2\nArt=Bolt.blp\nHotkey=T\nOrder=bolt\nUbertip=\"Deals <Ablt,DataA1>.\",\"Deals "
        "<Ablt,DataA2>.\"\n"
        "[Apas]\nButtonpos=1,2\nArt=PassiveButtons\\Skin.blp\nHotkey=K\nOrder=skin\n"
        "[Afir]\nButtonpos=3,2\nArt=Fire.blp\nHotkey=I\nOrder=fire\n"
        "[ANcl]\nButtonpos=2,2\nArt=Channel.blp\nHotkey=C\nOrder=channel\n"}}));
  return wc3::ObjectData::resolve(game, wc3::Map(memory_source("map", std::move(map))));
}

}  // namespace lode::test
