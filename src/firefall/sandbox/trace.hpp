// A run, recorded line by line.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lode/firefall/runtime.hpp"

namespace lode::firefall {

inline constexpr std::size_t kMaxTraceLines = 500'000;

struct TraceLine {
  enum class Is : std::uint8_t { chain, command, note };

  Is is;
  Time time;
  std::size_t depth;
  std::string text;  ///< For a command, its type.
  std::uint32_t id = 0;
  Handling handling = Handling::simulated;
  Basis basis = Basis::guessed;
  std::optional<bool> success{};  ///< Empty for a note, and for what a fault cut short.

  /// For a command: what its simulation is based on, or why it has none.
  std::string_view how_it_ran() const;
};

class Trace final : public Observer {
 public:
  std::vector<TraceLine> lines;
  std::vector<std::size_t> finished;  ///< The lines of the commands, in the order in which they ended.

  /// The commands that ran and are not simulated in full: each once, in the order first met.
  std::vector<const TraceLine*> not_simulated() const;

  void chain_started(Time now, std::string_view what) override;
  void chain_finished(bool success) override;
  void command_started(std::uint32_t id, std::string_view type, Handling handling, Basis basis) override;
  void command_finished(bool success) override;
  void note(Time now, std::string_view text) override;

 private:
  void add(TraceLine line);

  std::vector<std::size_t> open_;
};

}  // namespace lode::firefall
