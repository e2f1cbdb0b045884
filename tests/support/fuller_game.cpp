#include "support/fuller_game.hpp"

#include <fmt/format.h>

#include "core/files.hpp"
#include "core/text.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

/// The sample's metadata with more rows, each as "code field category type". They are keys of the profiles.
std::string with_profile_fields(const std::string& table, const std::vector<std::string>& rows) {
  std::string bytes = read_file(sample_folder() / "game/Units" / table).bytes;
  bytes.erase(bytes.rfind('E'));
  for (int y = 100; const std::string& row : rows) {
    const std::vector<std::string_view> parts = split(row, " ");
    bytes += fmt::format("C;X1;Y{};K\"{}\"\nC;X2;K\"{}\"\nC;X3;K\"Profile\"\nC;X4;K0\nC;X5;K\"{}\"\nC;X8;K\"{}\"\n",
                         ++y, parts[0], parts[1], parts[2], parts[3]);
    bytes += "C;X12;K1\nC;X13;K1\nC;X14;K1\nC;X15;K1\n";
  }
  return bytes + "E\n";
}

}  // namespace

Files fuller_game(const std::string& folder) {
  return {
      {folder + "/Units/UnitMetaData.slk",
       with_profile_fields(
           "UnitMetaData.slk",
           {"urqc Requirescount tech int", "urq1 Requires1 tech techList", "urq2 Requires2 tech techList",
            "urq3 Requires3 tech techList", "urqa Requiresamount tech intList", "uupt Upgrade tech unitList",
            "usei Sellitems tech itemList", "uhas heroAbilSkinList abil abilitySkinList",
            "upro Propernames text stringList", "unsf EditorSuffix text string", "uico Art art icon",
            "ucam campaign editor bool"})},
      {folder + "/Units/CampaignUnitFunc.txt", "[Htid]\nheroAbilSkinList=Awav,Acal\n"},
      {folder + "/Units/ItemData.slk", slk({"itemID|class|Level|goldcost|abilList|pickRandom",
                                            "harp|Permanent|2|325|AIha|0", "brot|Charged|1|90|AIbr|1"})},
  };
}

}  // namespace lode::test
