#include "wc3/script/natives/units/families.hpp"

namespace lode::wc3::script {

Families unit_families() {
  return {
      {"Units", unit_natives()},
      {"The fields of units and items", unit_field_natives()},
      {"Abilities, spells and buffs", ability_natives()},
      {"The fields of abilities", ability_field_natives()},
      {"Training, building and shops", production_natives()},
      {"Heroes", hero_natives()},
      {"Orders", order_natives()},
      {"Items", item_natives()},
      {"Widgets and damage", widget_natives()},
      {"Responses to units' events", unit_response_natives()},
  };
}

}  // namespace lode::wc3::script
