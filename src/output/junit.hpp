// Test results as JUnit XML, which CI services show.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "core/writer.hpp"

namespace lode::output {

struct TestCase {
  std::string name{}, file{};
  std::uint64_t line = 0;
  std::optional<std::string> failure{};
  std::optional<std::string> inconclusive{};  ///< Why. It is written as an error, since CI takes a skip for a pass.
  std::string details{}, output{};
};

void write_junit(Writer& out, std::string_view suite, std::span<const TestCase> cases);

}  // namespace lode::output
