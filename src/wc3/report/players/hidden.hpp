// The objects that are kept from players, and how to take every mention of them out of a text.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "lode/wc3/object_data.hpp"

namespace lode::wc3 {

/// Stands in a text where a hidden object was named.
inline constexpr std::string_view kHiddenMark = "???";

/// It goes by kind and id, so it serves every version of a map.
class Hidden {
 public:
  Hidden() = default;
  explicit Hidden(std::size_t rules) : rules_(rules) {}

  /// How many entries of `hide` it was made from, and one more for the dummies.
  std::size_t rules() const { return rules_; }
  void add(const Object& object);
  /// For an id that an object on show has too: the editor gives B000 to both a buff and a destructable.
  void spare_id(Rawcode id);
  /// A name that no text may hold, in any letter case, and with any white space or none.
  void add_name(std::string_view name);

  bool empty() const { return kinds_.empty(); }
  bool contains(const Object& object) const { return contains(object.id(), std::array{object.kind()}); }
  bool contains(Rawcode id, std::span<const ObjectKind> kinds) const;

  /// The game's text without the hidden ids and names. A list of ids only gets shorter. Other text that has to change
  /// loses its colours, since they may split a name.
  std::string scrubbed(std::string_view markup) const;
  /// For lode's own remarks, where even an id that reads like a word, such as 'gold', is an id.
  std::string without_ids(std::string_view text) const { return mask_ids(text, true); }

 private:
  bool is_id(std::string_view text) const;
  std::string mask_ids(std::string_view text, bool words_too) const;

  std::size_t rules_ = 0;
  std::unordered_map<Rawcode, std::vector<ObjectKind>> kinds_;
  std::unordered_set<Rawcode> spared_;
  std::vector<std::string> names_;  // Folded, the longest first.
};

/// Where `text` has `word` from `from` on, as a word of its own or its plural. `npos` if nowhere.
std::size_t find_word(std::string_view text, std::string_view word, std::size_t from = 0);

}  // namespace lode::wc3
