// Which version of each file a folder of text last shared with each place that it was unpacked from or packed to.
//
// A table has no room for a mark, so only this tells which of two that differ has changed. It is kept out of git.
#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "core/source.hpp"

namespace lode::wow {

class Ledger {
 public:
  /// Knows of nothing.
  Ledger() = default;
  /// What the text in `folder` knows of `place`.
  Ledger(const std::filesystem::path& folder, const std::filesystem::path& place);

  /// From now on it speaks of this place.
  void turn_to(const std::filesystem::path& place);
  bool is_kept() const { return !place_.empty(); }

  /// Whether `bytes` are what the text last shared with any place, so that it has all their work.
  bool has_had(const std::string& name, std::string_view bytes) const;
  /// Whether `bytes` are what both last had under this name.
  bool is_shared(const std::string& name, std::string_view bytes) const;
  void share(const std::string& name, std::string_view bytes);
  /// Its files, by their paths in the text's folder.
  FileChanges files() const;

 private:
  std::string key_of(const std::string& name) const;

  std::string place_;
  std::map<std::string, std::string> digests_;  // By place and name.
};

}  // namespace lode::wow
