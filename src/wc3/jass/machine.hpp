// Runs a program's threads. Each has its own stack and frames, so it can sleep anywhere. A thread that a native starts
// runs at once, nested in it, until it ends or sleeps.
#pragma once

#include <functional>
#include <map>
#include <memory>

#include "wc3/jass/responses.hpp"
#include "wc3/jass/strings.hpp"

namespace lode::wc3::jass {

inline constexpr std::int64_t kUsualOperationLimit = 3'000'000;
inline constexpr std::size_t kDeepestCalls = 10'000;
inline constexpr std::size_t kDeepestThreads = 250;
inline constexpr std::size_t kMostThreads = 100'000;
/// The most words that all arrays and stacks may hold together.
inline constexpr std::size_t kMostWords = std::size_t{64} << 20;
inline constexpr std::size_t kMostDistinctFaults = 1000;

class Match;

/// What a native does. Its arguments start at `words`, and its result replaces the first.
struct Binding {
  void (*invoke)(Match& match, const Binding& binding, Word* words) = nullptr;
  void (*function)() = nullptr;
  std::int32_t declaration = 0;
};

struct StackLine {
  std::string function;
  Location location;
};

/// What ended a thread early. Those with the same message and place are counted as one.
struct Fault {
  std::string message;
  Location location;             ///< The innermost line that is not a library's.
  std::vector<StackLine> stack;  ///< The innermost first, and on through the threads that it was nested in.
  std::int64_t count = 1;
};

struct Thread {
  enum class State : std::uint8_t { free, running, sleeping, stopped };
  struct Frame {
    const Instruction* caller;
    std::ptrdiff_t base;
  };

  State state = State::free;
  bool can_sleep = false;
  Responses responses{};
  std::vector<Word> stack;
  std::vector<Frame> frames;
  std::vector<Word> arrays;
  const Instruction* next = nullptr;
  std::ptrdiff_t base = 0;
};

class Machine {
 public:
  struct Host {
    Match* match = nullptr;
    std::vector<Binding> natives{};  ///< By function number.
    std::int64_t operation_limit = kUsualOperationLimit;
    bool profiles = false;
    std::function<void()> mark_strings{};
    std::function<void(std::int32_t global)> on_watched{};
  };

  /// Borrows the program.
  Machine(const Program& program, Host host);
  Machine(const Machine&) = delete;
  Machine& operator=(const Machine&) = delete;

  /// Runs `code` in a thread of its own. Empty if it faulted or went to sleep, or if `code` is null.
  std::optional<Word> run(Word code, const Responses& responses, bool can_sleep);
  void resume(Thread& sleeper);
  /// Calls `callback` once, when the next thread to be started has ended.
  void on_end_of_next(std::function<void()> callback) { on_end_ = std::move(callback); }
  /// The running thread. Call it only while a native runs.
  Thread& current() { return *running_.back(); }
  bool is_running() const { return !running_.empty(); }
  /// The line that called the running native: the innermost outside a library, or else the innermost of all.
  SourceLine caller() const;

  /// Adds to the allowance of operations that all threads share. Once that is spent, nothing more runs.
  void allow(std::int64_t operations) {
    allowance_ += operations;
    allowed_ += operations;
  }
  /// Takes the cost of a native's own work from the allowance.
  void spend(std::size_t operations) { allowance_ -= static_cast<std::int64_t>(operations); }
  /// Like `spend`, for work that is done outside any thread.
  void spend_or_give_up(std::size_t operations) {
    spend(operations);
    if (allowance_ < 0) give_up();
  }
  bool is_exhausted() const { return is_exhausted_; }

  /// Has `Host::on_watched` called whenever a real global changes.
  void watch(std::int32_t global) { watched_[static_cast<std::size_t>(global)] = 1; }
  Word global(std::int32_t number) const { return globals_[static_cast<std::size_t>(number)]; }

  /// Records a fault of the running thread, without ending it.
  void report(const std::string& message);
  const std::vector<Fault>& faults() const { return faults_; }
  std::vector<Fault> take_faults();
  /// While profiling: how often each instruction has run, and how many threads each function has started.
  const std::vector<std::int64_t>& executions() const { return executions_; }
  const std::vector<std::int64_t>& starts() const { return starts_; }

  Strings strings;

 private:
  struct Array {
    std::vector<Word> words;
    bool holds_strings = false;
  };
  template <bool Profiles>
  class Interpreter;

  std::optional<Word> proceed(Thread& thread);
  /// Reports that the allowance is spent, once. Always false.
  bool give_up();
  void grow(std::vector<Word>& words, std::size_t size);
  Word new_array(Thread& thread, bool holds_strings);
  void free_arrays(Thread& thread, std::size_t count);
  void store_beyond(Word array, Word index, Word value);
  void mark_strings();
  template <class Visit>
  void for_each_line(Visit visit) const;

  const Program& program_;
  Host host_;
  std::vector<Word> globals_;
  std::vector<std::uint8_t> watched_;
  std::vector<Array> arrays_;
  std::vector<Word> free_arrays_;
  std::size_t words_ = 0;

  std::vector<std::unique_ptr<Thread>> threads_;
  std::vector<Thread*> free_threads_;
  std::vector<Thread*> running_;
  const Thread* awaited_ = nullptr;
  std::function<void()> on_end_;
  std::int64_t allowance_ = 0;  ///< What is left of `allowed_`.
  std::int64_t allowed_ = 0;
  bool is_exhausted_ = false;

  std::vector<Fault> faults_;
  std::map<std::pair<SourceLine, std::string>, std::size_t> fault_numbers_;
  std::vector<std::int64_t> executions_, starts_;
};

}  // namespace lode::wc3::jass
