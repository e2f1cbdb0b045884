// Finding the mistakes that a map has made in its object data.
//
// Each rule is one function, declared in checks.hpp and listed in lint.cpp. This folder only reads a map, and may use
// data/ and uses/.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lode/wc3/object_data.hpp"
#include "wc3/lint/mend.hpp"
#include "wc3/uses/source_code.hpp"

namespace lode::wc3::lint {

enum class Severity : std::uint8_t { error, warning, note };

std::string_view to_string(Severity severity);

/// It owns its text, so it may outlive the data that it is about.
struct Finding {
  std::string_view rule;
  Severity severity;
  std::optional<ObjectKind> kind{};  ///< Empty, as are `id` and `name`, if it is about no object.
  std::string id{};
  std::string name{};
  std::string field{};
  std::string subject{};  ///< What tells two findings of one field apart, such as the missing id.
  std::string message{};
  std::string fix{};
  std::optional<Location> origin{};
  std::vector<std::string> also{};      ///< The ids of other objects that have the same fault from the same cause.
  bool is_of_game = false;              ///< Whether `origin` is in the game's files.
  std::optional<std::uint64_t> size{};  ///< Of an unused import.
  std::optional<Mend> mend{};
};

class Inspection;

struct Rule {
  std::string_view name;
  Severity severity;
  std::string_view summary;
  void (*check)(Inspection& map);
};

std::span<const Rule> rules();

struct Filter {
  std::function<bool(const Rule&)> is_on = [](const Rule&) { return true; };
  std::function<bool(const Finding&)> hides = [](const Finding&) { return false; };
};

struct Report {
  std::vector<Finding> findings{};  ///< By severity, then in the order of the rules.
  std::size_t hidden = 0;
  std::vector<Finding> mendable{};  ///< Each that has a mend, before those of one cause were merged.

  std::size_t count(Severity severity) const {
    return static_cast<std::size_t>(std::ranges::count(findings, severity, &Finding::severity));
  }
  std::uint64_t unused_bytes() const {
    std::uint64_t sum = 0;
    for (const Finding& finding : findings) sum += finding.size.value_or(0);
    return sum;
  }
};

Report inspect(const ObjectData& data, const Filter& filter = {}, const Diagnostics& diagnostics = {});
/// For a map that is not where its sources are.
Report inspect(const ObjectData& data, const SourceCode& sources, const Filter& filter, const Diagnostics& diagnostics);

}  // namespace lode::wc3::lint
