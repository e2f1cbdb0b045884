#pragma once

#include <cstddef>
#include <string_view>

namespace lode {

/// Hears how far a long job has come. This one ignores it, and the command line's draws a bar.
class ProgressSink {
 public:
  virtual ~ProgressSink() = default;

  /// `things` names what is counted, such as "maps".
  virtual void start(std::string_view /*things*/, std::size_t /*total*/) {}
  /// One more is done. Any thread may call it.
  virtual void step() {}
};

}  // namespace lode
