// The handles through which a script reaches one instance of an ability.
#pragma once

#include "wc3/script/natives/native.hpp"

namespace lode::wc3::script {

/// One unit's ability or buff, or one item's ability.
struct AbilityObject final : HandleObject {
  static constexpr Text kType = "ability";

  Rawcode ability;
  UnitId unit{};
  std::uint32_t serial = 0;
  Item* item = nullptr;
  std::map<std::pair<Rawcode, Word>, Value> own_fields;  ///< What a script has set, and no rule reads.
};

/// `serial` is that of one of the unit's abilities or buffs. The handle is destroyed once the unit has lost that.
Handle handle_of_ability(Match& match, Unit& unit, std::uint32_t serial, Rawcode id);
Handle handle_of_ability(Match& match, Item& item, Rawcode id);

/// Null for a buff, and for an ability that is gone.
SharedAbilityData rows_of(Match& match, const AbilityObject& object);
void give_rows(Match& match, const AbilityObject& object, const SharedAbilityData& rows);

}  // namespace lode::wc3::script
