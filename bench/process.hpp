// Timing whole processes against each other.
#pragma once

#include <benchmark/benchmark.h>

#include <functional>
#include <string>
#include <vector>

namespace lode::bench {

using Command = std::vector<std::string>;

/// A path within LODE_CORPUS, or within LODE_BASELINES. scripts/bench sets both.
std::string corpus_path(const std::string& path);
std::string baseline_path(const std::string& path);

double median(std::vector<double> values);
double seconds_of(const std::function<void()>& job);

/// The settings of a benchmark that times itself, in turn with its baseline.
void in_turns(benchmark::internal::Benchmark* each);

/// Runs `command` with its output thrown away. Throws if it fails.
void run(const Command& command);

/// For jobs that take seconds: the same with fewer turns.
void in_few_turns(benchmark::internal::Benchmark* each);

/// Runs the two in turn, so that both meet the same noise, and reports the ratio of their medians.
/// The counters are `ms`, `baseline_ms`, `peak_MB`, `baseline_MB`, and `times_faster` or, where it is slower,
/// `times_the_cost`.
void compare(
    benchmark::State& state, const Command& subject, const Command& baseline,
    const std::function<void()>& before_each = [] {});
/// The same against a job within this process, with no figures of memory.
void compare(benchmark::State& state, const Command& subject, const std::function<void()>& baseline,
             const std::function<void()>& before_each);

}  // namespace lode::bench
