#include "wc3/jass/machine.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "wc3/jass/interpreter.hpp"

namespace lode::wc3::jass {
namespace {

constexpr std::size_t kLongestTrace = 24;
/// What starting a thread, and recording a fault, take from the allowance.
constexpr std::size_t kThreadCost = 50;
constexpr std::size_t kFaultCost = 5000;
constexpr std::size_t kStackKept = 4096;

}  // namespace

Machine::Machine(const Program& program, Host host)
    : strings(program.strings, [this] { mark_strings(); }),
      program_(program),
      host_(std::move(host)),
      globals_(program.globals.size()),
      watched_(program.globals.size()),
      executions_(host_.profiles ? program.code.size() : 0),
      starts_(program.functions.size()) {
  for (const Global& array : program.arrays) arrays_.push_back({{}, array.type == Type::string});
}

std::optional<Word> Machine::run(Word code, const Responses& responses, bool can_sleep) {
  if (code == 0 || is_exhausted_) return std::nullopt;
  spend(kThreadCost);
  if (running_.size() == kDeepestThreads) {
    report(fmt::format("threads start each other more than {} deep, so this one does not", kDeepestThreads));
    return std::nullopt;
  }
  if (free_threads_.empty()) {
    if (threads_.size() == kMostThreads) {
      report(fmt::format("more than {} threads are asleep, so no other can start", kMostThreads));
      return std::nullopt;
    }
    free_threads_.push_back(threads_.emplace_back(std::make_unique<Thread>()).get());
  }
  Thread& thread = *free_threads_.back();
  free_threads_.pop_back();
  const Function& function = program_.function(code - 1);
  ++starts_[static_cast<std::size_t>(code - 1)];
  thread.responses = responses;
  thread.can_sleep = can_sleep;
  if (on_end_ && awaited_ == nullptr) awaited_ = &thread;
  thread.next = program_.code.data() + function.entry;
  thread.base = 0;
  if (std::cmp_less(thread.stack.size(), function.registers)) {
    words_ += static_cast<std::size_t>(function.registers) - thread.stack.size();
    thread.stack.resize(static_cast<std::size_t>(function.registers));
  }
  return proceed(thread);
}

void Machine::resume(Thread& sleeper) {
  spend(kThreadCost);
  if (!is_exhausted_) proceed(sleeper);
}

std::optional<Word> Machine::proceed(Thread& thread) {
  thread.state = Thread::State::running;
  running_.push_back(&thread);
  std::optional<Word> result;
  try {
    if (allowance_ < 0 || words_ > kMostWords + kMostWords / 8) {
      ++thread.next;
      give_up();
    } else {
      result = host_.profiles ? Interpreter<true>(*this, thread).run() : Interpreter<false>(*this, thread).run();
    }
  } catch (const Error& error) {
    report(error.what());
    thread.state = Thread::State::stopped;
  }
  running_.pop_back();
  if (thread.state == Thread::State::sleeping) return result;
  thread.state = Thread::State::free;
  thread.frames.clear();
  free_arrays(thread, thread.arrays.size());
  if (thread.stack.size() > kStackKept) words_ -= std::exchange(thread.stack, {}).size();
  free_threads_.push_back(&thread);
  if (&thread == awaited_ && on_end_) std::exchange(on_end_, nullptr)();
  return result;
}

std::vector<Fault> Machine::take_faults() {
  fault_numbers_.clear();
  return std::exchange(faults_, {});
}

bool Machine::give_up() {
  if (!std::exchange(is_exhausted_, true))
    report(allowance_ < 0
               ? fmt::format(
                     "the script does more work than the {} operations that a whole run may by now, so it stops here",
                     allowed_)
               : fmt::format("the script holds more than the {} values that a whole run may, so it stops here",
                             kMostWords));
  return false;
}

/// `visit` gets each running frame's instruction, the innermost first, until it returns false.
template <class Visit>
void Machine::for_each_line(Visit visit) const {
  for (auto thread = running_.rbegin(); thread != running_.rend(); ++thread) {
    if (!visit((*thread)->next - 1 - program_.code.data())) return;
    for (auto frame = (*thread)->frames.rbegin(); frame != (*thread)->frames.rend(); ++frame) {
      if (!visit(frame->caller - 1 - program_.code.data())) return;
    }
  }
}

SourceLine Machine::caller() const {
  std::optional<SourceLine> found;
  for_each_line([&](std::ptrdiff_t instruction) {
    const SourceLine place = program_.lines[static_cast<std::size_t>(instruction)];
    const bool is_library = program_.scripts[place.script].role == Script::Role::library;
    if (!found || !is_library) found = place;
    return is_library;
  });
  return found.value_or(SourceLine{});
}

void Machine::report(const std::string& message) {
  spend(kFaultCost);
  const std::pair key(caller(), message);
  if (const auto known = fault_numbers_.find(key); known != fault_numbers_.end())
    return void(++faults_[known->second].count);
  if (faults_.size() >= kMostDistinctFaults && !is_exhausted_) return;
  fault_numbers_.emplace(key, faults_.size());
  Fault& fault = faults_.emplace_back(Fault{message, is_running() ? program_.location_of(key.first) : Location{}, {}});
  for_each_line([&](std::ptrdiff_t instruction) {
    // Functions are compiled in order, so the instruction is in the last function that starts at or before it.
    const auto function =
        std::find_if(program_.functions.rbegin(), program_.functions.rend(),
                     [&](const Function& each) { return !each.is_native && each.entry <= instruction; });
    fault.stack.push_back(
        {function->name, program_.location_of(program_.lines[static_cast<std::size_t>(instruction)])});
    return fault.stack.size() < kLongestTrace;
  });
}

void Machine::grow(std::vector<Word>& words, std::size_t size) {
  if (words_ + size - words.size() > kMostWords)
    throw Error(fmt::format("arrays and stacks hold more than {} values", kMostWords));
  spend((size - words.size()) / 8);
  words_ += size - words.size();
  words.resize(size);
}

void Machine::store_beyond(Word array, Word index, Word value) {
  if (index < 0 || index >= program_.array_size) return;
  std::vector<Word>& words = arrays_[static_cast<std::size_t>(array)].words;
  grow(words, std::min(std::max(static_cast<std::size_t>(index) + 1, 2 * words.size()),
                       static_cast<std::size_t>(program_.array_size)));
  words[static_cast<std::size_t>(index)] = value;
}

Word Machine::new_array(Thread& thread, bool holds_strings) {
  if (free_arrays_.empty()) {
    if (words_ > kMostWords) throw Error(fmt::format("arrays and stacks hold more than {} values", kMostWords));
    words_ += sizeof(Array) / sizeof(Word);
    free_arrays_.push_back(static_cast<Word>(arrays_.size()));
    arrays_.emplace_back();
  }
  const Word array = thread.arrays.emplace_back(free_arrays_.back());
  free_arrays_.pop_back();
  arrays_[static_cast<std::size_t>(array)].holds_strings = holds_strings;
  return array;
}

void Machine::free_arrays(Thread& thread, std::size_t count) {
  for (; count > 0; --count, thread.arrays.pop_back()) {
    words_ -= std::exchange(arrays_[static_cast<std::size_t>(thread.arrays.back())].words, {}).size();
    free_arrays_.push_back(thread.arrays.back());
  }
}

void Machine::mark_strings() {
  // Registers carry no type, so any that looks like a string keeps it.
  strings.mark(globals_);
  for (const Array& array : arrays_) {
    if (array.holds_strings) strings.mark(array.words);
  }
  for (const auto& thread : threads_) {
    if (thread->state != Thread::State::free) strings.mark(thread->stack);
  }
  if (host_.mark_strings) host_.mark_strings();
}

}  // namespace lode::wc3::jass
