#include "wc3/data/profile_values.hpp"

#include <utility>

#include "wc3/data/data_set.hpp"
#include "wc3/data/value.hpp"

namespace lode::wc3::detail {

SuffixRanks::SuffixRanks(DataSet data_set, const Options& options) {
  if (options.plain_keys) return;
  graphics_ = graphics_of(options);
  data_set_ = data_set_suffix(data_set, options.edition);
}

std::optional<int> SuffixRanks::rank(const ProfileEntry& entry) const {
  const std::string_view suffix = entry.suffix();
  if (suffix.empty()) return kPlain;
  // The word for graphics may stand before the data set or in the middle of it: `hd:custom,V0`, `custom,hd,V0`.
  int rank = kPlain;
  std::string data_set;
  for (const std::string_view word : split(suffix, ":,")) {
    if (equal_ignoring_case(word, graphics_)) {
      rank = kPlain + 1;
    } else if (graphics_ == "de" && equal_ignoring_case(word, "sd")) {
      rank = kPlain - 1;
    } else {
      data_set.append(data_set.empty() ? "" : ",").append(word);
    }
  }
  if (data_set.empty() && !graphics_.empty()) return rank;
  return equal_ignoring_case(data_set, data_set_) ? std::optional(rank + 3) : std::nullopt;
}

KeyList::KeyList(Profile::Entries entries, const SuffixRanks& suffixes, Repeats repeats)
    : entries_(entries), suffixes_(&suffixes), repeats_(repeats) {
  for (const ProfileEntry& entry : entries) {
    if (repeats == Repeats::first_wins && first_ != nullptr && entry.file != first_->file) break;
    if (const int rank = suffixes.rank(entry).value_or(-1); rank > rank_) {
      rank_ = rank;
      first_ = &entry;
    }
  }
}

bool KeyList::counts(const ProfileEntry& entry) const {
  return &entry == first_ || (repeats_ == Repeats::append && suffixes_->rank(entry) == rank_);
}

std::size_t KeyList::size() const {
  std::size_t size = 0;
  for (const ProfileEntry& entry : entries_) size += counts(entry) ? entry.elements.size() : 0;
  return size;
}

Value KeyList::element(std::size_t index, ValueType type) const {
  if (index == 0 && size() == 0) return whole(type);  // `Key=` sets nothing, but it is a place to point at.
  for (const ProfileEntry& entry : entries_) {
    if (!counts(entry)) continue;
    if (index < entry.elements.size()) {
      return {parse_value(entry.elements[index], type), origin_of(*entry.file, entry.line)};
    }
    index -= entry.elements.size();
  }
  return {unset_value(type)};
}

Value KeyList::whole(ValueType type) const {
  if (first_ == nullptr) return {unset_value(type)};
  std::string text;
  bool any = false;
  for (const ProfileEntry& entry : entries_) {
    if (!counts(entry)) continue;
    for (const std::string_view element : entry.elements) {
      if (std::exchange(any, true)) text += ',';
      text += element;
    }
  }
  return {parse_value(type == ValueType::untyped ? trim(text) : text, type), origin_of(*first_->file, first_->line)};
}

}  // namespace lode::wc3::detail
