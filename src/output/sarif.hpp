// Findings as SARIF 2.1.0, which GitHub's code scanning and editors show beside the code.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/writer.hpp"
#include "lode/error.hpp"

namespace lode::output {

struct SarifRule {
  std::string_view name;
  std::string_view level;  ///< "error", "warning" or "note", as in the next.
  std::string_view summary;
};

struct SarifResult {
  std::string_view rule;
  std::string_view level;
  std::string message;
  Location location;     ///< One in an archive is shown at the archive.
  std::string identity;  ///< The same for this finding in a later run, wherever it has moved.
};

/// `failures` are the inputs that could not be checked.
void write_sarif(Writer& out, std::span<const SarifRule> rules, std::span<const SarifResult> results,
                 std::span<const std::string> failures);

}  // namespace lode::output
