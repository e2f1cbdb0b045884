#pragma once

#include <map>
#include <optional>
#include <string>

#include "wc3/data/locator.hpp"
#include "wc3/data/store.hpp"

namespace lode::wc3 {

/// Tells why values are what they are. It keeps the shadowed files that it has read, so only the first story is slow.
/// For one thread, and objects of one `ObjectData`.
class Explainer {
 public:
  /// `level` is 1 for a field without levels. A step has no `location` yet, which is slow to spell out: its value has
  /// an origin instead, which lasts as long as the explainer.
  Explanation explain(const Object& object, const Field& field, std::int32_t level = 1);
  /// Turns those origins into locations.
  void locate(Explanation& story);

  Locator& locator() { return locator_; }

 private:
  friend class Narrator;

  struct HiddenTable {
    std::unique_ptr<const Slk> table;
    std::unordered_map<Rawcode, const Slk::Row*> rows{};
    std::unordered_map<const detail::Slot*, std::vector<std::optional<Slk::ColumnId>>> columns{};
  };
  /// Files that the game never opens, because a higher layer has one of the same name.
  template <class Parsed>
  struct Hidden {
    std::vector<Parsed> files{};
    std::vector<std::string> problems{};
  };

  Hidden<HiddenTable>& hidden_tables(const Layers& layers, std::string_view path);
  const Hidden<Profile>& hidden_profiles(const Layers& layers, bool of_constants);

  std::map<std::string_view, Hidden<HiddenTable>> tables_;
  std::map<bool, Hidden<Profile>> profiles_;
  std::map<std::pair<bool, std::string>, std::vector<const Profile::Section*>> holders_;  // Hidden sections, by name.
  Locator locator_;
};

/// The enumerator's own name.
std::string_view to_string(Step::Role role);

/// "game" or "openrealm".
std::string_view rules_name(const Rules& rules);

/// What the other rule set makes of a value.
struct Disagreement {
  Rules rules;
  std::optional<Value> value;  ///< Empty if the object or the field does not exist under them. Has no origin.
  std::string reason;
};

/// Resolves the map again under the other rules. Empty if they agree.
std::optional<Disagreement> compare_rules(const ObjectData& data, const Object& object, const Field& field,
                                          std::int32_t level);

}  // namespace lode::wc3
