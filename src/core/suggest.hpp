#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace lode {

/// Collects the names nearest to a mistyped one.
class Suggestions {
 public:
  explicit Suggestions(std::string_view typed);

  /// Offers `shown` if `name` is close to what was typed, or holds it.
  void consider(std::string_view name, std::string_view shown);
  void consider(std::string_view name) { consider(name, name); }

  /// "did you mean a, b or c?", the nearest first. Empty if nothing is close.
  std::string hint() const;

 private:
  struct Match {
    std::size_t distance;
    std::string shown;
  };

  std::string typed_;
  std::vector<Match> matches_;
};

}  // namespace lode
