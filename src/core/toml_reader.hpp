// Strict reading of a TOML document. A value of the wrong type or an unknown key is an error that names its line.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/toml.hpp"

namespace lode {

/// A node, for reading as one type or another.
struct TomlItem {
  const File& file;
  std::string name;
  const toml::node& node;

  Location location() const { return location_of(file, node); }
  [[noreturn]] void expected(std::string_view what, std::string hint = {}) const;

  bool flag() const;
  double real() const;
  float number() const;
  std::uint32_t whole() const;
  std::string text() const;
  /// One item alone counts as a list.
  std::vector<TomlItem> list() const;
  template <class Read>
  auto list_of(Read read) const {
    std::vector<std::invoke_result_t<Read, const TomlItem&>> values;
    for (const TomlItem& each : list()) values.push_back(std::invoke(read, each));
    return values;
  }
  /// A table's entries, in the order in which the file has them.
  std::vector<TomlItem> members() const;
};

/// Hands out a table's keys one by one, so that `finish` can report any that nobody asked for.
class TomlKeys {
 public:
  explicit TomlKeys(const TomlItem& table);

  std::optional<TomlItem> take(std::string_view key);
  /// Throws `Error` if it is absent.
  TomlItem require(std::string_view key);
  template <class Target, class Read>
  void read(std::string_view key, Target& target, Read as) {
    if (const auto item = take(key)) target = std::invoke(as, *item);
  }
  /// Throws `Error` unless the key `version` is `known`.
  void check_version(std::uint32_t known);

  bool empty() const { return left_.empty(); }
  /// Throws `Error` if a key is left.
  void finish() const;

 private:
  TomlItem table_;
  std::map<std::string, TomlItem> left_;
  std::vector<std::string_view> asked_;
};

}  // namespace lode
