#include "wc3/sim/daylight.hpp"

namespace lode::wc3 {
namespace {

constexpr double kShortestDay = 1;

}  // namespace

Daylight::Daylight(const Constants& constants, Time now, double hour, double pace)
    : hours_(std::max(constants.day_hours, 1.0F)),
      pace_(pace),
      is_running_(pace > 0 && constants.day_length > 0),
      day_(to_time(is_running_ ? std::max(constants.day_length / pace, kShortestDay) : hours_)) {
  dawn_ = at_hour(constants.dawn);
  dusk_ = at_hour(constants.dusk);
  offset_ = (at_hour(hour) + day_ - (is_running_ ? now % day_ : Time{})) % day_;
}

Time Daylight::at_hour(double hour) const { return to_time(to_seconds(day_) * std::clamp(hour, 0.0, hours_) / hours_); }

double Daylight::hour(Time now) const { return to_seconds(into_day(now)) * hours_ / to_seconds(day_); }

bool Daylight::is_night(Time now) const { return into_day(now) < dawn_ || into_day(now) >= dusk_; }

std::optional<Time> Daylight::next_change(Time now) const {
  if (!is_running_) return std::nullopt;
  const auto until = [&](Time moment) { return day_ - (into_day(now) + day_ - moment) % day_; };
  return now + std::min(until(dawn_), until(dusk_));
}

}  // namespace lode::wc3
