#include "firefall/sandbox/trace.hpp"

#include <fmt/format.h>

#include <array>
#include <set>

#include "firefall/commands/table.hpp"

namespace lode::firefall {

std::string_view TraceLine::how_it_ran() const {
  constexpr auto kTexts =
      std::to_array<std::string_view>({"", "skipped: the other side's", "partly simulated", "not simulated",
                                       "not simulated: its parameters are only on the server"});
  return handling == Handling::simulated ? to_string(basis) : kTexts.at(static_cast<std::size_t>(handling));
}

std::vector<const TraceLine*> Trace::not_simulated() const {
  std::vector<const TraceLine*> found;
  std::set<std::uint32_t> seen;
  for (const TraceLine& line : lines) {
    if (line.handling >= Handling::partly_simulated && seen.insert(line.id).second) found.push_back(&line);
  }
  return found;
}

void Trace::add(TraceLine line) {
  if (lines.size() == kMaxTraceLines)
    throw Fault(fmt::format("the step limit is reached at {} ms, in {}: the trace has {} lines", line.time.count(),
                            lines[open_.empty() ? 0 : open_.front()].text, kMaxTraceLines));
  if (line.is != TraceLine::Is::note) open_.push_back(lines.size());
  lines.push_back(std::move(line));
}

void Trace::chain_started(Time now, std::string_view what) {
  add({TraceLine::Is::chain, now, open_.size(), std::string(what)});
}

void Trace::chain_finished(bool success) {
  lines[open_.back()].success = success;
  open_.pop_back();
}

void Trace::command_started(std::uint32_t id, std::string_view type, Handling handling, Basis basis) {
  add({TraceLine::Is::command, lines[open_.back()].time, open_.size(), std::string(type), id, handling, basis});
}

void Trace::command_finished(bool success) {
  finished.push_back(open_.back());
  chain_finished(success);
}

void Trace::note(Time now, std::string_view text) { add({TraceLine::Is::note, now, open_.size(), std::string(text)}); }

}  // namespace lode::firefall
