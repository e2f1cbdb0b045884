#include "wc3/edit/merge.hpp"

#include <set>

#include "core/unicode.hpp"
#include "wc3/data/value.hpp"
#include "wc3/edit/edited_files.hpp"
#include "wc3/formats/mpq_envelope.hpp"
#include "wc3/formats/profile.hpp"

namespace lode::wc3 {
namespace {

struct StoredEdit {
  FieldEdit edit;  ///< With its string inline.
  bool in_skin;

  std::string text() const { return replace_all(Value{edit.value}.text(), "\r\n", "\n"); }
  bool operator==(const StoredEdit& other) const { return text() == other.text(); }
};

struct StoredObject {
  Rawcode base;
  std::map<std::pair<Rawcode, std::int32_t>, StoredEdit> edits{};
  bool operator==(const StoredObject&) const = default;
};

struct Constant {
  std::string section, key, value;
  bool operator==(const Constant& other) const { return value == other.value; }
};

/// One map, taken apart into the things that merge separately.
struct Side {
  explicit Side(const Map& map) : source(with_changes(edited_source(map), {})) {
    const EditedFiles files(map);
    std::set<std::uint32_t> of_objects;
    std::set<std::string> taken_apart{path_key(files.strings_name()), path_key(files.constants_name())};
    for (const ObjectKind kind : kObjectKinds) {
      for (const bool is_skin : {false, true}) {
        taken_apart.insert(path_key(object_file_name(kind, files.in_campaign(), is_skin)));
        if (const ObjectFile* file = files.file(kind, is_skin))
          add_objects(*file, kind, is_skin, files.strings(), of_objects);
      }
    }
    std::set<std::uint32_t> of_others;
    if (auto file = source->read(files.constants_name())) {
      note_references(file->bytes, of_others);
      add_constants(std::move(*file));
    }
    for (const Member& member : source->list()) {
      if (!is_bookkeeping(member.path) && !taken_apart.contains(path_key(member.path))) add_member(member, of_others);
    }
    for (const TriggerStrings::Entry& entry : files.strings().entries()) {
      if (!of_objects.contains(entry.number) || of_others.contains(entry.number))
        strings.try_emplace(entry.number, entry.text);
    }
    if (const auto* archive = dynamic_cast<const Archive*>(edited_source(map).get())) header = archive_prefix(*archive);
  }

  void add_member(const Member& member, std::set<std::uint32_t>& strings_used) {
    const std::string bytes = source->read(member.path).value_or(File{}).bytes;
    note_references(bytes, strings_used);
    const std::size_t hash = std::hash<std::string>()(bytes);
    if (!member.named) unnamed.insert(hash);
    if (member.named) members[path_key(member.path)] = hash;
    spellings[path_key(member.path)] = member.path;
  }

  void add_objects(const ObjectFile& file, ObjectKind kind, bool is_skin, const TriggerStrings& all,
                   std::set<std::uint32_t>& used) {
    for (const auto* table : {&file.original, &file.custom}) {
      for (const ObjectEdit& object : *table) {
        StoredObject& into = objects.try_emplace({kind, object.id()}, StoredObject{object.base}).first->second;
        for (FieldEdit edit : object.fields) {
          const auto number = trigger_string_number(Value{edit.value}.text());
          if (const auto* string = number ? all.find(*number) : nullptr) {
            edit.value = std::string(string->text);
            used.insert(string->number);
          }
          const auto place = std::pair(edit.field, edit.level);
          into.edits.insert_or_assign(place, StoredEdit{std::move(edit), is_skin});
        }
      }
    }
  }

  void add_constants(File file) {
    convert_utf16(file);
    std::vector<std::unique_ptr<const ProfileFile>> files;
    files.push_back(std::make_unique<const ProfileFile>(std::move(file)));
    const Profile profile(std::move(files));
    for (const ProfileFile::Part& part : profile.files().front()->parts()) {
      for (const ProfileEntry& entry : profile.section(part.name)->entries()) {
        constants.try_emplace(
            {lower(part.name), lower(entry.key())},
            Constant{std::string(part.name), std::string(entry.key()), std::string(entry.whole_value())});
      }
    }
  }

  std::shared_ptr<const Source> source;
  std::map<std::pair<ObjectKind, Rawcode>, StoredObject> objects;
  std::map<std::uint32_t, std::string> strings;  ///< But those that only objects use.
  std::string header;
  std::map<std::pair<std::string, std::string>, Constant> constants;
  std::map<std::string, std::size_t> members;
  std::map<std::string, std::string> spellings;
  std::multiset<std::size_t> unnamed;
};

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
    where.problem = "changed on both sides";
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

class Merger {
 public:
  Merger(const Map& base, const Map& ours, const Map& theirs)
      : base_(base), ours_(ours), theirs_(theirs), files_(ours) {}

  Merged run() && {
    merge_strings();  // First, so that a long text of theirs gets a number that is still free afterwards.
    for_their_changes(base_.objects, ours_.objects, theirs_.objects,
                      [&](const auto& key, const auto& three) { merge_object(key.first, key.second, three); });
    merge_constants();
    result_.changes = files_.changes();
    merge_members();
    if (base_.header == ours_.header && theirs_.header.size() == ours_.header.size()) result_.header = theirs_.header;
    return std::move(result_);
  }

 private:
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
          if (three.ours_is_unchanged()) return files_.set_string(number, *three.theirs);
          result_.conflicts.push_back(
              three.conflict({{}, files_.strings_name(), trigger_string_reference(number)}, std::identity()));
        });
  }

  void merge_constants() {
    for_their_changes(
        base_.constants, ours_.constants, theirs_.constants, [&](const auto&, const Three<Constant>& three) {
          const Constant& named = three.theirs != nullptr ? *three.theirs : *three.base;
          if (three.ours_is_unchanged()) {
            files_.set_constant(named.section, named.key,
                                three.theirs != nullptr ? std::optional<std::string_view>(named.value) : std::nullopt);
          } else {
            result_.conflicts.push_back(three.conflict({ObjectKind::misc, "Misc", named.key}, &Constant::value));
          }
        });
  }

  void merge_members() {
    for_their_changes(base_.members, ours_.members, theirs_.members,
                      [&](const std::string& key, const Three<std::size_t>& three) {
                        const std::string& path = (three.ours != nullptr ? ours_ : theirs_).spellings.at(key);
                        if (!three.ours_is_unchanged()) {
                          result_.conflicts.push_back({.id = path, .problem = "changed on both sides"});
                        } else if (auto file = theirs_.source->read(key)) {
                          result_.changes[path] = std::move(file->bytes);
                        } else {
                          result_.changes[path] = std::nullopt;
                        }
                      });
    if (theirs_.unnamed != base_.unnamed && theirs_.unnamed != ours_.unnamed) {
      result_.conflicts.push_back({.id = "members without names",
                                   .problem = "they changed some, and a member cannot be taken over without its name"});
    }
  }

  const Side base_;
  const Side ours_;
  const Side theirs_;
  EditedFiles files_;
  Merged result_;
};

}  // namespace

Merged merge(const Map& base, const Map& ours, const Map& theirs) { return Merger(base, ours, theirs).run(); }

}  // namespace lode::wc3
