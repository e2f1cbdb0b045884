#include "wc3/merge/objects.hpp"

#include <set>

#include "core/text.hpp"
#include "wc3/edit/save.hpp"

namespace lode::wc3 {
namespace {

/// What each side has under one key. Null where it has nothing.
template <class T>
struct Three {
  const T* base;
  const T* ours;
  const T* theirs;

  static bool equal(const T* a, const T* b) { return a == nullptr || b == nullptr ? a == b : *a == *b; }
  bool ours_is_unchanged() const { return equal(base, ours); }
  /// The conflict, with each side's value as `text` gives it.
  template <class Text>
  Conflict conflict(Conflict where, Text text) const {
    const auto shown = [&](const T* side) {
      return side != nullptr ? std::optional<std::string>(std::invoke(text, *side)) : std::nullopt;
    };
    where.problem = kChangedOnBothSides;
    where.base = shown(base);
    where.ours = shown(ours);
    where.theirs = shown(theirs);
    return where;
  }
};

/// Calls `settle` for each key under which they changed something, and we did not make the same change.
template <class Key, class T, class Settle>
void for_their_changes(const std::map<Key, T>& base, const std::map<Key, T>& ours, const std::map<Key, T>& theirs,
                       Settle settle) {
  const auto visit = [&](const Key& key) {
    const auto in = [&](const std::map<Key, T>& side) { return side.contains(key) ? &side.at(key) : nullptr; };
    const Three<T> three{in(base), in(ours), in(theirs)};
    if (!three.equal(three.base, three.theirs) && !three.equal(three.ours, three.theirs)) settle(key, three);
  };
  for (const auto& [key, value] : theirs) visit(key);
  for (const auto& [key, value] : base) {
    if (!theirs.contains(key)) visit(key);
  }
}

class ObjectMerger {
 public:
  /// `kept` are objects that stay though a side removed them.
  ObjectMerger(const MergeSides& sides, const std::set<ObjectKey>& kept)
      : base_(sides.base),
        ours_(sides.ours),
        theirs_(sides.theirs),
        translated_(sides.translated),
        kept_(kept),
        files_(ours_.map) {}

  Merged run() && {
    merge_strings();  // First, so that a long text of theirs gets a number that is still free afterwards.
    for_their_changes(base_.objects, ours_.objects, theirs_.objects, [&](const ObjectKey& key, const auto& three) {
      if (!kept_.contains(key)) merge_object(key.first, key.second, three);
    });
    for (const ObjectKey& key : kept_) {
      if (!ours_.objects.contains(key)) restore(key);
    }
    merge_constants();
    return std::move(result_);
  }

 private:
  void restore(const ObjectKey& key) {
    const StoredObject& object = theirs_.objects.at(key);
    const ObjectName name{key.first, key.second, object.base};
    files_.add(name);
    for (const auto& [place, each] : object.edits)
      files_.put(name, each.edit, each.in_skin, [](const FieldEdit&) { return false; });
  }

  void merge_object(ObjectKind kind, Rawcode id, const Three<StoredObject>& three) {
    const auto is_custom = [id](const StoredObject* side) { return side != nullptr && side->base != id; };
    const auto refuse = [&](const char* problem) {
      result_.conflicts.push_back({kind, to_string(id), {}, 0, problem});
    };
    if (!is_custom(three.base) && is_custom(three.ours) && is_custom(three.theirs))
      return refuse("each side added a different object with this id");
    if (is_custom(three.base) && three.ours == nullptr) return refuse("we removed it, and they changed it");
    if (is_custom(three.base) && three.theirs == nullptr) {
      return three.ours_is_unchanged() ? files_.remove({kind, id, three.base->base})
                                       : refuse("they removed it, and we changed it");
    }
    // A stock object that a side does not list is there all the same, with no edits.
    const StoredObject stock{id};
    const StoredObject& base = three.base != nullptr ? *three.base : stock;
    const StoredObject& ours = three.ours != nullptr ? *three.ours : stock;
    const StoredObject& theirs = three.theirs != nullptr ? *three.theirs : stock;
    if (ours.base != theirs.base && ours.base != base.base && theirs.base != base.base)
      return refuse("each side gave it another base");
    const ObjectName name{kind, id, ours.base == base.base ? theirs.base : ours.base};
    if (name.base != id) files_.add(name);
    for_their_changes(base.edits, ours.edits, theirs.edits, [&](const auto& place, const Three<StoredEdit>& edit) {
      const auto is_it = [&](const FieldEdit& each) { return std::pair(each.field, each.level) == place; };
      if (!edit.ours_is_unchanged()) {
        result_.conflicts.push_back(
            edit.conflict({kind, to_string(id), to_string(place.first), place.second}, &StoredEdit::text));
      } else if (edit.theirs != nullptr) {
        files_.put(name, edit.theirs->edit, edit.theirs->in_skin, is_it);
      } else {
        files_.erase(name, is_it);
      }
    });
  }

  void merge_strings() {
    for_their_changes(
        base_.strings, ours_.strings, theirs_.strings, [&](std::uint32_t number, const Three<std::string>& three) {
          // A string that they dropped stays: it does no harm, and a member of ours may have come to use it.
          if (three.theirs == nullptr && three.ours_is_unchanged()) return;
          if (three.ours_is_unchanged() && translated_.contains(number))
            return files_.replace_string(number, *three.theirs);
          if (three.ours_is_unchanged()) return files_.set_string(number, *three.theirs);
          result_.conflicts.push_back(
              three.conflict({{}, files_.strings_name(), trigger_string_reference(number)}, std::identity()));
        });
  }

