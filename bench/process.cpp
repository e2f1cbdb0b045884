#include "process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <stdexcept>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "core/platform.hpp"

namespace lode::bench {
namespace {

struct Cost {
  double seconds;
  double peak_megabytes;
};

Cost measure(Command command) {
  std::vector<char*> words(command.size() + 1);
  std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t silence;
  posix_spawn_file_actions_init(&silence);
  posix_spawn_file_actions_addopen(&silence, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);

  // On Linux a child starts with its parent's peak memory. This resets that to what the parent still uses.
#ifdef __GLIBC__
  malloc_trim(0);
#endif
  std::ofstream("/proc/self/clear_refs") << 5;

  const auto start = std::chrono::steady_clock::now();
  pid_t child = 0;
  int status = 0;
  rusage usage{};
  const bool ran = posix_spawnp(&child, words[0], &silence, nullptr, words.data(), environ) == 0 &&
                   wait4(child, &status, 0, &usage) == child;
  const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
  posix_spawn_file_actions_destroy(&silence);
  // lode exits with 1 for findings. From any other program that is a failure.
  const int worst = command[0].ends_with("/lode") ? 1 : 0;
  if (!ran || !WIFEXITED(status) || WEXITSTATUS(status) > worst) throw std::runtime_error(command[0] + " failed");
  return {took.count(), static_cast<double>(usage.ru_maxrss) * 1024 / 1e6};
}

void take_turns(benchmark::State& state, const Command& subject, const std::function<Cost()>& baseline,
                const std::function<void()>& before_each) {
  std::vector<double> ours;
  std::vector<double> theirs;
  // The first turn is not counted, so that the files are in the system's cache.
  for (bool is_counted = false; !is_counted || state.KeepRunning(); is_counted = true) {
    before_each();
    const Cost other = baseline();
    before_each();
    const Cost cost = measure(subject);
    if (!is_counted) continue;
    theirs.push_back(other.seconds);
    ours.push_back(cost.seconds);
    state.counters["peak_MB"] = std::max(state.counters["peak_MB"].value, cost.peak_megabytes);
    if (other.peak_megabytes > 0) state.counters["baseline_MB"] = other.peak_megabytes;
    state.SetIterationTime(cost.seconds);
  }
  const double ratio = median(theirs) / median(ours);
  state.counters["ms"] = 1000 * median(ours);
  state.counters["baseline_ms"] = 1000 * median(theirs);
  state.counters[ratio >= 1 ? "times_faster" : "times_the_cost"] = ratio >= 1 ? ratio : 1 / ratio;
}

}  // namespace

std::string corpus_path(const std::string& path) {
  return platform::environment("LODE_CORPUS").value_or(".") + '/' + path;
}
std::string baseline_path(const std::string& path) {
  return platform::environment("LODE_BASELINES").value_or(".") + '/' + path;
}

double seconds_of(const std::function<void()>& job) {
  const auto start = std::chrono::steady_clock::now();
  job();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

void in_turns(benchmark::internal::Benchmark* each) {
  constexpr int kRuns = 21;
  each->Iterations(kRuns)->UseManualTime()->Unit(benchmark::kMillisecond);
}

void run(const Command& command) { measure(command); }

void in_few_turns(benchmark::internal::Benchmark* each) {
  each->Iterations(3)->UseManualTime()->Unit(benchmark::kMillisecond);
}

void compare(benchmark::State& state, const Command& subject, const Command& baseline,
             const std::function<void()>& before_each) {
  take_turns(state, subject, [&] { return measure(baseline); }, before_each);
}

void compare(benchmark::State& state, const Command& subject, const std::function<void()>& baseline,
             const std::function<void()>& before_each) {
  take_turns(state, subject, [&] { return Cost{seconds_of(baseline), 0}; }, before_each);
  state.counters.erase("peak_MB");  // A child's would count what this process holds for the job.
}

}  // namespace lode::bench
