#include "support/writers.hpp"

#include <map>

#include "core/text.hpp"

namespace lode::test {

void PrintTo(const WritingCommand& command, std::ostream* out) { *out << command.line << ' ' << command.target(); }

std::string name_of(const WritingCommand& command) {
  const std::vector<std::string> words = command.arguments();
  std::string name = words[0] + '_' + words[1] + '_' + command.output;
  std::ranges::replace_if(name, [](char c) { return !is_digit(c) && !is_letter(c); }, '_');
  return name;
}

const std::vector<WritingCommand>& writing_commands() {
  static const std::vector<WritingCommand> kCommands{
      {"ls a.w3x -o", "a.json", "a.w3x"},
      {"extract a.w3x -o", "members", "a.w3x"},
      {"doctor --game wc3/game -o", "a.json", "wc3/game/Units/UnitData.slk"},
      {"sample ta -o", "sample", ""},
      {"wc3 get a.w3x hpik ugol -o", "a.txt", "a.w3x"},
      {"wc3 why a.w3x hpik ugol -o", "a.json", "wc3/game/Units/UnitBalance.slk"},
      {"wc3 show a.w3x hpik -o", "a.json", "a.w3x"},
      {"wc3 list a.w3x -o", "a.csv", "a.w3x"},
      {"wc3 info a.w3x -o", "a.json", "a.w3x"},
      {"wc3 query a.w3x \"SELECT id FROM item\" -o", "a.sqlite", "a.w3x"},
      {"wc3 export a.w3x --kind item -o", "a.csv", "a.w3x"},
      {"wc3 export a.w3x --kind item -o", "a.xlsx", "a.w3x"},
      {"wc3 export a.w3x --kind item -o", "a.sqlite", "a.w3x"},
      {"wc3 export a.w3x --kind item -o", "a.jsonl", "a.w3x"},
      {"wc3 set a.w3x hpik ugol=7 -o", "a.w3x", "wc3/game/Units/UnitData.slk"},
      {"wc3 set a.w3x hpik ugol=7 -o", "members", "a.w3x"},
      {"wc3 set wc3/map/war3map.w3u hpik ugol=7 -o", "a.w3u", "wc3/game/Units/UnitData.slk"},
      {"wc3 new wc3/map hpik -o", "a.w3x", "wc3/map/war3map.w3u"},
      {"wc3 reset text hpik -o", "a.w3x", "text/lode-map.toml"},
      {"wc3 remove b.w3x h0ZZ -o", "a.w3x", "wc3/game/Units/UnitData.slk"},
      {"wc3 import a.w3x items.csv -o", "a.w3x", "items.csv"},
      {"wc3 rename a.w3x A000 Ahal -o", "a.w3x", "wc3/game/Units/UnitData.slk"},
      {"wc3 copy b.w3x h0ZZ --into a.w3x -o", "a.w3x", "b.w3x"},
      {"wc3 copy a.w3x H000 -o", "a.w3o", "a.w3x"},
      {"wc3 lint a.w3x --fix -o", "a.w3x", "wc3/game/Units/UnitData.slk"},
      {"wc3 lint a.w3x -o", "a.sarif", "a.w3x"},
      {"wc3 import a.w3x items.xlsx -o", "b.w3x", "items.xlsx"},
      {"wc3 strings a.w3x -o", "a.po", "a.w3x"},
      {"wc3 translate a.w3x de.po -o", "a.w3x", "de.po"},
      {"wc3 ids a.w3x -o", "a.ts", "a.w3x"},
      {"wc3 unpack a.w3x -o", "text", "a.w3x", false},
      {"wc3 pack text -o", "a.w3x", "text/lode-map.toml"},
      {"wc3 diff a.w3x b.w3x -o", "a.md", "b.w3x"},
      {"wc3 merge wc3/map a.w3x b.w3x -o", "a.w3x", "b.w3x"},
      {"wc3 uses a.w3x A000 -o", "a.json", "a.w3x"},
      {"wc3 lint a.w3x -o", "a.json", "a.w3x"},
      {"wc3 site a.w3x -o", "site", "a.w3x"},
      {"wc3 damage a.w3x --attack pierce --defense medium --amount 9 -o", "a.json", "a.w3x"},
      {"wc3 hero a.w3x H000 -o", "a.json", "a.w3x"},
      {"wc3 duel a.w3x hpik hsli --runs 1 -o", "a.json", "a.w3x"},
      {"wc3 matrix a.w3x hpik hsli --runs 1 -o", "a.svg", "a.w3x"},
      {"wc3 cast a.w3x H000 ACha --at nbog -o", "a.json", "a.w3x"},
      {"wc3 abilities a.w3x -o", "a.csv", "a.w3x"},
      {"wc3 sim a.w3x wc3/ambush.toml -o", "a.svg", "wc3/ambush.toml"},
      {"wc3 path a.w3x --from start:0 --to start:1 -o", "a.png", "a.w3x"},
      {"wc3 reach a.w3x -o", "a.png", "a.w3x"},
      {"wc3 check a.w3x -o", "a.json", "a.w3x"},
      {"wc3 run a.w3x --seconds 1 -o", "a.json", "a.w3x"},
      {"wc3 test a.w3x wc3/tests.j --junit", "a.xml", "a.w3x"},
      {"wc3 test a.w3x wc3/tests.j --coverage", "a.info", "a.w3x"},
      {"wc3 run a.w3x --seconds 1 --coverage", "a.info", "a.w3x"},
      {"wc3 test a.w3x wc3/tests.j -o", "a.txt", "wc3/tests.j"},
      {"wc3 natives a.w3x -o", "a.json", "a.w3x"},
      {"ta place ta/maps/demo.tnt --game ta -o", "a.json", "ta/maps/demo.ota"},
      {"ta why ta/maps/demo.tnt 4,14 --game ta -o", "a.txt", "ta/features/demo/demo.tdf"},
      {"ta audit ta --game ta -o", "a.csv", "ta/maps/demo.tnt"},
      {"ta render ta/maps/demo.tnt --game ta -o", "a.png", "ta/maps/demo.tnt"},
      {"ta clean ta/maps/demo.tnt --game ta -o", "a.ufo", "ta/maps/demo.tnt"},
      {"ta clean ta/maps/demo.tnt --game ta -o", "cleaned", "ta/maps/demo.tnt"},
      {"wow db2gen --listfile wow/listfile.csv -o", "tables", "wow/listfile.csv"},
      {"wow lookup out/ModelFilePath.db2 1001 -o", "a.json", "out/ModelFilePath.db2"},
      {"wow show out/ModelFilePath.db2 -o", "a.json", "out/ModelFilePath.db2"},
      {"wow export out/ModelFilePath.db2 -o", "a.csv", "out/ModelFilePath.db2"},
      {"wow export wow/tables -o", "a.sql", "wow/tables/Spell.dbc.txt"},
      {"wow set wow/tables/Spell.dbc.txt 101 ManaCost=7 -o", "Spell.dbc", ""},
      {"wow new wow/tables/Spell.dbc.txt -o", "Spell.dbc", ""},
      {"wow remove wow/tables/Spell.dbc.txt 101 -o", "Spell.dbc", ""},
      {"wow import wow/tables/Spell.dbc.txt spells.csv -o", "Spell.dbc.txt", "spells.csv"},
      {"wow unpack wow/tables -o", "text", ""},
      {"wow pack wow/tables -o", "patch-4.MPQ", "wow/tables/Spell.dbc.txt"},
      {"wow pack wow/tables -o", "dbc", "wow/tables/Spell.dbc.txt"},
      {"wow merge demo demo wow/tables -o", "patch-4.MPQ", "wow/tables/Spell.dbc.txt"},
      {"wow diff demo wow/tables -o", "a.json", "wow/tables/Spell.dbc.txt"},
      {"wow query wow/tables \"SELECT ID FROM Spell\" -o", "a.csv", "wow/tables/Spell.dbc.txt"},
      {"wow why wow/tables Spell -o", "a.json", "wow/tables/Spell.dbc.txt"},
      {"wow lint wow/tables -o", "a.json", "wow/tables/Spell.dbc.txt"},
      {"wow uses wow/tables SpellIcon 1 -o", "a.json", "wow/tables/Spell.dbc.txt"},
      {"firefall tables firefall -o", "a.json", "firefall/apt_AbilityData.csv"},
      {"firefall export firefall -o", "a.sqlite", "firefall/apt_AbilityData.csv"},
      {"firefall export firefall -o", "tables", "firefall/apt_AbilityData.csv"},
      {"firefall explain firefall 100 -o", "a.dot", "firefall/apt_AbilityData.csv"},
      {"firefall uses firefall 301 -o", "a.json", "firefall/apt_AbilityData.csv"},
      {"firefall check firefall -o", "a.json", "firefall/apt_AbilityData.csv"},
      {"firefall run firefall 300 --scenario firefall/ambush.toml -o", "a.json", "firefall/ambush.toml"},
  };
  return kCommands;
}

void WithEverySample::SetUp() {
  make_folder(path("to"));
  copy_from_project("samples");
  set_game_variable("wc3/game");
}

Outcome WithEverySample::write_with(const WritingCommand& command, const std::vector<std::string>& extra) const {
  std::vector<std::string> arguments = command.arguments();
  arguments.insert(arguments.end(), extra.begin(), extra.end());
  return lode(arguments);
}

void WithEverySample::make_inputs(std::string_view line) const {
  static const std::map<std::string, std::string> kMakers{
      {"a.w3x", "lode wc3 set wc3/map hpik uhpm=401 -o a.w3x"},
      {"b.w3x", "lode wc3 new wc3/map hsli --id h0ZZ -o b.w3x"},
      {"text", "lode wc3 unpack wc3/map -o text"},
      {"items.csv", "lode wc3 export wc3/map --kind item -o items.csv"},
      {"items.xlsx", "lode wc3 export wc3/map --kind item -o items.xlsx"},
      {"spells.csv", "lode wow export demo --table Spell -o spells.csv"},
      {"out/ModelFilePath.db2", "lode wow db2gen --listfile demo"},
  };
  if (line.find("de.po") != std::string_view::npos)
    write({{"de.po", "msgctxt \"unit H000 unam\"\nmsgid \"Captain Maren\"\nmsgstr \"Maren\"\n"}});
  for (const std::string_view word : split(line, " ")) {
    const auto maker = kMakers.find(std::string(word));
    if (maker == kMakers.end() || std::filesystem::exists(path(maker->first))) continue;
    const Outcome made = lode(words_of(maker->second));
    ASSERT_EQ(made.status, 0) << made.err;
  }
}

}  // namespace lode::test
