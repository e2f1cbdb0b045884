// The findings that the user has asked not to see: in the request, in lode.toml, and in a baseline.
#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <tuple>

#include "wc3/lint/lint.hpp"

namespace lode::wc3::lint {

/// The version of the JSON report, which people keep as a baseline.
inline constexpr int kBaselineVersion = 1;

struct Silencing {
  std::vector<std::string> only;  ///< Names of rules, as in `off`. An entry may hold several, with commas between them.
  std::vector<std::string> off;
  std::string baseline;  ///< The path of an earlier JSON report.
};

class Silenced {
 public:
  /// Throws `Error` for an unknown rule, and for a baseline that cannot be read.
  Silenced(const Silencing& asked, const std::vector<std::string>& maps);

  /// It borrows this object.
  Filter filter_for(const std::string& map) const {
    return {[this](const Rule& rule) { return !off_.contains(rule.name); },
            [this, map](const Finding& finding) { return hides(map, finding); }};
  }

 private:
  bool hides(const std::string& map, const Finding& finding) const;

  struct Known {
    std::string map;  ///< Its file name.
    std::optional<std::string> subject;
  };
  /// The rule, kind, id and field. An object in a finding's `also` has only the rule and the id.
  using Key = std::tuple<std::string, std::string, std::string, std::string>;

  void read_settings(const std::filesystem::path& path);
  void read_baseline(const std::filesystem::path& path);

  std::set<std::string_view> off_;
  std::map<std::string, std::set<std::string_view>> ignored_;  // By id.
  std::multimap<Key, Known> known_;
  bool any_map_ = false;
};

}  // namespace lode::wc3::lint
