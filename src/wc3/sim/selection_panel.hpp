// The portrait and information panel of a client, as a server would keep it.
#pragma once

#include <optional>
#include <vector>

#include "wc3/sim/world.hpp"

namespace lode::wc3 {

class SelectionPanel {
 public:
  struct Numbers {
    std::int32_t life = 0, max_life = 0, mana = 0, max_mana = 0;

    bool operator==(const Numbers&) const = default;
  };

  void select(std::vector<UnitId> units) { selected_ = std::move(units); }

  /// Drops the dead from the selection. True if the layout must be sent again, which the numbers never require.
  bool refresh(const World& world);

  /// Empty unless exactly one unit is selected.
  const std::optional<Numbers>& numbers() const { return numbers_; }

 private:
  std::vector<UnitId> selected_;
  std::vector<UnitId> laid_out_;
  std::int32_t experience_ = 0;
  std::optional<Numbers> numbers_;
};

}  // namespace lode::wc3
