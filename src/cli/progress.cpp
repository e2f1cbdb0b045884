#include "cli/progress.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <system_error>

#include "core/platform.hpp"

namespace lode::cli {
namespace {

std::string progress_line(const std::string& things, std::size_t done, std::size_t total, std::chrono::seconds taken) {
  constexpr std::size_t kBarWidth = 24;
  if (things.empty()) return fmt::format("working, {} s", taken.count());
  if (total == 0) return fmt::format("{} {}, {} s", done, things, taken.count());
  return fmt::format("[{:<{}}] {} of {} {}, {} s", std::string(kBarWidth * std::min(done, total) / total, '#'),
                     kBarWidth, done, total, things, taken.count());
}

}  // namespace

Progress::Progress() {
  if (!platform::terminal_width(stderr) || platform::environment("TERM") == "dumb") return;
  try {
    painter_ = std::thread(&Progress::keep_drawing, this);
  } catch (const std::system_error&) {
    return;  // The job matters more.
  }
}

void Progress::start(std::string_view things, std::size_t total) {
  const std::scoped_lock lock(mutex_);
  things_ = things;
  total_ = total;
  done_ = 0;
}

std::unique_lock<std::mutex> Progress::make_way() {
  std::unique_lock lock(mutex_);
  show({});
  return lock;
}

void Progress::stop() {
  if (!painter_.joinable()) return;
  {
    const auto held = make_way();
    is_stopped_ = true;
  }
  stopped_.notify_one();
  painter_.join();
}

void Progress::keep_drawing() {
  using namespace std::chrono_literals;
  const auto began = std::chrono::steady_clock::now();
  std::unique_lock lock(mutex_);
  for (auto pause = 500ms; !stopped_.wait_for(lock, pause, [this] { return is_stopped_; }); pause = 100ms) {
    const auto taken = std::chrono::round<std::chrono::seconds>(std::chrono::steady_clock::now() - began);
    // A line that wraps could not be cleared.
    show(progress_line(things_, done_, total_, taken).substr(0, platform::terminal_width(stderr).value_or(1) - 1));
  }
}

void Progress::show(const std::string& line) {
  if (line.empty() && drawn_width_ == 0) return;
  std::fputs(fmt::format("\r{:<{}}\r", line, drawn_width_).c_str(), stderr);
  drawn_width_ = line.size();
}

}  // namespace lode::cli
