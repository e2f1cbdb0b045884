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

void compare(benchmark::State& state, const Command& subject, const Command& baseline,
             const std::function<void()>& before_each) {
  const auto measure_afresh = [&](const Command& command) {
    before_each();
    return measure(command);
  };
  measure_afresh(baseline);  // Once unmeasured, so that the files are in the system's cache.
  measure_afresh(subject);
  std::vector<double> ours;
  std::vector<double> theirs;
  double peak = 0;
  while (state.KeepRunning()) {
    theirs.push_back(measure_afresh(baseline).seconds);
    const Cost cost = measure_afresh(subject);
    ours.push_back(cost.seconds);
    peak = std::max(peak, cost.peak_megabytes);
    state.SetIterationTime(cost.seconds);
  }
  const double ratio = median(theirs) / median(ours);
  state.counters["ms"] = 1000 * median(ours);
  state.counters["baseline_ms"] = 1000 * median(theirs);
  state.counters["peak_MB"] = peak;
  state.counters[ratio >= 1 ? "times_faster" : "times_the_cost"] = ratio >= 1 ? ratio : 1 / ratio;
}

}  // namespace lode::bench
