#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>

#include "core/workspace.hpp"

namespace lode::cli {

/// A line on standard error, if that is a terminal, once a command has run for half a second. It has a bar or a count
/// where the job gives one, and the time so far.
class Progress final : public ProgressSink {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() override { stop(); }

  void start(std::string_view things, std::size_t total) override;
  void step() override { done_.fetch_add(1, std::memory_order_relaxed); }

  /// Clears the line, and keeps it clear for as long as the lock is held.
  [[nodiscard]] std::unique_lock<std::mutex> make_way();
  /// Clears it for good.
  void stop();

 private:
  void keep_drawing();
  void show(const std::string& line);

  std::mutex mutex_;
  std::condition_variable stopped_;
  bool is_stopped_ = false;
  std::string things_;
  std::size_t total_ = 0;
  std::atomic<std::size_t> done_ = 0;
  std::size_t drawn_width_ = 0;
  std::thread painter_;
};

}  // namespace lode::cli