  /// The last step that changes `files_`.
  void merge_constants() {
    const std::string name = files_.constants_name();
    const Sides<const MapMembers*> maps{&base_.members, &ours_.members, &theirs_.members};
    const auto files = maps.map([&](const MapMembers* map) { return map->find(name); });
    if (ours_.members.has_same(name, base_.members)) {
      result_.changes = files_.changes();
      if (theirs_.members.has_same(name, ours_.members)) return;
      result_.changes[files.ours ? ours_.members.named.at(path_key(name)).path : name] =
          files.theirs ? std::optional(files.theirs->bytes) : std::nullopt;
      return;
    }
    const auto constants = files.map([](const auto& file) { return read_stored_constants(file ? *file : File{}); });
    const auto settle = [&](const auto& key, const Three<StoredConstant>& three) {
      const StoredConstant& named = three.theirs != nullptr ? *three.theirs : *three.base;
      if (three.ours_is_unchanged() && !has_variants(constants, key))
        return files_.set_constant(
            named.section, named.key,
            three.theirs != nullptr ? std::optional<std::string_view>(named.value) : std::nullopt);
      const std::string shown =
          equal_ignoring_case(named.section, "Misc") ? named.key : named.section + '.' + named.key;
      result_.conflicts.push_back(three.conflict({ObjectKind::misc, "Misc", shown}, &StoredConstant::value));
    };
    for_their_changes(constants.base, constants.ours, constants.theirs, settle);
    result_.changes = files_.changes();
  }

  /// Whether a side has the key with a suffix, such as ":hd". Setting one of those lines would drop the others.
  static bool has_variants(const Sides<StoredConstants>& constants, const StoredConstants::key_type& key) {
    const std::string prefix = key.second.substr(0, key.second.find(':')) + ':';
    return std::ranges::any_of(constants.all(), [&](const StoredConstants* side) {
      const auto next = side->lower_bound({key.first, prefix});
      return next != side->end() && next->first.first == key.first && next->first.second.starts_with(prefix);
    });
  }

  const MergeSide& base_;
  const MergeSide& ours_;
  const MergeSide& theirs_;
  const std::set<std::uint32_t>& translated_;
  const std::set<ObjectKey>& kept_;
  EditedFiles files_;
  Merged result_;
};

/// The custom objects that `side` removed and `other` did not.
std::set<ObjectKey> removed_by(const MergeSide& side, const MergeSide& other, const MergeSide& base) {
  std::set<ObjectKey> keys;
  for (const auto& [key, object] : base.objects) {
    if (object.base != key.second && !side.objects.contains(key) && other.objects.contains(key)) keys.insert(key);
  }
  return keys;
}

/// Finds where a merge would leave a use of an object that a side removed, and that this side did not leave itself.
class BrokenUses {
 public:
  BrokenUses(const MergeSides& sides, const Game& game, const Options& options) : game_(game), options_(options) {
    for (const auto& [side, other] : {std::pair(&sides.ours, &sides.theirs), {&sides.theirs, &sides.ours}}) {
      const std::set<ObjectKey> keys = removed_by(*side, *other, sides.base);
      removed_.insert(keys.begin(), keys.end());
      for (const Mention& each : mentions_in(side->map, keys)) left_.emplace(each.object, each.how);
    }
  }

  std::map<ObjectKey, std::vector<std::string>> in(const Map& ours, const FileChanges& members,
                                                   const FileChanges& objects) const {
    std::map<ObjectKey, std::vector<std::string>> uses;
    if (removed_.empty()) return uses;
    const Map merged = changed_map(changed_map(ours, members), objects);
    auto left = left_;
    for (Mention& each : mentions_in(merged, removed_)) {
      each.location.source.clear();  // It is the result's, which has no name yet.
      if (!left.extract({each.object, each.how})) uses[each.object].push_back(to_string(each));
    }
    return uses;
  }

 private:
  std::vector<Mention> mentions_in(const Map& map, const std::set<ObjectKey>& keys) const {
    return keys.empty() ? std::vector<Mention>() : mentions_of_missing(ObjectData::resolve(game_, map, options_), keys);
  }

  const Game& game_;
  const Options& options_;
  std::set<ObjectKey> removed_;
  std::multiset<std::pair<ObjectKey, std::string>> left_;
};

}  // namespace

void merge_objects(const MergeSides& sides, const MergeOptions& options, Merged& into) {
  const BrokenUses broken(sides, options.game, options.options);
  std::set<ObjectKey> kept;
  std::vector<Conflict> in_use;
  // An object that is kept may itself use others that were removed with it.
  while (true) {
    Merged merged = ObjectMerger(sides, kept).run();
    const std::size_t kept_before = kept.size();
    for (auto& [key, uses] : broken.in(sides.ours.map, into.changes, merged.changes)) {
      if (!kept.insert(key).second) continue;
      in_use.push_back({.kind = key.first,
                        .id = to_string(key.second),
                        .problem = sides.ours.objects.contains(key) ? "they removed it, and we use it; it is kept"
                                                                    : "we removed it, and they use it; it is kept",
                        .uses = std::move(uses)});
    }
    if (kept.size() > kept_before) continue;
    into.changes.merge(merged.changes);
    for (const Conflicts* found : {&merged.conflicts, &in_use})
      into.conflicts.insert(into.conflicts.end(), found->begin(), found->end());
    return;
  }
}

}  // namespace lode::wc3
