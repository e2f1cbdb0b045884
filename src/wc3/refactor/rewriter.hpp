// Putting one id in the place of another, in the bytes of a file.
//
// refactor/ moves objects: to another id, or into another map. It may use data/, uses/ and edit/.
#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lode/source.hpp"
#include "lode/wc3/rawcode.hpp"
#include "wc3/data/locator.hpp"

namespace lode::wc3 {

using Kinds = std::span<const ObjectKind>;

/// The kinds that a field, a tooltip or the map's settings can name.
inline constexpr Kinds kKindsInPlay = Kinds(kObjectKinds).first(5);
inline constexpr Kinds kKindsOfScenery = Kinds(kObjectKinds).last(2);

struct Renaming {
  ObjectKind kind;
  Rawcode from;
  Rawcode to;
  std::vector<ObjectKind> namesakes{};  ///< The kinds of the other objects that have the id `from`.
};

/// A place that may mean the object, and was left as it is.
struct Unsure {
  Location location;
  std::string text;  ///< What stands there.
  std::string reason;
};

/// Collects the changes to one file. Each view that it is given points into that file's bytes.
class Rewriter {
 public:
  Rewriter(const Renaming& renaming, const File& file, bool has_lines);

  const Renaming& renaming() const { return renaming_; }
  const File& file() const { return file_; }
  /// The old id as text has it, without padding.
  const std::string& old_text() const { return old_text_; }
  /// Whether the old id has the look of one, and is no word that text might have anyway.
  bool is_distinctive() const;

  /// `place` is the old id, as a name for an object of one of `kinds`. Puts `replacement` there if that must be ours.
  void offer(std::string_view place, Kinds kinds, std::string replacement);
  /// The same for the id as text.
  void offer(std::string_view place, Kinds kinds) { offer(place, kinds, new_text_); }
  /// The same for four bytes of a binary record, if they are the old id.
  void offer_code(std::size_t offset, Kinds kinds);
  /// The same for each element of a list that is the old id.
  void offer_list(std::string_view list, Kinds kinds);
  /// The same for each `<id,Column>`.
  void offer_quotes(std::string_view text);

  void doubt(std::string_view place, std::string reason);
  /// Leaves a place as it is, and in no doubt.
  void pass(std::string_view place) { settled_.try_emplace(offset_of(place), Settled{place.size(), {}}); }
  /// Each place in `text` where the old id is a word, and nothing has been decided.
  std::vector<std::string_view> open_words(std::string_view text) const;
  void doubt_open_words(std::string_view text, const std::string& reason);

  std::size_t count() const { return count_; }
  std::vector<Unsure>& unsure() { return unsure_; }
  /// The part `text` of the file, with the changes that lie in it.
  std::string result(std::string_view text) const;

  /// The line or the NUL-ended text around `place`, as far as it is near.
  std::string_view surroundings(std::string_view place) const;

 private:
  struct Settled {
    std::size_t size;
    std::string replacement;  ///< Empty where it stays.
  };

  std::size_t offset_of(std::string_view place) const {
    return static_cast<std::size_t>(place.data() - file_.bytes.data());
  }
  bool is_settled(std::size_t offset) const;

  const Renaming& renaming_;
  const File& file_;
  bool has_lines_;
  std::string old_text_;
  std::string new_text_;
  std::map<std::size_t, Settled> settled_;  // By offset.
  std::size_t count_ = 0;
  std::vector<Unsure> unsure_;
  Locator locator_;
};

}  // namespace lode::wc3
