#include "wc3/edit/edited_files.hpp"

#include <array>

#include "core/encoding.hpp"
#include "core/unicode.hpp"
#include "wc3/formats/profile.hpp"
#include "wc3/store/store.hpp"

namespace lode::wc3 {
namespace {

constexpr std::int32_t kLastFormatWithoutItemFile = 18;

}  // namespace

EditedFiles::EditedFiles(const Map& map)
    : source_(with_changes(edited_source(map), {})),
      in_campaign_(!map.files() && map.campaign()),
      is_self_contained_(store_of(map.files())->is_only_objects() || store_of(map.files())->is(kLniForm)) {
  const auto& info = map.info();
  if (info && info->version <= kLastFormatWithoutItemFile) new_version_ = 1;
  if (info && info->game_version && *info->game_version >= std::array{1, 33, 0, 0}) new_version_ = 3;
  if (store_of(map.files())->is(kLniForm)) new_version_ = 2;
  std::int32_t newest = 0;
  for (const ObjectKind kind : kObjectKinds) {
    for (const bool is_skin : {false, true}) {
      const auto file = source_->read(object_file_name(kind, in_campaign_, is_skin));
      if (file)
        newest = std::max(newest,
                          files_.emplace(Place{kind, is_skin}, read_object_file(*file, kind)).first->second.version());
    }
  }
  items_among_units_ = new_version_ == 1 && newest <= 1 && !files_.contains({ObjectKind::item, false});
  if (newest > 0) new_version_ = newest;
  strings_ = std::make_unique<TriggerStrings>(
      source_->read(strings_name()).value_or(File{{}, {}, std::string(kByteOrderMark)}), Diagnostics());
}

std::int32_t EditedFiles::version(ObjectKind kind) const {
  const auto main = files_.find({kind, false});
  return main != files_.end() ? main->second.version() : new_version_;
}

ObjectKind EditedFiles::file_kind(const ObjectName& object) const {
  if (object.kind != ObjectKind::item) return object.kind;
  const auto units = files_.find({ObjectKind::unit, false});
  const bool is_there =
      units != files_.end() && units->second.version() == 1 && units->second.find(object.id) != nullptr;
  return items_among_units_ || is_there ? ObjectKind::unit : ObjectKind::item;
}

std::vector<const ObjectEdit*> EditedFiles::entries_of(const ObjectName& object) const {
  std::vector<const ObjectEdit*> entries;
  const ObjectKind kind = file_kind(object);
  for (const auto& [place, content] : files_) {
    if (const ObjectEdit* found = place.first == kind ? content.find(object.id) : nullptr) entries.push_back(found);
  }
  return entries;
}

ObjectEdit& EditedFiles::entry(const ObjectName& object, bool is_skin) {
  const Place place{file_kind(object), is_skin};
  IndexedObjects& content = files_.try_emplace(place, ObjectFile{version(place.first)}).first->second;
  touched_.insert(place);
  if (const auto found = content.all(object.id); !found.empty()) return *found.back();
  return content.add({object.base, object.id != object.base ? object.id : Rawcode()});
}

void EditedFiles::for_each_entry(const ObjectName& object, const std::function<void(ObjectEdit&)>& change) {
  for (const bool is_skin : {false, true}) {
    const auto found = files_.find({file_kind(object), is_skin});
    if (found == files_.end()) continue;
    touched_.insert(found->first);
    for (ObjectEdit* each : found->second.all(object.id)) change(*each);
  }
}

void EditedFiles::add(const ObjectName& object) {
  if (!lists(object)) {
    entry(object, false);
    // From version 3 the editor lists every object in both files.
    if (version(file_kind(object)) >= 3 && !is_self_contained_) entry(object, true);
  }
  for_each_entry(object, [&](ObjectEdit& each) {
    if (each.copy) each.base = object.base;
  });
}

void EditedFiles::remove(const ObjectName& object) {
  const ObjectKind kind = file_kind(object);
  for (auto& [place, content] : files_) {
    if (place.first != kind) continue;
    touched_.insert(place);
    content.remove(object.id);
  }
}

void EditedFiles::put(const ObjectName& object, FieldEdit edit, bool in_skin, const EditFilter& replaces) {
  if (auto* text = std::get_if<std::string>(&edit.value);
      text != nullptr && text->size() > kLongestInlineText && !is_self_contained_ && fits_in_strings(*text)) {
    const std::uint32_t number = unused_string_number();
    string_changes_[number] = NewString{std::exchange(*text, trigger_string_reference(number))};
  }
  users_.reset();
  // Every match takes the value, so that none is left to win over it.
  bool replaced = false;
  for_each_entry(object, [&](ObjectEdit& each) {
    for (FieldEdit& old : each.fields) {
      if (!replaces(old)) continue;
      old.type = edit.type;
      old.value = edit.value;
      replaced = true;
    }
  });
  if (replaced) return;
  add(object);
  ObjectEdit& into = entry(object, in_skin && version(file_kind(object)) >= 3 && !is_self_contained_);
  edit.end_token = into.fields.empty() ? Rawcode() : into.fields.back().end_token;
  into.fields.push_back(std::move(edit));
}

void EditedFiles::erase(const ObjectName& object, const EditFilter& which) {
  std::size_t erased = 0;
  for_each_entry(object, [&](ObjectEdit& each) { erased += std::erase_if(each.fields, which); });
  const auto is_bare = [](const ObjectEdit* each) { return each->fields.empty(); };
  if (erased > 0 && object.id == object.base && std::ranges::all_of(entries_of(object), is_bare)) remove(object);
}

void EditedFiles::find_users_of_strings() {
  users_.emplace();
  for (const auto& [place, content] : files_) {
    content.for_each([&, place = place](const ObjectEdit& object) {
      for (const FieldEdit& edit : object.fields) {
        if (const auto number = string_number_of(edit)) users_->insert({*number, {place, object.id()}});
      }
    });
  }
}

void EditedFiles::set_string(std::uint32_t number, std::optional<std::string> text) {
  if (const TriggerStrings::Entry* old = strings_->find(number)) {
    if (!users_) find_users_of_strings();
    for (auto [user, end] = users_->equal_range(number); user != end; ++user) {
      const auto& [place, id] = user->second;
      for (ObjectEdit* object : files_.at(place).all(id)) {
        for (FieldEdit& edit : object->fields) {
          if (string_number_of(edit) != number) continue;
          edit.value = std::string(old->text);
          touched_.insert(place);
        }
      }
    }
  }
  string_changes_[number] = text ? std::optional(NewString{std::move(*text)}) : std::nullopt;
}

void EditedFiles::replace_string(std::uint32_t number, std::string text) {
  const NewString old = current_string(*strings_, string_changes_, number).value_or(NewString{});
  string_changes_[number] = NewString{std::move(text), old.comment};
}

Translations& EditedFiles::translations() {
  if (!translations_) translations_.emplace(*source_, strings_name());
  return *translations_;
}

std::uint32_t EditedFiles::unused_string_number() {
  const std::set<std::uint32_t>& translated = translated_strings();
  return std::max({strings_->next_number(), string_changes_.empty() ? 0 : string_changes_.rbegin()->first + 1,
                   translated.empty() ? 0 : *translated.rbegin() + 1});
}

std::size_t& EditedFiles::references_to(std::uint32_t number) {
  if (references_) return (*references_)[number];
  std::map<std::uint32_t, std::size_t> counts;
  for (const Member& member : source_->list()) {
    try {
      const File file = source_->read(member.path).value_or(File{});
      for (const StringReference& each : string_references(file.bytes)) ++counts[each.number];
    } catch (const Error&) {
      continue;  // The game cannot read this member either.
    }
  }
  return references_.emplace(std::move(counts))[number];
}

std::uint32_t EditedFiles::reword(std::uint32_t number, bool holds, const std::string& text, std::string_view locale) {
  const std::string old_text = current_string(*strings_, string_changes_, number).value_or(NewString{}).text;
  if (text == old_text && holds) return number;
  if (!fits_in_strings(text)) throw Error("a text that has translations cannot have a line that starts with }");
  if (!holds || references_to(number) > 1) {
    const std::uint32_t own = unused_string_number();
    translations().copy(number, own);
    if (holds) --references_to(number);
    number = own;
  }
  translations().follow(locale, number, old_text, text);
  replace_string(number, text);
  return number;
}

std::optional<std::uint32_t> EditedFiles::copy_translated(std::uint32_t number) {
  if (!translated_strings().contains(number)) return std::nullopt;
  const std::uint32_t own = unused_string_number();
  translations().copy(number, own);
  if (auto string = current_string(*strings_, string_changes_, number)) string_changes_[own] = std::move(string);
  return own;
}

void EditedFiles::set_constant(std::string_view section, std::string_view key, std::optional<std::string_view> value) {
  if (!constants_) {
    auto file = source_->read(constants_name());
    if (!file && !value) return;
    if (file) convert_utf16(*file);
    constants_ = file ? std::move(file->bytes) : "";
  }
  constants_ = with_profile_key(std::move(*constants_), section, key, value);
}

FileChanges EditedFiles::changes() const {
  FileChanges changes = translations_ ? translations_->changes() : FileChanges();
  const auto note = [&](const std::string& name, std::string bytes) {
    const auto old = source_->read(name);
    // A member keeps its spelling. Its path is another one where it says which file of a project holds it.
    const bool is_spelt = old && path_key(old->path) == path_key(name);
    if (!old || old->bytes != bytes) changes[is_spelt ? old->path : name] = std::move(bytes);
  };
  for (const Place& place : touched_)
    note(object_file_name(place.first, in_campaign_, place.second),
         write_object_file(files_.at(place).content(), place.first));
  if (!string_changes_.empty())
    note(strings_name(), write_trigger_strings(*strings_, string_changes_, line_end_of(strings_->file().bytes)));
  if (constants_) note(constants_name(), *constants_);
  return changes;
}

}  // namespace lode::wc3
