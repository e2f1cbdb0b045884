#pragma once

#include <cstddef>
#include <mutex>
#include <string>

#include "cli/console.hpp"

namespace lode::cli {

/// A bar on standard error while it lives, if that is a terminal. Any thread may step it.
class Progress {
 public:
  Progress(std::string things, std::size_t total, const Console& console);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void step();

 private:
  void draw();
  void erase();

  std::string things_;
  std::size_t total_;
  bool visible_;
  std::mutex mutex_;
  std::size_t done_ = 0;
  std::size_t drawn_width_ = 0;
};

}  // namespace lode::cli
