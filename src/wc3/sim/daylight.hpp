#pragma once

#include <optional>

#include "lode/wc3/constants.hpp"
#include "wc3/sim/time.hpp"

namespace lode::wc3 {

/// The time of day.
class Daylight {
 public:
  /// At `pace` 1 a day takes `DayLength`; at 0 time stands still.
  Daylight(const Constants& constants, Time now, double hour, double pace);

  double hour(Time now) const;
  double pace() const { return pace_; }
  bool is_night(Time now) const;
  /// The next dawn or dusk. Empty if none will come.
  std::optional<Time> next_change(Time now) const;

 private:
  /// Counted in nanoseconds from midnight, so that dusk comes at an exact time.
  Time into_day(Time now) const { return is_running_ ? (now + offset_) % day_ : offset_; }
  Time at_hour(double hour) const;

  double hours_;
  double pace_;
  bool is_running_;
  Time day_;
  Time dawn_{}, dusk_{}, offset_{};
};

}  // namespace lode::wc3
