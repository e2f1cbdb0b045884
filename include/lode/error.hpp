// How lode says that something is wrong, and where.
#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>

namespace lode {

/// A place in the user's files. Errors, warnings and the origins of values all use it. Any part may be missing.
struct Location {
  std::string source{};                   ///< The folder or archive, as the user named it.
  std::string file{};                     ///< The path inside it, with forward slashes.
  std::optional<std::uint64_t> line{};    ///< In a text file, counted from 1.
  std::optional<std::uint64_t> offset{};  ///< In a binary file, counted from 0.

  bool operator==(const Location&) const = default;
};

/// As the user would look for it: "Siege.w3x:war3map.w3u, byte 420".
std::string to_string(const Location& location);

/// Input that cannot be used. `what()` is the location and the problem.
class Error : public std::runtime_error {
 public:
  Error(Location location, const std::string& problem, std::string hint = {});
  /// For a problem with no place. A template, so that braces in the first argument always mean a `Location`.
  template <std::convertible_to<std::string> Text>
  explicit Error(const Text& problem, std::string hint = {}) : Error(Location{}, problem, std::move(hint)) {}

  const Location& location() const { return location_; }
  /// What to do about it. Empty where that is not known; may have several lines.
  const std::string& hint() const { return hint_; }

 private:
  Location location_;
  std::string hint_;
};

/// Input that is odd but usable.
struct Warning {
  Location location;
  std::string problem;
};

std::string to_string(const Warning& warning);

/// Where warnings go. The default drops them.
class Diagnostics {
 public:
  Diagnostics() = default;
  explicit Diagnostics(std::function<void(const Warning&)> sink) : sink_(std::move(sink)) {}

  void warn(Location location, std::string problem) const {
    if (sink_) sink_({std::move(location), std::move(problem)});
  }

 private:
  std::function<void(const Warning&)> sink_;
};

}  // namespace lode
