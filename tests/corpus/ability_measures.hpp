// What a case of abilities/ can check, and the sums in which it says what it expects.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "wc3/sim/world.hpp"

namespace lode::test::cases {

/// With + - * / and brackets. `value_of` is asked for each name.
double evaluate(const std::string& text, const std::function<double(const std::string&)>& value_of);

/// Watches a world, so that a case can also check what has happened.
class AbilityRecord {
 public:
  explicit AbilityRecord(wc3::World& world);

  /// Most measures are one number, and a few are lists. `unit` is null for one that is gone. Throws `Error`.
  std::vector<double> measure(const std::string& name, const wc3::Unit* unit, const std::string& measure);

 private:
  void add(wc3::UnitId unit, const std::string& list, double value) { lists_[{unit.number(), list}].push_back(value); }
  std::vector<double> from_history(const wc3::Unit& unit, const std::string& measure);

  wc3::World& world_;
  std::map<std::pair<std::uint64_t, std::string>, std::vector<double>> lists_;
};

}  // namespace lode::test::cases
