#include "wc3/jass/natives/families.hpp"

namespace lode::wc3::jass {
namespace {

constexpr Time kShortestTimeout = std::chrono::microseconds(100);

Time period_of(const TimerObject& timer) { return std::max(to_time(timer.timeout), kShortestTimeout); }
Time time_left(Match& match, const TimerObject& timer) {
  return timer.is_running ? timer.expiry - match.world.now() : timer.left;
}

void expire(Match& match, Word id, std::uint32_t start);

void wind_up(Match& match, TimerObject& timer, Time span) {
  timer.is_running = true;
  timer.expiry = match.world.now() + span;
  match.world.at(timer.expiry,
                 [&match, id = timer.id, start = ++timer.start](World& /*world*/) { expire(match, id, start); });
}

void expire(Match& match, Word id, std::uint32_t start) {
  auto* timer = match.handles.find_as<TimerObject>(id);
  if (timer == nullptr || timer->start != start || match.machine.is_exhausted()) return;
  timer->is_running = false;
  timer->left = {};
  match.machine.spend_or_give_up(50);
  match.machine.run(timer->callback, {.timer = id}, false);
  match.listeners.raise(event::kTimer, id, {.timer = id});
  // Unless its callback has paused or restarted it.
  if (timer->is_periodic && timer->start == start) wind_up(match, *timer, period_of(*timer));
}

void pause_timer(Match& match, TimerObject& timer) {
  timer.left = time_left(match, timer);
  timer.is_running = false;
  ++timer.start;
}

void resume_timer(Match& match, TimerObject& timer) {
  match.check_pending();
  if (!timer.is_running && (timer.left > Time{} || timer.is_periodic))
    wind_up(match, timer, timer.left > Time{} ? timer.left : period_of(timer));
}

float remaining(Match& match, TimerObject& timer) {
  return std::min(static_cast<float>(to_seconds(time_left(match, timer))), timer.timeout);
}

}  // namespace

void start_timer(Match& match, TimerObject& timer, float timeout, bool is_periodic, Code callback) {
  match.check_pending();
  timer.timeout = std::max(timeout, 0.0F);
  timer.is_periodic = is_periodic;
  timer.callback = callback.number;
  wind_up(match, timer, period_of(timer));
}

Natives timer_natives() {
  return {
      {"CreateTimer", create<TimerObject>},
      {"DestroyTimer",
       [](Match& match, TimerObject& timer) {
         match.listeners.forget(timer.id);
         destroy(match, timer);
       }},
      {"TimerStart", start_timer},
      {"PauseTimer", pause_timer},
      {"ResumeTimer", resume_timer},
      {"TimerGetTimeout", [](Match&, TimerObject& timer) { return timer.timeout; }},
      {"TimerGetRemaining", remaining},
      {"TimerGetElapsed",
       [](Match& match, TimerObject& timer) {
         return std::min(static_cast<float>(to_seconds(period_of(timer) - time_left(match, timer))), timer.timeout);
       }},
  };
}

}  // namespace lode::wc3::jass
