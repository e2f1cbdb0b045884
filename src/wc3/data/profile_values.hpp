// From the lines that a profile has for a key to a value.
#pragma once

#include <optional>
#include <string>

#include "lode/wc3/object_data.hpp"
#include "wc3/formats/profile.hpp"

namespace lode::wc3::detail {

/// Which key suffixes apply, and how strongly.
class SuffixRanks {
 public:
  SuffixRanks() = default;
  SuffixRanks(DataSet data_set, const Options& options);

  static constexpr int kPlain = 1;

  /// More than `kPlain` for each part of a suffix that matches, and nothing if a part does not. The graphics of 3.0
  /// fall back on the classic keys, which then rank lowest.
  std::optional<int> rank(const ProfileEntry& entry) const;

 private:
  // Both are empty when only plain keys count.
  std::string graphics_;
  std::string data_set_;
};

/// What a key that is given again does.
enum class Repeats : std::uint8_t {
  append,      ///< In object profiles it lengthens the list.
  first_wins,  ///< In constants and other dictionaries, where the map's file comes first.
};

/// The list that a key has: the elements of its lines with the strongest suffix.
class KeyList {
 public:
  KeyList(Profile::Entries entries, const SuffixRanks& suffixes, Repeats repeats);

  /// The first line that counts. Null if the key is absent.
  const ProfileEntry* first() const { return first_; }
  bool counts(const ProfileEntry& entry) const;
  std::size_t size() const;

  /// Unset past the end of the list.
  Value element(std::size_t index, ValueType type) const;
  /// The elements joined by commas.
  Value whole(ValueType type) const;

 private:
  Profile::Entries entries_;
  const SuffixRanks* suffixes_;
  Repeats repeats_;
  const ProfileEntry* first_ = nullptr;
  int rank_ = -1;
};

}  // namespace lode::wc3::detail
