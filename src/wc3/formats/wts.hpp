// Trigger strings (war3map.wts): the text that `TRIGSTR_003` stands for.
//
//   STRING 3
//   // optional comment lines
//   {
//   any number of lines
//   }
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "lode/source.hpp"

namespace lode::wc3 {

/// All its views point into `file().bytes`.
class TriggerStrings {
 public:
  struct Entry {
    std::uint32_t number;
    std::string_view text;   ///< Without the line breaks next to the braces.
    std::string_view whole;  ///< From `STRING` to the `}`.
  };

  TriggerStrings(File file, const Diagnostics& diagnostics);
  TriggerStrings(const TriggerStrings&) = delete;
  TriggerStrings& operator=(const TriggerStrings&) = delete;

  const File& file() const { return file_; }
  std::span<const Entry> entries() const { return entries_; }
  /// Of two entries with one number, the first.
  const Entry* find(std::uint32_t number) const;

 private:
  File file_;
  std::vector<Entry> entries_;
  std::unordered_map<std::uint32_t, std::size_t> by_number_;
};

/// The 3 of "TRIGSTR_003". Empty for any other text.
std::optional<std::uint32_t> trigger_string_number(std::string_view text);

}  // namespace lode::wc3
