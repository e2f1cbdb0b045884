#include "wc3/sim/events.hpp"

#include <fmt/format.h>

namespace lode::wc3 {

Events::Nesting::Nesting(int& depth) : depth_(depth) {
  if (depth_ >= kDeepestEvents) throw Error(fmt::format("events cause each other more than {} deep", kDeepestEvents));
  ++depth_;
}

void Events::forget(UnitId unit) {
  for (const Subject subject : {Subject::widget(unit), Subject::unit(unit)})
    std::apply([&](auto&... channel) { (channel.erase(subject.key()), ...); }, channels_);
}

}  // namespace lode::wc3
