// An initiator has one global cooldown, one for each ability, and one for each category.
#pragma once

#include <cstdint>
#include <map>

#include "lode/firefall/world.hpp"

namespace lode::firefall {

enum class CooldownScope : std::uint8_t { global, local, category };

struct CooldownKey {
  CooldownScope scope;
  std::uint32_t id = 0;  ///< The ability or the category.

  auto operator<=>(const CooldownKey&) const = default;
};

class Cooldowns {
 public:
  /// When the cooldown ends. Empty if it is over at `now`.
  std::optional<Time> running_until(CooldownKey key, Time now) const;
  /// Starts a cooldown, and returns when it ends. Unused time is banked, for up to all but one of the `charges`.
  Time start(CooldownKey key, Time now, Time length, std::int64_t charges);

 private:
  std::map<CooldownKey, Time> ready_;
};

}  // namespace lode::firefall
