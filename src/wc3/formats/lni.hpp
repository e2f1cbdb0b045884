// The text in which w3x2lni keeps a map's tables (table/unit.ini, ...): INI sections whose values are written as in
// Lua.
//
//   [A000]
//   _parent = "AHbz"
//   -- a comment
//   Cost = {75, nil, 90}
//   Cool = {2 = 6.5}
//   Ubertip = [=[
//   any number of lines]=]
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "lode/source.hpp"

namespace lode::wc3 {

inline constexpr int kDeepestLniList = 8;
inline constexpr std::size_t kMaxLniValues = 2'000'000;
/// The highest level that can be added to a list.
inline constexpr std::int32_t kMostLniLevels = 10'000;

struct LniValue {
  enum class Type : std::uint8_t { nil, number, text, list };

  Type type = Type::nil;
  std::string text{};  ///< Without quotes and escapes. A number is as it was written.
  double number = 0;
  std::vector<LniValue> items{};
  std::int32_t place = 1;  ///< In its list, from 1. It is 0 under a key that is no whole number.
  bool has_key = false;    ///< Whether its list says that place, as `2 = value`.
  bool has_comma = false;  ///< Whether one follows it in its list.
  std::size_t begin = 0;   ///< The bytes of the file that spell it.
  std::size_t end = 0;
};

struct LniEntry {
  std::string key;
  LniValue value;
  std::size_t begin = 0;
  bool is_replaced = false;  ///< By a later entry of its section. Keys ignore case.
};

struct LniSection {
  std::string name;
  std::vector<LniEntry> entries{};
  std::size_t begin = 0;  ///< Of its heading, like the next.
  std::size_t end = 0;
  bool is_replaced = false;  ///< By a later section of this name, which does not continue it.

  /// The entry that counts, or null.
  const LniEntry* find(std::string_view key) const;
};

struct LniFile {
  File file;
  std::vector<LniSection> sections{};
};

/// Throws `Error` for sections that inherit or nest, which the notation allows and w3x2lni never writes.
LniFile read_lni(File file);

/// `text` as a value. It keeps its own line breaks, and `line_end` follows the bracket that opens a long one.
std::string lni_text(std::string_view text, std::string_view line_end);

struct LniKeyChange {
  std::string label{};  ///< For a comment above a new key.
  /// By level, which is 1 for a key without levels: a value as it is to be written, or nothing to remove that level.
  /// With no levels, the key is removed.
  std::map<std::int32_t, std::optional<std::string>> levels{};
};

struct LniSectionChange {
  bool is_removed = false;
  std::string new_name{};  ///< Empty to keep its name.
  std::map<std::string, LniKeyChange> keys{};
};

/// By section. One that is not there is added at the end.
using LniChanges = std::map<std::string, LniSectionChange>;

/// The file with `changes` made and every other byte as it was.
std::string write_lni(const LniFile& lni, const LniChanges& changes);

}  // namespace lode::wc3
