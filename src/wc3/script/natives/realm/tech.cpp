#include "wc3/sim/tech.hpp"

#include "wc3/script/natives/realm/families.hpp"

namespace lode::wc3::script {
namespace {

/// Pays for a look at every unit.
const World& to_count_in(Match& match) {
  match.engine.spend(50 + 2 * match.world.neighbours.size());
  return match.world;
}

Word count_tech(Match& match, Player& player, Rawcode id, bool is_specific) {
  const World& world = match.catalogue.find_upgrade(id) != nullptr ? match.world : to_count_in(match);
  return tech_count(world, player.id, id, is_specific ? Upgraded::left_out : Upgraded::counted);
}

Sites sites_if(bool are_counted) { return are_counted ? Sites::counted : Sites::left_out; }

Word count_named(Match& match, Player& player, Text name, bool counts_sites, bool counts_upgraded) {
  return count_of_type(to_count_in(match), player.id, match.catalogue.unit_named(name),
                       counts_upgraded ? Upgraded::counted : Upgraded::left_out, sites_if(counts_sites));
}

template <void (*Change)(World&, PlayerId, const Upgrade&, std::int32_t)>
void research(Match& match, Player& player, Rawcode id, Word levels) {
  const Upgrade* upgrade = match.catalogue.find_upgrade(id);
  if (upgrade == nullptr) return;
  match.engine.spend(100 + 10 * match.world.neighbours.size());
  Change(match.world, player.id, *upgrade, levels);
  match.log.omissions.add(*upgrade);
  if (player.upgrade_level(id) > 0) match.log.in_fights.add(*upgrade);
}

}  // namespace

Natives tech_natives() {
  return {
      {"GetPlayerUnitCount",
       [](Match& match, Player& player, bool) { return count_units(to_count_in(match), player.id); }},
      {"GetPlayerStructureCount",
       [](Match& match, Player& player, bool counts_sites) {
         return count_buildings(to_count_in(match), player.id, sites_if(counts_sites));
       }},
      {"BlzGetPlayerTownHallCount",
       [](Match& match, Player& player) { return count_town_halls(to_count_in(match), player.id); }},
      {"GetPlayerTypedUnitCount", count_named},
      {"GetPlayerTechCount", count_tech},
      {"GetPlayerTechResearched", [](Match& match, Player& player, Rawcode id,
                                     bool is_specific) { return count_tech(match, player, id, is_specific) > 0; }},
      {"SetPlayerTechResearched", research<set_upgrade_level>},
      {"AddPlayerTechResearched", research<raise_upgrade>},
      {"BlzDecPlayerTechResearched", research<lower_upgrade>},
      {"SetPlayerTechMaxAllowed",
       [](Match&, Player& player, Rawcode id, Word most) { set_tech_limit(player, id, most); }},
      {"GetPlayerTechMaxAllowed", [](Match&, Player& player, Rawcode id) { return tech_limit(player, id); }},
      {"SetPlayerAbilityAvailable",
       [](Match& match, Player& player, Rawcode id, bool is_available) {
         if (const AbilityData* ability = match.catalogue.rows().ability(id))
           allow_ability(player, *ability, is_available);
       }},
  };
}

}  // namespace lode::wc3::script
