#include "cli/progress.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <utility>

#include "core/platform.hpp"

namespace lode::cli {

Progress::Progress(const Console& console) : visible_(!console.quiet() && platform::terminal_width(stderr)) {}

void Progress::start(std::string_view things, std::size_t total) {
  things_ = things;
  total_ = total;
  done_ = 0;
  draw();
}

Progress::~Progress() { erase(); }

void Progress::step() {
  const std::scoped_lock lock(mutex_);
  ++done_;
  // The last step clears the line, since the warnings that were held back come next.
  done_ < total_ ? draw() : erase();
}

void Progress::draw() {
  if (!visible_ || total_ == 0) return;
  constexpr std::size_t kBarWidth = 24;
  const std::string line = fmt::format("[{:<{}}] {} of {} {}", std::string(kBarWidth * done_ / total_, '#'), kBarWidth,
                                       done_, total_, things_);
  drawn_width_ = line.size();
  std::fputs(('\r' + line).c_str(), stderr);
}

void Progress::erase() {
  if (drawn_width_ > 0) std::fprintf(stderr, "\r%*s\r", static_cast<int>(std::exchange(drawn_width_, 0)), "");
}

}  // namespace lode::cli
