#include "firefall/runtime/cooldowns.hpp"

#include <algorithm>

namespace lode::firefall {

std::optional<Time> Cooldowns::running_until(CooldownKey key, Time now) const {
  const auto found = ready_.find(key);
  return found != ready_.end() && now < found->second ? std::optional(found->second) : std::nullopt;
}

Time Cooldowns::start(CooldownKey key, Time now, Time length, std::int64_t charges) {
  if (key.scope == CooldownScope::global) return ready_[key] = now + length;
  const Time earliest = now - std::max<std::int64_t>(charges - 1, 0) * length;
  const auto [ready, is_first] = ready_.try_emplace(key, earliest + length);
  if (!is_first) ready->second = std::max(ready->second, std::max(std::min(ready->second, now), earliest) + length);
  return ready->second;
}

}  // namespace lode::firefall
