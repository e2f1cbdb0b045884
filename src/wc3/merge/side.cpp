#include "wc3/merge/side.hpp"

#include "core/text.hpp"
#include "wc3/store/store.hpp"

namespace lode::wc3 {
namespace {

/// Never null.
std::shared_ptr<const Source> members_of(const Map& map) { return with_changes(edited_source(map), {}); }

std::set<std::uint32_t> translated_in(std::initializer_list<const Map*> maps) {
  std::set<std::uint32_t> numbers;
  for (const Map* map : maps) {
    const Translations translations(*members_of(*map), strings_file_name(!map->files()));
    numbers.insert(translations.numbers().begin(), translations.numbers().end());
  }
  return numbers;
}

void add_stored_objects(MergeSide& side, const EditedFiles& files, EditedFiles::Place from,
                        const std::set<std::uint32_t>& translated) {
  const ObjectKind kind = from.first;
  const bool is_skin = from.second;
  files.files().at(from).for_each([&](const ObjectEdit& object) {
    StoredObject& into = side.objects.try_emplace({kind, object.id()}, StoredObject{object.base}).first->second;
    for (FieldEdit edit : object.fields) {
      const auto number = string_number_of(edit);
      const auto* string = number && !translated.contains(*number) ? files.strings().find(*number) : nullptr;
      if (string != nullptr) edit.value = std::string(string->text);
      const auto place = std::pair(edit.field, edit.level);
      into.edits.insert_or_assign(place, StoredEdit{std::move(edit), is_skin});
    }
  });
}

}  // namespace

std::string StoredEdit::text() const { return replace_all(Value{edit.value}.text(), "\r\n", "\n"); }

MergeSide::MergeSide(const Map& version, std::pair<const Map&, const Map&> others,
                     const std::set<std::uint32_t>& translated)
    : map(version),
      source(members_of(version)),
      members(source, {members_of(others.first).get(), members_of(others.second).get()}),
      header(header_of(version)),
      is_archive(store_of(edited_source(version))->archive() != nullptr),
      takes_any_member(!store_of(edited_source(version))->is(kLniForm)) {
  const EditedFiles files(map);
  for (const auto& [place, file] : files.files()) add_stored_objects(*this, files, place, translated);
  for (const ObjectKind kind : kObjectKinds) {
    for (const bool is_skin : {false, true})
      taken_apart.insert(path_key(object_file_name(kind, files.in_campaign(), is_skin)));
  }
  taken_apart.insert({path_key(files.constants_name()), path_key(files.strings_name())});
  next_string = files.strings().next_number();
  const std::set<std::uint32_t> of_others = strings_of_others(files, members);
  for (const TriggerStrings::Entry& entry : files.strings().entries()) {
    if (of_others.contains(entry.number) || translated.contains(entry.number))
      strings.try_emplace(entry.number, entry.text);
  }
}

MergeSides::MergeSides(const Map& base_map, const Map& our_map, const Map& their_map)
    : translated(translated_in({&base_map, &our_map, &their_map})),
      base(base_map, {our_map, their_map}, translated),
      ours(our_map, {base_map, their_map}, translated),
      theirs(their_map, {base_map, our_map}, translated) {}

}  // namespace lode::wc3
