#pragma once

#include <cstddef>
#include <mutex>
#include <string>

#include "cli/console.hpp"
#include "core/workspace.hpp"

namespace lode::cli {

/// A bar on standard error while it lives, if that is a terminal. Any thread may step it.
class Progress final : public ProgressSink {
 public:
  explicit Progress(const Console& console);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() override;

  void start(std::string_view things, std::size_t total) override;
  void step() override;

 private:
  void draw();
  void erase();

  std::string things_;
  std::size_t total_ = 0;
  bool visible_;
  std::mutex mutex_;
  std::size_t done_ = 0;
  std::size_t drawn_width_ = 0;
};

}  // namespace lode::cli
