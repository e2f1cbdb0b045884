// The findings that the user has asked not to see: by flags, in lode.toml, and in a baseline.
#pragma once

#include <map>
#include <set>
#include <string>
#include <tuple>

#include "cli/wc3/review/commands.hpp"
#include "wc3/lint/lint.hpp"

namespace lode::cli {

/// Of `lint --json`, which people keep as a baseline.
inline constexpr int kBaselineVersion = 1;

class Silenced {
 public:
  /// Throws `Error` for an unknown rule, and for a baseline that cannot be read.
  explicit Silenced(const LintArguments& arguments);

  bool is_on(const wc3::lint::Rule& rule) const { return !off_.contains(rule.name); }
  bool hides(const std::string& map, const wc3::lint::Finding& finding) const;

 private:
  struct Known {
    std::string map;  ///< Its file name.
    std::optional<std::string> subject;
  };
  /// The rule, kind, id and field. Of an object that a finding only names as another, the rule and the id.
  using Key = std::tuple<std::string, std::string, std::string, std::string>;

  void read_settings(const std::filesystem::path& path);
  void read_baseline(const std::filesystem::path& path);

  std::set<std::string_view> off_;
  std::map<std::string, std::set<std::string_view>> ignored_;  // By id.
  std::multimap<Key, Known> known_;
  bool any_map_ = false;
};

}  // namespace lode::cli
