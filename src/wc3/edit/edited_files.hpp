// A map's object files, strings and constants while they are being changed. It knows nothing of the game's data.
//
// This folder changes and compares maps: the `Editor`, which checks values against the metadata and puts them in here;
// sheets; diff; and merge. It may use data/ and uses/, but not report/.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>

#include "core/source.hpp"
#include "lode/wc3/map.hpp"
#include "wc3/edit/indexed_objects.hpp"
#include "wc3/edit/translations.hpp"
#include "wc3/formats/objmod.hpp"
#include "wc3/formats/wts.hpp"

namespace lode::wc3 {

struct ObjectName {
  ObjectKind kind;
  Rawcode id;
  Rawcode base;  ///< Its own id, unless it is custom.
};

using EditFilter = std::function<bool(const FieldEdit&)>;

/// The source that edits go into: the map, or a campaign that was opened alone. Null if there is neither.
inline std::shared_ptr<const Source> edited_source(const Map& map) {
  return map.files() ? map.files() : map.campaign();
}

class EditedFiles {
 public:
  using Place = std::pair<ObjectKind, bool>;

  explicit EditedFiles(const Map& map);

  /// The version of the file that this kind's edits go into.
  std::int32_t version(ObjectKind kind) const;
  bool lists(const ObjectName& object) const { return !entries_of(object).empty(); }
  /// By kind, and by whether it is the skin file.
  const std::map<Place, IndexedObjects>& files() const { return files_; }
  const TriggerStrings& strings() const { return *strings_; }

  /// Lists the object, if it is not listed yet, and gives it its base.
  void add(const ObjectName& object);
  void remove(const ObjectName& object);
  /// Puts `edit` in the place of those that `replaces` picks, or else at the end of the main or the skin file.
  void put(const ObjectName& object, FieldEdit edit, bool in_skin, const EditFilter& replaces);
  /// A stock object that has no edits left is no longer listed.
  void erase(const ObjectName& object, const EditFilter& which);

  /// Edits that use the string keep the text that it had.
  void set_string(std::uint32_t number, std::optional<std::string> text);
  /// Edits that use the string get the new text.
  void replace_string(std::uint32_t number, std::string text);

  /// The strings that the map's other languages have too.
  const std::set<std::uint32_t>& translated_strings() { return translations().numbers(); }
  /// Changes the text of one use of a translated string, and returns the number that this use must have from now on.
  /// That is a new one, with the same translations, unless the caller `holds` the only reference. `locale` is the
  /// language of `text`.
  std::uint32_t reword(std::uint32_t number, bool holds, const std::string& text, std::string_view locale);
  /// The number of a new string with the same text in each language. Empty if no translation can be copied.
  std::optional<std::uint32_t> copy_translated(std::uint32_t number);

  void set_constant(std::string_view section, std::string_view key, std::optional<std::string_view> value);
  std::string constants_name() const { return in_campaign_ ? "war3campaignMisc.txt" : "war3mapMisc.txt"; }
  std::string strings_name() const { return strings_file_name(in_campaign_); }
  bool in_campaign() const { return in_campaign_; }

  /// The members that differ from the map's.
  FileChanges changes() const;

 private:
  /// Its entries in the main file and the skin file.
  std::vector<const ObjectEdit*> entries_of(const ObjectName& object) const;
  ObjectKind file_kind(const ObjectName& object) const;
  ObjectEdit& entry(const ObjectName& object, bool is_skin);
  void for_each_entry(const ObjectName& object, const std::function<void(ObjectEdit&)>& change);
  void find_users_of_strings();
  Translations& translations();
  std::uint32_t unused_string_number();
  /// How often the map's members refer to a string.
  std::size_t& references_to(std::uint32_t number);

  std::shared_ptr<const Source> source_;
  bool in_campaign_;
  bool is_self_contained_;  ///< Whether an object file has no skin beside it, and holds all of its text.
  bool items_among_units_ = false;
  std::int32_t new_version_ = 2;
  std::map<Place, IndexedObjects> files_;
  std::set<Place> touched_;
  std::unique_ptr<const TriggerStrings> strings_;
  StringChanges string_changes_;
  std::optional<Translations> translations_;  // This and the next are read when first needed.
  std::optional<std::map<std::uint32_t, std::size_t>> references_;
  /// The objects whose edits use each string. Found when first needed after a `put`.
  std::optional<std::multimap<std::uint32_t, std::pair<Place, Rawcode>>> users_;
  std::optional<std::string> constants_;
};

}  // namespace lode::wc3
