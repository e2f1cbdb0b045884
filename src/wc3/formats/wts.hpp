// Trigger strings (war3map.wts): the text that `TRIGSTR_003` stands for.
//
//   STRING 3
//   // optional comment lines
//   {
//   any number of lines
//   }
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include <functional>
#include "lode/source.hpp"

namespace lode::wc3 {

inline const char* strings_file_name(bool in_campaign) { return in_campaign ? "war3campaign.wts" : "war3map.wts"; }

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
  /// One past the highest.
  std::uint32_t next_number() const;

 private:
  File file_;
  std::vector<Entry> entries_;
  std::unordered_map<std::uint32_t, std::size_t> by_number_;
};

/// Longer text does not fit in an object file, where the game reads into a fixed buffer, and goes in the strings.
inline constexpr std::size_t kLongestInlineText = 1023;

struct NewString {
  std::string text;
  std::string comment{};  ///< Whole lines, each with its ending.
};
/// By number: a string to add or replace, or nothing to remove the one that is there.
using StringChanges = std::map<std::uint32_t, std::optional<NewString>>;

/// The file with `changes` made and every other byte as it was. A new string goes where its number belongs.
std::string write_trigger_strings(const TriggerStrings& strings, const StringChanges& changes,
                                  std::string_view line_end);

/// False for text with a line that starts with `}`, which would end its entry.
bool fits_in_strings(std::string_view text);

struct StringReference {
  std::uint32_t number;
  std::uint32_t offset;
};
/// Every reference in `bytes`, which may be any member.
std::vector<StringReference> string_references(std::string_view bytes);
/// Adds the number of each of those.
void note_references(std::string_view bytes, std::set<std::uint32_t>& numbers);

/// `bytes` with what `replacement` gives, if anything, in the place of each reference.
std::string with_strings_replaced(std::string_view bytes,
                                  const std::function<std::optional<std::string>(std::uint32_t)>& replacement);

/// "TRIGSTR_003".
std::string trigger_string_reference(std::uint32_t number);

/// The 3 of "TRIGSTR_003". Empty for any other text.
std::optional<std::uint32_t> trigger_string_number(std::string_view text);

}  // namespace lode::wc3
