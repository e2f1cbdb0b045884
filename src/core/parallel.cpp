#include "core/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>

namespace lode {
namespace {

// Each thread costs a stack and a heap, and the jobs here are too short to repay more of them.
constexpr unsigned kMostThreadsByDefault = 8;
constexpr unsigned kMostThreads = 64;

struct Outcome {
  std::vector<Warning> warnings;
  std::exception_ptr failure;
};

}  // namespace

unsigned usable_threads(unsigned wanted) {
  return wanted > 0 ? std::min(wanted, kMostThreads)
                    : std::clamp(std::thread::hardware_concurrency(), 1U, kMostThreadsByDefault);
}

void parallel_for(std::size_t count, unsigned threads, const Diagnostics& diagnostics,
                  const std::function<void(std::size_t, const Diagnostics&)>& task) {
  std::vector<Outcome> outcomes(count);
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t i = next++; i < count; i = next++) {
      Outcome& outcome = outcomes[i];
      try {
        task(i, Diagnostics([&outcome](const Warning& warning) { outcome.warnings.push_back(warning); }));
      } catch (...) {
        outcome.failure = std::current_exception();
        next = count;
      }
    }
  };

  const std::size_t wanted = std::min<std::size_t>(usable_threads(threads), count);
  std::vector<std::thread> helpers;
  helpers.reserve(wanted);
  for (std::size_t i = 1; i < wanted; ++i) {
    try {
      helpers.emplace_back(work);
    } catch (const std::system_error&) {
      break;  // The threads that did start do the work.
    }
  }
  work();
  for (std::thread& helper : helpers) helper.join();

  for (Outcome& outcome : outcomes) {
    for (Warning& warning : outcome.warnings) diagnostics.warn(std::move(warning.location), std::move(warning.problem));
    if (outcome.failure) std::rethrow_exception(outcome.failure);
  }
}

unsigned thread_count(const std::optional<std::int32_t>& jobs) {
  if (jobs.value_or(1) < 1) throw Error("the number of jobs must be at least 1");
  return static_cast<unsigned>(jobs.value_or(0));
}

}  // namespace lode
