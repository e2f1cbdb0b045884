// The files of abilities/: small trials on the stock tables. A line that is not indented begins a case, and names the
// abilities that it is run with, by their codes or as CODE:ID. A case that needs none is named in lower case. Then come
// statements, one on a line or with semicolons between them:
//
//   foe = hfoo 300,0 enemy    makes a unit, or `9xhfoo`. Further words: enemy, creep, neutral, awake, dead, facing=90,
//                             level=6, life=100, mana=50, and +ID. Unless it is plain, `me` gets the case's ability.
//   cast foe                  `me` casts it: at nothing, a unit, a tree or X,Y. `refuse foe` must be refused.
//   set E=5                   changes a column of that ability
//   me orders stop            also: casts ID, attacks, hurts UNIT AMOUNT [TYPE [melee|ranged]], takes, uses and hands
//                             ITEM, learns, gains and loses ID, stocks and serves ID, dies, stands X,Y. With "cannot"
//                             before it, a verb must fail.
//   at 0.3+Dur                lets time pass. Also: research ID, gold N, hour N, terrain, tree X,Y, patch NAME
//   foe.lost = A*0.7          checks a measure. `~` allows one update of 0.03 s, and `<` and `>` compare.
//
// Columns in a sum are read from the table as it stands. Units fight only if they are awake, and roll no dice. A
// `dummy` has 10,000 life, 1,000 mana, no armour and no regeneration. It walks at 300, casts after 0.3 s, and strikes
// for 100 each second, 0.5 s into its swing. A `bowman` is one whose shots land at once. These need not be made:
//
//   me at 0,0    pal at 0,200, at half its life and mana    foe at 300,0    foe2 at 400,0    far, an enemy at 2500,0
//
// A type's id stands for the newest unit of that type.
#pragma once

#include <string>
#include <vector>

#include "wc3/rules/catalogue.hpp"

namespace lode::test {

struct AbilityCase {
  std::string place;  ///< "nukes.txt, line 12: AHtb".
  wc3::Rawcode code, id;
  bool is_inert = false;  ///< Its header ends in "(inert)": taking its code away changes nothing.
  std::string patch = "1.27.1-enUS";
  std::vector<std::vector<std::string>> statements{};
};

std::vector<std::string> ability_case_files();
std::vector<AbilityCase> read_ability_cases(const std::string& file);

/// What went wrong, or empty. With `is_blanked`, the case's ability has a code that does nothing.
std::string failure_of(const AbilityCase& each, const wc3::Catalogue& catalogue, bool is_blanked = false);

}  // namespace lode::test
